"""`steady` in the classic game: a sound player who goes by prices and groups."""

from random import Random
from typing import Final

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.bots import steady_deals
from rollick.games.monopoly.bots.player import MonopolyBot
from rollick.games.monopoly.bots.steady_values import Deal, Stake, StreetGroup
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.rulebook import auction, building, debt, legality, mortgage, trade
from rollick.games.monopoly.rules.table import Table, Transfer

_NEVER: Final = 2**60  # more cash than anyone has
_ROUNDS_TO_REPAY: Final = 8  # with fewer left, a new group does not earn back its houses


class Steady(MonopolyBot):
    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.reusable = True
        # Plans that hold for one seat until land changes hands.
        self._transfer: Transfer = ()
        self._seat = NOBODY
        self._groups: list[StreetGroup] = []  # its whole ones
        self._stakes: list[Stake] = []
        self._deals: list[Deal] = []
        # The spare cash below which there is no point in looking through the deals.
        self._cheapest_deal = _NEVER

    def reserve(self, table: Table) -> int:
        """Half the price of a usual land, rising to twice it as the board is built up."""
        price = table.layout.usual_price
        if table.buildings >= 24:
            return 2 * price
        return price // 2 + price * table.buildings // 16

    def in_jail(self, table: Table) -> Move:
        """Get out while there is land to buy. Once houses are up, jail is the safest place."""
        return moves.ROLL if table.buildings > 6 else self.leave_jail(table)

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
            worth = self.values(table).auction_worth(table, seat, sale.cell)
        else:
            sites = building.sites(table, seat, sale.lot, table.players[seat].cash)
            worth = max([0] + [deed.house_cost for deed in sites]) * 3 // 2
        return min(worth, self.spare_cash(table))

    def accepts(self, table: Table, offer: Offer) -> bool:
        return self._suits(table, table.to_move, table.proposers[-1], offer.get, offer.give)

    def _suits(self, table: Table, seat: int, other: int, give: Goods, get: Goods) -> bool:
        """Whether the trade pays `seat`, who must also be left able to make use of it."""
        values = self.values(table)
        left = trade.cash_after(table, seat, give, get)
        if give.cash > get.cash and left < self.reserve(table):
            return False
        rounds = table.last_round
        too_late = rounds is not None and rounds - table.round < _ROUNDS_TO_REPAY
        fund = _building_fund(table)
        outspent = left < fund and (
            give.cash > get.cash or trade.cash_after(table, other, get, give) > 3 * fund
        )
        gain = values.gain(table, seat, other, give, get, can_build=not (too_late or outspent))
        return gain >= (values.margin if give.cells else 1)

    def manage(self, table: Table) -> Move:
        if table.last_transfer is not self._transfer or table.to_move != self._seat:
            self._plan(table)
        if not (self._groups or self._deals or table.mortgages):
            return moves.END
        reserve = self.reserve(table)
        spare = table.players[table.to_move].cash - reserve
        if spare >= self._cheapest_deal and table.to_move not in table.proposers:
            offer = self._propose(table, reserve)
            if offer is not None:
                return offer
        if self._groups and spare > 0 and (move := self._improve(table, spare)) is not None:
            return move
        if table.mortgages and spare > reserve:
            return self.lift_mortgage(table, spare - reserve) or moves.END
        return moves.END

    def lift_mortgage(self, table: Table, budget: int) -> Move | None:
        for deed in table.deeds_of(table.to_move):
            if table.mortgaged[deed.cell] and mortgage.lifting_cost(table, deed) <= budget:
                return moves.on_land("unmortgage", deed.cell)
        return None

    def _plan(self, table: Table) -> None:
        values = self.values(table)
        seat = self._seat = table.to_move
        self._transfer = table.last_transfer
        self._groups = []
        mine, banks = table.holdings[seat], table.holdings[NOBODY]
        stakes: list[Stake] = []
        for group in values.street_groups:
            if mine[group.first] and not banks[group.first]:
                if mine[group.first] == group.size:
                    self._groups.append(group)
                elif table.rules.trading:
                    stakes.append(values.stake(table, seat, group))
        if stakes != self._stakes:
            self._stakes, self._deals = stakes, steady_deals.find_deals(stakes)
            self._cheapest_deal = _NEVER
            for deal in self._deals:
                if deal.least < self._cheapest_deal:
                    self._cheapest_deal = deal.least if deal.least > 0 else -_NEVER

    def _improve(self, table: Table, spare: int) -> Move | None:
        """Free a whole group's streets, and then add the house that earns most for its cost."""
        best: Move | None = None
        best_return = 0.0
        houses = table.houses
        for group in self._groups:
            barest = group.last
            level = houses[barest.cell]
            if not level and table.mortgages:
                for deed in group.streets:
                    if table.mortgaged[deed.cell]:
                        affordable = mortgage.lifting_cost(table, deed) <= spare
                        return moves.on_land("unmortgage", deed.cell) if affordable else None
            if barest.house_cost > spare:
                continue
            for site in group.others:
                if houses[site.cell] < level:
                    barest, level = site, houses[site.cell]
                    break
            if (
                barest.returns[level] > best_return
                and barest.house_cost <= spare
                and (
                    (table.houses_left and table.hotels_left)
                    or building.pieces_left(table, barest.cell)
                )
            ):
                best, best_return = barest.build, barest.returns[level]
        return best

    def _propose(self, table: Table, reserve: int) -> Offer | None:
        seat = table.to_move
        reserve = max(reserve, _building_fund(table))
        spare = table.players[seat].cash - reserve
        for deal in self._deals:
            if deal.least > spare and deal.least > 0:
                continue
            if deal.most < 0 and table.players[deal.other].cash - reserve < -deal.most:
                continue
            if table.offers_turned_down and steady_deals.would_pester(
                table, seat, deal.other, deal.give, deal.get
            ):
                continue
            offer = steady_deals.as_offer(table, seat, deal, self.values(table), reserve)
            if (
                offer is not None
                and self._suits(table, seat, deal.other, offer.give, offer.get)
                and self._suits(table, deal.other, seat, offer.get, offer.give)
                and legality.refusal(table, offer) is None
            ):
                return offer
        return None


def _building_fund(table: Table) -> int:
    """A group bought with less than this left over would stand bare."""
    return 2 * table.layout.usual_price
