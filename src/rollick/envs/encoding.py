"""A game as numbers: what an agent sees, and the actions that it may take."""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from rollick.core.errors import IllegalMove
from rollick.core.state import Move
from rollick.core.text import quoted
from rollick.envs.canvas import Canvas, Pixels

Features = dict[str, Sequence[float]]
Observation = dict[str, NDArray[Any]]


class Encoding:
    """It holds no game, so a trained policy can use it on any state with that board and table."""

    version: int  # the definition's `encoding_version`, which an environment fills in

    def __init__(self, state: Any, actions: Sequence[str]) -> None:
        self.actions = tuple(actions)  # the name of each
        sizes = {name: len(values) for name, values in self._features(state, 0).items()}
        self.size = sum(sizes.values())
        self.features = {  # where each lies in an observation
            name: slice(end - size, end)
            for (name, size), end in zip(sizes.items(), accumulate(sizes.values()), strict=True)
        }

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def observe(self, state: Any, seat: int) -> Observation:
        """The table as `seat` sees it, and which actions are legal for that seat."""
        values = chain.from_iterable(self._features(state, seat).values())
        mask = np.zeros(len(self.actions), np.int8)
        if state.to_move == seat:
            mask[self._legal(state)] = 1
        return {"observation": np.fromiter(values, np.float32, self.size), "action_mask": mask}

    def move(self, state: Any, action: Any) -> Move:
        """The move that `action` stands for now. Raises IllegalMove if the mask rules it out."""
        number = self.number(action)
        move = self._move(state, number)
        refusal = "It does not apply now." if move is None else state.refusal(move)
        if move is None or refusal is not None:
            raise IllegalMove(f"Action {number} ({self.actions[number]}) is masked. {refusal}")
        return move

    def number(self, action: Any) -> int:
        """`action` as an int. Raises IllegalMove if it is no action at all."""
        given = np.asarray(action)
        if given.size != 1 or given.dtype.kind not in "iu" or not 0 <= given < len(self.actions):
            last = len(self.actions) - 1
            raise IllegalMove(f"An action is a number from 0 to {last}, not {quoted(action)}.")
        return int(given.item())

    def is_out(self, state: Any, seat: int) -> bool:
        """Whether `seat` has left a game that may go on without it."""
        return False

    def picture(self, state: Any) -> Pixels:
        """The table as rows of red, green and blue. By default, a bar for each score."""
        canvas, seats = Canvas(), len(state.names)
        canvas.scores([state.score(seat) for seat in range(seats)], 0.05, 0.05, 0.9, 0.9 / seats)
        return canvas.pixels

    def _features(self, state: Any, seat: int) -> Features:
        raise NotImplementedError

    def _move(self, state: Any, action: int) -> Move | None:
        raise NotImplementedError

    def _legal(self, state: Any) -> list[int]:
        raise NotImplementedError

    def _allowed(self, state: Any, actions: range) -> list[int]:
        """Those of `actions` that the rules do not refuse."""
        return [
            action
            for action in actions
            if (move := self._move(state, action)) is not None and state.refusal(move) is None
        ]


def one_hot(index: int, size: int) -> list[float]:
    """All zeros if `index` is not among them."""
    values = [0.0] * size
    if 0 <= index < size:
        values[index] = 1.0
    return values


def squashed(amount: float, half: float) -> float:
    """An amount with no ceiling, as a number below 1. `half` becomes 0.5."""
    return amount / (amount + half)


def seats_from(seat: int, count: int) -> list[int]:
    """The observer first, and the others in the order of play."""
    return [(seat + offset) % count for offset in range(count)]
