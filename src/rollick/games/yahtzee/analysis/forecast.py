"""How the points still to come are distributed under the best play, worked out forwards.

Turn by turn it keeps rows. A row is a state, with the chance of being in it with each number of
points. Points are counted in lumps and a remainder, and each number of lumps has its own row, so
that rows stay short on a card with huge points.

Where there would be too many rows, the unlikeliest are thinned: evenly spaced ones stand for the
rest. The result is then an estimate.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.analysis.policy import policy_for
from rollick.games.yahtzee.analysis.turn import BATCH

_LUMP = 200
_MOST_CELLS = 70_000_000  # in one turn's rows
_FEW_CELLS = 2_000_000  # up to which they are in double precision
_CELLS_AT_ONCE = 150_000
_SPAN = 64  # rows are worked out in lengths of this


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
    states: Indices
    lumps: Indices
    chances: Values
    means: Values  # of the remainder
    highs: NDArray[Any]  # the highest remainder
    cells: NDArray[Any]  # by row, then remainder, after a margin of zeros


class _Links(NamedTuple):
    """Each way to go from a row to one of the next turn's."""

    rows: NDArray[Any]
    keys: Indices  # the next row's lumps and state
    remainders: NDArray[Any]
    chances: Values  # given the row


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
        richest = entries.points.max() + entries.bonuses.max()
        self.margin = int(min(richest, _LUMP - 1))  # no turn adds more to a remainder
        cells = np.zeros((2, self.margin + 1))
        cells[0, self.margin] = 1
        none = np.zeros(1, np.int16)
        self.rows = _Rows(np.array([state]), np.array([0]), np.ones(1), np.zeros(1), none, cells)
        self.variance = 0.0
        self.box_chances, self.box_means = np.zeros((2, len(self.space.design.boxes)))
        self.exact = True
        self.done = 0.0  # the share of the work

    def advance(self, turns: int, progress: Progress | None) -> None:
        rows, parts = self.rows, []
        share = comb(self.turns, turns) / (2**self.turns - 1)
        for start in range(0, len(rows.states), BATCH):
            if progress:
                progress(int(1000 * (self.done + share * start / len(rows.states))), 1000)
            parts.append(self._links(start))
        self.done += share
        self.rows = self._follow(_in_order(parts))

    def result(self) -> Forecast:
        rows = self.rows
        cells = rows.cells[:-1, self.margin :]
        bonuses = self.space.end_bonus(rows.states)
        totals = np.add.outer(rows.lumps * _LUMP + bonuses, np.arange(cells.shape[1]))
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

    def _links(self, start: int) -> _Links:
        """Play the turn in a batch of rows, and note what goes in the boxes."""
        space, rows = self.space, self.rows
        states = rows.states[start : start + BATCH]
        after, gains = space.outcomes(states)
        worths = gains + self.table[after]
        endings = policy_for(space.entries).endings(worths).ravel()
        used = np.flatnonzero(endings)
        entries, places = np.divmod(used, len(states))
        given, gained = endings[used], gains.take(used).astype(np.intp)
        chances = given * rows.chances[start:][places]

        # A turn moves the expected final score by luck alone, so the turns' variances add up.
        self.variance += float(chances @ (worths.take(used) - self.table[states][places]) ** 2)
        boxes, count = space.entries.boxes[entries], len(self.box_means)
        points = gained - space.entries.bonuses[entries] * space.earns_extras(states)[places]
        self.box_chances += np.bincount(boxes, chances * (points > 0), count)
        self.box_means += np.bincount(boxes, chances * points, count)

        lumps, remainders = np.divmod(gained, _LUMP)
        keys = (rows.lumps[start:][places] + lumps) * len(self.table) + after.take(used)
        return _Links((start + places).astype(np.int32), keys, remainders.astype(np.uint8), given)

    def _follow(self, links: _Links) -> _Rows:
        """The next turn's rows, from links in the order of their keys."""
        rows = self.rows
        starts = np.flatnonzero(np.diff(links.keys, prepend=-1))
        counts = np.diff(starts, append=len(links.keys))
        lumps, states = np.divmod(links.keys[starts], len(self.table))
        flows = links.chances * rows.chances[links.rows]
        chances = np.add.reduceat(flows, starts)
        flows *= rows.means[links.rows] + links.remainders
        means = np.add.reduceat(flows, starts) / chances
        del flows
        highs = np.maximum.reduceat(rows.highs[links.rows] + links.remainders, starts)
        spans = np.minimum((highs // _SPAN + 1) * _SPAN, highs.max() + 1).astype(np.intp)

        most = min(self.most_rows, _MOST_CELLS // (spans.max() + self.margin))
        boost = np.ones(len(states))
        if len(states) > most:
            self.exact = False
            boost = _thinned(chances, lumps * _LUMP + means + self.table[states], most)
        kept = np.flatnonzero(boost)
        kept = kept[np.lexsort((-counts[kept], spans[kept]))]
        cells = self._sums(links, starts[kept], counts[kept], boost[kept], spans[kept])
        chances *= boost
        return _Rows(states[kept], lumps[kept], chances[kept], means[kept], highs[kept], cells)

    def _sums(
        self, links: _Links, starts: Indices, counts: Indices, boost: Values, spans: Indices
    ) -> NDArray[Any]:
        """Each new row is a weighted sum of old ones, shifted. Those of one span adjoin."""
        old, margin = self.rows.cells, self.margin
        stride = int(spans.max()) + margin
        sums = np.zeros((len(starts) + 1, 1, stride), _precision(len(starts) * stride))
        edges = [*np.flatnonzero(np.diff(spans, prepend=0)), len(spans)]
        for done, end in pairwise(edges):
            span = spans[done]
            # With zeros between the rows, a window that opens early is a row shifted up.
            windows = sliding_window_view(old.ravel(), span)
            while done < end:
                places = np.arange(counts[done])
                part = slice(done, min(end, done + 1 + _CELLS_AT_ONCE // (len(places) * span)))
                real = places < counts[part, None]
                chosen = starts[part, None] + places * real
                weights = (links.chances[chosen] * real * boost[part, None]).astype(old.dtype)
                opens = links.rows[chosen] * old.shape[1] + margin - links.remainders[chosen]
                sums[part, :, margin : margin + span] = weights[:, None] @ windows[opens]
                done = part.stop
        return sums[:, 0]


def _in_order(parts: list[_Links]) -> _Links:
    """Joined, and sorted by key. `parts` is emptied as it goes, to save memory."""
    fields = list(zip(*parts, strict=True))
    parts.clear()
    order = np.concatenate(fields[_Links._fields.index("keys")]).argsort()
    return _Links(*(np.concatenate(fields.pop(0))[order] for _ in _Links._fields))


def _precision(cells: int) -> type[np.floating[Any]]:
    return np.float64 if cells <= _FEW_CELLS else np.float32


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
