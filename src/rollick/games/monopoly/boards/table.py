"""A table with a row to a cell, from board.txt, CSV or a spreadsheet, as a board's plain data."""

import re
from collections.abc import Sequence
from typing import Any, Final

from rollick.core.text import counted, listed, quoted
from rollick.core.toml_lines import Route
from rollick.games.monopoly.boards import deeds, kinds
from rollick.games.monopoly.boards.cells import MAX_CELLS, MIN_CELLS
from rollick.games.monopoly.boards.columns import (
    FIGURE_COLUMNS,
    FOUR_COLUMNS,
    LADDER,
    heading_of,
    meaning_of,
)
from rollick.games.monopoly.boards.data import SIZE_LIMIT
from rollick.games.monopoly.boards.entries import RowEntry, settle_figures, some_names
from rollick.games.monopoly.boards.faults import Faults, Place
from rollick.games.monopoly.boards.from_places import MIN_NAMES, cells_round, places_data
from rollick.games.monopoly.boards.header import (
    columns_note,
    find_header,
    guessed_columns,
    headed_columns,
    is_foreign,
)
from rollick.games.monopoly.boards.name_rows import are_places, name_column, without_markers
from rollick.games.monopoly.boards.order import in_order, position_of
from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS, Source, TypedRow, typed_row
from rollick.games.monopoly.boards.vocabulary import colour_named, type_meant, type_named
from rollick.games.monopoly.boards.words import (
    cell_type,
    currency_in,
    figure,
    folded,
    is_blank,
    looks_like_figure,
)
from rollick.games.monopoly.rules import board as model

__all__ = ["MAX_ROWS", "TableRow", "read_table"]

MAX_ROWS: Final = 2000  # of any table: far more than a board and its notes need
_SHOWN_ROWS: Final = 300
_TOTALS: Final = ("total", "totals", "grandtotal", "sum", "summe", "gesamt", "合计", "合計", "总计")
_NOTES: Final = re.compile(
    r"(?i)(notes?|notas?|remarques?|hinweise?|anmerkungen|备注|備註)\s*([:：].*)?"
)


def read_table(
    rows: Sequence[TableRow], faults: Faults, edition: str = "", *, own_decks: bool = False
) -> dict[str, Any]:
    """`rows` has no blank rows or comments. Unless `edition` is given, the columns decide it."""
    header, body, columns, is_plain = _layout(rows, faults)
    notes = faults.notes
    if is_plain and (names := _places(rows)):
        faults.table.columns = ["name" if text in names else None for text in faults.table.grid[-1]]
        return places_data(names, faults)
    entries = [RowEntry(row, columns) for row in body]
    foreign = is_foreign(header, columns)
    if not is_plain:
        entries = _without_remarks(entries, faults)
        settle_figures(entries, foreign, notes)
    for entry in entries:
        entry.rents = entry.read_rents()
    if is_plain:
        for entry in entries:
            entry.kind, entry.deck = kinds.plain_type(entry)
    elif entries and not {"type", *FIGURE_COLUMNS} & {*columns} and "name" in columns:
        return places_data([entry.name for entry in entries], faults)
    else:
        entries = _settled(entries, header, columns, own_decks, faults)
    if not header and entries and sum(bool(entry.kind) for entry in entries) * 4 < len(entries):
        raise faults.fatal(
            "No table of cells was found. Give it a header such as Type, Name, Price, Rent, and a"
            f" row to each cell: {SIZE_LIMIT}.",
            entries[0].row.line or None,
        )
    has_ladder = any(column in LADDER[1:] for column in columns) or (
        not is_plain and any(e.has_ladder and e.kind in (model.STREET, "") for e in entries)
    )
    if not edition and not has_ladder and "rent" in columns:
        notes += deeds.idle_groups_note(entries)
    edition = edition or (model.CLASSIC if has_ladder else model.HKU)
    deeds.settle_groups(entries, edition, notes)
    deeds.settle_rents(entries, edition, notes)
    cells = [deeds.cell_of(entry, edition, not is_plain) for entry in entries]
    places = list(range(len(cells)))
    if not is_plain:
        notes += deeds.usual_notes(entries, edition)
        if _are_deeds(entries):
            cells, places = cells_round(cells, [*map(position_of, entries)], edition, notes)
    _record(entries, cells, places, faults)
    _check_whole(len(cells), header, columns, faults)
    data = {
        "edition": edition,
        "cells": cells,
        "groups": deeds.listed_groups(entries, foreign, faults),
    }
    return data | {
        "currency": _currency([*filter(None, [header]), *body], columns) if not is_plain else ""
    }


