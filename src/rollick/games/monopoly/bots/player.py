"""What every thinking Monopoly bot shares: each phase's question, and the routine answers."""

from math import inf
from random import Random
from typing import Any

from rollick.core.bots import BuiltInBot, RandomBot
from rollick.core.state import Move
from rollick.games.monopoly.bots.steady_values import SteadyValues, values_for
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.pieces import Business
from rollick.games.monopoly.rules.rulebook import auction, building, debt, legality, mortgage, trade
from rollick.games.monopoly.rules.table import (
    IN_DEBT,
    TO_BID,
    TO_BUY,
    TO_END,
    TO_PLACE,
    TO_RECEIVE,
    TO_REPLY,
    TO_ROLL,
    Table,
)


class CoinTosser(RandomBot):
    def remark(self, state: Any, move: Move) -> str | None:
        return "I tossed a coin." if move.verb == "reject" else None


class MonopolyBot(BuiltInBot):
    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self._payable: Business | None = None
        self._values: SteadyValues | None = None

    def choose(self, state: Any) -> Move:
        table: Table = state
        if table.phase == TO_END:
            return self.manage(table)
        if table.phase == TO_ROLL:
            return self.in_jail(table) if table.players[table.to_move].jailed else moves.ROLL
        phase = table.phase
        if phase == IN_DEBT:
            # Whether it can pay is asked once a debt, since raising cash does not change that.
            if table.agenda[0] is not self._payable and debt.is_hopeless(table):
                return moves.BANKRUPT
            self._payable = table.agenda[0]
            return self.raise_cash(table)
        if phase == TO_BID:
            return self.bid(table)
        if phase == TO_BUY:
            return self.on_unowned_land(table, table.deed(table.players[table.to_move].position))
        if phase == TO_REPLY:
            assert table.offer is not None
            return moves.ACCEPT if self.accepts(table, table.offer) else moves.REJECT
        if phase == TO_RECEIVE:
            return self.on_received_land(table)
        if phase == TO_PLACE:
            return self.place(table)
        return self.on_go_to_jail(table)

    def remark(self, state: Any, move: Move) -> str | None:
        """Why it turns down an offer. Each reason is a fact, or is checked by asking it again."""
        table: Table = state
        offer = table.offer
        if offer is None or move.verb not in ("reject", "counter"):
            return None
        if (
            trade.cash_after(table, offer.seat, offer.get, offer.give)
            < table.players[offer.seat].cash
        ):
            richer: Table = state.copy()
            richer.players[offer.seat].cash += offer.get.cash + table.layout.usual_price * 5
            if self.accepts(richer, offer):
                return "That would leave me too short of cash."
        street = _in_whole_group(table, table.proposers[-1], offer.give, offer.get)
        if street is not None:
            return f"{street.name} would give you a whole group, and I want more for that."
        for cell in offer.get.cells:
            deed = table.deed(cell)
            if _is_groups_street(deed) and table.held(offer.seat, deed.group) == len(deed.group):
                return f"I need {deed.name} for my own group, and I want more for that."
        return "I would not gain enough by it."

    def reserve(self, table: Table) -> int:
        """The cash to keep in hand."""
        raise NotImplementedError

    def in_jail(self, table: Table) -> Move:
        raise NotImplementedError

    def manage(self, table: Table) -> Move:
        """Build, lift a mortgage, offer a trade, or end the turn."""
        raise NotImplementedError

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        raise NotImplementedError

    def bid_limit(self, table: Table) -> int:
        raise NotImplementedError

    def accepts(self, table: Table, offer: Offer) -> bool:
        raise NotImplementedError

    def on_go_to_jail(self, table: Table) -> Move:
        return moves.USE_CARD

    def values(self, table: Table) -> SteadyValues:
        values = self._values
        if values is None or values.layout is not table.layout:
            values = self._values = values_for(table.layout)
        return values

    def spare_cash(self, table: Table) -> int:
        return table.players[table.to_move].cash - self.reserve(table)

    def leave_land(self, table: Table) -> Move:
        walks_away = not table.rules.auctions and legality.refusal(table, moves.END) is None
        return moves.END if walks_away else moves.DECLINE

    def leave_jail(self, table: Table) -> Move:
        """The quickest way out that it can afford."""
        if table.players[table.to_move].jail_cards:
            return moves.USE_CARD
        return moves.PAY_FINE if self.spare_cash(table) >= table.board.jail_fine else moves.ROLL

    def bid(self, table: Table) -> Move:
        """Raise in steps big enough that a person is not kept bidding all night."""
        sale = auction.under_way(table)
        least = auction.least_bid(table)
        limit = min(self.bid_limit(table), table.players[table.to_move].cash)
        if least > limit:
            return moves.PASS
        step = max(table.deed(sale.cell).price // 10, (limit - sale.bid) // 2)
        amount = sale.bid + step
        return moves.bid(max(least, min(limit, amount - amount % 5)))

    def place(self, table: Table) -> Move:
        sale = auction.under_way(table)
        return moves.on_land(
            "build", building.sites(table, table.to_move, sale.lot, sale.bid)[-1].cell
        )

    def on_received_land(self, table: Table) -> Move:
        cell = mortgage.received_cell(table)
        assert cell is not None
        affordable = self.spare_cash(table) >= mortgage.lifting_cost(table, table.deed(cell))
        if affordable and not debt.total_owed(table, table.to_move):
            return moves.on_land("unmortgage", cell)
        return moves.PASS

    def raise_cash(self, table: Table) -> Move:
        """Mortgage what can be, odd land before whole groups. Then sell, cheapest group first."""
        move = self.cheapest_mortgage(table, whole_groups=True)
        if move is not None:
            return move
        houses = table.houses
        for deed in table.land[table.to_move]:
            if houses[deed.cell] and building.sell_refusal(table, deed) is None:
                return moves.on_land("sell", deed.cell)
        return moves.BANKRUPT

    def cheapest_mortgage(self, table: Table, whole_groups: bool) -> Move | None:
        """The mortgage that gives up the least rent for what it raises."""
        best: Deed | None = None
        best_loss = inf
        houses, mortgaged, holdings = table.houses, table.mortgaged, table.holdings[table.to_move]
        losses = self.values(table).losses
        for deed in table.land[table.to_move]:
            if mortgaged[deed.cell] or houses[deed.cell]:
                continue
            held = holdings[deed.first]
            loss = losses[deed.cell][held]
            if loss < best_loss and not (
                held == len(deed.group)
                and deed.max_houses
                and (not whole_groups or table.is_built_on(deed.group))
            ):
                best, best_loss = deed, loss
        if best is None or mortgage.mortgage_refusal(table, best) is not None:
            return None
        return moves.on_land("mortgage", best.cell)


def _is_groups_street(deed: Deed) -> bool:
    return deed.max_houses > 0 and len(deed.group) > 1


def _in_whole_group(table: Table, seat: int, give: Goods, get: Goods) -> Deed | None:
    """A street that `seat` would get, and then hold with the rest of its group."""
    held = [deed.cell for deed in table.deeds_of(seat) if deed.cell not in give.cells]
    for cell in get.cells:
        deed = table.deed(cell)
        if _is_groups_street(deed) and set(deed.group) <= {*held, *get.cells}:
            return deed
    return None
