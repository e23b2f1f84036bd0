"""What land is worth to `steady`: its price, and more as a group comes together."""

from typing import Final

from rollick.games.monopoly.rules.board import STREET
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL, MOST_SEATS
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.moves import Goods, on_land
from rollick.games.monopoly.rules.rulebook import mortgage
from rollick.games.monopoly.rules.table import Table

# The percentage of a rival's gain from a group that counts as one's own loss. Below 100, so that
# a deal can suit two players at the expense of the rest.
_ENVY: Final = 70
_USEFUL_HOUSES: Final = 3
_STAKES_KEPT: Final = 2000  # for each group
_LAYOUTS_KEPT: Final = 8  # a simulation has one for each seating


class Deal:
    """Land to get from `other`, perhaps for land, and the cash that would go with it."""

    __slots__ = ("get", "give", "least", "most", "other")

    def __init__(
        self, other: int, give: tuple[int, ...], get: tuple[int, ...], least: int, most: int
    ) -> None:
        self.other = other
        self.give = give
        self.get = get
        # What the other side needs, and what it is worth paying, if nothing is mortgaged.
        # A negative amount is cash asked for.
        self.least = least
        self.most = most


class Stake:
    """What a seat could do with its part of a group that is sold out, but not to it alone."""

    __slots__ = ("buyout", "purchases", "sale")

    def __init__(self) -> None:
        self.purchases: list[Deal] = []  # those at which some price suits both
        # Where one rival holds all the rest: to buy them out, and to sell out to them.
        self.buyout: Deal | None = None
        self.sale: Deal | None = None


class Site:
    """A street, as a place to build."""

    __slots__ = ("build", "cell", "house_cost", "returns")

    def __init__(self, deed: Deed) -> None:
        self.cell = deed.cell
        self.house_cost = deed.house_cost
        self.build = on_land("build", deed.cell)
        # By level: the rent that the next piece adds, for its cost.
        added = [deed.rents[deed.level_above(n)] - deed.rents[n] for n in range(deed.max_houses)]
        self.returns = [rent / (deed.house_cost + 1) for rent in [*added, 0]]


class StreetGroup:
    __slots__ = ("cells", "first", "last", "others", "size", "stakes", "streets")

    def __init__(self, streets: tuple[Deed, ...]) -> None:
        self.streets = streets
        self.cells = streets[0].group
        self.first = streets[0].first
        self.size = len(streets)
        self.others = [Site(deed) for deed in streets]
        self.last = self.others.pop()
        self.stakes: dict[int, Stake] = {}  # those worked out so far


