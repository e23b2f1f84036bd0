"""`steady` in the classic game: a decent club player."""

from random import Random

from rollick.core.state import Move
from rollick.games.monopoly import moves
from rollick.games.monopoly.board import HOTEL
from rollick.games.monopoly.bots import club_deals
from rollick.games.monopoly.bots.club_deals import Deal
from rollick.games.monopoly.bots.club_values import ClubValues
from rollick.games.monopoly.bots.player import MonopolyBot
from rollick.games.monopoly.layout import Deed
from rollick.games.monopoly.moves import Offer
from rollick.games.monopoly.rulebook import auction, building, debt, legality, mortgage, trade
from rollick.games.monopoly.table import Table

_latest_values: list[ClubValues] = []


def values_for(table: Table) -> ClubValues:
    """Shared between bots and games, since a simulation plays one layout over and over."""
    for values in _latest_values:
        if values.layout is table.layout:
            return values
    values = ClubValues(table.layout)
    _latest_values[:] = [values]
    return values


class Steady(MonopolyBot):
    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        # Plans that hold for one seat until land next changes hands.
        self._ownership: object = None
        self._seat = 0
        self._land: list[Deed] = []
        self._streets: list[Deed] = []  # those in whole groups
        self._deals: list[Deal] = []

    def reserve(self, table: Table) -> int:
        """Half the price of a usual land, rising to twice it as the board is built up."""
        price = values_for(table).usual_price
        return price // 2 + price * min(_buildings_standing(table), 24) // 16

    def in_jail(self, table: Table) -> Move:
        """Get out while there is land to buy. Once houses are up, jail is the safest place."""
        return moves.ROLL if _buildings_standing(table) > 6 else self.leave_jail(table)

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        seat = table.to_move
        if self.spare_cash(table) >= deed.price:
            return moves.BUY
        if len(deed.group) > 1 and table.held(seat, deed.group) == len(deed.group) - 1:
            if table.players[seat].cash >= deed.price:
                return moves.BUY
            move = self.cheapest_mortgage(table, whole_groups=False)
            if move is not None and debt.means(table, seat) >= 2 * deed.price:
                return move
        return self.leave_land(table)

    def bid_limit(self, table: Table) -> int:
        sale = auction.under_way(table)
        seat = table.to_move
        if sale.lot == "land":
            worth = values_for(table).auction_worth(table, seat, sale.cell)
        else:
            sites = building.sites(table, seat, sale.lot, table.players[seat].cash)
            worth = max([deed.house_cost for deed in sites]) * 3 // 2
        return min(worth, self.spare_cash(table))

    def accepts(self, table: Table, offer: Offer) -> bool:
        seat = table.to_move
        values = values_for(table)
        left = trade.cash_after(table, seat, offer.get, offer.give)
        if offer.get.cash > offer.give.cash and left < self.reserve(table) // 2:
            return False
        gain = values.gain(table, seat, table.proposers[-1], offer.get, offer.give)
        return gain >= (club_deals.margin(values) if offer.get.cells else 1)

    def manage(self, table: Table) -> Move:
        if table.ownership is not self._ownership or table.to_move != self._seat:
            self._plan(table)
        spare = self.spare_cash(table)
        if self._deals and not table.proposers:
            offer = self._propose(table)
            if offer is not None:
                return offer
        if spare <= 0:
            return moves.END
        if self._streets:
            move = self.lift_mortgage(table, self._streets, spare) or self._build(table, spare)
            if move is not None:
                return move
        if True in table.mortgaged:
            return self.lift_mortgage(table, self._land, spare - self.reserve(table)) or moves.END
        return moves.END

    def lift_mortgage(self, table: Table, land: list[Deed], budget: int) -> Move | None:
        for deed in land:
            if table.mortgaged[deed.cell] and mortgage.lifting_cost(table, deed) <= budget:
                return moves.on_land("unmortgage", deed.cell)
        return None

    def _plan(self, table: Table) -> None:
        seat = self._seat = table.to_move
        self._ownership = table.ownership
        self._land = table.deeds_of(seat)
        self._streets = [
            deed
            for deed in self._land
            if deed.max_houses and table.held(seat, deed.group) == len(deed.group)
        ]
        trading = table.rules.trading
        self._deals = club_deals.find_deals(table, seat, values_for(table)) if trading else []

    def _build(self, table: Table, spare: int) -> Move | None:
        """The house that adds the most rent for its cost."""
        best: Deed | None = None
        best_return = 0.0
        for deed in self._streets:
            houses = table.houses[deed.cell]
            if houses < deed.max_houses and deed.house_cost <= spare:
                added = (deed.rents[houses + 1] - deed.rents[houses]) / max(1, deed.house_cost)
                if added > best_return and building.build_refusal(table, deed) is None:
                    best, best_return = deed, added
        return None if best is None else moves.on_land("build", best.cell)

    def _propose(self, table: Table) -> Offer | None:
        seat = table.to_move
        reserve = self.reserve(table)
        spare = max(0, table.players[seat].cash - reserve)
        for deal in self._deals:
            if deal.least > spare or deal.least > deal.most:
                continue
            if club_deals.would_pester(table, seat, deal):
                continue
            club_deals.price(table, seat, values_for(table), deal)  # mortgages may have changed
            offer = club_deals.as_offer(table, seat, deal, reserve)
            if offer is not None and legality.refusal(table, offer) is None:
                return offer
        return None


def _buildings_standing(table: Table) -> int:
    board = table.board
    return board.houses - table.houses_left + HOTEL * (board.hotels - table.hotels_left)
