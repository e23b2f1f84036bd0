"""The states between turns that can follow a card, numbered as the cells of a table.

All that a card means for the future is its open boxes, its upper total, and whether an extra
Yahtzee would earn a bonus. The upper section picks the row and the lower section the column.
A last row and column are the margin, where filled boxes lead.
"""

from bisect import bisect_left
from functools import cached_property

import numpy as np

from rollick.games.yahtzee.analysis.entries import BARRED, Entries
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.scoring import YAHTZEE, boxes_in

_TALLY_BITS = 20  # enough for the highest total at which a bonus may be set
_MOST_TABULATED = 500_000


class _Section:
    """Each set of open boxes, with each tally that it can have on the way to a target.

    Tallies that have reached the target are all alike, and so are those that never can.
    Of boxes that score alike only the number matters, so the last of them are the open ones.
    """

    def __init__(
        self, twins: list[list[int]], steps: dict[int, list[int]], tally: int, target: int
    ) -> None:
        self._twins = twins
        self._target = target
        self._most = {box: max(steps[box]) for group in twins for box in group}
        found = [(0, 0, 1 << tally)]  # open boxes, the most that they add, and a bit for each tally
        for group in twins:
            before, found = found, []
            for boxes, most, tallies in before:
                reached = tallies
                for filled in range(len(group) + 1):
                    left = group[filled:]
                    more = len(left) * self._most[group[0]]
                    found.append((boxes | sum(1 << box for box in left), most + more, reached))
                    reached = _stepped(reached, steps[group[0]])
        self._keys = sorted(
            {
                boxes << _TALLY_BITS | (min(tally, target) if tally + most >= target else 0)
                for boxes, most, tallies in found
                for tally in boxes_in(tallies)
            }
        )
        self._array = np.array(self._keys)
        self.open, self.tally = np.divmod(self._array, 1 << _TALLY_BITS)
        self.turns = np.bitwise_count(self.open)
        self.room = np.zeros_like(self.open)  # the most that they can add to the tally
        for box, most in self._most.items():
            self.room += (self.open >> box & 1) * most
        # A line is a box and a step, which all of that box's entries with that step share.
        self.lines = [(box, step) for box in steps for step in steps[box]]
        group_of = {box: sum(1 << each for each in group) for group in twins for box in group}
        self._lines = np.array(
            [(1 << b, group_of.get(b, 0), step, max(steps[b])) for b, step in self.lines], np.intp
        ).reshape(-1, 4, 1)

    def __len__(self) -> int:
        return len(self._keys)

    def index(self, open_boxes: int, tally: int) -> int:
        boxes = most = 0
        for group in self._twins:
            for box in group[sum(not open_boxes >> box & 1 for box in group) :]:
                boxes |= 1 << box
                most += self._most[box]
        tally = min(tally, self._target) if tally + most >= self._target else 0
        return bisect_left(self._keys, boxes << _TALLY_BITS | tally)

    def after(self, indices: Indices) -> Indices:
        """Where each line (down) leads from each of these."""
        known = self._all_after
        return self._after(indices) if known is None else known.take(indices, axis=1)

    @cached_property
    def _all_after(self) -> Indices | None:
        small = len(self) * len(self.lines) <= _MOST_TABULATED
        return self._after(np.arange(len(self))) if small else None

    def _after(self, indices: Indices) -> Indices:
        bit, group, step, most = self._lines.transpose(1, 0, 2)
        boxes, tally = self.open[indices], self.tally[indices] + step
        twins = boxes & group
        alive = tally + self.room[indices] - most >= self._target
        keys = (boxes ^ twins & -twins) << _TALLY_BITS | np.minimum(tally, self._target) * alive
        return np.where(boxes & bit, self._array.searchsorted(keys), len(self))


def _stepped(tallies: int, steps: list[int]) -> int:
    reached = 0
    for step in steps:
        reached |= tallies << step
    return reached


class Space:
    def __init__(self, entries: Entries, card: Scorecard | None = None) -> None:
        """From `card` on, or from an empty one."""
        self.entries = entries
        self.scoring = scoring = entries.scoring
        self.design = design = scoring.design
        card = card or Scorecard(design)
        self.turns = card.open.bit_count()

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

    def state(self, card: Scorecard) -> int:
        return self.state_of(card.open, card.upper, self.scoring.earns_extras(card.boxes))

    def state_of(self, open_boxes: int, upper: int, earns_extras: bool) -> int:
        row = self.uppers.index(open_boxes, upper)
        return row * self.shape[1] + self.lowers.index(open_boxes, earns_extras)

    def with_turns(self, turns: int) -> Indices:
        """The states with so many turns left."""
        rows, columns = np.nonzero(self.uppers.turns[:, None] + self.lowers.turns == turns)
        return rows * self.shape[1] + columns

    def end_bonus(self, states: Indices) -> Indices:
        """The upper bonus that these have earned. Tables count it as paid when the card is full."""
        earned = self.uppers.tally[states // self.shape[1]] >= self._target
        return earned * self.design.bonus_points

    def leads(self, states: Indices) -> Indices:
        """The state that each line (down) leads to from each of these, or one in the margin."""
        width = self.shape[1]
        rows, columns = np.divmod(states, width)
        upper, lower = self.uppers.after(rows), self.lowers.after(columns)
        return np.concatenate([upper * width + columns, lower + rows * width])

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
        """For each entry (down) in each state: the next state, and the points, or BARRED."""
        height, width = self.shape
        leads = self.leads(states)
        filled = (leads >= (height - 1) * width) | (leads % width == width - 1)
        gains = np.where(filled[self.line_of], BARRED, self.entries.points[:, None])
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
