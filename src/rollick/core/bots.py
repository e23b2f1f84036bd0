"""What a bot is, and the one that can play any game."""

from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import Any, Protocol

from rollick.core.compiling import mypyc_attr
from rollick.core.draws import copy_of_stream
from rollick.core.state import Move, State


class Bot(Protocol):
    """Anything with this one method can take a seat."""

    def choose(self, state: Any) -> Move | str:
        """A move, or its notation, for `state.to_move`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class BuiltInBot:
    """One of a game's own bots: trusted with the real state, so it must never change it."""

    def __init__(self, generator: Random) -> None:
        self.generator = generator

    def choose(self, state: State) -> Move:
        raise NotImplementedError

    def __deepcopy__(self, memo: dict[int, object]) -> "BuiltInBot":
        # A compiled class cannot be copied field by field, and a bot's other fields are caches.
        return type(self)(copy_of_stream(self.generator))


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomBot(BuiltInBot):
    """Makes any move on offer."""

    def choose(self, state: State) -> Move:
        moves = state.moves()
        if len(moves) == 1:
            return moves[0]
        return moves[int(self.generator.random() * len(moves))]


class RelayBot(BuiltInBot):
    """Passes each question on to a function."""

    def __init__(self, generator: Random, answer: Callable[[State], Move]) -> None:
        super().__init__(generator)
        self.answer = answer

    def choose(self, state: State) -> Move:
        return self.answer(state)

    def __deepcopy__(self, memo: dict[int, object]) -> "RelayBot":
        return RelayBot(copy_of_stream(self.generator), deepcopy(self.answer, memo))
