"""Houses and hotels: where they may go up and come down, and the bank's stock of them."""

from rollick.core.text import counted
from rollick.games.monopoly.rules.board import HOTEL, STREET
from rollick.games.monopoly.rules.events import Built, Sold
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.rulebook import money
from rollick.games.monopoly.rules.table import TO_END, Table


def is_hotel(table: Table, houses: int) -> bool:
    return houses == HOTEL and table.rules.builds_by_group


def next_piece(table: Table, cell: int) -> str:
    rules = table.rules
    is_full = table.houses[cell] == rules.houses_to_hotel
    return "hotel" if is_full and rules.builds_by_group else "house"


def pieces_left(table: Table, cell: int) -> int:
    """The bank's stock of what `cell` would take next, where houses can run out."""
    if table.houses[cell] == table.rules.houses_to_hotel:
        return table.hotels_left
    return table.houses_left


def laggard(table: Table, deed: Deed) -> int:
    """A street of the group with fewer houses than `deed`, which must be built on first; or -1."""
    houses = table.houses[deed.cell]
    for cell in deed.group:
        if table.houses[cell] < houses:
            return cell
    return -1


def is_next_in_line(table: Table, deed: Deed) -> bool:
    """Whether even building and the bank's stock let `deed` have its group's next piece."""
    return laggard(table, deed) < 0 and pieces_left(table, deed.cell) > 0


def site_refusal(table: Table, seat: int, deed: Deed) -> str | None:
    """Why `seat` may not add to their own land, whatever their cash and the bank's stock."""
    if deed.kind != STREET:
        return f"Only streets can be built on, and {deed.name} is a {deed.kind}."
    houses = table.houses[deed.cell]
    if houses >= deed.max_houses:
        if is_hotel(table, houses):
            return "A street holds one hotel at most."
        return f"The rules allow at most {counted(deed.max_houses, 'house')} on a street."
    if table.holdings[seat][deed.first] < len(deed.group):
        return "You need the whole colour group before you can build."
    if not houses:  # with one up, nothing in the group can be mortgaged
        for cell in deed.group:
            if table.mortgaged[cell]:
                return f"You cannot build while {table.deed(cell).name} is mortgaged."
    behind = laggard(table, deed)
    return None if behind < 0 else f"Build evenly: {table.deed(behind).name} has fewer houses."


def build_refusal(table: Table, deed: Deed) -> str | None:
    player = table.players[table.to_move]
    by_group = table.rules.builds_by_group
    if not by_group and (
        table.phase != TO_END or table.out_of_turn or player.position != deed.cell
    ):
        return "You can build only on the land that you have just landed on."
    refusal = site_refusal(table, table.to_move, deed)
    if refusal is not None:
        return refusal
    if by_group and pieces_left(table, deed.cell) == 0:
        return f"The bank has no {next_piece(table, deed.cell)}s left."
    if player.cash < deed.house_cost:
        what = f"a {next_piece(table, deed.cell)} on {deed.name}"
        return money.shortfall(table, deed.house_cost, what)
    return None


def sites(table: Table, seat: int, piece: str, budget: int) -> list[Deed]:
    """Where `seat` could put `piece` at a cost within `budget`."""
    return [
        deed
        for deed in table.deeds_of(seat)
        if deed.max_houses
        and deed.house_cost <= budget
        and next_piece(table, deed.cell) == piece
        and site_refusal(table, seat, deed) is None
    ]


def build(table: Table, seat: int, deed: Deed, cost: int) -> None:
    table.players[seat].cash -= cost
    level = deed.level_above(table.houses[deed.cell])
    set_houses(table, deed.cell, level)
    if table.events is not None:
        table.events.append(Built(seat, deed.cell, level, cost))


def sell_refusal(table: Table, deed: Deed) -> str | None:
    if not table.rules.builds_by_group:
        return "Houses cannot be sold in this edition."
    houses = table.houses[deed.cell]
    if not houses:
        return f"{deed.name} has no buildings."
    for cell in deed.group:
        if table.houses[cell] > houses:
            return f"Sell evenly: {table.deed(cell).name} has more buildings."
    return None


def sell(table: Table, deed: Deed) -> None:
    houses = table.houses[deed.cell]
    if houses < HOTEL or table.houses_left >= deed.houses_to_hotel:
        sell_down(table, deed, deed.level_below(houses))
        return
    # Too few houses to break the hotel: the group shares out the ones that there are.
    standing = sum([table.houses[cell] for cell in deed.group if table.houses[cell] < HOTEL])
    level = (table.houses_left + standing) // len(deed.group)
    for cell in deed.group:
        sell_down(table, table.deed(cell), level)


def sell_down(table: Table, deed: Deed, level: int) -> None:
    seat = table.owner[deed.cell]
    sold = deed.pieces(table.houses[deed.cell]) - level
    if sold > 0:
        table.players[seat].cash += sold * deed.house_resale
        set_houses(table, deed.cell, level)
        if table.events is not None:
            table.events.append(Sold(seat, deed.cell, level, sold * deed.house_resale))


def set_houses(table: Table, cell: int, houses: int) -> None:
    """Swap what stands on `cell` for `houses`, through the bank's stock."""
    before = table.houses[cell]
    table.houses[cell] = houses
    table.buildings += houses - before
    if table.rules.builds_by_group:
        if before == HOTEL:
            table.hotels_left += 1
        else:
            table.houses_left += before
        if houses == HOTEL:
            table.hotels_left -= 1
        else:
            table.houses_left -= houses
