"""Optimal solitaire Yahtzee, solved backwards from the full card, a block of states at a time.

A solved table holds the points still to come in each state of a `Space`, with the upper bonus
counted as paid at the end of the game.
"""

from collections.abc import Callable
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rollick.games.yahtzee.card import OPEN
from rollick.games.yahtzee.lattice import HOLDS, ROLLS, Lattice, chance
from rollick.games.yahtzee.scoring import (
    ALL_BOXES,
    BOXES,
    DICE,
    FACES,
    UPPER_BOXES,
    Scoring,
    is_upper,
    points,
    possible_points,
    upper_bonus,
)
from rollick.games.yahtzee.space import Space

Progress = Callable[[int, int], None]  # states solved so far, and in all
Table = NDArray[np.float64]
Indices = NDArray[np.intp]

# Wide enough to hide the cost of calling NumPy, and narrow enough to stay in the CPU's cache.
_BLOCK_BYTES = 8 * 1024
_BARRED = -1e9  # the worth of a box that may not be used; finite, so that arithmetic stays quiet
_FIVE_ALIKE = [(face,) * DICE for face in FACES]
# Every way to fill a box, jokers aside.
_ENTRIES = [(box, gained) for box in range(len(BOXES)) for gained in possible_points(box)]
# The order in which boxes are compared. Few different rolls tell each group's boxes apart.
_GROUPS = ((((0, 1), 2), ((3, 4), 5)), (((6, 7), 12), ((8, 11), (9, 10))))


def solve(scoring: Scoring, progress: Progress | None = None) -> Table:
    """The expected points still to come in every state, under the best play."""
    return _sweep(Space(scoring), np.float64, progress)


def standard_deviation(scoring: Scoring, progress: Progress | None = None) -> float:
    """The spread of the final score under the best play.

    The same sweep runs on complex numbers: the mean, and as imaginary part the mean square.
    NumPy orders them by their real parts, so each choice carries its mean square along.
    """
    space = Space(scoring)
    table = _sweep(space, np.complex128, progress)
    start = table[space.row(ALL_BOXES, 0), space.column(ALL_BOXES, OPEN)]
    return sqrt(start.imag - start.real**2)


def _sweep(space: Space, dtype: type[np.generic], progress: Progress | None) -> NDArray[Any]:
    height, width = space.shape
    table = np.full((height + 1, width + 1), _BARRED, dtype)  # filled boxes lead to the margins
    turns_left = np.add.outer(
        [boxes.bit_count() for boxes, _ in space.uppers],
        [boxes.bit_count() for boxes, _ in space.lowers],
    )
    rows, columns = np.nonzero(turns_left == 0)
    ends = np.zeros(len(rows), dtype)
    _gain(ends, np.array([upper_bonus(space.uppers[row][1]) for row in rows]))
    table[rows, columns] = ends

    turn = _Turn(space, table)
    done = len(rows)
    for level in range(1, len(BOXES) + 1):
        states = np.flatnonzero(turns_left == level)
        for start in range(0, len(states), turn.block):
            block = states[start : start + turn.block]
            rows, columns = np.divmod(np.resize(block, turn.block), width)
            table[rows, columns] = turn.values(rows, columns)
            done += len(block)
            if progress:
                progress(done, height * width)
    return table[:height, :width].copy()


def _gain(values: NDArray[Any], gained: NDArray[Any]) -> None:
    """Add points to `values`, and keep their mean squares in step if they carry any."""
    if np.iscomplexobj(values):
        values.imag += gained * (gained + 2 * values.real)
    values.real += gained


