"""What a bot is, and the one that can play any game."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Final, Protocol

from rollick.core.compiling import mypyc_attr
from rollick.core.draws import copy_of_stream
from rollick.core.state import Move, State

MOVES_OUT_OF_TURN: Final = 40  # for one bot, in another's turn: room to mortgage all and build up


class Bot(Protocol):
    """Anything with this one method can take a seat."""

    def choose(self, state: Any) -> Move | str:
        """A move, or its notation, for `state.to_move`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class BuiltInBot:
    """One of a game's own bots: trusted with the real state, so it must never change it."""

    # Whether `out_of_turn` is asked. Set it in `__init__`: compiled code sees no class's own value.
    acts_out_of_turn: bool = False
    # Likewise: whether its moves follow from the state alone, so that it can play game after game.
    reusable: bool = False

    def __init__(self, generator: Random) -> None:
        self.generator = generator

    def choose(self, state: State) -> Move:
        raise NotImplementedError

    def out_of_turn(self, state: State) -> Move | None:
        """A move to make while another is to move. In `state`, `to_move` is its own seat."""
        return None

    def remark(self, state: State, move: Move) -> str | None:
        """What it says as it makes `move`, which it has just chosen: a short, true reason."""
        return None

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

    def __init__(
        self,
        generator: Random,
        answer: Callable[[State], Move],
        interject: Callable[[State], Move | None] | None = None,
    ) -> None:
        super().__init__(generator)
        self.answer = answer
        self.interject = interject
        self.acts_out_of_turn = interject is not None

    def choose(self, state: State) -> Move:
        return self.answer(state)

    def out_of_turn(self, state: State) -> Move | None:
        return None if self.interject is None else self.interject(state)

    def __deepcopy__(self, memo: dict[int, object]) -> "RelayBot":
        answer, interject = deepcopy((self.answer, self.interject), memo)
        return RelayBot(copy_of_stream(self.generator), answer, interject)


class Interjections:
    """Asks the waiting bots that opt in, clockwise from the seat to move. None can stall a turn."""

    def __init__(self, bots: Sequence[BuiltInBot | None]) -> None:
        self._bots = [bot if bot is not None and bot.acts_out_of_turn else None for bot in bots]
        self._turn = -1
        self._made = [0] * len(bots)

    def next(self, state: State) -> tuple[int, Move] | None:
        """The seat and the move to make before the seat to move is asked, if there is one."""
        count = len(self._bots)
        if state.turns != self._turn:
            self._turn, self._made = state.turns, [0] * count
        for offset in range(1, count):
            seat = (state.to_move + offset) % count
            bot = self._bots[seat]
            if bot is None or self._made[seat] >= MOVES_OUT_OF_TURN or state.waiting_refusal(seat):
                continue
            move = bot.out_of_turn(state.as_seen_by(seat))
            if move is not None:
                self._made[seat] += 1
                return seat, move
        return None


def interjections_among(bots: Sequence[BuiltInBot]) -> Interjections | None:
    """None where no bot opts in, which spares a long run a call at every move."""
    for bot in bots:
        if bot.acts_out_of_turn:
            return Interjections(bots)
    return None
