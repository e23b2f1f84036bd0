"""TOML boards, which can say everything that a board can."""

import re
import tomllib
from collections import Counter
from typing import Any, Final

from rollick.core.nesting import excess
from rollick.core.text import printable
from rollick.games.monopoly.boards.cards import EFFECTS
from rollick.games.monopoly.boards.data import SETTINGS, board_to_write
from rollick.games.monopoly.boards.faults import Faults, Place, Route
from rollick.games.monopoly.boards.targets import TARGETS, following_renames
from rollick.games.monopoly.rules.board import CLASSIC, HKU, Board

_KEY: Final = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_TOKEN: Final = re.compile(
    r'#.*|"""(?:[^\\]|\\[\s\S])*?"{3,5}|' r"'''[\s\S]*?'{3,5}|" rf"{_KEY}|[\[\]{{}},=\n]"
)

_OPENING: Final = """\
# A Rollick board. Change it in any text editor, then run: rollick board check FILE
# Text goes in "straight quotes", and each { ... } stays on one line, with a comma after it.
"""
_CELLS_HELP: Final = """
# The cells, clockwise from Go: 12 to 120 of them.
# Types: street, railroad, utility, go, tax, card, jail, go_to_jail, free_parking."""
_RENT_HELP: Final = {
    HKU: "# Each house doubles a street's rent.",
    CLASSIC: """\
# A street's rents: bare, with 1, 2, 3 and 4 houses, with a hotel. A railroad's: by how many
# of its group the owner has. A utility's: likewise, as multiples of the roll.""",
}
_GROUPS_HELP: Final = '\n# A colour is a word such as "teal", or a code such as "#0f9b9b".'
_DECKS_HELP: Final = """
# Delete the decks to get the edition's usual ones, fitted to your cells.
# A card's text is optional, and {amount} in it stands for the card's amount.
# The cell of an advance is a name in quotes, or a number from 0. The effects and their keys:"""
_TABLE_HELP: Final = {
    "rules": "The house rules that this board is played by. 'rollick rules GAME' lists them.",
    "words": "The print-out's fixed words, in your own.",
    TARGETS: "Where the cards' cells stood, so that you can rename them. Leave this as it is.",
}
_NO_RULES_HELP: Final = """
# For house rules, add [rules] here, and below it lines such as cash = 2000."""
# The keys of the board that a table swallows when its heading is typed above them.
_SWALLOWED: Final = {
    "rules": (*SETTINGS, "cells", "groups", "decks"),
    "words": ("cells", "groups", "decks"),
}


def read_toml(text: str, faults: Faults) -> dict[str, Any]:
    if found := excess(text):
        raise faults.fatal(found.trouble, found.line)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise faults.fatal(*_syntax_fault(str(error), text)) from None
    freed = _free_swallowed(data)
    faults.find_places = lambda: {
        route[1:] if route[:2] in freed else route: place
        for route, place in _Scanner(text).scan().items()
    }
    return following_renames(data, faults)


def _free_swallowed(data: dict[str, Any]) -> list[Route]:
    """Move those keys back to the board, and say where they were."""
    freed: list[Route] = []
    for name, keys in _SWALLOWED.items():
        table = data.get(name)
        for key in keys:
            if not isinstance(table, dict) or key not in table or key in data:
                continue
            if name == "rules" or isinstance(table[key], list):  # `cells` may be a word too
                data[key] = table.pop(key)
                freed.append((name, key))
    return freed


def _syntax_fault(error: str, text: str) -> tuple[str, int]:
    lines = text.rstrip().split("\n")
    found = re.search(r"\(at line (\d+), column \d+\)$", error)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    hint = "Put text in quotes, and write figures in plain digits, such as 1200."
    if re.search("[“”‘’]", lines[line - 1]):
        hint = 'Use straight quotes ("), not curly ones.'
    elif re.match(r"\s*\w+( \w+)+ *=", lines[line - 1][:200]):
        hint = 'Put a key of several words in quotes, as in "Title deed" = "Titre".'
    elif "Unclosed array" in error or not found:
        hint = "A comma or a closing bracket may be missing here or on the line before."
    elif re.search("twice|overwrite|Duplicate", error):
        hint = "Give each key once."
    problem = printable(error.partition(" (at ")[0][:100])
    return f"This is not valid TOML: {problem[:1].lower()}{problem[1:]}. {hint}", line


