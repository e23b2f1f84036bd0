"""How the points still to come are distributed under the best play, worked out forwards.

Turn by turn it keeps rows. A row is a state, with the chance of being in it with each number of
points. Points are counted in lumps and a remainder, and each number of lumps has its own row, so
that rows stay short on a card with huge points.

Where there would be too many rows, the unlikeliest are thinned: evenly spaced ones stand for the
rest. The result is then an estimate.
"""

from dataclasses import dataclass
from math import ceil, comb
from typing import NamedTuple

import numpy as np

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.analysis.links import Links, Part
from rollick.games.yahtzee.analysis.policy import policy_for
from rollick.games.yahtzee.analysis.strips import Cells, Strips, Terms, runs
from rollick.games.yahtzee.analysis.turn import WIDTH
from rollick.games.yahtzee.rules.scoring import YAHTZEE_BONUS

_BATCH = 3 * WIDTH  # states played at a time
_LUMP = 200
_MANY_ROWS = 10_000
_MOST_CELLS = 70_000_000  # in one turn's rows
_FEW_CELLS = 300_000  # up to which the next turn's are in double precision
_ROWS_TO_A_PART = 1_200
_CERTAIN = 2.0**100  # in a cell, so that the least chances stay in single precision's range


@dataclass(frozen=True)
class Forecast:
    points: Indices  # rising; with the upper bonus, as in a table
    chances: Values
    variance: float
    bonus_chance: float
    box_chances: Values  # of more than 0
    box_means: Values
    exact: bool


class _Rows(NamedTuple):
    """Those of one state adjoin."""

    states: Indices
    lumps: Indices
    chances: Values
    means: Values  # of the remainder
    lows: Indices  # the lowest remainder


def forecast(
    advisor: Advisor, state: int, most_rows: int, progress: Progress | None = None
) -> Forecast:
    walk = _Walk(advisor, state, most_rows)
    for turns in range(walk.turns, 0, -1):
        walk.advance(turns, progress)
    return walk.result()


