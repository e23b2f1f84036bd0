"""A draft with faults as a file, which opens again with the same faults."""

import csv
import io
import re
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.text import without_formulas
from rollick.games.monopoly.boards import edition_of, format_of
from rollick.games.monopoly.boards.columns import LADDER
from rollick.games.monopoly.boards.data import SETTINGS, UNNAMED
from rollick.games.monopoly.boards.text_writer import Values, table_rows
from rollick.games.monopoly.boards.words import folded
from rollick.games.monopoly.rules.board import CLASSIC, Board
from rollick.games.monopoly.workshop.web.draft import Draft, data_of
from rollick.games.monopoly.workshop.web.opening import open_board

_PARTS: Final = {
    **{key: f"the board's {key.replace('_', ' ')}" for key in SETTINGS},
    "groups": "the colours",
    "decks": "the board's own cards",
    "rules": "the house rules",
    "words": "your own words for the print-out",
}


def render_draft(draft: Draft, format: str) -> bytes:
    data = _data(draft)
    if format_of(f"board.{format}") == "toml":
        import tomlkit

        return tomlkit.dumps(data).encode()
    table = table_rows([_record(cell, draft.edition) for cell in data["cells"]], draft.edition)
    if format == "xlsx":
        from openpyxl.utils.exceptions import IllegalCharacterError

        from rollick.games.monopoly.boards.xlsx_file import workbook_of

        try:
            return workbook_of(table, data)
        except IllegalCharacterError:
            raise BadInput("A spreadsheet cannot hold a control character. Remove it.") from None
    if format != "csv":
        raise BadInput("This format cannot hold a board that has faults. Mend them first.")
    file = io.StringIO()
    csv.writer(file).writerows(map(without_formulas, table))
    return file.getvalue().encode("utf-8-sig")


def draft_losses(draft: Draft, format: str) -> list[str]:
    """What `render_draft` would lose, in phrases, found by opening its result."""
    content = render_draft(draft, format)
    try:
        again, _ = open_board(content, f"board.{format}")
    except BadInput:
        raise BadInput("With these faults, such a file would not open again.") from None
    data, copy = _data(draft), _data(again)
    usual = Board(UNNAMED, draft.edition, ())
    copy |= {key: getattr(usual, key) for key in SETTINGS if copy[key] == ""}
    typed = {key: value for key, value in data.items() if value not in ("", [])}
    lost = [phrase for key, phrase in _PARTS.items() if typed.get(key) not in (None, copy.get(key))]
    changed = [
        str(index)
        for index, cell in enumerate(data["cells"])
        if index >= len(copy["cells"]) or not _holds(copy["cells"][index], cell)
    ]
    return lost + [f"what is typed in cell {', '.join(changed)}"] * bool(changed)


def _holds(copy: dict[str, Any], cell: dict[str, Any]) -> bool:
    return all(folded(str(value)) == folded(str(copy.get(key))) for key, value in cell.items())


def _record(cell: dict[str, Any], edition: str) -> Values:
    values = {key: value for key, value in cell.items() if key not in ("rent", "tax")}
    if "tax" in cell:
        values.setdefault("price", cell["tax"])
    rents = cell.get("rent", [])
    if edition == CLASSIC and len(rents) <= len(LADDER):
        return values | dict(zip(LADDER, rents, strict=False))
    return values | {"rent": rents[0] if len(rents) == 1 else "/".join(map(str, rents))}


def _data(draft: Draft) -> dict[str, Any]:
    """With figures as numbers, and each card's target by its name if no other cell has that."""
    data = data_of(draft)
    data["edition"] = edition_of(draft.edition)
    names = [folded(row.name) for row in draft.rows]
    aims = {
        index: row.name
        for index, row in enumerate(draft.rows)
        if names.count(names[index]) == 1 and any(map(str.isalpha, row.name))
    }
    for deck in data.get("decks", ()):
        deck["cards"] = [_flat(card) for card in deck["cards"]]
        for card in (card for card in deck["cards"] if "cell" in card):
            card["cell"] = aims.get(card["cell"], card["cell"])
    for cell in data["cells"]:
        cell |= {key: _plain(cell[key]) for key in ("price", "house_cost", "tax") if key in cell}
        if "rent" in cell:
            cell["rent"] = [_plain(step) for step in cell["rent"]]
    data |= {key: _plain(data[key]) for key in ("jail_fine", "houses", "hotels")}
    data["rules"] = _flat(data["rules"])
    return {key: value for key, value in data.items() if value != {}}


def _flat(table: dict[str, Any]) -> dict[str, str | int]:
    return {key: _plain(value) for key, value in table.items() if value != ""}


def _plain(value: object) -> str | int:
    text = "none" if value is None else str(value)
    if isinstance(value, bool):
        return value
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text
