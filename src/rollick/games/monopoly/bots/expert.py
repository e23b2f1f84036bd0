"""`expert` in the classic game: it values everything by the board's exact odds."""

from random import Random
from typing import Final

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly import moves
from rollick.games.monopoly.bots import expert_deals
from rollick.games.monopoly.bots.expert_base import ExpertBase
from rollick.games.monopoly.bots.expert_deals import Exchange
from rollick.games.monopoly.bots.expert_survey import Tract, turns_left
from rollick.games.monopoly.bots.expert_values import Appraisal, funds_of
from rollick.games.monopoly.bots.expert_weights import Weights
from rollick.games.monopoly.layout import Deed
from rollick.games.monopoly.moves import Offer
from rollick.games.monopoly.rulebook import auction, building, legality, mortgage, rent, trade
from rollick.games.monopoly.table import Table

_TUNED: Final = Weights()
_ANY_RATE: Final = 1e30


class Expert(ExpertBase):
    """What it keeps between moves only saves work: a new one would choose the same."""

    def __init__(self, generator: Random, weights: Weights = _TUNED) -> None:
        super().__init__(generator)
        self.weights = weights
        self._appraisal: Appraisal | None = None
        self._exchanges: list[Exchange] = []
        self._listed_for: Appraisal | None = None
        self._listed_seat = NOBODY
        self._rejected: set[tuple[int, int, tuple[int, ...], tuple[int, ...]]] = set()

    def appraisal(self, table: Table) -> Appraisal:
        appraisal = self._appraisal
        if appraisal is None or not appraisal.holds_for(table):
            appraisal = self._appraisal = Appraisal(table, self.survey(table), self.weights)
        return appraisal

    def reserve(self, table: Table) -> int:
        return int(self.weights.reserve * table.layout.usual_price)

    def in_jail(self, table: Table) -> Move:
        """Stay while a turn on the board would cost more in rent than it could bring."""
        seat = table.to_move
        survey = self.survey(table)
        due = 0.0
        for deed in table.layout.lands:
            owner = table.owner[deed.cell]
            if owner == NOBODY:
                due -= survey.visits[deed.cell] * deed.mortgage
            elif table.mortgaged[deed.cell]:
                continue
            elif owner != seat:
                due += survey.earnings(table, deed)
            elif table.rules.no_rent_in_jail:
                due -= survey.earnings(table, deed) * (table.standing - 1)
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
        if self._land_worth(table, deed) < deed.price:
            return self.leave_land(table)
        if cash >= deed.price:
            return moves.BUY
        if cash + self._raisable(table, _ANY_RATE) >= deed.price:
            return self._mortgage(table, _ANY_RATE, ()) or self.leave_land(table)
        return self.leave_land(table)

    def bid_limit(self, table: Table) -> int:
        sale = auction.under_way(table)
        seat = table.to_move
        if sale.lot == "land":
            deed = table.deed(sale.cell)
            worth = self._land_worth(table, deed)
            return int(min(worth, deed.price + self.weights.shade * (worth - deed.price)))
        appraisal = self.appraisal(table)
        worth = 0.0
        for deed in building.sites(table, seat, sale.lot, table.players[seat].cash):
            tract = appraisal.survey.tract_of[deed.cell]
            earned = appraisal.turns * tract.rate[tract.houses(table)] * self.weights.later
            worth = max(worth, deed.house_cost * (1 - appraisal.waste + earned))
        return min(int(worth), self.spare_cash(table))

    def place(self, table: Table) -> Move:
        sale = auction.under_way(table)
        sites = building.sites(table, table.to_move, sale.lot, sale.bid)
        added = [self._added_rent(table, deed) for deed in sites]
        return moves.on_land("build", sites[added.index(max(added))].cell)

    def accepts(self, table: Table, offer: Offer) -> bool:
        left = trade.cash_after(table, table.to_move, offer.get, offer.give)
        if offer.get.cash > offer.give.cash and left < self.reserve(table):
            return False
        return expert_deals.is_worth_taking(table, self.appraisal(table), offer)

    def on_received_land(self, table: Table) -> Move:
        """Free it now, which saves interest, unless the cash is wanted for houses."""
        cell = mortgage.received_cell(table)
        assert cell is not None
        if self.is_site(table, table.deed(cell)) or self._best_tract(table) is None:
            return super().on_received_land(table)
        return moves.PASS

    def manage(self, table: Table) -> Move:
        """Trade, then build, then lift mortgages: each only if nothing before it wants cash."""
        move: Move | None = None
        if table.rules.trading and table.standing > 2 and table.to_move not in table.proposers:
            move = self._deal(table)
        if move is not None:
            return move
        tract = self._best_tract(table)
        rate = 0.0
        if tract is not None:
            rate = tract.rate[tract.houses(table)]
            move = self._build(table, tract, rate)
        if move is None and table.mortgages:
            move = self._lift(table, rate)
        return moves.END if move is None else move

    def _land_worth(self, table: Table, deed: Deed) -> float:
        """The price at which the bank's `deed` is as well left to the keenest rival."""
        appraisal = self.appraisal(table)
        seat = table.to_move
        tract = appraisal.survey.tract_of[deed.cell]
        gain, denied, coin = 0.0, 0.0, 1.0
        for player in range(len(table.players)):
            held = table.holdings[player][tract.first]
            if table.players[player].bankrupt or (player != seat and not held):
                continue
            funds = funds_of(table, player)
            owning = appraisal.estate_after(table, player, (), (deed.cell,))
            better = appraisal.strength(owning, funds - deed.price)
            better -= appraisal.strength(appraisal.estate(table, player), funds)
            if player == seat:
                # Cash that houses are waiting for is worth more than its face.
                dearness = appraisal.strength(owning, funds)
                dearness -= appraisal.strength(owning, funds - deed.price)
                gain = better
                coin = max(1.0, dearness / max(1, deed.price))
            else:
                denied = max(denied, better)
        return deed.price + (gain + self.weights.envy * denied) / coin

    def _deal(self, table: Table) -> Move | None:
        seat = table.to_move
        appraisal = self.appraisal(table)
        if (
            appraisal is not self._listed_for
            or seat != self._listed_seat
            or table.rejected != self._rejected
        ):
            self._exchanges = expert_deals.shortlist(table, appraisal, seat)
            self._listed_for, self._listed_seat = appraisal, seat
            self._rejected = table.rejected.copy()
        if not self._exchanges:
            return None
        budget = self.spare_cash(table) + self._raisable(table, _ANY_RATE)
        kept = table.layout.usual_price
        offer = expert_deals.best_offer(table, appraisal, self._exchanges, budget, kept)
        if offer is None:
            return None
        if trade.cash_after(table, seat, offer.give, offer.get) < 0:
            return self._mortgage(table, _ANY_RATE, offer.give.cells)
        return offer if legality.refusal(table, offer) is None else None

    def _best_tract(self, table: Table) -> Tract | None:
        """The whole group where building pays best, if it pays before the game ends."""
        mine = table.holdings[table.to_move]
        best: Tract | None = None
        best_rate = 0.0
        for tract in self.survey(table).tracts:
            if mine[tract.first] == tract.size and tract.buildable:
                rate = tract.rate[tract.houses(table)]
                if rate > best_rate and self._site(table, tract) is not None:
                    best, best_rate = tract, rate
        if turns_left(table, table.to_move) == 0 and table.live_seats()[-1] == table.to_move:
            return None
        return best

    def _site(self, table: Table, tract: Tract) -> Deed | None:
        best: Deed | None = None
        for deed in tract.deeds:
            if (
                table.houses[deed.cell] < deed.max_houses
                and building.is_next_in_line(table, deed)
                and (best is None or self._added_rent(table, deed) > self._added_rent(table, best))
            ):
                best = deed
        if best is not None and building.next_piece(table, best.cell) == "hotel":
            return None if self._hoards_houses(table) else best
        return best

    def _added_rent(self, table: Table, deed: Deed) -> float:
        rents = self.survey(table).built[deed.cell]
        houses = table.houses[deed.cell]
        return rents[houses + 1] - rents[houses]

    def _hoards_houses(self, table: Table) -> bool:
        """Whether the houses that a hotel returns are scarce, and a rival could use them."""
        if table.houses_left >= self.weights.shortage:
            return False
        for tract in self.survey(table).tracts:
            owner = table.owner[tract.first]
            if owner in (NOBODY, table.to_move) or not self.is_site(table, tract.deeds[0]):
                continue
            if tract.houses(table) < tract.size * (tract.deeds[0].max_houses - 1):
                return True
        return False

    def _build(self, table: Table, tract: Tract, rate: float) -> Move | None:
        """The next step to a house on `tract`, mortgaging land that earns less than it would."""
        deed = self._site(table, tract)
        assert deed is not None
        move, cost = moves.on_land("build", deed.cell), deed.house_cost
        for member in tract.deeds:
            if table.mortgaged[member.cell]:
                move = moves.on_land("unmortgage", member.cell)
                cost = mortgage.lifting_cost(table, member)
        cash = table.players[table.to_move].cash
        if cash + self._raisable(table, rate) - cost < self.reserve(table):
            return None
        left = cash + self._raisable(table, _ANY_RATE) - cost
        if self.weights.caution * self._risk(table, left) > rate * (table.standing - 1):
            return None
        if cash >= cost:
            return move
        # A mortgage costs its interest, and near the end there is no time to earn that back.
        if rate * self.appraisal(table).turns < self.weights.waste:
            return None
        return self._mortgage(table, rate, ())

    def _risk(self, table: Table, means: int) -> float:
        """The chance that its next throw of the dice meets a rent above `means`."""
        seat = table.to_move
        player = table.players[seat]
        if player.jailed or not table.buildings or not turns_left(table, seat):
            return 0.0
        size = len(table.owner)
        risk = 0.0
        for total, chance in self.survey(table).throws:
            cell = player.position + total
            salary = table.rules.salary if cell >= size else 0
            cell %= size
            if table.owner[cell] != seat and rent.rent_due(table, cell, total) > means + salary:
                risk += chance
        return risk

    def _lift(self, table: Table, rate: float) -> Move | None:
        """Free the land that earns most, if it beats building at `rate` and repays the interest."""
        spare = self.spare_cash(table) - self.weights.lift_reserve * table.layout.usual_price
        if spare <= 0:
            return None
        seat = table.to_move
        turns = (turns_left(table, seat) + 0.5) * (table.standing - 1)
        best: Deed | None = None
        for deed in table.deeds_of(seat):
            if table.mortgaged[deed.cell] and mortgage.lifting_cost(table, deed) <= spare:
                loss = self.mortgage_loss(table, deed)
                if loss > rate and loss * deed.mortgage * turns > deed.interest:
                    best, rate = deed, loss
        return None if best is None else moves.on_land("unmortgage", best.cell)

    def _raisable(self, table: Table, rate: float) -> int:
        """What mortgaging its odd land would raise, of that which earns less than `rate`."""
        total = 0
        if table.rules.mortgages:
            for deed in table.deeds_of(table.to_move):
                if self._is_odd(table, deed, rate):
                    total += deed.mortgage
        return total

    def _mortgage(self, table: Table, rate: float, besides: tuple[int, ...]) -> Move | None:
        best: Deed | None = None
        if table.rules.mortgages:
            for deed in table.deeds_of(table.to_move):
                if self._is_odd(table, deed, rate) and deed.cell not in besides:
                    best, rate = deed, self.mortgage_loss(table, deed)
        return None if best is None else moves.on_land("mortgage", best.cell)

    def _is_odd(self, table: Table, deed: Deed, rate: float) -> bool:
        if table.mortgaged[deed.cell] or self.is_site(table, deed):
            return False
        return rate == _ANY_RATE or self.mortgage_loss(table, deed) < rate