class _Walk:
    def __init__(self, advisor: Advisor, state: int, most_rows: int) -> None:
        self.space, self.table = advisor.space, advisor.table
        self.most_rows = most_rows
        self.turns = int(self.space.open(np.array([state]))[0]).bit_count()
        entries = self.space.entries
        self.richest = int(entries.points.max() + entries.bonuses.max())  # that a turn can gain
        # Extra Yahtzees leave gaps in a row, which only matter when there are many rows.
        has_gaps = entries.scoring.yahtzee_bonus and most_rows > _MANY_ROWS
        self.lump = YAHTZEE_BONUS if has_gaps else _LUMP
        self.longest = 1 + self.turns * min(self.richest, self.lump - 1)
        zero = np.zeros(1, np.intp)
        self.rows = _Rows(np.array([state]), zero, np.ones(1), np.zeros(1), zero)
        self.strips = Strips(
            [np.full(1, _CERTAIN)], zero + 1, self.longest
        )  # a row's, from its low
        self.variance = 0.0
        self.box_chances, self.box_means = np.zeros((2, len(self.space.design.boxes)))
        self.exact = True
        self.done = 0.0  # the share of the work

    def advance(self, turns: int, progress: Progress | None) -> None:
        rows = self.rows
        firsts = _firsts(rows.states)  # each state's first row
        states, chances = rows.states[firsts], np.add.reduceat(rows.chances, firsts)
        # Thinning is at its best with all the rows to choose from.
        parts = ceil(len(rows.states) / _ROWS_TO_A_PART) if self.most_rows > _MANY_ROWS else 1
        links = Links(parts, len(states), self.space.shape, self.richest, self._precision())
        share = comb(self.turns, turns) / (2**self.turns - 1)
        for start in range(0, len(states), _BATCH):
            if progress:
                progress(int(1000 * (self.done + share * start / len(states))), 1000)
            batch = slice(start, start + _BATCH)
            places, targets, gains, given = self._play(states[batch], chances[batch])
            links.add(start + places, targets, gains, given)
        self.done += share

        spans = firsts, np.diff(firsts, append=len(rows.states))
        found = [self._follow(*self._terms(part, *spans), part.share) for part in links.drain()]
        del rows, self.rows, self.strips  # to make room for the next
        fields, widths, cells = zip(*found, strict=True)
        self.strips = Strips(list(cells), np.concatenate(widths), self.longest)
        self.rows = _Rows(*map(np.concatenate, zip(*fields, strict=True)))

    def result(self) -> Forecast:
        rows, cells = self.rows, self.strips.cells
        bonuses = self.space.end_bonus(rows.states)
        totals = runs(rows.lumps * self.lump + rows.lows + bonuses, self.strips.widths)
        reached = cells > 0
        points, places = np.unique(totals[reached], return_inverse=True)
        chances = np.bincount(places, cells[reached])
        return Forecast(
            points=points,
            chances=chances / chances.sum(),
            variance=self.variance,
            bonus_chance=float(rows.chances[bonuses > 0].sum()),
            box_chances=self.box_chances,
            box_means=self.box_means,
            exact=self.exact,
        )

    def _precision(self) -> type:
        return np.float64 if len(self.strips.cells) <= _FEW_CELLS else np.float32

    def _play(self, states: Indices, reached: Values) -> tuple[Indices, Indices, Indices, Values]:
        """Play the turn in some states, note what goes in the boxes, and return the links."""
        space = self.space
        after, gains = space.outcomes(states)
        worths = gains + self.table[after]
        endings = policy_for(space.entries).endings(worths).ravel()
        used = np.flatnonzero(endings > 0)
        entries, places = np.divmod(used, len(states))
        given, gained = endings[used], gains.take(used).astype(np.intp)
        chances = given * reached[places]

        # A turn moves the expected final score by luck alone, so the turns' variances add up.
        self.variance += float(chances @ (worths.take(used) - self.table[states][places]) ** 2)
        boxes, count = space.entries.boxes[entries], len(self.box_means)
        points = gained - space.entries.bonuses[entries] * space.earns_extras(states)[places]
        self.box_chances += np.bincount(boxes, chances * (points > 0), count)
        self.box_means += np.bincount(boxes, chances * points, count)
        return places, after.take(used), gained, given

    def _terms(
        self, part: Part, first_rows: Indices, row_counts: Indices
    ) -> tuple[Indices, Indices, Indices, Terms]:
        """Each row of a link's source is a term of a new row.

        Returns the new rows' states, lumps and first terms, and the terms.
        """
        counts = row_counts[part.sources]
        old = runs(first_rows[part.sources], counts)
        lumps = part.gains // self.lump
        lump_count = self.rows.lumps.max() + lumps.max() + 1
        keys = (part.targets * lump_count + lumps).repeat(counts) + self.rows.lumps[old]
        keys, order = _sorted(keys)
        links, firsts = np.arange(len(counts)).repeat(counts)[order], _firsts(keys)
        terms = Terms(old[order], (part.gains - lumps * self.lump)[links], part.chances[links])
        return keys[firsts] // lump_count, keys[firsts] % lump_count, firsts, terms

    def _follow(
        self, states: Indices, lumps: Indices, firsts: Indices, terms: Terms, share: float
    ) -> tuple[_Rows, Indices, Cells]:
        """That share of the next turn's rows, with their widths and cells."""
        rows, strips = self.rows, self.strips
        old, shifts, given = terms
        counts = np.diff(firsts, append=len(old))
        flows = given * rows.chances[old]
        chances = np.add.reduceat(flows, firsts)
        flows *= rows.means[old] + shifts
        means = np.add.reduceat(flows, firsts) / chances
        shifts += rows.lows[old]
        lows = np.minimum.reduceat(shifts, firsts)
        shifts -= lows.repeat(counts)
        widths = np.maximum.reduceat(shifts + strips.widths[old], firsts)

        kept = np.arange(len(states))
        most = ceil(share * min(self.most_rows, _MOST_CELLS // widths.max()))
        if len(states) > most:
            self.exact = False
            boost = _thinned(chances, lumps * self.lump + means + self.table[states], most)
            kept = np.flatnonzero(boost)
            chances *= boost
            given *= boost.repeat(counts)
        cells = strips.sums(terms, firsts[kept], counts[kept], widths[kept], self._precision())
        found = _Rows(states[kept], lumps[kept], chances[kept], means[kept], lows[kept])
        return found, widths[kept], cells


def _sorted(keys: Indices) -> tuple[Indices, Indices]:
    """And where each came from, which rides in its last bits, as `argsort` is much slower."""
    bits = len(keys).bit_length()
    both = np.sort(keys << bits | np.arange(len(keys)))
    return both >> bits, both & (1 << bits) - 1


def _firsts(keys: Indices) -> Indices:
    """Where each run of equal keys starts."""
    return np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))


def _thinned(chances: Values, prospects: Values, most: int) -> Values:
    """What to multiply each chance by, so that `most` are left and nothing is biased."""
    falling = np.sort(chances)[::-1]
    rest = np.cumsum(falling[::-1])[::-1][:most] / np.arange(most, 0, -1)
    least = rest[np.argmax(falling[:most] <= rest)]  # likelier rows stay as they are
    light = np.flatnonzero(chances <= least)
    light = light[prospects[light].argsort(kind="stable")]
    picks = np.diff(np.floor(np.cumsum(chances[light]) / least + 0.5), prepend=0)
    boost = np.ones(len(chances))
    boost[light] = picks * least / chances[light]
    return boost