def _places(rows: Sequence[TableRow]) -> list[str]:
    """The names, if the table is only a column of them, perhaps numbered."""
    words = [row.filled[row.filled[0] == str(n) :] for n, row in enumerate(rows, start=1)]
    if any(len(row) != 1 for row in words) or all(map(_kind, rows)):
        return []
    names = [row.at(0) for row in without_markers(name_column(rows))]
    return names if are_places(names) else []


def _layout(
    rows: Sequence[TableRow], faults: Faults
) -> tuple[TableRow | None, list[TableRow], list[str], bool]:
    """The header, the rows under it, their columns, and whether they are a board.txt's four."""
    table = faults.table
    chosen = [column or "" for column in table.columns]
    found = find_header(rows)
    if not found and chosen and (heads := _unknown_header(rows, chosen)) is not None:
        table.header_rows = [heads]
    table.header_rows = found.rows if found else table.header_rows
    header = found.row if found else next((rows[n] for n in table.header_rows), None)
    is_plain = False
    if header:
        first, last = table.header_rows[0], table.header_rows[-1]
        headings = [rows[index].fields for index in table.header_rows]
        body = [row for row in rows[last + 1 :] if row.fields not in headings]
        columns = chosen or headed_columns(header, body, faults)
        body = [row for row in rows[:first] if _is_stray(row, columns)] + body
    else:
        body = [row for row in rows[_titles(rows) :] if not _is_total(row, faults)]
        columns = _unheaded_columns(body)
        if chosen and [*filter(None, chosen)] != [*FOUR_COLUMNS]:
            body, columns = [row for row in rows if len(row.filled) > 1], chosen
        elif not _fit_four_columns(body) and (guess := guessed_columns(rows)):
            heads = _unknown_header(rows, guess)
            table.header_rows = [] if heads is None else [heads]
            body, columns = list(rows[0 if heads is None else heads + 1 :]), guess
        else:
            columns, is_plain = chosen or columns, True
    if not is_plain and (header or not chosen):
        faults.notes += columns_note(header, columns)
    width = min(max((len(row.fields) for row in rows), default=0), MAX_COLUMNS)
    table.grid = [[row.at(n) for n in range(width)] for row in rows[:_SHOWN_ROWS]]
    table.lines = [row.line for row in rows[:_SHOWN_ROWS]]
    table.columns = [column or None for column in [*columns, *[""] * width][:width]]
    return header, body, columns, is_plain


def _unknown_header(rows: Sequence[TableRow], columns: Sequence[str]) -> int | None:
    """The row that has words over the figures, in whatever language."""
    money = [index for index, column in enumerate(columns) if column in ("price", "rent")]
    for index, row in enumerate(rows[:12]):
        if money and all(
            re.search(r"[^\W\d]{2}", row.at(n)) and not is_blank(row.at(n)) for n in money
        ):
            return index
        if _has_figures(row):
            break
    return None


def _fit_four_columns(rows: Sequence[TableRow]) -> bool:
    typed = [row for row in rows if _kind(row) and len(row.filled) <= len(FOUR_COLUMNS)]
    return len(typed) * 2 > len(rows) and not all(
        figure(row.filled[0]) == n for n, row in enumerate(rows)
    )


def _is_stray(row: TableRow, columns: Sequence[str]) -> bool:
    """Whether a row above the header is a cell, and no title or note."""
    if [*filter(None, columns)] == [*FOUR_COLUMNS]:
        return _may_be_cell(row) and (bool(_kind(row)) or len(row.filled) == len(FOUR_COLUMNS))
    entry = RowEntry(row, columns)
    return bool(
        entry.name and (cell_type(entry.word) or (entry.amount("price") and entry.amount("rent")))
    )


def _is_total(row: TableRow, faults: Faults) -> bool:
    """Whether the row is passed over as one, with a note."""
    note = f"The totals in row {row.line} are not part of a board."
    is_total = folded(row.filled[0]).rstrip(":") in _TOTALS
    if is_total and note not in faults.notes:
        faults.notes.append(note)
    return is_total


