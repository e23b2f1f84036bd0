"""An uploaded file as a draft, faults and all, with everything that the file held."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from msgspec.structs import replace

from rollick.core.files import shown
from rollick.core.rules import rule_key
from rollick.core.text import counted, listed
from rollick.games.monopoly.boards import COLUMN_MEANINGS, BadBoard, Reading, TypedRow, read_sheet
from rollick.games.monopoly.boards.cards import CARD_KEYS, EFFECTS
from rollick.games.monopoly.boards.cells import MAX_CELLS
from rollick.games.monopoly.boards.data import SETTINGS
from rollick.games.monopoly.boards.faults import Fault, Faults
from rollick.games.monopoly.boards.fields import Fields
from rollick.games.monopoly.boards.own_rules import read_rules, read_words
from rollick.games.monopoly.boards.words import edition_named, folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES
from rollick.games.monopoly.workshop.web.draft import (
    FIELDS,
    TYPES,
    Colour,
    Draft,
    DraftDeck,
    DraftRow,
    appraised,
    draft_of,
)

_MOST_ROWS: Final = 2 * MAX_CELLS  # more is no board with a few cells too many
_LONGEST_FIELD: Final = 80
_MOST_NOTES: Final = 100
_PRICED: Final = (*model.LAND, model.TAX)
# The keys that a draft has a place for. A fault at any other would take its value with it.
_HELD: Final = {
    *(None, *SETTINGS, "cells", "groups", "decks", "cards", "rules", "words"),
    *("type", *FIELDS, *COLUMN_MEANINGS, "effect", "text", *CARD_KEYS),
}


def open_board(content: bytes, filename: str) -> tuple[Draft, list[str]]:
    """The draft, and what to tell of it. Raises BadBoard if the file itself must be mended."""
    reading = read_sheet(content, filename)
    if draft := _draft(reading):
        return draft, _notes(reading, draft)
    raise BadBoard(shown(filename), reading.faults)


def open_sheet(content: bytes, filename: str, columns: Sequence[str | None]) -> dict[str, Any]:
    """The same, with the file's table. There is no draft while its columns make no board."""
    reading = read_sheet(content, filename, columns)
    draft = _draft(reading)
    if not draft and not reading.grid:
        raise BadBoard(shown(filename), reading.faults)
    sheet = {
        "grid": [[field[:_LONGEST_FIELD] for field in row] for row in reading.grid[:_MOST_ROWS]],
        "lines": reading.lines[:_MOST_ROWS],
        "header_rows": reading.header_rows,
        "columns": reading.columns,
        "meanings": COLUMN_MEANINGS,
        "in_doubt": not draft or _is_in_doubt(reading),
        "summary": _summary(draft) if draft else "",
        "faults": [] if draft else [*map(_told, reading.faults[:_MOST_NOTES])],
    }
    notes = _notes(reading, draft) if draft else reading.notes
    is_sound = bool(draft and appraised(draft)[0])
    return {
        "draft": draft,
        "notes": notes,
        "sound": is_sound,
        "sheet": sheet if reading.grid else None,
    }


def _is_in_doubt(reading: Reading) -> bool:
    """Faults in the table as a whole, or in most of its rows, may come of a misread column."""
    general = any(f.cell is None and f.key in (None, "cells") for f in reading.faults)
    rows = {fault.cell for fault in reading.faults}
    return bool(reading.notes) or general or 2 * len(rows) > len(reading.rows)


def _draft(reading: Reading) -> Draft | None:
    typed = [_row(row, id) for id, row in enumerate(reading.rows)]
    if reading.board:
        draft = draft_of(reading.board)
        if len(typed) == len(draft.rows):
            draft.rows = [*map(_with_spare_figures, draft.rows, typed)]
        return draft
    data = reading.data
    edition = edition_named(_text(data.get("edition")))
    if not edition or not 0 < len(typed) <= _MOST_ROWS or _would_be_lost(reading):
        return None
    spots = {(fault.cell, fault.key) for fault in reading.faults}
    board = Fields(data, (), "the board", Faults(""))
    return Draft(
        **{key: _text(data.get(key)) for key in SETTINGS} | {"edition": edition},
        rows=[_unsettled(row, spots) for row in typed],
        groups=[
            Colour(name=_text(group.get("name")), colour=_text(group.get("colour")))
            for group in _tables(data.get("groups"))
        ],
        decks=[_deck(deck, typed) for deck in _tables(data["decks"])] if "decks" in data else None,
        rules=_rules(board, edition),
        words=read_words(board),
    )