class SteadyValues:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.margin = layout.usual_price // 10 + 1  # what makes a trade worth the bother
        self.street_groups = [StreetGroup(streets) for streets in layout.street_groups]
        # By cell and how many of its group are held: the rent that a mortgage loses, for its price.
        self.losses = [_losses(deed) for deed in layout.deeds]
        # By cell, then by how many of its group are held: their worth beyond their prices.
        self._premiums: list[list[int]] = [[] for _ in layout.deeds]
        self._steps: list[list[int]] = [[] for _ in layout.deeds]  # from each of those to the next
        for group in layout.groups:
            whole, size = _group_premium(layout, group), len(group)
            ladder = [int(whole * (held / size) ** 4) for held in range(size + 1)]
            steps = [ladder[held + 1] - ladder[held] for held in range(size)]
            for cell in group:
                self._premiums[cell], self._steps[cell] = ladder, steps

    def auction_worth(self, table: Table, seat: int, cell: int) -> int:
        """The most to pay the bank for `cell`: more if it builds a group or blocks a rival's."""
        deed = table.deed(cell)
        steps = self._steps[cell]
        most = steps[table.holdings[seat][deed.first]] * 100
        for player in range(len(table.players)):
            denied = steps[table.holdings[player][deed.first]] * _ENVY
            if denied > most:
                most = denied
        return deed.price + min(deed.price, most // 300)

    def stake(self, table: Table, seat: int, group: StreetGroup) -> Stake:
        """It depends only on the seat and the group's owners, so it is worked out once for each."""
        owners = seat
        for cell in group.cells:
            owners = owners * MOST_SEATS + table.owner[cell]
        stake = group.stakes.get(owners)
        if stake is None:
            if len(group.stakes) == _STAKES_KEPT:
                group.stakes.clear()
            stake = group.stakes[owners] = self._stake(table, seat, group.cells)
        return stake

    def _stake(self, table: Table, seat: int, group: tuple[int, ...]) -> Stake:
        stake = Stake()
        mine = tuple([cell for cell in group if table.owner[cell] == seat])
        for other in range(len(table.players)):
            theirs = tuple([cell for cell in group if table.owner[cell] == other])
            if other == seat or not theirs:
                continue
            least, most = self._prices_of(theirs, len(mine))
            purchase = Deal(other, (), theirs, least + self.margin, most - self.margin)
            if purchase.least <= purchase.most:
                stake.purchases.append(purchase)
            if len(mine) + len(theirs) == len(group):
                least, most = self._prices_of(mine, len(theirs))
                stake.buyout, stake.sale = purchase, Deal(other, mine, (), -most, -least)
        return stake

    def _prices_of(self, cells: tuple[int, ...], buyers: int) -> tuple[int, int]:
        """The least that a seller takes and the most that a buyer pays, for the seller's `cells`.

        They are all that the seller has of one group, of which the buyer has `buyers`.
        """
        ladder = self._premiums[cells[0]]
        face = sum([self.layout.board.cells[cell].price for cell in cells])
        gained = ladder[buyers + len(cells)] - ladder[buyers]
        return face + ladder[len(cells)] + gained * _ENVY // 100, face + gained

    def mortgages_on(self, table: Table, cells: tuple[int, ...]) -> int:
        total = 0
        for cell in cells:
            if table.mortgaged[cell]:
                total += table.deed(cell).mortgage
        return total

    def gain(
        self, table: Table, seat: int, other: int, give: Goods, get: Goods, can_build: bool = True
    ) -> int:
        """How much better off `seat` is for trading `give` to `other` for `get`."""
        gain = get.cash - give.cash + (get.cards - give.cards) * table.board.jail_fine // 2
        gain -= mortgage.interest_on(table, get.cells)
        moved: dict[int, int] = {}  # by group, how many more of it `seat` would hold
        for cell in give.cells + get.cells:
            deed = table.deed(cell)
            more = 1 if table.owner[cell] == other else -1
            gain += more * (deed.price - deed.mortgage if table.mortgaged[cell] else deed.price)
            moved[deed.first] = moved.get(deed.first, 0) + more
        for first, more in moved.items():
            ladder = self._premiums[first]
            mine, theirs = table.holdings[seat][first], table.holdings[other][first]
            if can_build or more < 0:
                gain += ladder[mine + more] - ladder[mine]
            # A rival's loss is no reason to pay: they could name their price for a group.
            if more < 0:
                gain -= (ladder[theirs - more] - ladder[theirs]) * _ENVY // 100
        return gain


_latest: Final[list[SteadyValues]] = []


def values_for(layout: Layout) -> SteadyValues:
    """Shared between bots and games, since a simulation plays one layout over and over."""
    for values in _latest:
        if values.layout is layout:
            return values
    values = SteadyValues(layout)
    _latest[:] = [values, *_latest[: _LAYOUTS_KEPT - 1]]
    return values


def _losses(deed: Deed | None) -> list[float]:
    """One that stops a group being built on counts as far more."""
    if deed is None:
        return []
    size = len(deed.group)
    losses = [deed.rent(0, held, MEAN_ROLL) / deed.price for held in range(size + 1)]
    if deed.max_houses:
        losses[size] += 1
    return losses


def _group_premium(layout: Layout, group: tuple[int, ...]) -> float:
    """About one visit to each of a whole group's lands, once it is usefully built up."""
    total = 0
    for cell in group:
        deed = layout.deeds[cell]
        assert deed is not None
        if deed.kind == STREET and not layout.rules.builds_by_group:
            return 0.0
        total += deed.rent(min(_USEFUL_HOUSES, deed.max_houses), len(group), MEAN_ROLL)
    return total * 0.75
