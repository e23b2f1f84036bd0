"""A table with a row to a cell, from board.txt, CSV or a spreadsheet, as a board's plain data."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from rollick.core.text import quoted
from rollick.games.monopoly.boards.cells import MAX_CELLS
from rollick.games.monopoly.boards.columns import (
    FIGURE_COLUMNS,
    FOUR_COLUMNS,
    LADDER,
    header_columns,
    heading_of,
    misspelt,
)
from rollick.games.monopoly.boards.faults import Faults, Place, Route
from rollick.games.monopoly.boards.sheet import Source, typed_row
from rollick.games.monopoly.boards.words import (
    cell_type,
    currency_in,
    figure,
    folded,
    is_blank,
    looks_like_figure,
)
from rollick.games.monopoly.rules import board as model

MAX_ROWS: Final = 2000  # of any table: far more than a board and its notes need
_TOTALS: Final = ("total", "totals", "grandtotal", "sum")
# What parts rents that share a field: 25/50/100.
_STEPS: Final = re.compile(r"(?<=\d)(?:\s*[/|;]\s*|,\s+)")


@dataclass
class TableRow:
    line: int
    fields: list[str]
    sheet: str = ""
    troubles: dict[int, str] = field(default_factory=dict)  # the fields that cannot be read
    refusal: str = ""  # why the row as a whole cannot
    formats: dict[int, str] = field(default_factory=dict)  # a spreadsheet's, of its numbers

    def at(self, column: int) -> str:
        return self.fields[column] if column < len(self.fields) else ""

    def place(self, column: int = 0) -> Place:
        if not self.sheet:
            return Place(self.line)
        from openpyxl.utils import get_column_letter

        return Place(self.line, f"{self.sheet}!{get_column_letter(column + 1)}{self.line}")


def read_table(rows: Sequence[TableRow], faults: Faults, edition: str = "") -> dict[str, Any]:
    """`rows` has no blank rows or comments. Unless `edition` is given, the columns decide it."""
    table, whole = faults.table, rows
    header, rows = _split_header(rows)
    width = max((len(row.fields) for row in whole), default=0)
    table.grid = [[row.at(n) for n in range(width)] for row in whole]
    table.lines = [row.line for row in whole]
    table.header_rows = [n for n, row in enumerate(whole) if row is header]
    if table.columns:
        columns = [column or "" for column in table.columns]
    else:
        columns = _checked_columns(header, faults) if header else _unheaded_columns(rows)
    table.columns = [column or None for column in [*columns, *[""] * width][:width]]
    if missing := [column for column in FOUR_COLUMNS[1:] if column not in columns]:
        for column in missing:
            trouble = f"The header has no {quoted(heading_of(column))} column. Add one."
            faults.add_at(header.place() if header else Place(), trouble)
        raise faults.error()
    if header and rows and _is_total(rows[-1], columns):
        *rows, total = rows
        faults.notes.append(f"The totals in row {total.line} are not part of a board.")
    records = [_Record(row, columns, ("cells", n), faults) for n, row in enumerate(rows)]
    ladder = any(column in LADDER[1:] for column in columns) or (
        "group" in columns and any(len(record.rents()) == len(LADDER) for record in records)
    )
    edition = edition or (model.CLASSIC if ladder else model.HKU)
    cells = [record.cell(edition) for record in records]
    _complete_ladders(cells)
    for record, cell in zip(records, cells, strict=True):
        figures = {key: record.given(key) for key in ("group", "price", "house_cost", "tax")}
        typed = typed_row(figures | {"rent": record.rents()} | cell)
        for column, index in record.columns.items():
            typed.sources[column] = Source(record.row.sheet, record.row.line, index)
        table.rows.append(typed)
    if rows:
        faults.places["cells",] = rows[-1].place()
    data = {"edition": edition, "cells": cells, "groups": _groups(records, faults)}
    return data | {"currency": _currency([header, *rows], columns) if header else ""}


def _is_total(row: TableRow, columns: Sequence[str]) -> bool:
    has_type = "type" in columns and cell_type(row.at(columns.index("type")))
    return not has_type and folded(_filled(row)[0]).rstrip(":") in _TOTALS


def _currency(rows: Sequence[TableRow], columns: Sequence[str]) -> str:
    money = [index for index, column in enumerate(columns) if column in FIGURE_COLUMNS]
    return currency_in(row.at(n) + row.formats.get(n, "") for row in rows for n in money)


def _split_header(rows: Sequence[TableRow]) -> tuple[TableRow | None, list[TableRow]]:
    """The header if there is one, and the rows that are cells."""
    for index, row in enumerate(rows):
        if header_columns(row.fields):
            below = [later for later in rows[index + 1 :] if later.fields != row.fields]
            strays = [above for above in rows[:index] if _may_be_cell(above)]
            return row, strays + below
        if _has_figures(row) and (_kind(row) or index >= len(rows) - 1):
            break
    return None, list(rows[_titles(rows) :])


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


def _filled(row: TableRow) -> list[str]:
    return [text for text in row.fields if text]


def _kind(row: TableRow) -> str:
    return (cell_type(_filled(row)[0]) or ("", ""))[0]


def _has_figures(row: TableRow) -> bool:
    figures = [text for text in _filled(row)[1:] if looks_like_figure(text)]
    return len(figures) > 1 or any(map(is_blank, figures))


def _may_be_cell(row: TableRow) -> bool:
    """`chance Chance` may be, and `Land of Oz` is a title."""
    first, *rest = _filled(row)
    if not _kind(row):
        return _has_figures(row)
    return _has_figures(row) or looks_like_figure(first) or not rest or bool(cell_type(rest[0]))


def _is_title(row: TableRow, right_above_a_cell: bool) -> bool:
    """Whether words that no Go follows are a title, rather than a first cell with a fault."""
    words = " ".join(row.fields).split()
    says_go = any(cell_type(word) == (model.GO, "") for word in words)
    return not _kind(row) and not (right_above_a_cell and says_go)


def _unheaded_columns(rows: Sequence[TableRow]) -> list[str]:
    margin = min((row.fields.index(_filled(row)[0]) for row in rows), default=0)
    return [""] * margin + list(FOUR_COLUMNS)


def _checked_columns(header: TableRow, faults: Faults) -> list[str]:
    columns = header_columns(header.fields) or []
    for index, (column, heading) in enumerate(zip(columns, header.fields, strict=True)):
        place = header.place(index)
        if column and columns.index(column) < index:
            same = quoted(header.fields[columns.index(column)])
            faults.add_at(place, f"{same} and {quoted(heading)} head the same thing. Keep one.")
        elif not column and (meant := misspelt(heading, columns)):
            hint = f"Did you mean {quoted(heading_of(meant))}?"
            faults.add_at(place, f"There is no column {quoted(heading)}. {hint}")
            columns[index] = meant
        elif not column and heading:
            faults.notes.append(f"The column {quoted(heading)} is not part of a board.")
    return columns


class _Record:
    """One row, by its columns."""

    def __init__(self, row: TableRow, columns: Sequence[str], route: Route, faults: Faults) -> None:
        self.row = row
        self.route = route
        self.faults = faults
        self.width = len(columns)
        self.columns = {column: columns.index(column) for column in columns if column}
        self.values = {column: row.at(index) for column, index in self.columns.items()}

    def given(self, column: str) -> str:
        text = self.values.get(column, "")
        return "" if is_blank(text) else text

    def rents(self, needed: int = 1) -> list[str]:
        """A 0 in the last columns is padding, unless it is among the first `needed` rents."""
        shared = _STEPS.split(self.given("rent"))
        rents = [*shared, *map(self.given, LADDER[1:])]
        kept = max(needed, len(shared))
        while rents and (not rents[-1] or (len(rents) > kept and figure(rents[-1]) == 0)):
            rents.pop()
        return rents

    def cell(self, edition: str) -> dict[str, Any]:
        word = self._type()
        kind = (cell_type(word) or ("", ""))[0]
        self._locate(kind)
        cell: dict[str, Any] = {"type": word, "name": self.values["name"]}
        if kind in model.LAND:
            needed = len(LADDER) if (kind, edition) == (model.STREET, model.CLASSIC) else 1
            cell |= {"price": self.given("price"), "rent": self.rents(needed)}
            cell["group"] = self.given("group")
            if kind == model.STREET:
                cell["house_cost"] = self.given("house_cost")
        elif kind == model.TAX:
            cell["tax"] = self._tax(edition)
        elif kind:
            self._check_unpriced()
            if kind == model.CARD:
                cell["deck"] = self.given("deck")
        return cell

    def _type(self) -> str:
        word = self.values["type"] if "type" in self.values else self._implied_type()
        by_group = cell_type(self.given("group"))
        is_transport = by_group in ((model.RAILROAD, ""), (model.UTILITY, ""))
        if by_group and is_transport and cell_type(word) == (model.STREET, ""):
            has_ladder = "rent1" in self.columns and len(self.rents()) < len(LADDER)
            return by_group[0] if has_ladder else word
        if folded(word) in ("corner", "special", "other"):
            return self._implied_type() or word
        return word

    def _implied_type(self) -> str:
        """The type of a row that gives none, where its name and figures leave no doubt."""
        name = self.values["name"]
        if self.given("price") and (self.rents() or self.given("group")):
            return model.STREET
        if folded(name).endswith("tax"):
            return model.TAX
        return next((part for part in name.split("/") if cell_type(part)), "")

    def _tax(self, edition: str) -> str:
        if edition == model.HKU:  # a figure that is not positive stands for the usual tax
            text = self.given("tax") or self.given("price")
            return "" if (amount := figure(text)) is not None and amount <= 0 else text
        amounts = (self.given(column) for column in ("tax", "price", "rent"))
        return next((text for text in amounts if text and figure(text) != 0), "")

    def _check_unpriced(self) -> None:
        figures = {column: self.given(column) for column in ("price", "rent")}
        name = quoted(self.values["name"])
        if all((figure(text) or 0) > 0 for text in figures.values()):
            trouble = f"{name} has a price and a rent, but is not land."
            self.faults.add((*self.route, "price"), f"{trouble} Make it type 0, or remove them.")
        for column, text in figures.items():
            if text and figure(text) is None:
                trouble = f"{name} takes no {column}, but has {quoted(text)} there. Remove it."
                self.faults.add((*self.route, column), trouble)

    def _locate(self, kind: str) -> None:
        """Tell `faults` where each value came from, and what could not be read."""
        self.faults.places[self.route] = self.row.place(min(self.columns.values()))
        routes: dict[Route, str] = {(*self.route, column): column for column in self.columns}
        routes |= {(*self.route, "rent", step): column for step, column in enumerate(LADDER)}
        if kind == model.TAX and not self.given("tax"):
            routes[*self.route, "tax"] = "price"
        for route, column in routes.items():
            if (index := self.columns.get(column)) is not None:
                self.faults.places[route] = self.row.place(index)
                if trouble := self.row.troubles.pop(index, None):
                    self.faults.add(route, trouble)
        if self.row.refusal:
            self.faults.add(self.route, self.row.refusal)
        elif extra := [text for text in self.row.fields[self.width :] if text]:
            self.faults.add(
                self.route,
                f"This row has more fields than there are columns, ending in {quoted(extra[-1])}."
                " Put a name or figure that holds a comma in quotes, or add a header.",
            )


def _complete_ladders(cells: Sequence[dict[str, Any]]) -> None:
    """Spreadsheets tend to give a railroad its first rent only, and a utility none."""
    kinds = [(cell_type(cell["type"]) or ("", ""))[0] for cell in cells]
    groups = [folded(cell.get("group", "")) for cell in cells]
    sizes = Counter(zip(kinds, groups, strict=True))
    for cell, kind, group in zip(cells, kinds, groups, strict=True):
        if kind not in (model.RAILROAD, model.UTILITY):
            continue
        members = min(sizes[kind, group], MAX_CELLS)  # a table with more is refused later
        rents = [figure(text) for text in cell["rent"]]
        if kind == model.RAILROAD and len(rents) == 1 and rents[0] and rents[0] > 0:
            cell["rent"] = [rents[0] * 2**step for step in range(members)]
        elif kind == model.UTILITY and rents in ([], [4]):
            cell["rent"] = [4 + 6 * step for step in range(members)]


def _groups(records: Sequence[_Record], faults: Faults) -> list[Mapping[str, str]]:
    """The groups, if a column gives their colours."""
    groups: dict[str, dict[str, str]] = {}
    for record in records:
        if "colour" not in record.columns or not (name := record.given("group")):
            continue
        group = groups.setdefault(folded(name), {"name": name, "colour": ""})
        place = record.row.place(record.columns["colour"])
        if colour := record.given("colour"):
            if not group["colour"]:
                group["colour"] = colour
                faults.places["groups", list(groups).index(folded(name))] = place
            elif folded(colour) != folded(group["colour"]):
                trouble = f"The group {quoted(name)} is already {quoted(group['colour'])}."
                faults.add_at(place, f"{trouble} Give it one colour.")
    return list(groups.values())
