"""`expert` in the HKU edition: it piles houses where they are cheap, until the rent is ruinous."""

from math import exp
from random import Random
from typing import Final

from rollick.core.state import Move
from rollick.games.monopoly import moves
from rollick.games.monopoly.bots.expert_base import ExpertBase
from rollick.games.monopoly.bots.expert_survey import Survey, turns_left
from rollick.games.monopoly.bots.expert_weights import HkuWeights
from rollick.games.monopoly.layout import Deed
from rollick.games.monopoly.moves import Offer
from rollick.games.monopoly.rulebook import auction, building, mortgage, rent, trade
from rollick.games.monopoly.table import Table

_TUNED: Final = HkuWeights()
_MEAN_ROLL: Final = 7


class Visitor:
    """A rival, as someone who may land on one cell."""

    __slots__ = ("cash", "chance", "landings")

    def __init__(self, landings: float, chance: float, cash: float) -> None:
        self.landings = landings
        self.chance = chance  # of at least one
        self.cash = cash  # on arrival


class Outlook:
    """What cash and rents are worth to one seat, from now to the end of the game."""

    def __init__(self, table: Table, seat: int, survey: Survey, weights: HkuWeights) -> None:
        self.table = table
        self.seat = seat
        self.survey = survey
        self.weights = weights
        self.unit = float(max(1, table.layout.usual_price))
        turns = turns_left(table, seat)
        self.thrift = weights.thrift * min(1.0, turns / weights.patience)
        self.exposure = min(weights.exposure, float(turns))
        self.threats: list[tuple[int, float]] = []  # each rival rent, and its landings in a turn
        for rival in range(len(table.players)):
            if rival != seat:
                for deed in table.deeds_of(rival):
                    due = rent.rent_due(table, deed.cell, _MEAN_ROLL)
                    self.threats.append((due, survey.visits[deed.cell]))

    def cash_worth(self, cash: int) -> float:
        """Its face, the chances that it lets one take, and less the risk of being caught short."""
        purse = self.weights.purse * self.unit
        danger = 0.0
        for due, visits in self.threats:
            if due > cash:
                danger += visits
        ruin = self.weights.ruin * self.unit * (1 - exp(-danger * self.exposure))
        return cash - self.thrift * purse * exp(-cash / purse) - ruin

    def visitors(self, cell: int) -> list[Visitor]:
        table, weights, visits = self.table, self.weights, self.survey.visits
        size = len(table.owner)
        found = []
        for rival in range(len(table.players)):
            player = table.players[rival]
            turns = min(weights.horizon, float(turns_left(table, rival)))
            if rival == self.seat or player.bankrupt or not turns:
                continue
            cash = player.cash * weights.growth + weights.savings * self.unit * min(1, turns / 10)
            doom = 0.0
            for deed in table.deeds_of(self.seat):
                if deed.cell != cell and deed.rents[table.houses[deed.cell]] > cash:
                    doom += visits[deed.cell] * turns
            ahead = ((cell - player.position - 1) % size + 1) / _MEAN_ROLL
            turns = max(0.0, turns + weights.nearness * (size / _MEAN_ROLL / 2 - ahead))
            landings = visits[cell] * turns / (1 + weights.overlap * doom)
            found.append(Visitor(landings, 1 - exp(-landings), cash))
        return found

    def rent_worth(self, visitors: list[Visitor], due: int) -> float:
        """No rent takes more than a rival has, but one that takes it all puts them out."""
        total = 0.0
        for visitor in visitors:
            share = min(1.0, due / max(1.0, visitor.cash))
            total += min(due * visitor.landings, visitor.cash * visitor.chance)
            total += self.weights.knockout * self.unit * visitor.chance * share * share
        return total

    def building_gain(self, deed: Deed, visitors: list[Visitor], cash: int) -> float:
        """What the best number of further houses on `deed` would gain: 0 if that is none."""
        houses = self.table.houses[deed.cell]
        before = self.cash_worth(cash) + self.rent_worth(visitors, deed.rent(houses, 1, _MEAN_ROLL))
        richest = 0.0
        for visitor in visitors:
            richest = max(richest, visitor.cash)
        best = assets = 0.0
        while houses < deed.max_houses and cash >= deed.house_cost:
            houses += 1
            cash -= deed.house_cost
            assets += deed.house_value
            worth = assets + self.cash_worth(cash) + self.rent_worth(visitors, deed.rents[houses])
            best = max(best, worth - before)
            if deed.rents[houses] > 2 * richest:
                break
        return best

    def land_gain(self, deed: Deed, price: int, builds_now: bool) -> float:
        """What gaining bare `deed` for `price` is worth."""
        cash = self.table.players[self.seat].cash
        visitors = self.visitors(deed.cell)
        gain = deed.price + self.cash_worth(cash - price) - self.cash_worth(cash)
        gain += self.rent_worth(visitors, deed.rent(0, 1, _MEAN_ROLL))
        now = self.building_gain(deed, visitors, cash - price)
        return gain + now * (self.weights.prospect + (1 if builds_now else 0))