def _without_remarks(entries: Sequence[RowEntry], faults: Faults) -> list[RowEntry]:
    """The rows but for totals, the headings of sections, and notes below."""
    kept: list[RowEntry] = []
    remarks = []
    last = max(
        (n for n, entry in enumerate(entries) if _is_surely_a_cell(entry)), default=len(entries)
    )
    is_footer = False
    for index, entry in enumerate(entries):
        first = entry.row.filled[0]
        is_footer = is_footer or (index > last and bool(_NOTES.fullmatch(first)))
        if index >= last and not cell_type(entry.word) and _is_total(entry.row, faults):
            continue
        if is_footer or all(map(is_blank, entry.row.filled)) or _is_remark(entry, index > last):
            remarks.append(entry)
        else:
            kept.append(entry)
    if remarks:
        faults.notes.append(f"These rows were passed over as notes: {some_names(remarks)}.")
    return kept


def _is_surely_a_cell(entry: RowEntry) -> bool:
    has_figures = entry.amount("price") and (entry.given("rent") or entry.group)
    return bool(
        entry.name and (cell_type(entry.word) or has_figures or position_of(entry) is not None)
    )


def _is_remark(entry: RowEntry, is_below: bool) -> bool:
    filled = entry.row.filled
    if entry.row.refusal or position_of(entry) is not None or cell_type(entry.word):
        return False
    if any(map(looks_like_figure, filled)):
        return False
    if "position" in entry.columns and len(filled) <= 2:
        return len(entry.name) > 30 or not type_named(entry.name)
    if len(filled) > 1:
        return False
    if len(filled[0]) <= 30 and (type_named(entry.name) or type_meant(entry.word)):
        return False
    return is_below or not entry.name or bool(colour_named(entry.name))


def _settled(
    entries: list[RowEntry],
    header: TableRow | None,
    columns: Sequence[str],
    own_decks: bool,
    faults: Faults,
) -> list[RowEntry]:
    """The rows in the board's order, each with its kind."""
    kinds.settle_kinds(entries, own_decks, faults.notes)
    if "position" in columns:
        index = columns.index("position")
        heading = header.at(index) if header else ""
        is_sure = not heading or meaning_of(heading) != "?number"
        said = quoted(heading) if heading else f"column {index + 1}"
        entries = in_order(entries, said, is_sure, faults.notes)
    kinds.settle_corners(entries, faults.notes)
    for entry in entries:
        if not entry.kind:
            kinds.explain_unknown(entry)
        elif entry.kind == model.TAX and not header:
            _find_tax(entry)
    return entries


def _find_tax(entry: RowEntry) -> None:
    """With no header, a tax's one figure is its sum, wherever it stands."""
    others = (
        n
        for n, text in enumerate(entry.row.fields)
        if n != entry.columns.get("position") and text.isdecimal()
    )
    if len(found := [n for n in others if figure(entry.row.at(n))]) == 1:
        entry.columns["tax"], entry.values["tax"] = found[0], entry.row.at(found[0])


def _are_deeds(entries: Sequence[RowEntry]) -> bool:
    """Whether the table lists only what can be bought, and perhaps the taxes."""
    has_only_deeds = all(entry.kind in ("", model.TAX, *model.LAND) for entry in entries)
    land = sum(entry.kind in model.LAND for entry in entries)
    return (
        has_only_deeds
        and not kinds.has_go(entries)
        and MIN_NAMES <= land <= len(entries) < MAX_CELLS
    )


def _record(
    entries: Sequence[RowEntry],
    cells: Sequence[dict[str, Any]],
    places: Sequence[int],
    faults: Faults,
) -> None:
    """Keep each row as it was typed, with where it came from."""
    faults.table.rows = rows = [typed_row(cell) for cell in cells]
    for entry, index in zip(entries, places, strict=True):
        _keep_typed(entry, rows[index])
        _locate(entry, ("cells", index), faults)
    if entries:
        faults.places["cells",] = entries[-1].row.place()


def _keep_typed(entry: RowEntry, typed: TypedRow) -> None:
    if entry.kind not in (*model.LAND, model.TAX):
        given = {key: entry.given(key) for key in ("price", "house_cost", "tax")}
        typed.price, typed.house_cost, typed.tax = (text * (text != "0") for text in given.values())
        typed.group, typed.deck = entry.group, entry.deck or typed.deck
        typed.rent = [] if entry.rents == ["0"] else entry.rents
    row = entry.row
    typed.sources = {key: Source(row.sheet, row.line, n) for key, n in entry.columns.items()}