class _Scanner:
    """Finds the line of each value in valid TOML, which neither tomllib nor tomlkit reports."""

    def __init__(self, text: str) -> None:
        self.tokens = (found[0] for found in _TOKEN.finditer(text) if found[0][0] != "#")
        self.token = ""
        self.line = 1
        self.places: dict[Route, Place] = {}
        self.repeats: Counter[Route] = Counter()  # how often each [[header]] has come

    def scan(self) -> dict[Route, Place]:
        table: Route = ()
        while self._step():
            if self.token == "[":
                table = self._header()
            elif self.token not in ("\n", "]"):
                self._value((*table, *self._key()), ends=("\n",))
        return self.places

    def _step(self) -> str:
        self.line += self.token.count("\n")
        self.token = next(self.tokens, "")
        return self.token

    def _key(self) -> list[str]:
        parts = []
        while self.token not in ("=", "]", ""):
            parts.append(self.token.strip("\"'"))
            self._step()
        return parts

    def _header(self) -> Route:
        repeated = self._step() == "["
        if repeated:
            self._step()
        route: Route = ()
        parts = self._key()
        for depth, part in enumerate(parts, start=1):
            route = (*route, part)
            if repeated and depth == len(parts):
                self.repeats[route] += 1
            if route in self.repeats:
                route = (*route, self.repeats[route] - 1)
        self._note(route)
        return route

    def _value(self, route: Route, ends: tuple[str, ...]) -> None:
        """Read up to and including the token that ends the value."""
        while self._step() and self.token not in ends:
            if self.token != "\n":
                self._note(route)
            if self.token == "[":
                index = 0
                while self.token not in ("]", ""):
                    self._value((*route, index), ends=(",", "]"))
                    index += 1
            elif self.token == "{":
                while self.token not in ("}", "") and self._step() != "}":
                    self._value((*route, *self._key()), ends=(",", "}"))

    def _note(self, route: Route) -> None:
        for end in range(1, min(len(route), 5) + 1):  # nothing in a board lies deeper
            self.places.setdefault(route[:end], Place(self.line))


def render_toml(board: Board) -> str:
    """One line to a cell, group or card, with enough comments to edit it by."""
    data = board_to_write(board)
    lines = [_OPENING, *(_pair(key, data[key]) for key in SETTINGS)]
    lines += [_CELLS_HELP, _RENT_HELP[board.edition], "cells = ["]
    lines += [f"{_row(cell)}  # {index}" for index, cell in enumerate(data["cells"])]
    lines.append("]")
    if board.groups:
        lines += [_GROUPS_HELP, "groups = [", *map(_row, data["groups"]), "]"]
    lines += _table("rules", data) or [_NO_RULES_HELP]
    lines += _table("words", data)
    if board.decks:
        lines.append(_DECKS_HELP)
        lines += [
            f"#   {name:<18} {', '.join(keys)}".rstrip() for name, (keys, _) in EFFECTS.items()
        ]
    for deck in data["decks"]:
        lines += ["", "[[decks]]", _pair("name", deck["name"])]
        lines += ["cards = [", *map(_row, deck["cards"]), "]"]
    return "\n".join([*lines, *_table(TARGETS, data)]) + "\n"


def _table(name: str, data: dict[str, Any]) -> list[str]:
    pairs = [_pair(k, "none" if v is None else v) for k, v in data.get(name, {}).items()]
    return ["", f"# {_TABLE_HELP[name]}", f"[{name}]", *pairs] if pairs else []


def _row(values: dict[str, Any]) -> str:
    return f"    {{ {', '.join(_pair(key, value) for key, value in values.items())} }},"


def _pair(key: str, value: Any) -> str:
    import tomlkit

    return f"{tomlkit.key(key).as_string()} = {tomlkit.item(value).as_string()}"
