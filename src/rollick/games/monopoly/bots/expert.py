"""`expert` in the classic game: it values everything by the board's exact odds."""

from random import Random
from typing import Final

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.bots import expert_building, expert_deals
from rollick.games.monopoly.bots.expert_base import ExpertBase
from rollick.games.monopoly.bots.expert_building import ANY_RATE
from rollick.games.monopoly.bots.expert_odds import is_site, turns_left
from rollick.games.monopoly.bots.expert_values import Valuation
from rollick.games.monopoly.bots.expert_weights import Weights
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.rulebook import auction, building, legality, mortgage, trade
from rollick.games.monopoly.rules.table import Table

_TUNED: Final = Weights()


class Expert(ExpertBase):
    """What it keeps between moves only saves work: a new one would choose the same."""

    def __init__(self, generator: Random, weights: Weights = _TUNED) -> None:
        super().__init__(generator)
        self.weights = weights
        self._valuation: Valuation | None = None
        self._shortlist = expert_deals.Shortlist()

    def valuation(self, table: Table) -> Valuation:
        valuation = self._valuation
        if valuation is None or not valuation.holds_for(table):
            valuation = self._valuation = Valuation(table, self.odds(table), self.weights)
        return valuation

    def reserve(self, table: Table) -> int:
        return int(self.weights.reserve * table.layout.usual_price)

    def in_jail(self, table: Table) -> Move:
        """Stay while a turn on the board would cost more in rent than it could bring."""
        seat = table.to_move
        odds = self.odds(table)
        due = 0.0
        for deed in table.layout.lands:
            owner = table.owner[deed.cell]
            if owner == NOBODY:
                due -= odds.visits[deed.cell] * deed.mortgage
            elif table.mortgaged[deed.cell]:
                continue
            elif owner != seat:
                due += odds.earnings(table, deed)
            elif table.rules.no_rent_in_jail:
                due -= odds.earnings(table, deed) * (table.standing - 1)
        carded = bool(table.players[seat].jail_cards)
        if due > self.weights.jail_rent * table.layout.usual_price * (1 if carded else 0.5):
            return moves.ROLL
        return self.leave_jail(table) if carded or turns_left(table, seat) > 2 else moves.ROLL

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        """Buy, mortgaging if need be, unless an auction should fetch it for less."""
        cash = table.players[table.to_move].cash
        if table.rules.auctions:
            unit = table.layout.usual_price
            contest = self.richest_rival(table) - int(self.weights.rival_reserve * unit)
            if contest < deed.price and contest < cash:
                return moves.DECLINE
        valuation = self.valuation(table)
        if valuation.land_worth(table, table.to_move, deed) < deed.price:
            return self.leave_land(table)
        if cash >= deed.price:
            return moves.BUY
        move: Move | None = None
        if cash + expert_building.raisable(table, valuation.odds, ANY_RATE) >= deed.price:
            move = expert_building.mortgage_odd_land(table, valuation.odds, ANY_RATE, ())
        return self.leave_land(table) if move is None else move

    def bid_limit(self, table: Table) -> int:
        sale = auction.under_way(table)
        seat = table.to_move
        valuation = self.valuation(table)
        if sale.lot == "land":
            deed = table.deed(sale.cell)
            worth = valuation.land_worth(table, seat, deed)
            return int(min(worth, deed.price + self.weights.shade * (worth - deed.price)))
        worth = 0.0
        for deed in building.sites(table, seat, sale.lot, table.players[seat].cash):
            rate = expert_building.building_rate(table, valuation.odds, deed)
            earned = valuation.turns * rate * self.weights.scarce
            worth = max(worth, deed.house_cost * (1 - valuation.waste + earned))
        return min(int(worth), self.spare_cash(table))

    def place(self, table: Table) -> Move:
        sale = auction.under_way(table)
        sites = building.sites(table, table.to_move, sale.lot, sale.bid)
        added = [self.odds(table).added_rent(table, deed) for deed in sites]
        return moves.on_land("build", sites[added.index(max(added))].cell)

    def accepts(self, table: Table, offer: Offer) -> bool:
        left = trade.cash_after(table, table.to_move, offer.get, offer.give)
        if offer.get.cash > offer.give.cash and left < self.reserve(table):
            return False
        return expert_deals.is_worth_taking(table, self.valuation(table), offer)

    def on_received_land(self, table: Table) -> Move:
        """Free it now, which saves interest, unless the cash is wanted for houses elsewhere."""
        cell = mortgage.received_cell(table)
        assert cell is not None
        if (
            is_site(table, table.deed(cell))
            or expert_building.best_site(table, self.valuation(table)) is None
        ):
            return super().on_received_land(table)
        return moves.PASS

    def manage(self, table: Table) -> Move:
        """Trade, then build, then lift mortgages: each only if nothing before it wants cash."""
        valuation = self.valuation(table)
        move = self._deal(table, valuation)
        if move is not None:
            return move
        spare = self.spare_cash(table)
        site = expert_building.best_site(table, valuation)
        if site is not None:
            move = expert_building.towards_a_house(table, valuation, site, spare)
        budget = spare - int(self.weights.lift_reserve * valuation.unit)
        if move is None and table.mortgages and budget > 0:
            odds = valuation.odds
            rate = 0.0 if site is None else expert_building.building_rate(table, odds, site)
            move = expert_building.lift(table, odds, rate, budget)
        return moves.END if move is None else move

    def _deal(self, table: Table, valuation: Valuation) -> Move | None:
        """One offer a turn at most. With one rival left, no trade can be good for both."""
        offered = table.to_move in table.proposers
        if not table.rules.trading or table.standing < 3 or offered or table.built:
            return None
        swaps = self._shortlist.swaps(table, valuation)
        if not swaps:
            return None
        odds = valuation.odds
        budget = self.spare_cash(table) + expert_building.raisable(table, odds, ANY_RATE)
        offer = expert_deals.best_offer(table, valuation, swaps, budget)
        if offer is None:
            return None
        if trade.cash_after(table, table.to_move, offer.give, offer.get) < 0:
            return expert_building.mortgage_odd_land(table, odds, ANY_RATE, offer.give.cells)
        return offer if legality.refusal(table, offer) is None else None
