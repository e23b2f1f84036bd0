"""The ways to hold some of the dice (462 of five), and a reroll worked out for many states."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from rollick.games.yahtzee.rules.design import FACES, Dice, chance

Values = NDArray[np.float64]
Indices = NDArray[np.intp]
Step = tuple[np.ufunc, Values, Values | float, Values]  # its two inputs, and its output


def run(steps: list[Step]) -> None:
    for ufunc, first, second, out in steps:
        ufunc(first, second, out=out)


class Lattice:
    """Plans steps on an array with a value for each hold (down) in each of many states (across).

    Every step is a ufunc on whole adjoining rows. The views are cut once, since cutting them
    would cost as much as the arithmetic.
    """

    def __init__(self, dice: int) -> None:
        # In this order, adding one face to neighbouring holds mostly gives neighbouring holds.
        self.levels = [list(combinations_with_replacement(FACES, n)) for n in range(dice + 1)]
        self.holds = [hold for level in self.levels for hold in level]
        self.index = {hold: index for index, hold in enumerate(self.holds)}
        self.rolls = self.levels[-1]
        self.first_roll = self.index[self.rolls[0]]
        self.chances = np.array([chance(roll) for roll in self.rolls])
        # Of each hold short of a roll: its row, then its row with each face added.
        self._fuller = [
            [self.index[tuple(sorted(hold + face))] for face in [(), *self.levels[1]]]
            for hold in self.holds[: self.first_roll]
        ]

    def means(self, values: Values) -> list[Step]:
        """From the rolls' values: a hold is worth the mean of the six holds with one more die."""
        steps: list[Step] = []
        for level in reversed(self.levels[:-1]):
            for holds, fifth, sixth in self._runs(values, level, FACES[-2:]):
                steps.append((np.add, fifth, sixth, holds))
            for face in FACES[:-2]:
                for holds, fuller in self._runs(values, level, (face,)):
                    steps.append((np.add, holds, fuller, holds))
            steps.append(self._share(values, level))
        return steps

    def choices(self, values: Values) -> list[Step]:
        """The best hold among some dice is all of them, or the best among one die fewer."""
        return [step for level in self.levels[:-1] for step in self._up(np.maximum, values, level)]

    def spread(self, chances: Values) -> list[Step]:
        """From each hold's chance to each roll's, by throwing the missing dice one at a time."""
        return [
            step
            for level in self.levels[:-1]
            for step in [self._share(chances, level), *self._up(np.add, chances, level)]
        ]

    def _up(self, ufunc: np.ufunc, values: Values, level: list[Dice]) -> Iterator[Step]:
        for face in FACES:
            for holds, fuller in self._runs(values, level, (face,)):
                yield ufunc, fuller, holds, fuller

    def _share(self, values: Values, level: list[Dice]) -> Step:
        view = values[self.index[level[0]] : self.index[level[-1]] + 1]
        return np.multiply, view, 1 / len(FACES), view

    def _runs(self, values: Values, level: list[Dice], faces: Dice) -> Iterator[list[Values]]:
        """Stretches of `level` that stay unbroken with each of `faces` added: they, and those."""
        first = self.index[level[0]]
        rows = [[each[n] for n in (0, *faces)] for each in self._fuller[first : first + len(level)]]
        start = 0
        for end in range(1, len(rows) + 1):
            if end == len(rows) or rows[end] != [row + 1 for row in rows[end - 1]]:
                yield [values[row : row + end - start] for row in rows[start]]
                start = end


@cache
def lattice(dice: int) -> Lattice:
    return Lattice(dice)
