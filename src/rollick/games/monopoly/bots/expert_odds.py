"""A board's exact odds as the expert uses them: plain lists, worked out once for each layout."""

from typing import Final

from rollick.games.monopoly.analysis.odds.chain import Odds, solve, throw_chances
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.table import Table

_LAYOUTS_KEPT: Final = 8
_FOR_EVER: Final = 1_000_000


class GroupOdds:
    """A group, and what it earns from an opponent's turn as it is gathered and built up."""

    def __init__(self, deeds: list[Deed], odds: Odds) -> None:
        self.deeds = deeds
        self.first = deeds[0].cell
        size = self.size = len(deeds)
        self.price = sum([deed.price for deed in deeds])
        self.buildable = deeds[0].max_houses > 0
        self.bare = [0.0] + [  # by how many are held
            sum([odds.rent_per_turn(deed, 0, held) for deed in deeds]) * held / size
            for held in range(1, size + 1)
        ]
        # By the number of houses on it, built evenly and the best site first.
        self.income = [self.bare[size]]
        self.cost = [0]
        for level in deeds[0].levels()[:-1]:
            added = [
                (
                    odds.rent_per_turn(deed, deed.level_above(level), size)
                    - odds.rent_per_turn(deed, level, size),
                    deed.house_cost,
                )
                for deed in deeds
            ]
            for rent, cost in sorted(added, reverse=True):
                self.income.append(self.income[-1] + rent)
                self.cost.append(self.cost[-1] + cost)
        # From each number: the one to aim at, and the rent that each coin spent on the way adds.
        # Early houses earn little, but lead to those that earn most.
        self.aim: list[int] = []
        self.rate: list[float] = []
        for built in range(len(self.cost)):
            aim, best = built, 0.0
            for target in range(built + 1, len(self.cost)):
                spent = max(1, self.cost[target] - self.cost[built])
                rate = (self.income[target] - self.income[built]) / spent
                if rate > best:
                    aim, best = target, rate
            self.aim.append(aim)
            self.rate.append(best)

    def houses(self, table: Table) -> int:
        total = 0
        for deed in self.deeds:
            total += deed.pieces(table.houses[deed.cell])
        return total


class BoardOdds:
    def __init__(self, layout: Layout) -> None:
        odds = solve(layout)
        self.layout = layout
        self.visits = odds.visits
        self.throws = throw_chances()
        self.groups = [
            GroupOdds([deed for deed in layout.lands if deed.cell in group], odds)
            for group in layout.groups
        ]
        self.group_of = {deed.cell: group for group in self.groups for deed in group.deeds}
        # By cell: its rent from an opponent's turn, bare by how many are held, and by houses.
        self.bare: list[list[float]] = [[] for _ in layout.deeds]
        self.built: list[list[float]] = [[] for _ in layout.deeds]
        for deed in layout.lands:
            size = len(deed.group)
            self.bare[deed.cell] = [0.0] + [
                odds.rent_per_turn(deed, 0, held) for held in range(1, size + 1)
            ]
            self.built[deed.cell] = [
                odds.rent_per_turn(deed, houses, size) for houses in range(deed.max_houses + 1)
            ]

    def earnings(self, table: Table, deed: Deed) -> float:
        """What owned land brings in from an opponent's turn, if it is not mortgaged."""
        houses = table.houses[deed.cell]
        if houses:
            return self.built[deed.cell][houses]
        return self.bare[deed.cell][table.held(table.owner[deed.cell], deed.group)]

    def added_rent(self, table: Table, deed: Deed) -> float:
        """What its next house would add to that."""
        houses = table.houses[deed.cell]
        return self.built[deed.cell][deed.level_above(houses)] - self.built[deed.cell][houses]

    def mortgage_rate(self, table: Table, deed: Deed) -> float:
        """What each coin of its mortgage costs of that."""
        return self.earnings(table, deed) / max(1, deed.mortgage)


_kept: Final[list[BoardOdds]] = []


def odds_of(layout: Layout) -> BoardOdds:
    """Shared between bots and games. A server may have several boards in play at once."""
    for odds in _kept:
        if odds.layout is layout:
            return odds
    for odds in _kept:
        if odds.layout == layout:
            odds.layout = layout  # so that the next bot is spared comparing whole boards
            return odds
    odds = BoardOdds(layout)
    _kept[:] = [odds, *_kept[: _LAYOUTS_KEPT - 1]]
    return odds


def is_site(table: Table, deed: Deed) -> bool:
    """Whether owned land is part of a whole group of streets."""
    held = table.held(table.owner[deed.cell], deed.group)
    return held == len(deed.group) and deed.max_houses > 0


def turns_left(table: Table, seat: int) -> int:
    """How many more turns `seat` will begin before the last round ends the game."""
    return max(0, rounds_left(table, seat) - table.players[seat].turns_to_miss)


def rounds_left(table: Table, seat: int) -> int:
    """How many more times the turn will come round to `seat`, to be played or missed."""
    rounds = table.last_round
    if rounds is None:
        return _FOR_EVER
    return rounds - table.round + (1 if seat > table.current else 0)
