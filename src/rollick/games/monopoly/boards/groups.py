"""A board's groups and their colours."""

import colorsys
import difflib
import math
import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from rollick.core.text import quoted
from rollick.games.monopoly.boards.fields import Fields, named
from rollick.games.monopoly.boards.vocabulary import colour_named
from rollick.games.monopoly.boards.words import folded
from rollick.games.monopoly.rules.board import LAND, RAILROAD, STREET, UTILITY, Board, Cell, Group

USUAL_GROUP: Final = {RAILROAD: "Railroads", UTILITY: "Utilities"}
_KIND_COLOURS: Final = {RAILROAD: "#4a4a4a", UTILITY: "#a8b5b2"}
_STREET_COLOURS: Final = {
    "brown": "#955436",
    "lightblue": "#aae0fa",
    "pink": "#d93a96",
    "orange": "#f7941d",
    "red": "#ed1b24",
    "yellow": "#fef200",
    "green": "#1fb25a",
    "darkblue": "#0072bb",
    "purple": "#7b3fa0",
    "teal": "#0f9b9b",
    "lime": "#a4d233",
    "navy": "#1b2a6b",
    "gold": "#d4a017",
    "maroon": "#7d1d2f",
    "violet": "#b48be0",
    "olive": "#77772a",
}
_COLOURS: Final = _STREET_COLOURS | {
    "blue": "#0072bb",
    "skyblue": "#aae0fa",
    "cyan": "#22c3e6",
    "magenta": "#d93a96",
    "lightgreen": "#9be3a5",
    "darkgreen": "#12663a",
    "darkpurple": "#4b2070",
    "black": "#000000",
    "white": "#ffffff",
    "grey": "#8c8c8c",
    "gray": "#8c8c8c",
    "silver": "#c0c0c0",
}


def listed_colours(board: Fields) -> dict[str, str]:
    """The groups that the file lists, each with its colour if it gives one."""
    colours: dict[str, str] = {}
    for index, data in enumerate(board.items("groups")):
        group = Fields(data, ("groups", index), f"group {index + 1}", board.faults)
        group.allow(("name", "colour"))
        name = group.text("name")
        if name and named(name, colours):
            group.fault("name", f"The group {quoted(name)} is listed twice. Keep one.")
        elif name:
            colours[name] = _colour(group)
    return colours


def _colour(group: Fields) -> str:
    given = group.text("colour", "")
    word = folded(given)
    if not word:
        return ""
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", word):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
    word = word if word in _COLOURS else folded(colour_named(given)) or word
    if word not in _COLOURS:
        hint = "Use a plain word such as red or light blue, or a code such as #1fb25a."
        group.fault("colour", f"{quoted(given)} is not a colour. {hint}")
    return _COLOURS.get(word, "")


def nearest_colour(code: str) -> str:
    """The name of the usual group that `7a4a2a` looks most like."""

    def distance(name: str) -> float:
        return math.dist(bytes.fromhex(code), bytes.fromhex(_STREET_COLOURS[name][1:]))

    name = min(_STREET_COLOURS, key=distance).replace("navy", "darkblue")
    return name.replace("blue", " blue").title()


def groups_of(cells: Sequence[Cell], colours: dict[str, str]) -> tuple[Group, ...]:
    """The groups in use, streets first. One with no colour takes its name's, or a spare one."""
    kinds = {c.group: kind for kind in LAND for c in cells if c.kind == kind and c.group}
    chosen = {
        name: colours.get(name) or (_COLOURS.get(folded(name)) if kind == STREET else None)
        for name, kind in kinds.items()
    }
    spare = (colour for colour in _palette(len(kinds)) if colour not in chosen.values())
    return tuple(
        Group(name, chosen[name] or _KIND_COLOURS.get(kind) or next(spare))
        for name, kind in kinds.items()
    )


class Stray(NamedTuple):
    """A street that a slip of the pen has probably put in a group of its own."""

    cell: int
    trouble: str
    remedy: str


def strays(board: Board) -> list[Stray]:
    """Each street alone in a group that is spelt almost as a neighbouring street's is."""
    streets = [(n, cell) for n, cell in enumerate(board.cells) if cell.kind == STREET]
    groups = [cell.group for _, cell in streets]
    found = []
    for place, (index, cell) in enumerate(streets):
        if groups.count(cell.group) > 1:
            continue
        beside = groups[max(place - 1, 0) : place + 2]
        if meant := next((group for group in beside if _is_slip(cell.group, group)), None):
            trouble = f"{cell.name} is the only street in the group {quoted(cell.group)}."
            remedy = f"If that should be {quoted(meant)}, correct it."
            found.append(Stray(index, trouble, remedy))
    return found


def _is_slip(name: str, other: str) -> bool:
    # `Zone B` is no slip for `Zone A`, nor `Group 2` for `Group 1`.
    first, second = (folded(re.sub(r"\d|\b(\w|[IVX]+)\b", "", text)) for text in (name, other))
    if first == second or min(len(first), len(second)) < 2:
        return False
    edits = difflib.SequenceMatcher(None, first, second).get_opcodes()
    letters = sum(max(b - a, d - c) for edit, a, b, c, d in edits if edit != "equal")
    return letters == 1 or sorted(first) == sorted(second)


def _palette(count: int) -> list[str]:
    # Past the named colours, the golden angle keeps each hue far from the last.
    mixed = (colorsys.hsv_to_rgb(n * 0.382 % 1, 0.6, 0.9 - n % 3 * 0.15) for n in range(count))
    codes = ("#" + bytes(int(part * 255) for part in colour).hex() for colour in mixed)
    return [*_STREET_COLOURS.values(), *codes]
