"""A card's final total if it is played for the best mean, as a distribution."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.forecast import forecast
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.analysis.race import banked
from rollick.games.yahtzee.rules.card import Scorecard

# An estimate gives this much to whatever can happen, so that only the impossible has no chance.
SLIM = 1e-9
_ROWS = 128  # of a forecast in each turn: as many as a turn is played in at once


@dataclass(frozen=True)
class Finals:
    totals: Indices  # rising
    chances: Values
    least: int  # under any play
    most: int

    @property
    def mean(self) -> float:
        return float(self.totals @ self.chances)

    def below(self, totals: Indices) -> Values:
        """The chance of ending below each of these, and of ending no higher."""
        sums = np.append(0, self.chances.cumsum() / self.chances.sum())
        sums[-1] = 1
        wanted = np.array([totals, totals + 1])
        evenly = np.clip((wanted - self.least) / (self.most - self.least + 1), 0, 1)
        likely = sums[self.totals.searchsorted(wanted)]
        return np.asarray(likely + SLIM * (evenly - likely))


def finals(advisor: Advisor, card: Scorecard) -> Finals:
    """Between turns. Near the end it is exact, and earlier an estimate with the right mean."""
    to_come, total = _to_come(advisor, advisor.space.state(card)), banked(card)
    return Finals(
        to_come.totals + total, to_come.chances, to_come.least + total, to_come.most + total
    )


def final(card: Scorecard) -> Finals:
    """Of a full card."""
    return Finals(np.array([card.total]), np.ones(1), card.total, card.total)


@lru_cache(maxsize=16)
def _to_come(advisor: Advisor, state: int) -> Finals:
    found = forecast(advisor, state, _ROWS)
    least, most = (int(bound[0]) for bound in advisor.space.bounds(np.array([state])))
    shift = round(advisor.table[state] - found.points @ found.chances)
    return Finals(np.clip(found.points + shift, least, most), found.chances, least, most)
