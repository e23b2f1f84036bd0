"""How strongly each player stands in the classic game, and what a change of hands would do."""

from math import exp, log
from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots.expert_odds import BoardOdds, GroupOdds, rounds_left
from rollick.games.monopoly.bots.expert_weights import Weights
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.table import Table

_OUT: Final = -1e30  # the strength of a bankrupt


class BuildingStep:
    """Houses that would be built together, and what they would make beyond their cost."""

    __slots__ = ("cost", "houses", "profit", "rate")

    def __init__(self, houses: int, cost: int, profit: float, rate: float) -> None:
        self.houses = houses
        self.cost = cost
        self.profit = profit
        self.rate = rate


class Estate:
    """One player's land, as if none of it were mortgaged."""

    __slots__ = ("raisable", "steps", "worth")

    def __init__(self, worth: float, raisable: float, steps: list[BuildingStep]) -> None:
        self.worth = worth
        self.raisable = raisable  # for building, by mortgaging the land outside its whole groups
        self.steps = steps  # the best first


class Valuation:
    """Values in money. It holds until the last round comes into view."""

    def __init__(self, table: Table, odds: BoardOdds, weights: Weights) -> None:
        self.odds = odds
        self.weights = weights
        self.unit = float(max(1, table.layout.usual_price))
        self._layout = table.layout
        self.turns = _turns_ahead(table, weights)  # of opponents
        # At the last round, land and houses count at their cost.
        remote = self.turns / weights.horizon
        self._land = 1 + (weights.land - 1) * remote
        self.waste = weights.waste * remote
        self._plans: dict[int, list[BuildingStep]] = {}  # by group and the houses on it

    def holds_for(self, table: Table) -> bool:
        return table.layout is self._layout and (
            table.last_round is None or _turns_ahead(table, self.weights) == self.turns
        )

    def estate(
        self, table: Table, seat: int, give: tuple[int, ...] = (), get: tuple[int, ...] = ()
    ) -> Estate:
        """The estate of `seat`, once it has parted with `give` and gained `get`."""
        now = holdings = table.holdings[seat]
        banks = table.holdings[NOBODY]
        price = 0
        for deed in table.deeds_of(seat):
            price += deed.price
        if give or get:
            holdings = now.copy()
            for cell in give + get:
                deed = table.deed(cell)
                more = 1 if cell in get else -1
                holdings[deed.first] += more
                price += more * deed.price
        worth = price * self._land
        steps: list[BuildingStep] = []
        for group in self.odds.groups:
            first = group.first
            held = holdings[first]
            if not held:
                continue
            if held == group.size and group.buildable:
                built = group.houses(table)
                worth += self.turns * group.income[built] + (1 - self.waste) * group.cost[built]
                price -= group.price
                steps = _merged(steps, self._plan(group, built))
            else:
                blocked = held < now[first] or now[first] + banks[first] < group.size
                worth += self.part_worth(group, held, blocked)
        return Estate(worth, price / 2 if table.rules.mortgages else 0.0, steps)

    def part_worth(self, group: GroupOdds, held: int, blocked: bool) -> float:
        """The rent of `held` of a group, and the hope of the rest."""
        worth = self.turns * group.bare[held]
        if held == group.size or not held or (blocked and not self._layout.rules.trading):
            return worth
        weights = self.weights
        hope = weights.one_short if held + 1 == group.size else weights.far_short
        return worth + self.prize(group) * (hope * weights.blocked if blocked else hope)

    def prize(self, group: GroupOdds) -> float:
        """What a whole group would make, built as far as pays best."""
        aim = group.aim[0]
        prize = self.turns * group.income[aim] - self.waste * group.cost[aim]
        return prize if prize > 0 else 0.0

    def strength(self, table: Table, estate: Estate, funds: int) -> float:
        """Cash less mortgages, the estate, and the houses that those `funds` would put on it."""
        total = funds + estate.worth
        if not estate.steps:
            return total
        later = self.weights.later
        budget = funds + estate.raisable + self.weights.credit * self.unit
        stock = table.houses_left
        for step in estate.steps:
            share = 1.0 if budget >= step.cost else budget / step.cost if budget > 0 else 0.0
            if stock < step.houses:
                share = min(share, max(0, stock) / step.houses)
            total += step.profit * (later + (1 - later) * share)
            budget -= max(1, step.cost)
            stock -= step.houses
        return total

    def strengths(self, table: Table) -> list[float]:
        return [
            _OUT
            if table.players[seat].bankrupt
            else self.strength(table, self.estate(table, seat), funds_of(table, seat))
            for seat in range(len(table.players))
        ]

    def lead(self, strengths: list[float], seat: int) -> float:
        """How far `seat` is ahead of the field, where the strongest rivals count for most."""
        spread = self.weights.spread * self.unit
        top = _OUT
        for rival in range(len(strengths)):
            if rival != seat and strengths[rival] > top:
                top = strengths[rival]
        field = 0.0
        for rival in range(len(strengths)):
            if rival != seat:
                field += exp((strengths[rival] - top) / spread)
        return strengths[seat] - top - spread * log(field)

    def land_worth(self, table: Table, seat: int, deed: Deed) -> float:
        """The price at which the bank's `deed` is as well left to the keenest rival."""
        group = self.odds.group_of[deed.cell]
        denied = 0.0
        for rival in range(len(table.players)):
            if rival != seat and table.holdings[rival][group.first]:
                denied = max(denied, self._gain_from(table, rival, group, deed))
        gain = self._gain_from(table, seat, group, deed) + self.weights.envy * denied
        coin = 1.0
        if self._would_build(table, seat, group):  # then cash is worth more than its face
            owning, funds = self.estate(table, seat, (), (deed.cell,)), funds_of(table, seat)
            dearness = self.strength(table, owning, funds)
            dearness -= self.strength(table, owning, funds - deed.price)
            coin = max(1.0, dearness / max(1, deed.price))
        return deed.price + gain / coin

    def _gain_from(self, table: Table, seat: int, group: GroupOdds, deed: Deed) -> float:
        """How much stronger `seat` is for buying the bank's `deed` at its price."""
        if self._would_build(table, seat, group):
            funds = funds_of(table, seat)
            owning = self.estate(table, seat, (), (deed.cell,))
            before = self.strength(table, self.estate(table, seat), funds)
            return self.strength(table, owning, funds - deed.price) - before
        held = table.holdings[seat][group.first]
        blocked = held + table.holdings[NOBODY][group.first] < group.size
        gain = self.part_worth(group, held + 1, blocked) - self.part_worth(group, held, blocked)
        return gain + (self._land - 1) * deed.price

    def _would_build(self, table: Table, seat: int, gaining: GroupOdds) -> bool:
        holdings = table.holdings[seat]
        for group in self.odds.groups:
            missing = group.size - holdings[group.first]
            if missing <= (1 if group is gaining else 0) and group.buildable:
                return True
        return False

    def _plan(self, group: GroupOdds, built: int) -> list[BuildingStep]:
        key = built * len(self._layout.deeds) + group.first
        steps = self._plans.get(key)
        if steps is None:
            steps = self._plans[key] = []
            while group.aim[built] > built:
                aim = group.aim[built]
                cost = group.cost[aim] - group.cost[built]
                profit = self.turns * (group.income[aim] - group.income[built]) - self.waste * cost
                if profit <= 0:
                    break
                steps.append(BuildingStep(aim - built, cost, profit, group.rate[built]))
                built = aim
        return steps


def funds_of(table: Table, seat: int) -> int:
    """Cash less mortgages, which mortgaging does not change."""
    funds = table.players[seat].cash
    if table.mortgages:
        for deed in table.deeds_of(seat):
            if table.mortgaged[deed.cell]:
                funds -= deed.mortgage
    return funds


def _merged(steps: list[BuildingStep], more: list[BuildingStep]) -> list[BuildingStep]:
    if not steps or not more:
        return steps or more
    merged = steps.copy()
    place = 0
    for step in more:
        while place < len(merged) and merged[place].rate >= step.rate:
            place += 1
        merged.insert(place, step)
    return merged


def _turns_ahead(table: Table, weights: Weights) -> float:
    return min(weights.horizon, (rounds_left(table, table.current) + 0.5) * (table.standing - 1))
