"""TOML boards, which can say everything that a board can."""

import tomllib
from typing import Any, Final

from rollick.core.nesting import excess
from rollick.core.toml_lines import Route, lines_of_values, syntax_fault
from rollick.games.monopoly.boards.cards import EFFECTS
from rollick.games.monopoly.boards.data import SETTINGS, board_to_write
from rollick.games.monopoly.boards.faults import Faults, Place
from rollick.games.monopoly.boards.targets import TARGETS, following_renames
from rollick.games.monopoly.rules.board import CLASSIC, HKU, Board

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
        raise faults.fatal(*syntax_fault(str(error), text)) from None
    freed = _free_swallowed(data)
    faults.find_places = lambda: {
        route[1:] if route[:2] in freed else route: Place(line)
        for route, line in lines_of_values(text).items()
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
