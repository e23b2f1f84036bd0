"""Trades as the judge weighs them: many at once, each for both sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.judge.network import Verdicts
from rollick.games.monopoly.judge.rows import CARDS, CASH, HOUSES_LEFT, Doubles, Row, seat_at
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.table import Table

# What a trade must gain, in log odds, to be more than the judge's error: a little for any trade,
# more for each mean price of land that changes hands, and a share of what the other side gains.
_LEAST_GAIN: Final = 0.015
_GAIN_BY_SIZE: Final = 0.01
_GAIN_BY_THEIRS: Final = 0.15
_FAIR_SHARE: Final = 0.35  # of the proposer's gain, which the replier wants besides
# Whoever keeps getting offers accepted may have found a blind spot. This much more is wanted for
# each of theirs beyond the replier's own.
_WARINESS: Final = 0.08
# A new group is taken to be built this high, with this many mean prices of land kept in hand.
_HEIGHT: Final = 3
_KEPT: Final = 0.7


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
        self._table = table
        self._figures = figures_of(table.layout)
        rows = [row, *[row_after(table, row, proposer, offer) for offer in offers]]
        verdicts = self.verdicts = Verdicts(table.layout, rows)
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
        made = [answer.proposer for answer in self._table.answers if answer.accepted]
        taken = np.bincount(np.array(made, np.intp), minlength=len(self.before))
        wanted += _WARINESS * np.maximum(taken[self.proposer.seats] - taken[self.replier.seats], 0)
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


def row_after(table: Table, row: Row, proposer: int, offer: Offer) -> Row:
    """`row` once `offer` is accepted, and each side has built on any group that it completes."""
    row = row.copy()
    mortgages = 2 * len(table.owner)
    sides = (proposer, offer.give, offer.get), (offer.seat, offer.get, offer.give)
    for seat, gives, gets in sides:
        first = seat_at(table, seat)
        row[first + CASH] += gets.cash - gives.cash
        row[first + CARDS] += gets.cards - gives.cards
        for cell in gets.cells:
            row[cell] = seat
            if row[mortgages + cell]:
                row[first + CASH] -= table.deed(cell).interest
    if table.rules.builds_by_group:
        for seat, _, gets in sides:
            for deed in map(table.deed, gets.cells):
                if _is_site(row, deed):
                    _build_up(table, row, seat, deed)
                    break
    return row


def _is_site(row: Row, deed: Deed) -> bool:
    return deed.max_houses > 0 and all(row[cell] == row[deed.cell] for cell in deed.group)


def _build_up(table: Table, row: Row, seat: int, site: Deed) -> None:
    """A guess at what the seat will build on its new group, since a search would be too slow."""
    size, cash = len(table.owner), seat_at(table, seat) + CASH
    group = [table.deed(cell) for cell in site.group]
    lifting = sum(deed.mortgage + deed.interest for deed in group if row[2 * size + deed.cell])
    budget = row[cash] - lifting - int(_KEPT * table.layout.usual_price)
    if table.rules.mortgages:
        for deed in table.layout.lands:
            if row[deed.cell] == seat and not row[2 * size + deed.cell] and not _is_site(row, deed):
                budget += deed.mortgage
    cost = max(1, *[deed.house_cost for deed in group])
    count = min(budget // cost, min(_HEIGHT, site.max_houses) * len(group), row[HOUSES_LEFT])
    if count > 0:
        row[cash] -= lifting
        row[HOUSES_LEFT] -= count
        for place, deed in enumerate(group):
            row[2 * size + deed.cell] = False
            row[size + deed.cell] = (count + place) // len(group)
            row[cash] -= row[size + deed.cell] * deed.house_cost