class HkuExpert(ExpertBase):
    def __init__(self, generator: Random, weights: HkuWeights = _TUNED) -> None:
        super().__init__(generator)
        self.weights = weights

    def outlook(self, table: Table, seat: int) -> Outlook:
        return Outlook(table, seat, self.survey(table), self.weights)

    def reserve(self, table: Table) -> int:
        return 2 * table.layout.usual_price

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        seat = table.to_move
        affordable = table.players[seat].cash >= deed.price
        if affordable and self.outlook(table, seat).land_gain(deed, deed.price, True) > 0:
            return moves.BUY
        return self.leave_land(table)

    def manage(self, table: Table) -> Move:
        seat = table.to_move
        player = table.players[seat]
        deed = table.layout.deeds[player.position]
        if deed is None or table.owner[deed.cell] != seat:
            return moves.END
        if table.mortgaged[deed.cell]:  # it matters only where it can build
            frees = self.spare_cash(table) >= mortgage.lifting_cost(table, deed)
            lifts = frees and turns_left(table, seat) > self.weights.exposure
            return moves.on_land("unmortgage", deed.cell) if lifts else moves.END
        if player.cash >= deed.house_cost and building.build_refusal(table, deed) is None:
            outlook = self.outlook(table, seat)
            if outlook.building_gain(deed, outlook.visitors(deed.cell), player.cash) > 0:
                return moves.on_land("build", deed.cell)
        return moves.END

    def on_go_to_jail(self, table: Table) -> Move:
        """Miss a turn gladly if a turn costs more in rent than it brings in salary."""
        seat = table.to_move
        cash = table.players[seat].cash
        due = 0.0
        for owed, visits in self.outlook(table, seat).threats:
            due += visits * (owed if owed <= cash else self.weights.ruin * table.layout.usual_price)
        wage = table.rules.salary * _MEAN_ROLL / len(table.owner)
        stays_out = due <= wage or table.rules.no_rent_in_jail
        return moves.USE_CARD if stays_out else moves.GO_TO_JAIL

    def bid_limit(self, table: Table) -> int:
        seat = table.to_move
        deed = table.deed(auction.under_way(table).cell)
        outlook = self.outlook(table, seat)
        least = auction.least_bid(table)
        for price in (max(least, deed.price), least):
            if price <= table.players[seat].cash and outlook.land_gain(deed, price, False) > 0:
                return price
        return 0

    def accepts(self, table: Table, offer: Offer) -> bool:
        """Land is taken at its value among assets, and sold for that and all it could earn."""
        seat, other = table.to_move, table.proposers[-1]
        give, get = offer.get, offer.give
        mine, theirs = self.outlook(table, seat), self.outlook(table, other)
        cash = table.players[seat].cash
        gain = mine.cash_worth(trade.cash_after(table, seat, give, get)) - mine.cash_worth(cash)
        gain -= max(0, give.cards - get.cards) * table.board.jail_fine
        for cell in get.cells:
            deed = table.deed(cell)
            gain += deed.price - (deed.mortgage if table.mortgaged[cell] else 0)
        for cell in give.cells:
            deed = table.deed(cell)
            gain -= deed.price + mine.rent_worth(mine.visitors(cell), deed.rent(0, 1, _MEAN_ROLL))
            stake = max(
                mine.building_gain(deed, mine.visitors(cell), cash),
                theirs.building_gain(deed, theirs.visitors(cell), table.players[other].cash),
            )
            gain -= stake * self.weights.prospect
        return gain > 0
