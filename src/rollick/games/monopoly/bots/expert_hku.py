"""`expert` in the HKU edition: it piles houses where they are cheap, until the rent is ruinous."""

from math import exp
from random import Random
from typing import Final

from rollick.core.state import Move
from rollick.games.monopoly.bots.expert_base import ExpertBase
from rollick.games.monopoly.bots.expert_odds import BoardOdds, turns_left
from rollick.games.monopoly.bots.expert_weights import HkuWeights
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.rulebook import auction, building, mortgage, rent, trade
from rollick.games.monopoly.rules.table import Table, Transfer

_TUNED: Final = HkuWeights()
_NOISE: Final = 1e-3  # a gain this small is a tie, whatever rounding says
_SETTLING_TURNS: Final = 10
_PETTY_BILLS: Final = 0.2  # in a turn


class Visitor:
    """A rival, as someone who may land on one cell."""

    __slots__ = ("cash", "chance", "landings")

    def __init__(self, landings: float, chance: float, cash: float) -> None:
        self.landings = landings
        self.chance = chance  # of at least one
        self.cash = cash  # on arrival


class Outlook:
    """What cash and rents are worth to one seat, from now to the end of the game."""

    def __init__(self, table: Table, seat: int, odds: BoardOdds, weights: HkuWeights) -> None:
        self.table = table
        self.seat = seat
        self.odds = odds
        self.weights = weights
        self.unit = float(max(1, table.layout.usual_price))
        turns = turns_left(table, seat)
        self.thrift = weights.thrift * min(1.0, turns / weights.patience)
        self.exposure = min(weights.exposure, float(turns))
        # The rent of each rival's land that has houses, and the landings there in a turn.
        self.threats: list[tuple[int, float]] = []
        self.built_on: list[Deed] = []  # its own
        for rival in range(len(table.players)):
            for deed in table.deeds_of(rival):
                if not table.houses[deed.cell]:
                    continue
                if rival == seat:
                    self.built_on.append(deed)
                else:
                    due = rent.rent_due(table, deed.cell, MEAN_ROLL)
                    self.threats.append((due, odds.visits[deed.cell]))

    def cash_worth(self, cash: int) -> float:
        """Its face, the chances that it lets one take, and less the risk of being caught short."""
        purse = self.weights.purse * self.unit
        worth = cash - self.thrift * purse * exp(-cash / purse)
        # Taxes, cards and bare land ask for little, but on many cells.
        danger = _PETTY_BILLS if cash < self.weights.petty * self.unit else 0.0
        for due, visits in self.threats:
            if due > cash:
                danger += visits
        if danger:
            worth -= self.weights.ruin * self.unit * (1 - exp(-danger * self.exposure))
        return worth

    def visitors(self, cell: int) -> list[Visitor]:
        table, weights, visits = self.table, self.weights, self.odds.visits
        size = len(table.owner)
        found = []
        for rival in range(len(table.players)):
            player = table.players[rival]
            turns = min(weights.horizon, float(turns_left(table, rival)))
            if rival == self.seat or player.bankrupt or not turns:
                continue
            # With the end in sight, there is no time for their cash to change much.
            remote = min(1.0, turns / _SETTLING_TURNS)
            cash = player.cash + remote * (
                player.cash * (weights.growth - 1) + weights.savings * self.unit
            )
            doom = 0.0
            for deed in self.built_on:
                if deed.cell != cell and deed.rents[table.houses[deed.cell]] > cash:
                    doom += visits[deed.cell] * turns
            ahead = ((cell - player.position - 1) % size + 1) / MEAN_ROLL
            turns = max(0.0, turns + weights.nearness * (size / MEAN_ROLL / 2 - ahead))
            landings = visits[cell] * turns / (1 + weights.overlap * doom)
            found.append(Visitor(landings, 1 - exp(-landings), cash))
        return found

    def rent_worth(self, visitors: list[Visitor], due: int) -> float:
        """No rent takes more than a rival has, but one that takes it all puts them out."""
        knockout = self.weights.knockout * self.unit
        total = 0.0
        for visitor in visitors:
            if due >= visitor.cash:
                total += visitor.chance * (visitor.cash + knockout)
            else:
                share = due / visitor.cash
                paid, most = due * visitor.landings, visitor.cash * visitor.chance
                total += (paid if paid < most else most) + knockout * visitor.chance * share * share
        return total

    def best_pile(self, deed: Deed, visitors: list[Visitor], cash: int) -> tuple[int, float]:
        """The best number of houses to have on `deed`, and what building up to it gains."""
        best = houses = self.table.houses[deed.cell]
        if cash < deed.house_cost:
            return best, 0.0
        before = self.cash_worth(cash) + self.rent_worth(visitors, deed.rents[houses])
        richest = 0.0
        for visitor in visitors:
            richest = max(richest, visitor.cash)
        best_gain = 0.0
        while houses < deed.max_houses and cash >= deed.house_cost:
            if deed.rents[houses] >= richest and deed.house_cost >= deed.house_value:
                break
            houses += 1
            cash -= deed.house_cost
            before -= deed.house_value
            gain = self.cash_worth(cash) + self.rent_worth(visitors, deed.rents[houses]) - before
            if gain > best_gain + _NOISE:
                best, best_gain = houses, gain
        return best, best_gain

    def building_gain(self, deed: Deed) -> float:
        cash = self.table.players[self.seat].cash
        return self.best_pile(deed, self.visitors(deed.cell), cash)[1]

    def purchase(self, deed: Deed, price: int) -> tuple[float, float]:
        """What the bank's `deed` gains at `price`, and what building on it would add."""
        cash = self.table.players[self.seat].cash
        visitors = self.visitors(deed.cell)
        gain = deed.price + self.cash_worth(cash - price) - self.cash_worth(cash)
        gain += self.rent_worth(visitors, deed.rent(0, 1, MEAN_ROLL))
        return gain, self.best_pile(deed, visitors, cash - price)[1]


