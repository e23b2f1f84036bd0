"""Optimal solitaire Yahtzee, solved backwards from the full card, a block of states at a time.

A solved table holds the points still to come in each state of a `Space`, with the upper bonus
counted as paid at the end of the game.
"""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.lattice import HOLDS, ROLLS, Lattice, chance
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.rules.card import OPEN
from rollick.games.yahtzee.rules.scoring import (
    ALL_BOXES,
    BOXES,
    DICE,
    FACES,
    Scoring,
    is_upper,
    points,
    possible_points,
    upper_bonus,
)

Table = NDArray[np.float64]
Indices = NDArray[np.intp]

# Wide enough to hide the cost of calling NumPy, and narrow enough to stay in the CPU's cache.
_BLOCK_BYTES = 16 * 1024
_CACHE_LINE = 64
_BARRED = -1e9  # the worth of a box that may not be used; finite, so that arithmetic stays quiet
# A few moves tie in mean but not in spread. This price on the mean square has the steadier one win,
# where otherwise rounding would pick.
_CAUTION = 1e-13
_FIVE_ALIKE = [(face,) * DICE for face in FACES]
# Every way to fill a box, jokers aside.
_ENTRIES = [(box, gained) for box in range(len(BOXES)) for gained in possible_points(box)]
# The order in which boxes are compared. Few different rolls tell each group's boxes apart.
_GROUPS = (((0, 1), 2), ((3, 4), 5), (((6, 7), 12), ((8, 11), (9, 10))))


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
    mean = start.real + _CAUTION * start.imag
    return sqrt(start.imag - mean**2)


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
        growth = gained * (gained + 2 * values.real)
        values += gained + growth * (1j - _CAUTION)
    else:
        values += gained


class _Turn:
    """Works out one turn for a block of states whose successors are all in the table."""

    def __init__(self, space: Space, table: NDArray[Any]) -> None:
        self.table = table
        self.block = _BLOCK_BYTES // table.itemsize
        self.lattice = Lattice(self._rows(len(HOLDS)))
        self.chances = np.array([chance(roll) for roll in ROLLS])
        self.next_rows, self.next_columns, self.leads_to = _successors(space)
        self.gained = np.array([[float(gained)] for _, gained in _ENTRIES])
        self.entries = self._rows(len(_ENTRIES))
        self.successors = self._rows(len(self.next_rows) + len(self.next_columns))
        self.comparisons: list[tuple[NDArray[Any], ...]] = []
        self._plan_comparisons()

        self.open_uppers = np.array([boxes for boxes, _ in space.uppers])
        self.open_lowers = np.array([boxes for boxes, _ in space.lowers])
        self.extras, self.joker_cases = _joker_extras(space.scoring)
        self.bonuses = np.array(
            [[space.scoring.bonus(dice, held) for _, held in space.lowers] for dice in _FIVE_ALIKE]
        )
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
        """An array that starts on a cache line, where NumPy's vector loops run fastest."""
        memory = np.empty(count * _BLOCK_BYTES + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return memory[start : start - _CACHE_LINE].view(self.table.dtype).reshape(count, -1)

    def _value_entries(self, rows: Indices, columns: Indices) -> None:
        """Each entry is worth its points, and the state that it leads to."""
        width = self.table.shape[1]
        upper = self.next_rows.take(rows, axis=1) * width + columns
        lower = self.next_columns.take(columns, axis=1) + rows * width
        # Indices are clipped only because checking them would make NumPy buffer the output.
        self.table.take(upper, out=self.successors[: len(upper)], mode="clip")
        self.table.take(lower, out=self.successors[len(upper) :], mode="clip")
        self.successors.take(self.leads_to, axis=0, out=self.entries, mode="clip")
        _gain(self.entries, self.gained)

    def _choose_boxes(self) -> None:
        for first, second, best in self.comparisons:
            np.maximum(first, second, out=best)

    def _choose_for_five_alike(self, rows: Indices, columns: Indices) -> None:
        """Only these rolls score differently from card to card."""
        open_boxes = self.open_uppers[rows] | self.open_lowers[columns]
        for face, roll in enumerate(self.five_alike):
            choices = self.entries[self.five_alike_entries[face]]
            _gain(choices, self.extras.take(self.joker_cases[face, open_boxes], axis=1))
            choices.max(axis=0, out=self.lattice.rolls[roll])
            _gain(self.lattice.rolls[roll], self.bonuses[face, columns])

    def _plan_comparisons(self) -> None:
        """Roll by roll, so that what one comparison writes is still in cache for the next."""
        entries = dict(zip(_ENTRIES, self.entries, strict=True))
        found: dict[tuple[int, int], NDArray[Any]] = {}

        def best_of(group: Any, scores: tuple[int, ...]) -> NDArray[Any]:
            if isinstance(group, int):
                return entries[group, scores[group]]  # type: ignore[no-any-return]
            first, second = (best_of(part, scores) for part in group)
            pair = (id(first), id(second))
            if pair not in found:
                found[pair] = self._rows(1)[0]
                self.comparisons.append((first, second, found[pair]))
            return found[pair]

        for roll, row in zip(ROLLS, self.lattice.rolls, strict=True):
            first, second, third = (best_of(group, points(roll)) for group in _GROUPS)
            self.comparisons += [(first, second, row), (row, third, row)]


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


def _joker_extras(scoring: Scoring) -> tuple[Table, Indices]:
    """What a joker adds to each box (down) in each case; and the case by face and open boxes."""
    cases: dict[tuple[int, int, tuple[int, ...]], int] = {(0, 0, points(_FIVE_ALIKE[0])): 0}
    case_of = np.zeros((len(FACES), ALL_BOXES + 1), np.intp)
    for face, dice in enumerate(_FIVE_ALIKE):
        cards = [boxes for boxes in range(ALL_BOXES + 1) if scoring.is_joker(dice, boxes)]
        case_of[face, cards] = [
            cases.setdefault(
                (face, boxes ^ scoring.allowed(dice, boxes), scoring.points(dice, boxes)),
                len(cases),
            )
            for boxes in cards
        ]
    faces, barred, scores = map(np.array, zip(*cases, strict=True))
    plain = np.array([points(dice) for dice in _FIVE_ALIKE])[faces]
    is_barred = barred[:, None] >> np.arange(len(BOXES)) & 1
    return np.where(is_barred, _BARRED, scores - plain).T.copy(), case_of
