"""How strongly each player stands in the classic game, and what a change of hands would do."""

from math import exp, log
from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots.expert_odds import Survey, Tract, turns_left
from rollick.games.monopoly.bots.expert_weights import Weights
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.table import Table

_OUT: Final = -1e30  # the strength of a bankrupt


class Stage:
    """Houses that would be built together, and what they would make beyond their cost."""

    __slots__ = ("cost", "houses", "profit", "rate")

    def __init__(self, houses: int, cost: int, profit: float, rate: float) -> None:
        self.houses = houses
        self.cost = cost
        self.profit = profit
        self.rate = rate


class Estate:
    """One player's land, as if none of it were mortgaged."""

    __slots__ = ("raisable", "stages", "worth")

    def __init__(self, worth: float, raisable: float, stages: list[Stage]) -> None:
        self.worth = worth
        self.raisable = raisable  # for building, by mortgaging the land outside its whole groups
        self.stages = stages  # the best first


class Appraisal:
    """Values in money. It holds until the last round comes into view."""

    def __init__(self, table: Table, survey: Survey, weights: Weights) -> None:
        self.survey = survey
        self.weights = weights
        self.unit = float(max(1, table.layout.usual_price))
        self._layout = table.layout
        self.turns = _turns_ahead(table, weights)  # of opponents
        # At the last round, land and houses count at their cost.
        remote = self.turns / weights.horizon
        self._land = 1 + (weights.land - 1) * remote
        self.waste = weights.waste * remote
        self._plans: dict[int, list[Stage]] = {}  # by group and the houses on it

    def holds_for(self, table: Table) -> bool:
        return table.layout is self._layout and (
            table.rules.rounds is None or _turns_ahead(table, self.weights) == self.turns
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
                holdings[deed.group[0]] += more
                price += more * deed.price
        worth = price * self._land
        stages: list[Stage] = []
        for tract in self.survey.tracts:
            first = tract.first
            held = holdings[first]
            if not held:
                continue
            if held == tract.size and tract.buildable:
                built = tract.houses(table)
                worth += self.turns * tract.income[built] + (1 - self.waste) * tract.cost[built]
                price -= tract.price
                stages = _merged(stages, self._plan(tract, built))
            else:
                blocked = held < now[first] or now[first] + banks[first] < tract.size
                worth += self.part_worth(tract, held, blocked)
        return Estate(worth, price / 2 if table.rules.mortgages else 0.0, stages)

    def part_worth(self, tract: Tract, held: int, blocked: bool) -> float:
        """The rent of `held` of a group, and the hope of the rest."""
        worth = self.turns * tract.bare[held]
        if held == tract.size or not held or (blocked and not self._layout.rules.trading):
            return worth
        weights = self.weights
        hope = weights.one_short if held + 1 == tract.size else weights.far_short
        return worth + self.prize(tract) * (hope * weights.blocked if blocked else hope)

    def prize(self, tract: Tract) -> float:
        """What a whole group would make, built as far as pays best."""
        aim = tract.aim[0]
        prize = self.turns * tract.income[aim] - self.waste * tract.cost[aim]
        return prize if prize > 0 else 0.0

    def strength(self, table: Table, estate: Estate, funds: int) -> float:
        """Cash less mortgages, the estate, and the houses that those `funds` would put on it."""
        total = funds + estate.worth
        if not estate.stages:
            return total
        later = self.weights.later
        budget = funds + estate.raisable + self.weights.credit * self.unit
        stock = table.houses_left
        for stage in estate.stages:
            share = 1.0 if budget >= stage.cost else budget / stage.cost if budget > 0 else 0.0
            if stock < stage.houses:
                share = min(share, max(0, stock) / stage.houses)
            total += stage.profit * (later + (1 - later) * share)
            budget -= max(1, stage.cost)
            stock -= stage.houses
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
        tract = self.survey.tract_of[deed.cell]
        denied = 0.0
        for rival in range(len(table.players)):
            if rival != seat and table.holdings[rival][tract.first]:
                denied = max(denied, self._gain_from(table, rival, tract, deed))
        gain = self._gain_from(table, seat, tract, deed) + self.weights.envy * denied
        coin = 1.0
        if self._would_build(table, seat, tract):  # then cash is worth more than its face
            owning, funds = self.estate(table, seat, (), (deed.cell,)), funds_of(table, seat)
            dearness = self.strength(table, owning, funds)
            dearness -= self.strength(table, owning, funds - deed.price)
            coin = max(1.0, dearness / max(1, deed.price))
        return deed.price + gain / coin

    def _gain_from(self, table: Table, seat: int, tract: Tract, deed: Deed) -> float:
        """How much stronger `seat` is for buying the bank's `deed` at its price."""
        if self._would_build(table, seat, tract):
            funds = funds_of(table, seat)
            owning = self.estate(table, seat, (), (deed.cell,))
            before = self.strength(table, self.estate(table, seat), funds)
            return self.strength(table, owning, funds - deed.price) - before
        held = table.holdings[seat][tract.first]
        blocked = held + table.holdings[NOBODY][tract.first] < tract.size
        gain = self.part_worth(tract, held + 1, blocked) - self.part_worth(tract, held, blocked)
        return gain + (self._land - 1) * deed.price

    def _would_build(self, table: Table, seat: int, gaining: Tract) -> bool:
        holdings = table.holdings[seat]
        for tract in self.survey.tracts:
            missing = tract.size - holdings[tract.first]
            if missing <= (1 if tract is gaining else 0) and tract.buildable:
                return True
        return False

    def _plan(self, tract: Tract, built: int) -> list[Stage]:
        key = built * len(self._layout.deeds) + tract.first
        stages = self._plans.get(key)
        if stages is None:
            stages = self._plans[key] = []
            while tract.aim[built] > built:
                aim = tract.aim[built]
                cost = tract.cost[aim] - tract.cost[built]
                profit = self.turns * (tract.income[aim] - tract.income[built]) - self.waste * cost
                if profit <= 0:
                    break
                stages.append(Stage(aim - built, cost, profit, tract.rate[built]))
                built = aim
        return stages


def funds_of(table: Table, seat: int) -> int:
    """Cash less mortgages, which mortgaging does not change."""
    funds = table.players[seat].cash
    if table.mortgages:
        for deed in table.deeds_of(seat):
            if table.mortgaged[deed.cell]:
                funds -= deed.mortgage
    return funds


def _merged(stages: list[Stage], more: list[Stage]) -> list[Stage]:
    if not stages or not more:
        return stages or more
    merged = stages.copy()
    place = 0
    for stage in more:
        while place < len(merged) and merged[place].rate >= stage.rate:
            place += 1
        merged.insert(place, stage)
    return merged


def _turns_ahead(table: Table, weights: Weights) -> float:
    return min(weights.horizon, (turns_left(table, table.current) + 0.5) * (table.standing - 1))
