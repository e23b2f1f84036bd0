"""How strongly each player stands in the classic game, and what a change of hands would do."""

from math import exp, log
from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots.expert_survey import Survey, Tract, turns_left
from rollick.games.monopoly.bots.expert_weights import Weights
from rollick.games.monopoly.table import Table

_OUT: Final = -1e30  # the strength of a bankrupt


class Stage:
    """Houses that would be built together, and what they would make beyond their cost."""

    __slots__ = ("cost", "profit", "rate")

    def __init__(self, cost: int, profit: float, rate: float) -> None:
        self.cost = cost
        self.profit = profit
        self.rate = rate


class Estate:
    """One player's land, as if none of it were mortgaged."""

    __slots__ = ("raisable", "stages", "worth")

    def __init__(self) -> None:
        self.worth = 0.0
        self.raisable = 0.0  # for building, by mortgaging the land outside its whole groups
        self.stages: list[Stage] = []  # the best first

    def plan(self, stage: Stage) -> None:
        place = len(self.stages)
        while place and self.stages[place - 1].rate < stage.rate:
            place -= 1
        self.stages.insert(place, stage)


class Appraisal:
    """Values in money. It holds until land changes hands, a building changes or the end nears."""

    def __init__(self, table: Table, survey: Survey, weights: Weights) -> None:
        self.survey = survey
        self.weights = weights
        self.unit = float(max(1, table.layout.usual_price))
        self._ownership = table.ownership
        self._houses = table.houses.copy()
        self._standing = table.standing
        self._rounds = _rounds_ahead(table, weights)
        self.turns = self._rounds * (table.standing - 1)  # of opponents
        # At the last round, land and houses count at their cost.
        remote = self._rounds / weights.horizon
        self.land = 1 + (weights.land - 1) * remote
        self.waste = weights.waste * remote
        self._estates: list[Estate | None] = [None] * len(table.players)

    def holds_for(self, table: Table) -> bool:
        return (
            table.ownership is self._ownership
            and table.standing == self._standing
            and table.houses == self._houses
            and _rounds_ahead(table, self.weights) == self._rounds
        )

    def estate(self, table: Table, seat: int) -> Estate:
        estate = self._estates[seat]
        if estate is None:
            estate = self._estates[seat] = self.estate_after(table, seat, (), ())
        return estate

    def estate_after(
        self, table: Table, seat: int, give: tuple[int, ...], get: tuple[int, ...]
    ) -> Estate:
        """The estate of `seat` once it has parted with `give` and gained `get`."""
        holdings = table.holdings[seat].copy()
        price = 0
        for deed in table.deeds_of(seat):
            price += deed.price
        for cell in give:
            deed = table.deed(cell)
            holdings[deed.group[0]] -= 1
            price -= deed.price
        for cell in get:
            deed = table.deed(cell)
            holdings[deed.group[0]] += 1
            price += deed.price
        estate = Estate()
        estate.worth = price * self.land
        for tract in self.survey.tracts:
            held = holdings[tract.first]
            if held == tract.size and tract.buildable:
                self._develop(table, estate, tract)
                for deed in tract.deeds:
                    price -= deed.price
            elif held:
                blocked = table.holdings[seat][tract.first] + table.holdings[NOBODY][tract.first]
                estate.worth += self.part_worth(table, tract, held, max(held, blocked) < tract.size)
        estate.raisable = price / 2 if table.rules.mortgages else 0.0
        return estate

    def part_worth(self, table: Table, tract: Tract, held: int, blocked: bool) -> float:
        """The rent of `held` of a group, and the hope of the rest."""
        worth = self.turns * tract.bare[held]
        if held == tract.size or not held or (blocked and not table.rules.trading):
            return worth
        weights = self.weights
        hope = weights.one_short if held + 1 == tract.size else weights.far_short
        if blocked:
            hope *= weights.blocked
        return worth + hope * self.prize(tract)

    def prize(self, tract: Tract) -> float:
        """What a whole group would make, built as far as pays best."""
        aim = tract.aim[0]
        return max(0.0, self.turns * tract.income[aim] - self.waste * tract.cost[aim])

    def strength(self, estate: Estate, funds: float) -> float:
        """Cash less mortgages, the estate, and the houses that those `funds` would put on it."""
        total = funds + estate.worth
        later = self.weights.later
        budget = funds + estate.raisable + self.weights.credit * self.unit
        for stage in estate.stages:
            if budget >= stage.cost:
                total += stage.profit
            elif budget > 0:
                total += stage.profit * (later + (1 - later) * budget / stage.cost)
            else:
                total += stage.profit * later
            budget -= stage.cost
        return total

    def strengths(self, table: Table) -> list[float]:
        return [
            _OUT
            if table.players[seat].bankrupt
            else self.strength(self.estate(table, seat), funds_of(table, seat))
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

    def _develop(self, table: Table, estate: Estate, tract: Tract) -> None:
        built = tract.houses(table)
        estate.worth += self.turns * tract.income[built] + (1 - self.waste) * tract.cost[built]
        stock = built + table.houses_left
        while tract.aim[built] > built:
            aim = tract.aim[built]
            cost = tract.cost[aim] - tract.cost[built]
            profit = self.turns * (tract.income[aim] - tract.income[built]) - self.waste * cost
            if profit <= 0:
                return
            if stock < aim:  # the bank is short of houses, for now
                share = max(0, stock - built) / (aim - built)
                profit *= self.weights.later + (1 - self.weights.later) * share
            estate.plan(Stage(cost, profit, tract.rate[built]))
            built = aim


def funds_of(table: Table, seat: int) -> int:
    """Cash less mortgages, which mortgaging does not change."""
    funds = table.players[seat].cash
    if table.mortgages:
        for deed in table.deeds_of(seat):
            if table.mortgaged[deed.cell]:
                funds -= deed.mortgage
    return funds


def _rounds_ahead(table: Table, weights: Weights) -> float:
    return min(weights.horizon, turns_left(table, table.current) + 0.5)
