"""One cell of the board, drawn at any size."""

import re
from functools import cache
from string import ascii_uppercase

from rich.cells import cell_len
from rich.text import Text

from rollick.core.state import NOBODY
from rollick.core.text import printable
from rollick.games.monopoly.rules.board import JAIL, LAND, STREET, Board
from rollick.games.monopoly.rules.rulebook.building import is_hotel
from rollick.games.monopoly.rules.table import Table
from rollick.terminal.drawing import Lines, fitted, seat_colour, shortened

_SHORT_WORDS = {
    "Avenue": "Ave",
    "Building": "Bldg",
    "Community": "Comm",
    "Company": "Co",
    "Gardens": "Gdns",
    "Parking": "Park",
    "Place": "Pl",
    "Railroad": "RR",
    "Road": "Rd",
    "Station": "Stn",
    "Street": "St",
}
LEGEND = "@ token  [ ] owner  ⌂ houses"


@cache
def letters(names: tuple[str, ...]) -> tuple[str, ...]:
    """A character for each player: a last digit as in `Steady 2`, or an initial if it is free."""
    taken: list[str] = []
    for name in names:
        wishes = re.findall(r" (\d)$", name) + re.findall(r"[A-Z]", name.upper())
        taken.append(next(mark for mark in (*wishes, *ascii_uppercase) if mark not in taken))
    return tuple(taken)


def token(table: Table, seat: int, sign: str = "@") -> Text:
    return Text(sign + letters(table.names)[seat], f"bold black on {seat_colour(seat)}")


def group_style(board: Board, cell: int) -> str:
    """The group's colour behind black or white, whichever reads better."""
    place = board.cells[cell]
    colour = next((group.colour for group in board.groups if group.name == place.group), None)
    if colour is None or (place.kind != STREET and colour == "#000000"):
        return "bold" if place.kind in LAND else "italic"
    red, green, blue = bytes.fromhex(colour[1:])
    return f"{'#000000' if 3 * red + 6 * green + blue > 1200 else '#ffffff'} on {colour}"


def upright(table: Table, cell: int, width: int, height: int) -> Lines:
    """The name on top and the price at the foot. With no row to spare, tokens cover the name."""
    style = group_style(table.board, cell)
    rows = _name_rows(_name(table, cell), width, min(2, height - 1))
    lines = [_band(row, width, style, "center") for row in rows]
    lines += [Text()] * (height - len(lines) - 1)
    if tokens := _tokens(table, cell, width):
        lines[-1] = tokens
    lines.append(_standing(table, cell, width))
    return [fitted(line, width, "center") for line in lines]


def lying(table: Table, cell: int, width: int, height: int) -> Lines:
    """A cell of the ring's side, which is wide and low."""
    style, name = group_style(table.board, cell), _name(table, cell)
    if height > 1:
        tokens = _tokens(table, cell, width // 2)
        standing = _standing(table, cell, width - tokens.cell_len - 1)
        foot = Text.assemble(fitted(standing, width - tokens.cell_len), tokens)
        blank = [fitted("", width)] * (height - 2)
        return [_band(_abridged(name, width), width, style), foot, *blank]
    tokens = _tokens(table, cell, 5)
    standing = fitted(_standing(table, cell, 6), 6)
    room = width - 7 - max(2, tokens.cell_len)
    band = _band(_abridged(name, room), room, style)
    return [fitted(Text.assemble(band, " ", standing, tokens), width)]


def _name(table: Table, cell: int) -> str:
    return printable(table.board.cells[cell].name).replace("_", " ")


def _abridged(name: str, width: int) -> str:
    """`Pennsylvania Railroad` becomes `Pennsylvania RR`, and then `Pennsylvan RR`."""
    if cell_len(name) <= width:
        return name
    words = [_SHORT_WORDS.get(word, word) for word in name.split()]
    if len(words) > 1 and words[-1] in _SHORT_WORDS.values() and width > 10:
        return f"{shortened(' '.join(words[:-1]), width - len(words[-1]) - 1)} {words[-1]}"
    return shortened(" ".join(words), width)


def _band(name: str, width: int, style: str, side: str = "left") -> Text:
    band = fitted(name, width, "center" if side == "center" else "left")
    band.stylize(style)
    return band


def _name_rows(name: str, width: int, count: int) -> list[str]:
    if count == 1:
        return [_abridged(name, width)]
    first, *rest = name.split() or [""]
    while rest and cell_len(f"{first} {rest[0]}") <= width:
        first += f" {rest.pop(0)}"
    if not rest and cell_len(first) > width:  # one long word, as Chinese names are
        head = shortened(first, width)
        first, rest = head, [first.removeprefix(head)]
    return [_abridged(first, width), _abridged(" ".join(rest), width)]


def _tokens(table: Table, cell: int, width: int) -> Text:
    here = [seat for seat in table.live_seats() if table.players[seat].position == cell]
    if 2 * len(here) <= width:
        return Text().join(token(table, seat) for seat in here)
    crowd = [token(table, seat, "") for seat in here]
    if len(crowd) >= width:
        crowd[max(0, width - 2) :] = [Text("+", "bold")]
    return Text.assemble(("@", "bold"), *crowd)


def _standing(table: Table, cell: int, width: int) -> Text:
    """Land's owner and buildings, or else what the cell costs."""
    place, owner = table.board.cells[cell], table.owner[cell]
    if owner == NOBODY:
        if place.kind == JAIL and any(player.jailed for player in table.players):
            held = [letters(table.names)[s] for s, p in enumerate(table.players) if p.jailed]
            return Text(f"in:{''.join(held)}")
        amount = place.price or place.tax
        return Text(
            "-" * bool(place.tax) + figure(table.board, amount, width - 1) if amount else ""
        )
    houses, roomy = table.houses[cell], width >= 13
    if table.mortgaged[cell]:
        state = Text(" mortgaged" if roomy else "mtg", "dim")
    elif is_hotel(table, houses):
        state = Text(" hotel" if roomy else "HTL", "bold red")
    elif houses:
        state = Text(f" {'⌂' * houses}" if roomy and houses < 6 else f"⌂{houses}", "bold green")
    else:
        state = Text()
    return Text.assemble((f"[{letters(table.names)[owner]}]", f"bold {seat_colour(owner)}"), state)


def figure(board: Board, amount: int, width: int) -> str:
    """Money as fully as `width` allows: `$1,200`, `1200`, `12k`. It is never cut short."""
    forms = [printable(board.money(amount)), str(amount)]
    forms += [f"{amount // 1000**power}{unit}" for power, unit in enumerate("kMBT", start=1)]
    return next((form for form in forms if cell_len(form) <= width), forms[-1])
