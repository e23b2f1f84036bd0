"""Title deeds, and the board as a list."""

from collections.abc import Iterable

from rich.text import Text

from rollick.core.state import NOBODY
from rollick.core.text import printable
from rollick.games.monopoly.rules.board import UTILITY
from rollick.games.monopoly.rules.deed_rows import deed_rows
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.table import Table
from rollick.games.monopoly.terminal.tiles import group_style, lying
from rollick.terminal.drawing import Lines, fitted, flowed, in_columns

_CARD = 38


def title_deed(table: Table, deed: Deed) -> Lines:
    owner, printed = table.owner[deed.cell], deed_rows(deed, table.layout, table.houses[deed.cell])
    rows = [printed.price, *printed.rents, *[(printed.note, "")] * bool(printed.note)]
    rows += printed.costs
    rows.append(("Owner", "the bank" if owner == NOBODY else table.names[owner]))
    if owner != NOBODY:
        rows.append(("Now", condition(table, deed.cell) or "no buildings"))
    group = table.board.cells[deed.cell].group
    title = fitted(printable(deed.name + f" ({group})" * bool(group)), _CARD, "center")
    title.stylize(group_style(table.board, deed.cell))
    body = [
        Text.assemble(f" {label}", fitted(printable(value), _CARD - 2 - len(label), "right"), " ")
        for label, value in rows
    ]
    sides = [Text.assemble("│", line, "│") for line in (title, *body)]
    return [Text(f"╭{'─' * _CARD}╮"), *sides, Text(f"╰{'─' * _CARD}╯")]


def condition(table: Table, cell: int) -> str:
    """`mortgaged`, `2 houses`, or nothing."""
    if table.mortgaged[cell]:
        return "mortgaged"
    return describe_buildings(table.houses[cell], table.layout) if table.houses[cell] else ""


def brief(table: Table, deed: Deed) -> str:
    """What someone deciding on `deed` wants to know: its group, and who holds the rest."""
    if len(deed.group) == 1:
        return f"rent {table.board.money(deed.rents[0])}" if deed.kind != UTILITY else deed.kind
    holders = [
        f"{table.names[seat]} has {count}"
        for seat in table.live_seats()
        if (count := table.held(seat, deed.group))
    ]
    name = table.board.cells[deed.cell].group or deed.kind
    return f"{name}, of {len(deed.group)}: {', '.join(holders) or 'none is owned'}"


def cell_list(table: Table, cells: Iterable[int], width: int) -> Lines:
    """Cells with their numbers, prices, owners and tokens."""
    rows = [Text.assemble((f"{cell:>3} ", "cyan"), *lying(table, cell, 34, 1)) for cell in cells]
    return in_columns(rows, width)


def holdings(table: Table, width: int) -> Lines:
    """Each player's land by name."""
    lines: Lines = []
    for seat in table.live_seats():
        land = [_chip(table, deed) for deed in table.deeds_of(seat)] or [Text("no land")]
        cash = table.board.money(table.players[seat].cash)
        lines += flowed(
            [Text(printable(f"{table.names[seat]}, {cash}:"), "bold"), *land], width, "  "
        )
    return [Text.assemble(line) for line in lines]


def _chip(table: Table, deed: Deed) -> Text:
    state = condition(table, deed.cell)
    name = (printable(deed.name), group_style(table.board, deed.cell))
    return Text.assemble(name, f" ({state})" * bool(state))