def _would_be_lost(reading: Reading) -> bool:
    """Whether a file of keys has one that is misspelt. A table's strays are shown in its sheet."""
    own = [table for key in ("rules", "words") for table in _tables([reading.data.get(key)])]
    keys = _HELD.union(*own)
    return not reading.grid and any(fault.key not in keys for fault in reading.faults)


def _row(row: TypedRow, id: int) -> DraftRow:
    fields = {key: getattr(row, key) for key in ("type", "name", *FIELDS)}
    # A gap is marked, so that the figures after it keep their places.
    rents = [step or "?" for step in row.rent] if any(row.rent) else []
    return DraftRow(id=id, **fields | {"rent": " ".join(rents)})


def _with_spare_figures(row: DraftRow, typed: DraftRow) -> DraftRow:
    """What its type has no use for is kept, in case the type is changed."""
    spare = () if row.type in _PRICED else ("price", "rent", "house_cost", "tax")
    return replace(row, **{key: getattr(typed, key) for key in spare})


def _unsettled(row: DraftRow, faults: set[tuple[int | None, str | None]]) -> DraftRow:
    """A row whose type does not fit its figures has its type left open, so that they show."""
    has_figures = row.price or row.rent or row.tax
    at_fault = any((row.id, key) in faults for key in ("type", "price", "rent", "tax"))
    if row.type in TYPES and row.type not in _PRICED and has_figures and at_fault:
        row = replace(row, type="", deck="")
    if row.type in TYPES:
        return row
    return replace(row, price=row.price or row.tax, tax=row.tax or row.price)


def _deck(deck: dict[str, Any], rows: list[DraftRow]) -> DraftDeck:
    cards = [_card(card, rows) for card in _tables(deck.get("cards"))]
    return DraftDeck(name=_text(deck.get("name")), cards=cards)


def _card(data: dict[str, Any], rows: list[DraftRow]) -> dict[str, Any]:
    keys = ("effect", *CARD_KEYS, "text")
    card: dict[str, Any] = {key: text for key in keys if (text := _text(data.get(key)))}
    word = card.get("effect", "")
    card["effect"] = next((effect for effect in EFFECTS if folded(effect) == folded(word)), word)
    if target := card.get("cell"):
        found = [row.id for row in rows if str(row.id) == target.strip()]
        found = found or [row.id for row in rows if folded(row.name) == folded(target)]
        card["cell"] = found[0] if len(found) == 1 else target
    return card


def _rules(board: Fields, edition: str) -> dict[str, Any]:
    """Those that the page has a field for. One that cannot be read stays as it was typed."""
    known = {rule.key for rule in HOUSE_RULES[edition]}
    typed = {
        rule_key(key): _text(value)
        for table in _tables([board.data.get("rules")])
        for key, value in table.items()
        if rule_key(key) in known and value != ""
    }
    return typed | read_rules(board, model.Board("", edition, ()))


def _notes(reading: Reading, draft: Draft) -> list[str]:
    """What was inferred or passed over, and each fault of the file that the draft will not show."""
    shown_again = [] if reading.board else appraised(draft)[1]
    messages = {message for _, message in shown_again}
    fields = {route[1:3] for route, _ in shown_again if route[:1] == ("cells",)}
    told = [
        _told(fault)
        for fault in reading.faults
        if fault.message not in messages and (fault.cell, fault.key) not in fields
    ]
    return [*reading.notes, *told[:_MOST_NOTES]]


def _told(fault: Fault) -> str:
    return f"In {fault.where}: {fault.message}" if fault.where else fault.message


def _summary(draft: Draft) -> str:
    kinds = Counter(row.type for row in draft.rows)
    nouns = {kind: kind for kind in _PRICED} | {model.CARD: "card cell"}
    parts = [counted(kinds[kind], noun) for kind, noun in nouns.items() if kinds[kind]]
    summary = counted(len(draft.rows), "cell") + (f", with {listed(parts)}." if parts else ".")
    faults = len(appraised(draft)[1])
    return f"{summary} {counted(faults, 'fault')} to mend." if faults else summary


def _tables(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _text(value: object) -> str:
    return "" if value is None else str(value)
