"""The ways to hold some of the dice (462 of five), and a reroll worked out for many states."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from rollick.games.yahtzee.rules.design import FACES, Dice, chance

Values = NDArray[np.float64]
Indices = NDArray[np.intp]
Step = Callable[[], object]

# No value is NaN. This is `np.maximum`, but quicker to call, as its output needs no keyword.
LARGER = np.fmax

_SIXTHS = np.full(len(FACES), 1 / len(FACES))
_GATHERED_AT_ONCE = 252  # rows


def run(steps: list[Step]) -> None:
    for step in steps:
        step()


def gather(values: Values, rows: Sequence[int] | Indices, out: Values) -> Step:
    # Indices are clipped only because checking them would make NumPy buffer the output.
    return partial(values.take, np.asarray(rows), 0, out, "clip")


def take_in(
    ufunc: np.ufunc, values: Values, rows: Sequence[int] | Indices, own: Values, spare: Values
) -> list[Step]:
    """Combine each row of `own` with one of these rows of `values`."""
    steps: list[Step] = []
    for start in range(0, len(rows), _GATHERED_AT_ONCE):
        part = slice(start, start + _GATHERED_AT_ONCE)
        mine, others = own[part], spare[: len(rows[part])]
        steps += [gather(values, rows[part], others), partial(ufunc, mine, others, mine)]
    return steps


class Lattice:
    """Plans steps on an array with a value for each hold (down) in each of some states (across).

    A step gathers rows into `spare`, or does arithmetic on adjoining rows. So a reroll takes few
    steps, and the array can be narrow enough to stay in the CPU's cache.
    """

    def __init__(self, dice: int) -> None:
        rising = [list(combinations_with_replacement(FACES, count)) for count in range(dice + 1)]
        # Most faces first, so that the holds with at least so many adjoin.
        self.levels = [sorted(level, key=lambda hold: -len(set(hold))) for level in rising]
        self.holds = [hold for level in self.levels for hold in level]
        self.index = {hold: index for index, hold in enumerate(self.holds)}
        # Of equally good holds, the one of the highest rank is taken: most dice, then highest.
        self.by_rank = np.array([self.index[hold] for level in rising for hold in level])
        self.rank = self.by_rank.argsort()
        self.rolls = self.levels[-1]
        self.first_roll = self.index[self.rolls[0]]
        self.chances = np.array([chance(roll) for roll in self.rolls])
        self.spare_rows = max(len(self.rolls), _GATHERED_AT_ONCE)

    def means(self, values: Values, spare: Values) -> list[Step]:
        """From the rolls' values: a hold is worth the mean of the six holds with one more die."""
        steps: list[Step] = []
        at_once = _GATHERED_AT_ONCE // len(FACES)
        for level in reversed(self.levels[:-1]):
            for start in range(0, len(level), at_once):
                holds = level[start : start + at_once]
                fuller = [self.index[tuple(sorted((*h, face)))] for face in FACES for h in holds]
                six, mean = spare[: len(fuller)], self._rows(values, holds).ravel()
                steps.append(gather(values, fuller, six))
                steps.append(partial(_SIXTHS.dot, six.reshape(len(FACES), -1), mean))
        return steps

    def choices(self, values: Values, spare: Values) -> list[Step]:
        """The best hold among some dice is all of them, or the best among one die fewer."""
        levels = self.levels[1:]
        return [step for level in levels for step in self._take_in(LARGER, values, spare, level)]

    def spread(self, chances: Values, spare: Values) -> list[Step]:
        """From each hold's chance to each roll's, by throwing the missing dice one at a time."""
        steps: list[Step] = []
        for fewer, level in zip(self.levels, self.levels[1:], strict=False):
            share = self._rows(chances, fewer)
            steps.append(partial(np.multiply, share, 1 / len(FACES), share))
            steps += self._take_in(np.add, chances, spare, level)
        return steps

    def _take_in(
        self, ufunc: np.ufunc, values: Values, spare: Values, level: list[Dice]
    ) -> list[Step]:
        """Combine each hold with each that has one die fewer."""
        fewer = [
            [self.index[hold[:at] + hold[at + 1 :]] for at in map(hold.index, set(hold))]
            for hold in level
        ]
        steps: list[Step] = []
        for place in range(len(fewer[0])):
            rows = [each[place] for each in fewer if len(each) > place]
            steps += take_in(ufunc, values, rows, self._rows(values, level[: len(rows)]), spare)
        return steps

    def _rows(self, values: Values, holds: list[Dice]) -> Values:
        return values[self.index[holds[0]] : self.index[holds[-1]] + 1]


@cache
def lattice(dice: int) -> Lattice:
    return Lattice(dice)