class _Turn:
    """Works out one turn for a block of states whose successors are all in the table."""

    def __init__(self, space: Space, table: NDArray[Any]) -> None:
        self.table = table
        self.block = _BLOCK_BYTES // table.itemsize
        self.lattice = Lattice(self._rows(len(HOLDS)))
        self.chances = np.array([chance(roll) for roll in ROLLS])
        self.next_rows, self.next_columns, self.successor = _successors(space)
        self.gained = np.array([[float(gained)] for _, gained in _ENTRIES])
        self.entries = self._rows(len(_ENTRIES))
        self.spare = self._rows(len(ROLLS))
        self.comparisons: list[tuple[NDArray[Any], ...]] = []
        self._plan_comparisons(_GROUPS, self.lattice.rolls)

        self.open_uppers = np.array([boxes for boxes, _ in space.uppers])
        self.extras = _five_alike_extras(space)
        self.five_alike = [ROLLS.index(dice) for dice in _FIVE_ALIKE]
        self.five_alike_entries = np.array(
            [[_ENTRIES.index(entry) for entry in enumerate(points(dice))] for dice in _FIVE_ALIKE]
        )

    def values(self, rows: Indices, columns: Indices) -> NDArray[Any]:
        self._value_entries(rows, columns)
        self._choose_boxes()
        self._choose_for_five_alike(rows, columns)
        self.lattice.reroll()
        self.lattice.reroll()
        # Not a matrix product: BLAS would wake threads that cost more than they save.
        means = np.einsum("r,rs->s", self.chances, self.lattice.rolls.view(np.float64))
        return np.asarray(means).view(self.table.dtype)

    def _rows(self, count: int) -> NDArray[Any]:
        return np.empty((count, self.block), self.table.dtype)

    def _value_entries(self, rows: Indices, columns: Indices) -> None:
        """Each entry is worth its points, and the state that it leads to."""
        width = self.table.shape[1]
        upper = self.next_rows.take(rows, axis=1) * width + columns
        lower = self.next_columns.take(columns, axis=1) + rows * width
        self.table.take(upper, out=self.spare[: len(upper)], mode="clip")
        self.table.take(lower, out=self.spare[len(upper) : len(upper) + len(lower)], mode="clip")
        self.spare.take(self.successor, axis=0, out=self.entries, mode="clip")
        _gain(self.entries, self.gained)

    def _choose_boxes(self) -> None:
        for first, first_rows, second, second_rows, best, spare in self.comparisons:
            first.take(first_rows, axis=0, out=best, mode="clip")  # "raise" would buffer `out`
            second.take(second_rows, axis=0, out=spare, mode="clip")
            np.maximum(best, spare, out=best)

    def _choose_for_five_alike(self, rows: Indices, columns: Indices) -> None:
        """Only these rolls score differently from card to card."""
        choices = self.entries[self.five_alike_entries]
        cards = columns * (UPPER_BOXES + 1) + self.open_uppers[rows]
        _gain(choices, self.extras.take(cards, axis=2))
        self.lattice.rolls[self.five_alike] = choices.max(axis=1)

    def _plan_comparisons(
        self, group: Any, out: NDArray[Any] | None = None
    ) -> tuple[NDArray[Any], list[int]]:
        """Where the best of a group of boxes will be found, and in which row for each roll."""
        if isinstance(group, int):
            return self.entries, [_ENTRIES.index((group, points(roll)[group])) for roll in ROLLS]
        (first, first_rows), (second, second_rows) = map(self._plan_comparisons, group)
        pairs = list(zip(first_rows, second_rows, strict=True))
        different = list(dict.fromkeys(pairs))
        best = self._rows(len(different)) if out is None else out
        left, right = np.array(different).T.copy()
        self.comparisons.append((first, left, second, right, best, self.spare[: len(best)]))
        return best, [different.index(pair) for pair in pairs]


def _successors(space: Space) -> tuple[Indices, Indices, Indices]:
    """Where entries lead from each row, and from each column; and which line is each entry's."""
    height, width = space.shape
    lines: dict[tuple[int, ...], int] = {}
    successor = []
    for box, gained in _ENTRIES:
        sections, after, margin = (
            (space.uppers, space.row_after, height)
            if is_upper(box)
            else (space.lowers, space.column_after, width)
        )
        line = tuple(
            after(index, box, gained) if boxes >> box & 1 else margin
            for index, (boxes, _) in enumerate(sections)
        )
        successor.append(lines.setdefault(line, len(lines)))
    return (
        np.array([line for line in lines if len(line) == height]),
        np.array([line for line in lines if len(line) == width]),
        np.array(successor),
    )


def _five_alike_extras(space: Space) -> NDArray[np.float32]:
    """What jokers and the bonus add, by face, box and card (its column, then its open uppers)."""
    scoring = space.scoring
    kinds: dict[tuple[int, int, int, tuple[int, ...]], int] = {}
    kind_of = np.zeros((len(FACES), len(space.lowers), UPPER_BOXES + 1), np.intp)
    for face, dice in enumerate(_FIVE_ALIKE):
        for column, (lower, held) in enumerate(space.lowers):
            bonus = scoring.bonus(dice, held)
            kind_of[face, column] = [
                kinds.setdefault(
                    (
                        face,
                        bonus,
                        boxes ^ scoring.allowed(dice, boxes),
                        scoring.points(dice, boxes),
                    ),
                    len(kinds),
                )
                for boxes in range(lower, lower + UPPER_BOXES + 1)
            ]
    faces, bonuses, barred, scores = map(np.array, zip(*kinds, strict=True))
    plain = np.array([points(dice) for dice in _FIVE_ALIKE])[faces]
    is_barred = barred[:, None] >> np.arange(len(BOXES)) & 1
    extras = np.where(is_barred, _BARRED, scores - plain + bonuses[:, None]).astype(np.float32)
    return extras[kind_of.reshape(len(FACES), -1)].transpose(0, 2, 1).copy()
