"""The middle of the ring: the standings, and whatever else there is room for."""

from rich.cells import cell_len
from rich.text import Text

from rollick.core.text import counted, printable
from rollick.games.monopoly.rules.table import Table
from rollick.games.monopoly.terminal.tiles import LEGEND, figure, group_style, token
from rollick.terminal.drawing import Lines, dice, fitted, flowed, low_dice, seat_colour, shortened

_ROOMY = 60  # columns, from which the standings have their full headings
_LEAST_PLACE = 6  # columns, in which a cell's name can still be told


def middle(table: Table, width: int, height: int) -> Lines:
    """Exactly `height` lines of `width`."""
    inner = width - 2
    players = standings(table, inner)
    # From top to bottom, each with its claim on the room: the lowest number is served first.
    parts: list[tuple[int, Lines]] = [
        (1, [_headline(table, inner)]),
        (6, [Text()]),
        (2, (dice if height >= len(players) + 10 else low_dice)(table.dice)),
        (0, players if height > len(players) else players[1:]),
        (7, [Text()]),
        (5, _holdings(table, inner) if inner >= _ROOMY else []),
        (8, [Text()]),
        (4, _bank(table)),
        (3, [Text(LEGEND, "dim")]),
    ]
    spare = height
    served: set[int] = set()
    for claim, lines in sorted(parts, key=lambda part: part[0]):
        if len(lines) <= spare or not served:
            served.add(claim)
            spare -= len(lines)
    lines = [line for claim, lines in parts if claim in served for line in lines]
    lines = [Text()] * (spare // 2) + lines + [Text()] * height
    return [fitted(line, width, "center") for line in lines[:height]]


def standings(table: Table, width: int) -> Lines:
    """A heading, and a line for each player."""
    roomy = width >= _ROOMY
    richest = max(map(table.score, range(len(table.players))))
    money = 10 if roomy else min(9, max(7, cell_len(table.board.money(richest)) + 1))
    notes = [_note(table, seat, roomy) for seat in range(len(table.players))]
    note_width = max(len(note) + 1 if note else 0 for note in notes)
    columns = 2 if width - 4 - note_width - 2 * money >= 6 else 1
    name_width = min(max(map(cell_len, table.names)) + 1, width - 4 - note_width - columns * money)

    def line(mark: Text, name: Text, figures: list[str], note: str) -> Text:
        sums = [fitted(figure, money, "right") for figure in figures[:columns]]
        tail = fitted(f" {note}", note_width)
        return Text.assemble(fitted(mark, 4), fitted(name, name_width), *sums, tail)

    lines = [line(Text(), Text(), ["cash", "assets"], "")]
    lines[0].stylize("dim")
    for seat, player in enumerate(table.players):
        mark = "★" if seat in table.winners else "▶" * (seat == table.current and not table.over)
        name = Text(shortened(table.names[seat], name_width), f"bold {seat_colour(seat)}")
        sums = [
            figure(table.board, amount, money - 1) for amount in (player.cash, table.score(seat))
        ]
        figures = ["out", ""] if player.bankrupt else sums
        lines.append(
            line(Text.assemble(f"{mark:1}", token(table, seat)), name, figures, notes[seat])
        )
    return lines


def with_places(table: Table, width: int) -> Lines:
    """The standings, for where there is no board to show the tokens."""
    head, *rows = standings(table, width)
    for row, player in zip(rows, table.players, strict=True):
        if not player.bankrupt and (spare := width - row.cell_len - 2) >= _LEAST_PLACE:
            row.append(f"  {shortened(printable(table.board.cells[player.position].name), spare)}")
    return [head, *rows]


def _note(table: Table, seat: int, roomy: bool) -> str:
    player = table.players[seat]
    cards = len(player.jail_cards)
    if not roomy:
        return "jail" if player.jailed else "miss" if player.turns_to_miss else "card" * bool(cards)
    notes = ["in jail"] * player.jailed + [f"jail card{f' x{cards}' * (cards > 1)}"] * bool(cards)
    notes += [f"misses {counted(player.turns_to_miss, 'turn')}"] * bool(player.turns_to_miss)
    return ", ".join(notes)


def _headline(table: Table, width: int) -> Text:
    last = f" of {table.last_round}" if table.last_round else ""
    parts = ["Game over" if table.over else f"Round {table.round}{last}"]
    if width >= _ROOMY:
        parts.insert(0, printable(table.board.name))
    if table.rules.parking_pot:
        parts.append(f"pot {figure(table.board, table.pot, 10)}")
    return Text(" · ".join(parts), "bold")


def _bank(table: Table) -> Lines:
    if not table.rules.builds_by_group:
        return []
    stock = f"{counted(table.houses_left, 'house')}, {counted(table.hotels_left, 'hotel')}"
    return [Text(f"Bank: {stock}", "dim")]


def _holdings(table: Table, width: int) -> Lines:
    """How much of each group each player holds."""
    lines: Lines = []
    for seat in table.live_seats():
        held = [
            Text(f" {name} {count}/{len(group)} ", group_style(table.board, group[0]))
            for group in table.layout.groups
            if len(group) > 1 and (count := table.held(seat, group))
            for name in [printable(table.board.cells[group[0]].group)]
        ]
        rows = flowed([Text.assemble(chip) for chip in held], width - 3, " ")
        lines += [
            Text.assemble("  " if index else token(table, seat), " ", row)
            for index, row in enumerate(rows)
        ]
    widest = max((line.cell_len for line in lines), default=0)
    return [fitted(line, widest) for line in lines]
