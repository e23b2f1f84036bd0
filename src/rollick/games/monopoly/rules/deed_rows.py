"""What a title deed says, on any screen and on paper."""

from dataclasses import dataclass

from rollick.core.text import counted
from rollick.games.monopoly.rules.board import STREET, UTILITY
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.narration import describe_buildings

Row = tuple[str, str]  # a term, and its figure

_LEVELS = 6  # an HKU street may take thirty houses


@dataclass(frozen=True)
class DeedRows:
    price: Row
    rents: list[Row]
    note: str  # for the rents that there is no room for
    costs: list[Row]


def deed_rows(deed: Deed, layout: Layout, houses: int = 0) -> DeedRows:
    """Of a long list of rents, it gives those from `houses` up."""
    money = layout.board.money
    first = max(1, min(houses, deed.max_houses - _LEVELS + 1))
    levels = [level for level in deed.levels() if level >= first]
    if deed.kind == STREET:
        rents = [("Rent", money(deed.rents[0]))]
        rents += [("Whole group", money(deed.whole_group_rent))] * layout.rules.builds_by_group
        rents += [
            (f"With {describe_buildings(level, layout)}", money(deed.rents[level]))
            for level in levels[:_LEVELS]
        ]
    else:
        rents = [
            (
                f"With {counted(held, 'deed')}",
                f"{rent} × roll" if deed.kind == UTILITY else money(rent),
            )
            for held, rent in enumerate(deed.rents[: len(deed.group)], start=1)
        ]
    costs = [("A house costs", money(deed.house_cost))] * bool(deed.max_houses)
    costs += [("Mortgage value", money(deed.mortgage))] * layout.rules.mortgages
    note = "Each further house doubles the rent." * (len(levels) > _LEVELS)
    return DeedRows(("Price", money(deed.price)), rents, note, costs)
