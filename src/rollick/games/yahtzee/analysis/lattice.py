"""The 462 ways to hold up to five dice, and one reroll worked out for many states at once."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rollick.games.yahtzee.rules.scoring import DICE, FACES, Dice

# In this order, adding one face to neighbouring holds mostly gives neighbouring holds.
LEVELS = [list(combinations_with_replacement(FACES, count)) for count in range(DICE + 1)]
HOLDS = [hold for level in LEVELS for hold in level]
ROLLS = LEVELS[DICE]
INDEX = {hold: index for index, hold in enumerate(HOLDS)}
FIRST_ROLL = INDEX[ROLLS[0]]


def chance(thrown: Dice) -> float:
    """The chance of throwing these dice, in any order."""
    orders = factorial(len(thrown)) // prod(factorial(thrown.count(face)) for face in FACES)
    return float(orders / len(FACES) ** len(thrown))


class Lattice:
    """A value for each hold (down) in each of many states (across).

    Every step is a ufunc on whole adjoining rows. The views are cut once, since cutting them
    would cost as much as the arithmetic.
    """

    def __init__(self, values: NDArray[Any]) -> None:
        self.rolls = values[FIRST_ROLL:]
        self._steps: list[tuple[np.ufunc, NDArray[Any], Any, NDArray[Any]]] = []
        for level in reversed(LEVELS[:DICE]):
            self._plan_means(values, level)
        for level in LEVELS[:DICE]:
            self._plan_choices(values, level)

    def reroll(self) -> None:
        """Turn each roll's value into its value with one more reroll in hand."""
        for ufunc, first, second, out in self._steps:
            ufunc(first, second, out=out)

    def _plan_means(self, values: NDArray[Any], level: list[Dice]) -> None:
        """A hold is worth the mean of the six holds with one more die."""
        for holds, fifth, sixth in _runs(level, FACES[-2:]):
            self._steps.append((np.add, values[fifth], values[sixth], values[holds]))
        for face in FACES[:-2]:
            for holds, fuller in _runs(level, (face,)):
                view = values[holds]
                self._steps.append((np.add, view, values[fuller], view))
        view = values[INDEX[level[0]] : INDEX[level[-1]] + 1].view(np.float64)
        self._steps.append((np.multiply, view, 1 / len(FACES), view))

    def _plan_choices(self, values: NDArray[Any], level: list[Dice]) -> None:
        """The best hold among some dice is all of them, or the best among one die fewer."""
        for face in FACES:
            for holds, fuller in _runs(level, (face,)):
                view = values[fuller]
                self._steps.append((np.maximum, view, values[holds], view))


def _runs(level: list[Dice], faces: Dice) -> Iterator[list[slice]]:
    """Stretches of `level` that stay unbroken with each of `faces` added: their rows, and those."""
    rows = [
        [INDEX[hold], *(INDEX[tuple(sorted((*hold, face)))] for face in faces)] for hold in level
    ]
    start = 0
    for end in range(1, len(rows) + 1):
        if end == len(rows) or rows[end] != [row + 1 for row in rows[end - 1]]:
            yield [slice(row, row + end - start) for row in rows[start]]
            start = end