def _locate(entry: RowEntry, route: Route, faults: Faults) -> None:
    """Tell `faults` where each value came from, and what could not be read."""
    row = entry.row
    faults.places[route] = row.place(min(entry.columns.values(), default=0))
    routes: dict[Route, str] = {(*route, column): column for column in entry.columns}
    routes |= {(*route, "rent", step): column for step, column in enumerate(LADDER)}
    for to, column in routes.items():
        if (index := entry.columns.get(column)) is not None:
            faults.places[to] = row.place(index)
            if column not in ("action", "position") and (trouble := row.troubles.pop(index, None)):
                faults.add(to, trouble)
                if column in LADDER or entry.columns.get("tax") == index:
                    faults.settle((*route, "rent" if column in LADDER else "tax"))
    if row.refusal:
        faults.add(route, row.refusal)
    elif extra := [text for text in row.fields[entry.width :] if text]:
        faults.add(
            route,
            f"This row has more fields than there are columns, ending in {quoted(extra[-1])}."
            " Put a name or figure that holds a comma in quotes, or add a header.",
        )
    for key, trouble in entry.troubles:
        faults.add((*route, key), trouble)


def _check_whole(
    size: int,
    header: TableRow | None,
    columns: Sequence[str],
    faults: Faults,
) -> None:
    """One fault for what is wrong with the whole table, in place of one to each row."""
    place = header.place() if header else Place()
    if missing := [column for column in FOUR_COLUMNS[1:] if column not in columns]:
        has = f"The header has no {listed((quoted(heading_of(c)) for c in missing), 'or')} column."
        lacks = f"No column could be told to hold the {listed(missing, 'or')}."
        remedy = "Add one, or head it so." if header else "Add a header that names the columns."
        faults.add_at(place, f"{has if header else lacks} {remedy}")
        for index in range(size):
            for column in missing:
                faults.settle(("cells", index, column))
    if size < MIN_CELLS:
        rows = (
            f"Only {counted(size, 'row')} could be read as a cell" if size else "No row is a cell"
        )
        faults.add(("cells",), f"{rows}, but {SIZE_LIMIT}. Add more, one to a row.")


def _currency(rows: Sequence[TableRow], columns: Sequence[str]) -> str:
    money = [index for index, column in enumerate(columns) if column in FIGURE_COLUMNS]
    return currency_in(row.at(n) + row.formats.get(n, "") for row in rows for n in money)


def _titles(rows: Sequence[TableRow]) -> int:
    """How many rows at the top are only words."""
    likely_cells = (n for n, row in enumerate(rows) if _kind(row) or _has_figures(row))
    following = 0  # the next of those, or past the end
    for index, row in enumerate(rows[:-1]):
        while following <= index:
            following = next(likely_cells, len(rows))
        before_go = following < len(rows) and _kind(rows[following]) == model.GO
        if _may_be_cell(row) or not (before_go or _is_title(row, following == index + 1)):
            return index
    return max(0, len(rows) - 1)


def _kind(row: TableRow) -> str:
    return (cell_type(row.filled[0]) or ("", ""))[0]


def _has_figures(row: TableRow) -> bool:
    figures = [text for text in row.filled[1:MAX_COLUMNS] if looks_like_figure(text)]
    return len(figures) > 1 or any(map(is_blank, figures))


def _may_be_cell(row: TableRow) -> bool:
    """`chance Chance` may be, and `Land of Oz` is a title."""
    first, *rest = row.filled
    if not _kind(row):
        return _has_figures(row)
    return _has_figures(row) or looks_like_figure(first) or not rest or bool(cell_type(rest[0]))


def _is_title(row: TableRow, right_above_a_cell: bool) -> bool:
    """Whether words that no Go follows are a title, rather than a first cell with a fault."""
    words = " ".join(row.fields).split()
    says_go = any(cell_type(word) == (model.GO, "") for word in words)
    return not _kind(row) and not (right_above_a_cell and says_go)


def _unheaded_columns(rows: Sequence[TableRow]) -> list[str]:
    margin = min((row.fields.index(row.filled[0]) for row in rows), default=0)
    return [""] * margin + list(FOUR_COLUMNS)
