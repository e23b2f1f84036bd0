"""Auctions: how high each bidder should go, and so who is likely to win at what price."""

from functools import lru_cache
from typing import Final

import numpy as np

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.judge import plans
from rollick.games.monopoly.judge.choice import Choice
from rollick.games.monopoly.judge.figures import Figures, figures_of
from rollick.games.monopoly.judge.network import Verdicts
from rollick.games.monopoly.judge.rows import CASH, Doubles, row_of, seat_at
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.rulebook import auction, building
from rollick.games.monopoly.rules.table import Table

_PRICES: Final = np.array([0, 0.5, 0.8, 1.1, 1.5, 2, 3, 5])  # as multiples of the lot's own


class Saleroom:
    """The open auction, judged for every bidder at a ladder of prices."""

    def __init__(self, table: Table) -> None:
        self.table = table
        sale = self.sale = auction.under_way(table)
        deed = table.deed(sale.cell)
        self.face = max(1, deed.price if sale.lot == "land" else deed.house_cost)
        self.prices = _PRICES * self.face
        self.seat = table.to_move
        self.rivals = sorted(seat for seat in sale.bidders if seat != self.seat)
        bidders = sorted(sale.bidders)
        prizes = tuple((seat_at(table, seat) + CASH, self._prize(seat)) for seat in bidders)
        ladders = _ladders(figures_of(table.layout), prizes, self.face)
        self._ladder = dict(zip(bidders, ladders, strict=True))
        # Rivals are taken to bid from their cash, and to go at least to the printed price.
        self.limits = {
            rival: min(self._cash(rival), max(self.face, self._crossing(rival, self.seat)))
            for rival in self.rivals
        }
        if sale.bidder in self.limits:
            self.limits[sale.bidder] = max(self.limits[sale.bidder], sale.bid)
        self.keenest = max(self.rivals, key=self.limits.__getitem__, default=NOBODY)
        self.limit = min(self._crossing(self.seat, self.keenest), self._purse())

    def choices(self) -> list[Choice]:
        """To pass, and to bid if the seat can."""
        least = auction.least_bid(self.table)
        passing = Choice((moves.PASS,), self._without_me(), self.limit)
        if least > self._purse() or not self._has_a_use(self.seat):
            return [passing]
        amount = self._next_bid(least)
        made: list[Move] = []
        if amount > self._cash(self.seat):
            plans.raise_to(self.table.copy(), amount, (), made)
        bidding = Choice((*made, moves.bid(amount)), self.after_bid(amount), self.limit)
        first, second = (bidding, passing) if least <= self.limit else (passing, bidding)
        if second.chances[self.seat] > first.chances[self.seat]:
            # The two rest on different guesses at the rivals, and the limit settles it.
            second = Choice(second.plan, first.chances, self.limit)
        return [first, second]

    def after_bid(self, amount: int) -> Doubles:
        theirs = self.limits.get(self.keenest, 0)
        mine = max(amount, self.limit)
        if mine >= theirs or amount > self.limit:
            return self._won(self.seat, max(amount, min(mine, theirs)))
        return self._won(self.keenest, mine)

    def _without_me(self) -> Doubles:
        if not self.rivals:
            return np.asarray(Verdicts(self.table.layout, [row_of(self.table)]).chances[0])
        others = [limit for rival, limit in self.limits.items() if rival != self.keenest]
        return self._won(self.keenest, max(self.sale.bid, min(self.limit, max(others, default=0))))

    def _next_bid(self, least: int) -> int:
        """Open at half the price and rise by a tenth, so that nobody is kept bidding all night."""
        amount = max(self.face // 2, self.sale.bid + max(self.face, self.sale.bid) // 10)
        enough = max([self._cash(rival) for rival in self.rivals], default=0)
        if enough < least:  # they could answer only by raising cash
            enough = amount if self.sale.bid else least
        cash = self._cash(self.seat)
        within = cash if least <= cash else amount  # it mortgages only when it must
        return max(least, min(amount - amount % 5, self.limit, enough, within))

    def _crossing(self, seat: int, other: int) -> int:
        """The price at which `seat` is as well off if `other` wins."""
        if other == NOBODY:
            losing = self._without_me()[seat]
        else:
            paid = np.minimum(self.prices, max(self._cash(other), self.sale.bid))
            losing = np.interp(paid, self.prices, self._ladder[other][:, seat])
        gain = self._ladder[seat][:, seat] - losing
        dear = np.flatnonzero(gain <= 0)
        if not len(dear):
            return int(self.prices[-1])
        step = dear[0]
        if not step:
            return 0
        part = gain[step - 1] / (gain[step - 1] - gain[step])
        return int(self.prices[step - 1] + part * (self.prices[step] - self.prices[step - 1]))

    def _won(self, seat: int, price: int) -> Doubles:
        if price > self.prices[-1]:
            row = list(self._prize(seat))
            row[seat_at(self.table, seat) + CASH] -= price
            return np.asarray(Verdicts(self.table.layout, [row]).chances[0])
        return np.array([np.interp(price, self.prices, each) for each in self._ladder[seat].T])

    def _prize(self, seat: int) -> tuple[int, ...]:
        """The row in which `seat` has the lot for nothing."""
        table, sale = self.table, self.sale
        if sale.lot == "land":
            row = row_of(table)
            row[sale.cell] = seat
            return tuple(row)
        twin = table.copy()
        sites = building.sites(table, seat, sale.lot, self._cash(seat))
        if sites:
            best = max(sites, key=lambda deed: plans.added_earning(table, deed))
            building.build(twin, seat, table.deed(sale.cell) if seat == sale.asker else best, 0)
        return tuple(row_of(twin))

    def _has_a_use(self, seat: int) -> bool:
        lot = self.sale.lot
        return lot == "land" or bool(building.sites(self.table, seat, lot, self._cash(seat)))

    def _cash(self, seat: int) -> int:
        return self.table.players[seat].cash

    def _purse(self) -> int:
        """What the seat to move could bid. It mortgages for land, but not for a house."""
        borrows = self.sale.lot == "land" and self.table.rules.bidders_raise_cash
        return self._cash(self.seat) + (plans.loans(self.table) if borrows else 0)


@lru_cache(maxsize=16)  # each bid asks the same question again
def _ladders(
    figures: Figures, prizes: tuple[tuple[int, tuple[int, ...]], ...], face: int
) -> Doubles:
    """By winner, price and seat."""
    rows = np.array([row for _, row in prizes], dtype=np.float64)[:, None].repeat(len(_PRICES), 1)
    for ladder, (cash, _) in zip(rows, prizes, strict=True):
        ladder[:, cash] -= _PRICES * face
    chances = Verdicts(figures.layout, rows.reshape(-1, rows.shape[2])).chances
    return chances.reshape(len(prizes), len(_PRICES), -1)
