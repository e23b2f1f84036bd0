"""Trades as the judge weighs them: many at once, each for both sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.judge.network import Verdicts
from rollick.games.monopoly.judge.rows import CARDS, CASH, Doubles, Row, seat_at
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.table import Table

# What a trade must gain, in log odds, to be more than the judge's error: a little for any trade,
# more for each mean price of land that changes hands, and a share of what the other side gains.
_LEAST_GAIN: Final = 0.015
_GAIN_BY_SIZE: Final = 0.01
_GAIN_BY_THEIRS: Final = 0.15
_FAIR_SHARE: Final = 0.35  # of the proposer's gain, which the replier wants besides


@dataclass(frozen=True)
class Side:
    """What each of some trades does for one party. Money is in mean prices of land."""

    seats: np.typing.NDArray[np.intp]
    gain: Doubles  # in the log odds of winning
    face: Doubles  # in assets
    gathered: Doubles  # the built-up rent of groups, by how much nearer to whole they come
    scattered: Doubles  # and of those that go the other way
    parted_with: Doubles  # the price of the land given


class Deals:
    """`offers` by `proposer`, each as if accepted in the position `row`."""

    def __init__(self, table: Table, row: Row, proposer: int, offers: Sequence[Offer]) -> None:
        self.offers = offers
        self._figures = figures_of(table.layout)
        verdicts = self.verdicts = Verdicts(table.layout, _rows(table, row, proposer, offers))
        self.chances = verdicts.chances[1:]
        self.before = verdicts.chances[0]
        self._odds = verdicts.odds
        self.proposer = self._side(np.full(len(offers), proposer))
        self.replier = self._side(np.array([offer.seat for offer in offers], dtype=np.intp))

    def surplus(self, side: Side, other: Side) -> Doubles:
        """What `side` gains beyond doubt. Nothing, where it would lose assets and gather none."""
        doubt = _GAIN_BY_SIZE * (side.parted_with + other.parted_with)
        doubt += _LEAST_GAIN + _GAIN_BY_THEIRS * np.maximum(other.gain, 0)
        surplus = side.gain - doubt
        return np.where((side.face >= 0) | (side.gathered > 0), surplus, np.minimum(surplus, 0))

    def are_fair(self) -> np.typing.NDArray[np.bool_]:
        """Whether each is a gift, or gives the replier a clear gain and a share of the whole."""
        wanted = _FAIR_SHARE * np.maximum(self.proposer.gain, 0)
        gifts = np.array([offer.get == Goods() for offer in self.offers]) & (self.replier.face >= 0)
        return np.asarray(gifts | (self.surplus(self.replier, self.proposer) > wanted))

    def _side(self, seats: np.typing.NDArray[np.intp]) -> Side:
        positions, figures = self.verdicts.positions, self._figures
        each = np.arange(1, len(seats) + 1)
        nearer = (positions.held[each, seats] / figures.group_size) ** 4
        nearer -= (positions.held[0, seats] / figures.group_size) ** 4
        given = np.maximum(positions.own[0, seats] - positions.own[each, seats], 0)
        return Side(
            seats=seats,
            gain=self._odds[each, seats] - self._odds[0, seats],
            face=positions.assets[each, seats] - positions.assets[0, seats],
            gathered=np.maximum(nearer, 0) @ figures.built_rent,
            scattered=np.maximum(-nearer, 0) @ figures.built_rent,
            parted_with=given @ figures.price,
        )


def _rows(table: Table, row: Row, proposer: int, offers: Sequence[Offer]) -> Doubles:
    """The position as it is, and then after each offer."""
    rows = np.array(row, dtype=np.float64)[None].repeat(len(offers) + 1, axis=0)
    mortgages = 2 * len(table.owner)
    for changed, offer in zip(rows[1:], offers, strict=True):
        for seat, gives, gets in (
            (proposer, offer.give, offer.get),
            (offer.seat, offer.get, offer.give),
        ):
            cash = gets.cash - gives.cash
            for cell in gets.cells:
                changed[cell] = seat
                if row[mortgages + cell]:
                    cash -= table.deed(cell).interest
            first = seat_at(table, seat)
            changed[first + CASH] = row[first + CASH] + cash
            if gets.cards != gives.cards:
                changed[first + CARDS] += gets.cards - gives.cards
    return rows
