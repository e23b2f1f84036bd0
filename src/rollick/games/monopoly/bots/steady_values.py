"""What land is worth to `steady`: its price, and more as a group comes together."""

from typing import Final

from rollick.games.monopoly.rules.board import STREET
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.rules.layout import Layout
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.rulebook import mortgage
from rollick.games.monopoly.rules.table import Table

# The percentage of a rival's gain from a group that counts as one's own loss. Below 100, so that
# a deal can suit two players at the expense of the rest.
_ENVY: Final = 70
_USEFUL_HOUSES: Final = 3


class SteadyValues:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.margin = layout.usual_price // 10 + 1  # what makes a trade worth the bother
        self._prices = [cell.price for cell in layout.board.cells]
        # What `prices` has answered, by `buyers` and `cells`.
        self._known: list[dict[tuple[int, ...], tuple[int, int]]] = [{} for _ in layout.deeds]
        # By cell, then by how many of its group are held: their worth beyond their prices.
        self._premiums: list[list[int]] = [[] for _ in layout.deeds]
        for group in layout.groups:
            whole, size = _group_premium(layout, group), len(group)
            ladder = [int(whole * (held / size) ** 4) for held in range(size + 1)]
            for cell in group:
                self._premiums[cell] = ladder

    def auction_worth(self, table: Table, seat: int, cell: int) -> int:
        """The most to pay the bank for `cell`: more if it builds a group or blocks a rival's."""
        deed = table.deed(cell)
        ladder = self._premiums[cell]
        first = deed.group[0]
        stake = 0
        for player in range(len(table.players)):
            held = table.holdings[player][first]
            step = (ladder[held + 1] - ladder[held]) * (100 if player == seat else _ENVY)
            if step > stake:
                stake = step
        return deed.price + min(deed.price, stake // 300)

    def prices(self, cells: tuple[int, ...], buyers: int) -> tuple[int, int]:
        """The least that a seller takes and the most that a buyer pays, for the seller's `cells`.

        They are all that the seller has of one group, of which the buyer has `buyers`.
        """
        known = self._known[buyers]
        prices = known.get(cells)
        if prices is None:
            ladder = self._premiums[cells[0]]
            face = self._face_value(cells)
            gained = ladder[buyers + len(cells)] - ladder[buyers]
            least = face + ladder[len(cells)] + gained * _ENVY // 100
            prices = known[cells] = least, face + gained
        return prices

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
        gain += self._face_value(get.cells) - self.mortgages_on(table, get.cells)
        gain -= self._face_value(give.cells) - self.mortgages_on(table, give.cells)
        gain -= mortgage.interest_on(table, get.cells)
        moved: dict[int, int] = {}  # by group, how many more of it `seat` would hold
        for cell in give.cells + get.cells:
            first = table.deed(cell).group[0]
            moved[first] = moved.get(first, 0) + (1 if table.owner[cell] == other else -1)
        for first, more in moved.items():
            ladder = self._premiums[first]
            mine, theirs = table.holdings[seat][first], table.holdings[other][first]
            if can_build or more < 0:
                gain += ladder[mine + more] - ladder[mine]
            # A rival's loss is no reason to pay: they could name their price for a group.
            if more < 0:
                gain -= (ladder[theirs - more] - ladder[theirs]) * _ENVY // 100
        return gain

    def _face_value(self, cells: tuple[int, ...]) -> int:
        total = 0
        for cell in cells:
            total += self._prices[cell]
        return total


_latest: Final[list[SteadyValues]] = []


def values_for(layout: Layout) -> SteadyValues:
    """Shared between bots and games, since a simulation plays one layout over and over."""
    for values in _latest:
        if values.layout is layout:
            return values
    values = SteadyValues(layout)
    _latest[:] = [values]
    return values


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
