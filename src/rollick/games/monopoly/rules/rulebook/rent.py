"""What landing on another's land costs."""

from rollick.core.state import NOBODY
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.table import Table


def waiver(table: Table, cell: int) -> str | None:
    """Why owned land earns nothing just now: `mortgaged`, or its owner is `jailed`."""
    if table.mortgaged[cell]:
        return "mortgaged"
    if table.rules.no_rent_in_jail and table.players[table.owner[cell]].jailed:
        return "jailed"
    return None


def usual_rent(table: Table, deed: Deed, roll: int) -> int:
    """The rent of owned land, waivers and cards aside."""
    houses = table.houses[deed.cell]
    if houses:
        return deed.rents[houses]
    return deed.rent(0, table.holdings[table.owner[deed.cell]][deed.first], roll)


def rent_due(table: Table, cell: int, roll: int) -> int:
    """What a visitor who has rolled `roll` would pay on `cell` now."""
    deed = table.layout.deeds[cell]
    if deed is None or table.owner[cell] == NOBODY or waiver(table, cell) is not None:
        return 0
    return usual_rent(table, deed, roll)
