"""The states between turns that can follow a card, numbered as the cells of a table.

All that a card means for the future is its open boxes, its upper total, and whether an extra
Yahtzee would earn a bonus. The upper section picks the row and the lower section the column.
A last row and column are the margin, where filled boxes lead.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import pairwise, product
from operator import or_
from typing import TypeVar

import numpy as np

from rollick.games.yahtzee.analysis.entries import BARRED, Entries
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.scoring import YAHTZEE, boxes_in

_TALLY_BITS = 20  # enough for the highest total at which a bonus may be set
_BOX_BITS = 20
_MOST_TABULATED = 500_000

_Whole = TypeVar("_Whole", int, Indices)


class _Section:
    """Each set of open boxes, with each tally that it can have on the way to a target.

    Tallies are alike if the same entries would take them to the target, and the highest stands for
    them all. So are all that have reached it, and all that never can.
    Of boxes that score alike only the number matters, so the last of them are the open ones.
    """

    def __init__(
        self, twins: list[list[int]], steps: dict[int, list[int]], tally: int, target: int
    ) -> None:
        self._twins = twins
        self._target = target
        # Open boxes, a bit for each sum that they can add, and a bit for each tally.
        found = [(0, 1, 1 << tally)]
        for group in twins:
            sets = [sum(1 << box for box in group[first:]) for first in range(len(group) + 1)]
            found = [
                (boxes | left, more, reached)
                for boxes, sums, tallies in found
                for left, more, reached in zip(
                    sets,
                    _stepped(sums, steps[group[0]], len(group))[::-1],
                    _stepped(tallies, steps[group[0]], len(group)),
                    strict=True,
                )
            ]
        self._keys = sorted(
            {
                _key(boxes.bit_count(), boxes, _highest_alike(tally, sums, target))
                for boxes, sums, tallies in found
                for tally in boxes_in(tallies)
            }
        )
        self._array = np.array(self._keys)
        self.turns, self.open, self.tally = np.unravel_index(
            self._array, (_BOX_BITS, 1 << _BOX_BITS, 1 << _TALLY_BITS)
        )
        edges = self.turns.searchsorted(np.arange(self.turns[-1] + 2)).tolist()
        self.levels = [range(*pair) for pair in pairwise(edges)]  # by the turns left
        self.room = np.zeros_like(self.open)  # the most that they can add to the tally
        for box, each in steps.items():
            self.room += (self.open >> box & 1) * max(each)
        # A line is a box and a step, which all of that box's entries with that step share.
        self.lines = [(box, step) for box in steps for step in steps[box]]
        group_of = {box: sum(1 << each for each in group) for group in twins for box in group}
        lines = [(1 << box, group_of.get(box, 0), step) for box, step in self.lines]
        self._lines = np.array(lines, np.intp).reshape(-1, 3, 1)

    def __len__(self) -> int:
        return len(self._keys)

    def index(self, open_boxes: int, tally: int) -> int:
        boxes = 0
        for group in self._twins:
            for box in group[sum(not open_boxes >> box & 1 for box in group) :]:
                boxes |= 1 << box
        return bisect_left(self._keys, _key(boxes.bit_count(), boxes, min(tally, self._target)))

    def after(self, indices: Indices | slice) -> Indices:
        """Where each line (down) leads from each of these."""
        known = self._all_after
        return self._after(indices) if known is None else known[:, indices]

    @cached_property
    def _all_after(self) -> Indices | None:
        small = len(self) * len(self.lines) <= _MOST_TABULATED
        return self._after(slice(None)) if small else None

    def _after(self, indices: Indices | slice) -> Indices:
        bit, group, step = self._lines.transpose(1, 0, 2)
        boxes, tally = self.open[indices], np.minimum(self.tally[indices] + step, self._target)
        twins = boxes & group
        keys = _key(self.turns[indices] - 1, boxes ^ twins & -twins, tally)
        return np.where(boxes & bit, self._array.searchsorted(keys), len(self))


def _key(turns: _Whole, boxes: _Whole, tally: _Whole) -> _Whole:
    return (turns << _BOX_BITS | boxes) << _TALLY_BITS | tally


def _stepped(totals: int, steps: list[int], most: int) -> list[int]:
    """A bit for each total, after none of these steps, after one, and so on."""
    found = [totals]
    for _ in range(most):
        found.append(reduce(or_, [found[-1] << step for step in steps]))
    return found


def _highest_alike(tally: int, sums: int, target: int) -> int:
    """The highest tally from which the same of these sums fall short of the target."""
    need = max(target - tally, 0)
    return target - (sums ^ sums >> need << need).bit_length()


class Space:
    def __init__(self, entries: Entries, card: Scorecard | None = None) -> None:
        """From `card` on, or from an empty one."""
        self.entries = entries
        self.scoring = scoring = entries.scoring
        self.design = design = scoring.design
        card = card or Scorecard(design)

        kinds: dict[tuple[bool, bytes], list[int]] = {}
        for box in boxes_in(card.open):
            kind = design.boxes[box].is_upper, entries.scores[box].tobytes()
            kinds.setdefault(kind, []).append(box)
        last = {box: group[-1] for group in kinds.values() for box in group}
        # The box that stands for each in a state, which is open there if any of its kind is.
        self.stand_in = [last.get(box, box) for box in range(len(design.boxes))]

        moves = [(box, self._step(box, points)) for box, points in entries.plain]

        def section(upper: bool, tally: int, target: int) -> _Section:
            steps: dict[int, list[int]] = {}
            for box, step in dict.fromkeys(moves):
                if design.boxes[box].is_upper == upper:
                    steps.setdefault(box, []).append(step)
            twins = [group for kind, group in kinds.items() if kind[0] == upper]
            return _Section(twins, steps, tally, target)

        self._target = design.bonus_at if design.bonus_points else 0
        self.uppers = section(True, card.upper if self._target else 0, self._target)
        self.lowers = section(False, scoring.earns_extras(card.boxes), 1)
        self.shape = len(self.uppers) + 1, len(self.lowers) + 1
        lines = {line: n for n, line in enumerate(self.uppers.lines + self.lowers.lines)}
        self.line_of = np.array([lines[move] for move in moves])[entries.base]  # of each entry
        self.start = self.state(card)

    def __len__(self) -> int:
        return len(self.uppers) * len(self.lowers)

    def state(self, card: Scorecard) -> int:
        return self.state_of(card.open, card.upper, self.scoring.earns_extras(card.boxes))

    def state_of(self, open_boxes: int, upper: int, earns_extras: bool) -> int:
        row = self.uppers.index(open_boxes, upper)
        return row * self.shape[1] + self.lowers.index(open_boxes, earns_extras)

    def ends(self) -> Indices:
        """The full cards."""
        return self.states(slice(len(self.uppers.levels[0])), slice(len(self.lowers.levels[0])))

    def blocks(self, size: int) -> Iterator[tuple[slice, slice]]:
        """The rows and columns of about `size` states at a time, each after those it leads to.

        Full cards are left out.
        """
        for columns, rows in list(product(self.lowers.levels, self.uppers.levels))[1:]:
            height = max(size // len(columns), 1)
            for top in rows[::height]:
                yield slice(top, min(top + height, rows.stop)), slice(columns.start, columns.stop)

    def states(self, rows: slice, columns: slice) -> Indices:
        return np.asarray(np.add.outer(np.r_[rows] * self.shape[1], np.r_[columns]).ravel())

    def ahead(self, table: Values, rows: slice, columns: slice) -> Values:
        """The value of the state that each line (down) leads to, from each state of a block."""
        upper = table[self.uppers.after(rows), columns]
        lower = table[rows, self.lowers.after(columns)].swapaxes(0, 1)
        return np.concatenate([upper, lower]).reshape(len(upper) + len(lower), -1)

    def end_bonus(self, states: Indices) -> Indices:
        """The upper bonus that these have earned. Tables count it as paid when the card is full."""
        earned = self.uppers.tally[states // self.shape[1]] >= self._target
        return earned * self.design.bonus_points

    def extras(self, states: Indices) -> Values:
        """As `Entries.extras`, for these states."""
        return self.entries.extras(self.open(states), self.earns_extras(states))

    def open(self, states: Indices) -> Indices:
        rows, columns = np.divmod(states, self.shape[1])
        return np.asarray(self.uppers.open[rows] + self.lowers.open[columns])

    def earns_extras(self, states: Indices) -> Indices:
        return np.asarray(self.lowers.tally[states % self.shape[1]])

    def bounds(self, states: Indices) -> tuple[Indices, Indices]:
        """The fewest and the most points that can still come, counted as in a table."""
        entries, rows = self.entries, states // self.shape[1]
        is_open = self.open(states)[:, None] >> np.arange(len(entries.scores)) & 1
        most = is_open @ entries.scores.max(axis=1)
        if self.scoring.yahtzee_bonus:  # the Yahtzee box first, then five alike in every other
            extras = self.earns_extras(states) | is_open[:, YAHTZEE]
            most += extras * (is_open @ entries.most_from_extras)
        alive = self.uppers.tally[rows] + self.uppers.room[rows] >= self._target
        least = is_open @ entries.scores.min(axis=1) + self.end_bonus(states)
        return least, most + alive * self.design.bonus_points

    def outcomes(self, states: Indices) -> tuple[Indices, Values]:
        """For each entry (down) in each state: the next state, and the points, or about BARRED."""
        width = self.shape[1]
        rows, columns = np.divmod(states, width)
        upper, lower = self.uppers.after(rows), self.lowers.after(columns)
        leads = np.concatenate([upper * width + columns, lower + rows * width])
        filled = np.concatenate([upper == len(self.uppers), lower == len(self.lowers)])
        gains = np.where(filled, BARRED, 0.0)[self.line_of]
        gains += self.entries.points[:, None].astype(np.float64)
        if self.entries.five_alike:
            gains[len(self.entries.plain) :] += self.extras(states)
        return leads[self.line_of], gains

    def outcomes_of(self, state: int) -> tuple[Indices, Values]:
        after, gains = self.outcomes(np.array([state]))
        return after[:, 0], gains[:, 0]

    def _step(self, box: int, points: int) -> int:
        """What an entry adds to its section's tally."""
        if self.design.boxes[box].is_upper:
            return points if self.design.bonus_points else 0
        return int(self.entries.unlocks_extras(box, points))
