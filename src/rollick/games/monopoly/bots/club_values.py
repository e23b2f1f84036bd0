"""What land is worth to a club player: its price, and more as a group comes together."""

from typing import Final

from rollick.games.monopoly.board import STREET
from rollick.games.monopoly.layout import Layout
from rollick.games.monopoly.moves import Goods
from rollick.games.monopoly.table import Table

# How much of a rival's gain from a group counts as one's own loss. Below 1, so that a deal can
# suit two players at the expense of the rest.
_ENVY: Final = 0.7
_USEFUL_HOUSES: Final = 3


class ClubValues:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        lands = layout.lands
        self.usual_price = sum([deed.price for deed in lands]) // max(1, len(lands))
        # By cell, then by how many of its group are held: their worth beyond their prices.
        self._premiums: list[list[float]] = [[] for _ in layout.deeds]
        for group in layout.groups:
            whole = _group_premium(layout, group)
            ladder = [whole * (held / len(group)) ** 4 for held in range(len(group) + 1)]
            for cell in group:
                self._premiums[cell] = ladder

    def auction_worth(self, table: Table, seat: int, cell: int) -> int:
        """The most to pay the bank for `cell`: more if it builds a group or blocks a rival's."""
        deed = table.deed(cell)
        ladder = self._premiums[cell]
        stake = 0.0
        for player in range(len(table.players)):
            held = table.held(player, deed.group)
            step = ladder[held + 1] - ladder[held]
            stake = max(stake, step if player == seat else step * _ENVY)
        return deed.price + min(deed.price, int(stake / 3))

    def gain(self, table: Table, seat: int, other: int, give: Goods, get: Goods) -> float:
        """How much better off `seat` is for trading `give` to `other` for `get`."""
        cards = (get.cards - give.cards) * table.board.jail_fine / 2
        return (
            get.cash - give.cash + cards + self.land_gain(table, seat, other, give.cells, get.cells)
        )

    def land_gain(
        self, table: Table, seat: int, other: int, give: tuple[int, ...], get: tuple[int, ...]
    ) -> float:
        gain = 0.0
        for cell in get:
            deed = table.deed(cell)
            owed = deed.mortgage + deed.interest if table.mortgaged[cell] else 0
            gain += deed.price - owed
        for cell in give:
            deed = table.deed(cell)
            gain -= deed.price - (deed.mortgage if table.mortgaged[cell] else 0)
        seen: list[int] = []
        for cell in give + get:
            group = table.deed(cell).group
            if group[0] in seen:
                continue
            seen.append(group[0])
            moved = 0
            for member in group:
                moved += (member in get) - (member in give)
            ladder = self._premiums[cell]
            mine, theirs = table.held(seat, group), table.held(other, group)
            gain += ladder[mine + moved] - ladder[mine]
            # A rival's loss is no reason to pay: it would let them sell a group at its own price.
            gain -= _ENVY * max(0.0, ladder[theirs - moved] - ladder[theirs])
        return gain


_latest: Final[list[ClubValues]] = []


def values_for(layout: Layout) -> ClubValues:
    """Shared between bots and games, since a simulation plays one layout over and over."""
    for values in _latest:
        if values.layout is layout:
            return values
    values = ClubValues(layout)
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
        total += deed.rent(min(_USEFUL_HOUSES, deed.max_houses), len(group), 7)
    return total * 0.75
