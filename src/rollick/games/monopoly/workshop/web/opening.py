"""An uploaded file as a draft, even with faults, so long as the table can show and mend them."""

from contextlib import suppress
from typing import Any

from rollick.core.decoding import shaped
from rollick.core.errors import BadInput
from rollick.games.monopoly.boards import BadBoard, edition_of, parse_with_notes, unchecked_data
from rollick.games.monopoly.boards.words import cell_type
from rollick.games.monopoly.rules.board import CARD
from rollick.games.monopoly.workshop.web.draft import Draft, design_of, draft_of


def open_board(content: bytes, filename: str) -> tuple[Draft, list[str]]:
    """The draft, and what to tell of it. Raises BadBoard if the file itself must be mended."""
    try:
        board, notes = parse_with_notes(content, filename)
    except BadBoard as error:
        with suppress(BadInput):
            draft = _as_typed(unchecked_data(content, filename))
            # The same faults in the same fields, or the table would hide something that is lost.
            if _same_faults(draft, error):
                return draft, ["This board has faults. Each is shown under its cell."]
        raise
    return draft_of(board), notes


def _same_faults(draft: Draft, of_file: BadBoard) -> bool:
    spots = [(fault.cell, fault.key) for fault in of_file.faults]
    try:
        design_of(draft)
    except BadBoard as error:
        same = {(fault.cell, fault.key) for fault in error.faults} == set(spots)
        return same and all(cell is not None for cell, _ in spots)
    return False


def _as_typed(data: object) -> Draft:
    board = dict(shaped(data, dict[str, Any], "The board"))
    cells = shaped(board.pop("cells", None), list[dict[str, Any]], "The cells")
    fields = {
        key: value if key in ("groups", "decks") else _text(value) for key, value in board.items()
    }
    fields["edition"] = edition_of(fields.get("edition", ""))
    fields["rows"] = [_row(cell, id) for id, cell in enumerate(cells)]
    return shaped(fields, Draft, "The board")


def _row(cell: dict[str, Any], id: int) -> dict[str, Any]:
    row = {key: _text(value) for key, value in cell.items()}
    kind, deck = cell_type(row.get("type", "")) or (row.get("type", ""), "")
    if kind == CARD:
        row["deck"] = row.get("deck") or deck or row.get("name", "")
    return row | {"id": id, "type": kind}


def _text(value: object) -> str:
    """A gap in a list is marked, so that the figures after it keep their places."""
    if isinstance(value, list):
        return " ".join("?" if step in ("", None) else str(step) for step in value)
    return "" if value is None else str(value)