class HkuExpert(ExpertBase):
    def __init__(self, generator: Random, weights: HkuWeights = _TUNED) -> None:
        super().__init__(generator)
        self.weights = weights
        # A pile takes a move for each house. Its height is kept for the position that comes next.
        self._pile = 0
        self._transfer: Transfer = ()
        self._next: tuple[int, int, int, int] = (0, 0, 0, 0)

    def outlook(self, table: Table, seat: int) -> Outlook:
        return Outlook(table, seat, self.odds(table), self.weights)

    def reserve(self, table: Table) -> int:
        return 2 * table.layout.usual_price

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        seat = table.to_move
        if table.players[seat].cash >= deed.price:
            bare, built = self.outlook(table, seat).purchase(deed, deed.price)
            if bare + built * (1 + self.weights.prospect) > 0:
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
        if player.cash < deed.house_cost or building.build_refusal(table, deed) is not None:
            return moves.END
        now = (table.turns, table.built, deed.cell, player.cash)
        if table.last_transfer is not self._transfer or now != self._next:
            outlook = self.outlook(table, seat)
            self._pile = outlook.best_pile(deed, outlook.visitors(deed.cell), player.cash)[0]
            self._transfer = table.last_transfer
        if table.houses[deed.cell] >= self._pile:
            self._transfer = ()
            return moves.END
        self._next = (table.turns, table.built + 1, deed.cell, player.cash - deed.house_cost)
        return moves.on_land("build", deed.cell)

    def on_go_to_jail(self, table: Table) -> Move:
        """Miss a turn gladly if a turn costs more in rent than it brings in salary."""
        seat = table.to_move
        cash = table.players[seat].cash
        due = 0.0
        for owed, visits in self.outlook(table, seat).threats:
            due += visits * (owed if owed <= cash else self.weights.ruin * table.layout.usual_price)
        wage = table.rules.salary * MEAN_ROLL / len(table.owner)
        stays_out = due <= wage or table.rules.no_rent_in_jail
        return moves.USE_CARD if stays_out else moves.GO_TO_JAIL

    def bid_limit(self, table: Table) -> int:
        seat = table.to_move
        deed = table.deed(auction.under_way(table).cell)
        outlook = self.outlook(table, seat)
        for quarters in (12, 8, 6, 5, 4, 3, 2, 1):
            price = deed.price * quarters // 4
            if price <= table.players[seat].cash:
                bare, built = outlook.purchase(deed, price)
                if bare + built * self.weights.prospect > 0:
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
            gain -= deed.price + mine.rent_worth(mine.visitors(cell), deed.rent(0, 1, MEAN_ROLL))
            stake = max(mine.building_gain(deed), theirs.building_gain(deed))
            gain -= stake * self.weights.prospect
        return gain > 0
