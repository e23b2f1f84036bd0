"""Spreadsheet boards: a sheet of cells, and optional ones for all else that a board has."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

import openpyxl
from openpyxl.styles import Font, PatternFill

from rollick.core.rules import RuleValue
from rollick.core.text import listed, quoted
from rollick.core.toml_lines import Route
from rollick.games.monopoly.boards.cards import CARD_KEYS
from rollick.games.monopoly.boards.columns import header_columns, heading_of
from rollick.games.monopoly.boards.data import SETTINGS, board_to_write
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.rule_sheets import rules_in, words_in
from rollick.games.monopoly.boards.table import TableRow, read_table
from rollick.games.monopoly.boards.targets import TARGETS, following_renames
from rollick.games.monopoly.boards.text_writer import cell_values, table_rows
from rollick.games.monopoly.boards.words import cell_type, edition_named, folded
from rollick.games.monopoly.boards.workbook import read_sheets
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES

_CARD_COLUMNS: Final = ("deck", "effect", *CARD_KEYS, "text")
_TARGET_COLUMNS: Final = ["A card's cell", "Where it stood"]


def read_xlsx(content: bytes, faults: Faults) -> dict[str, Any]:
    sheets = {folded(title): rows for title, rows in read_sheets(content, faults).items()}
    settings, groups, cards = (sheets.pop(title, []) for title in ("settings", "groups", "cards"))
    data = _settings(settings, faults)
    # A sheet of words, with its Go and its Chance, can look much like one of cells.
    likely = [sheet for title, sheet in sheets.items() if title != "words" and sheet]
    rows = sheets.get("board") or max(likely or sheets.values(), key=_likeness_to_cells, default=[])
    beside = {title: sheet for title, sheet in sheets.items() if sheet is not rows}
    rows = [row for row in rows if not _is_comment(row)]
    edition = edition_named(data.get("edition", "")) or ""
    data = read_table(rows, faults, edition, own_decks=bool(cards[1:])) | data
    data.setdefault("name", _title(rows))
    if groups:
        data["groups"] = [
            _record(row, groups[0], ("groups", index), faults)
            for index, row in enumerate(groups[1:])
        ]
    if cards[1:]:
        data["decks"] = _decks(cards, faults)
    for key, read in (("rules", rules_in), ("words", words_in)):
        # One that is added beside the blank one of a new workbook may get the name Rules1.
        for title in sorted(beside, key=len):
            if key not in data and re.fullmatch(rf"(house)?{key}\d*", title):
                data |= {key: table} if (table := read(beside.pop(title), faults)) else {}
    data[TARGETS] = {row.at(0): row.at(1) for row in beside.pop(TARGETS, [])[1:]}
    if others := [quoted(sheet[0].sheet) for sheet in beside.values() if sheet]:
        faults.notes.append(
            f"Nothing was read from {listed(others)}. Beside the cells, only sheets called"
            " Groups, Cards, Settings, Rules and Words count."
        )
    return following_renames(data, faults)


def _title(rows: Sequence[TableRow]) -> str:
    """The words alone in the top row, if a header follows and they could be a board's name."""
    if not any(header_columns(row.fields) for row in rows[1:12]):
        return ""
    title, *rest = filter(None, rows[0].fields)
    return "" if rest or rows[0].troubles or text_trouble(title) else title


def _likeness_to_cells(rows: Sequence[TableRow]) -> int:
    typed = sum(any(map(cell_type, row.fields[:4])) for row in rows[:12])
    return typed + 20 * any(header_columns(row.fields) for row in rows[:12])


def _is_comment(row: TableRow) -> bool:
    first, *rest = filter(None, row.fields)
    is_name = first[1:2].isdigit() and bool(rest)  # `#1 Quay`
    is_header = first == "#" and bool(header_columns(row.fields))
    return first.startswith("#") and not (is_name or is_header or row.troubles)


def _key(heading: str) -> str:
    key = "_".join(heading.casefold().split())
    return {"color": "colour", "group": "name"}.get(key, key)


def _settings(rows: Sequence[TableRow], faults: Faults) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for row in rows:
        key = _key(row.at(0))
        if key == "setting":
            continue
        if key in data or key in ("cells", "groups", "decks"):
            faults.add_at(row.place(), f"The setting {quoted(row.at(0))} is given elsewhere too.")
        elif row.at(1):
            data[key] = row.at(1)
            faults.places[key,] = row.place(1 if key in SETTINGS else 0)
            if 1 in row.troubles:
                faults.add((key,), row.troubles[1])
    return data


