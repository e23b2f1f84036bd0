"""A card from its file, however that was typed or saved, or else every fault with its line."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final, NamedTuple

from rollick.core.charsets import guessed_text
from rollick.core.errors import BadInput, NotText
from rollick.core.files import shown
from rollick.core.nesting import excess
from rollick.core.text import quoted, tidy, whole_number
from rollick.core.toml_lines import Route, lines_of_values, syntax_fault
from rollick.games.yahtzee.rules.design import CardDesign, as_key
from rollick.games.yahtzee.rules.design_data import (
    MOST_BOXES,
    CardFault,
    design_from,
    doubts,
    faults,
)
from rollick.games.yahtzee.scorecards.retyping import retyped

_DOCUMENTS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_MOST_KB: Final = 100  # many times a full card with its comments
_MOST_FAULTS: Final = 200
_CARDS_OWN: Final = ("dice", "rolls", "upper_bonus", "boxes")


class LineFault(NamedTuple):
    message: str
    line: int | None = None

    def told(self, source: str) -> str:
        return f"{source}{f', line {self.line}' if self.line else ''}: {self.message}"


class BadScorecard(BadInput):
    """A card that cannot be played, with every fault found."""

    def __init__(self, source: str, faults: Iterable[LineFault]) -> None:
        self.source = source
        self.faults = tuple(faults)
        super().__init__(source, self.faults)  # so that it can be pickled

    def __str__(self) -> str:
        return "\n".join(fault.told(self.source) for fault in self.faults)


class CardFile(NamedTuple):
    design: CardDesign
    warnings: list[LineFault]


def read_card(content: bytes, filename: str) -> CardFile:
    """Raises BadScorecard."""
    source = shown(filename)
    if content.startswith(_DOCUMENTS):
        trouble = "A scorecard is plain text, as 'rollick scorecard new' writes it. Save it so."
        raise BadScorecard(source, [LineFault(trouble)])
    if len(content) > _MOST_KB * 1024:
        trouble = f"It is over the limit of {_MOST_KB} KB. A card has 1 to {MOST_BOXES} boxes."
        raise BadScorecard(source, [LineFault(trouble)])
    try:
        text, note = guessed_text(content)
    except NotText as error:
        trouble = "This is not UTF-8 text. Save the file as UTF-8."
        raise BadScorecard(source, [LineFault(trouble, error.line)]) from None
    typed, text = _parsed(text.rstrip("\x1a\0"), source)
    lines = {_usual_route(route): line for route, line in lines_of_values(text).items()}
    found: list[CardFault] = []
    data = _usual(typed, (), found)
    _free_swallowed(data, lines, text)
    if found := found + faults(data):
        raise BadScorecard(source, _placed(found, lines))
    design = design_from(data)
    return CardFile(design, [LineFault(note)] * bool(note) + _placed(doubts(design), lines))


def _parsed(text: str, source: str) -> tuple[dict[str, Any], str]:
    """The data, and the text in which to look for its lines."""
    if too_much := excess(text):
        raise BadScorecard(source, [LineFault(too_much.trouble, too_much.line)])
    with suppress(ValueError):
        return tomllib.loads(text), text
    joined = retyped(text, joined=True)
    try:
        return tomllib.loads(joined), retyped(text, joined=False)
    except (ValueError, RecursionError) as error:
        raise BadScorecard(source, [LineFault(*syntax_fault(str(error), joined))]) from None


def _usual(value: Any, route: Route, found: list[CardFault]) -> Any:
    """`value` as the format spells it. What makes no sense is left for the checks to name."""
    key = route[-1] if route else None
    if isinstance(value, dict):
        table = {}
        for typed, item in value.items():
            if (name := as_key(typed)) in table:
                found.append(CardFault((*route, name), f"{quoted(typed)} is given twice."))
            elif not (name == "name" and item == ""):
                table[name] = _usual(item, (*route, name), found)
        if route[:1] == ("boxes",) and len(route) == 2 and isinstance(table.get("name"), str):
            words = re.findall(r"\w+", re.sub("['’]", "", table["name"]))
            table = {"key": " ".join(words)} | table if words else table
        return table
    if key in ("alike", "faces") and isinstance(value, str | int | float):
        value = re.findall(r"[^\s,+]+", value) if isinstance(value, str) else [value]
    if isinstance(value, list):
        return [_usual(item, (*route, index), found) for index, item in enumerate(value)]
    if key in ("name", "key"):
        is_text = isinstance(value, str) or (type(value) is int and abs(value) < 10**9)
        return tidy(str(value)) if is_text else value
    if isinstance(value, str):
        number = whole_number(value)
        return tidy(value).lower() if number is None else number
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _usual_route(route: Route) -> Route:
    return tuple(as_key(step) if isinstance(step, str) else step for step in route)


def _free_swallowed(data: dict[str, Any], lines: dict[Route, int], text: str) -> None:
    """Give back to the card its keys that were typed below `[upper_bonus]` or `[[boxes]]`."""
    boxes = data.get("boxes")
    tables: dict[Route, Any] = {("upper_bonus",): data.get("upper_bonus")}
    if isinstance(boxes, list) and boxes:
        tables["boxes", len(boxes) - 1] = boxes[-1]
    for route, table in tables.items():
        opening = text.split("\n")[lines.get(route, 1) - 1].strip()
        if not isinstance(table, dict) or not opening.startswith("[") or "{" in opening:
            continue  # between braces, `dice = 3` is a mistake of that box
        for key in list(table):
            if key not in data and (key in _CARDS_OWN or (key == "name" and len(route) == 1)):
                data[key] = table.pop(key)
                inside = (path for path in list(lines) if path[: len(route) + 1] == (*route, key))
                lines.update({path[len(route) :]: lines[path] for path in inside})


def _placed(found: list[CardFault], lines: dict[Route, int]) -> list[LineFault]:
    """What is missing has the line of the table that lacks it."""
    placed = []
    for fault in found[:_MOST_FAULTS]:
        routes = (fault.path[:end] for end in range(len(fault.path), 0, -1))
        placed.append(LineFault(fault.message, next(filter(None, map(lines.get, routes)), None)))
    placed.sort(key=lambda fault: fault.line or 0)
    if len(found) > _MOST_FAULTS:
        placed.append(LineFault(f"Reading stopped after {_MOST_FAULTS} faults. Is this a card?"))
    return placed