def _record(row: TableRow, header: TableRow, route: Route, faults: Faults) -> dict[str, str]:
    """A row by its headings, which are the keys of a TOML board."""
    faults.places[route] = row.place()
    record = {}
    for index, heading in enumerate(header.fields):
        if (key := _key(heading)) not in ("", "notes"):
            record[key] = row.at(index)
            faults.places[*route, key] = row.place(index)
            if index in row.troubles:
                faults.add((*route, key), row.troubles[index])
    return record


def _decks(rows: Sequence[TableRow], faults: Faults) -> list[dict[str, Any]]:
    header = rows[0]
    keys = [_key(heading) for heading in header.fields]
    if "deck" not in keys or "effect" not in keys:
        faults.add_at(header.place(), "The Cards sheet needs the columns 'Deck' and 'Effect'.")
        raise faults.error()
    decks: dict[str, dict[str, Any]] = {}
    name = ""
    for row in rows[1:]:
        name = row.at(keys.index("deck")) or name  # people name a deck once, above its cards
        deck = decks.setdefault(folded(name), {"name": name, "cards": []})
        route = ("decks", list(decks).index(folded(name)))
        faults.places.setdefault(route, row.place(keys.index("deck")))
        card = _record(row, header, (*route, "cards", len(deck["cards"])), faults)
        del card["deck"]
        deck["cards"].append(card)
    return list(decks.values())


def render_xlsx(board: Board, phrases: Mapping[str, str] | None = None) -> bytes:
    records = [cell_values(cell, index, board) for index, cell in enumerate(board.cells)]
    return workbook_of(table_rows(records, board.edition), board_to_write(board), phrases)


def workbook_of(
    cells: Sequence[Sequence[str | int]],
    data: dict[str, Any],
    phrases: Mapping[str, str] | None = None,
) -> bytes:
    """A table of cells, and the rest of a board's data, which need not be playable.

    Every rule gets a row to fill in, and so does each of `phrases`, with a note beside it.
    """
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    _add_sheet(book, "Board", cells)
    if data["groups"]:
        groups = [[group["name"], group["colour"]] for group in data["groups"]]
        _add_sheet(book, "Groups", [["Name", "Colour"], *groups])
    if data.get("decks"):
        cards = [{"deck": deck["name"], **card} for deck in data["decks"] for card in deck["cards"]]
        rows = [[card.get(key, "") for key in _CARD_COLUMNS] for card in cards]
        _add_sheet(book, "Cards", [[heading_of(key) for key in _CARD_COLUMNS], *rows])
    settings = [[heading_of(key), data[key]] for key in SETTINGS]
    _add_sheet(book, "Settings", [["Setting", "Value"], *settings])
    _add_sheet(book, "Rules", _rule_rows(data.get("rules", {}), data["edition"]))
    words, phrases = data.get("words", {}), phrases or {}
    if rows := [[key, words.get(key, ""), phrases.get(key, "")] for key in {**words, **phrases}]:
        _add_sheet(book, "Words", [["English", "Your word", "Stands for"], *rows])
    if data.get(TARGETS):
        _add_sheet(book, "Targets", [_TARGET_COLUMNS, *data[TARGETS].items()])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _rule_rows(own: Mapping[str, RuleValue], edition: str) -> list[list[str | int]]:
    known = {rule.key: rule for rule in HOUSE_RULES[edition]}
    rows: list[list[str | int]] = [["Rule", "Value", "If left empty", "Meaning"]]
    for key in {**own, **known}:
        about = [_spelt(known[key].default), known[key].typed_help] if key in known else []
        rows.append([heading_of(key), _spelt(own.get(key, "")), *about])
    return rows


def _spelt(value: RuleValue) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else value


def _add_sheet(book: Any, title: str, rows: Sequence[Sequence[str | int]]) -> None:
    sheet = book.create_sheet(title)
    for line, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            if value == "":
                continue
            cell = sheet.cell(line, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula
                cell.quotePrefix = value[0] in "=+-@'"  # nor when someone edits it
    for heading, *cells in sheet.columns:
        heading.font = Font(bold=True)
        heading.fill = PatternFill("solid", fgColor="E8E8E8")
        longest = max(len(str(cell.value or "")) for cell in (heading, *cells))
        sheet.column_dimensions[heading.column_letter].width = min(longest + 3, 80)
    sheet.freeze_panes = "A2"
