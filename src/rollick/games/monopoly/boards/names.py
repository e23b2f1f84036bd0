"""A list of places, as people type it: plain, numbered, bulleted, or in a spreadsheet."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from rollick.core.files import decode_text, read_bytes, shown
from rollick.core.text import quoted
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import text_trouble, tidy
from rollick.games.monopoly.boards.table import MAX_ROWS, TableRow
from rollick.games.monopoly.boards.text_file import fields_of, is_comment
from rollick.games.monopoly.boards.words import folded

_HEADINGS: Final = (
    *("name", "names", "place", "places", "placename", "placenames"),
    *("location", "locations", "street", "streets", "property", "properties"),
)
_MARKER: Final = re.compile(r"[-*+–—](?:\s+|$)|[•·◦▪●‣]\s*|\(?\d{1,3}(?:[.):]\s+|[.)．、）](?=\D))")
_SEPARATORS: Final = "\t;,、"
_RUN: Final = 4  # so many names to a line make a list, and fewer an address


def read_names(path: Path) -> list[str]:
    """Raises BadInput, with the line, for a name that could not stand on a board."""
    return parse_names(read_bytes(path), str(path))


def parse_names(content: bytes, filename: str) -> list[str]:
    """The names in a file's content."""
    path = Path(filename)
    faults = Faults(shown(path))
    if path.suffix.lower() == ".xlsx":
        from rollick.games.monopoly.boards.workbook import read_sheets

        rows = _name_column(next(filter(None, read_sheets(content, faults).values()), []))
    else:
        rows = _text_rows(decode_text(content, shown(path)), path.suffix.lower(), faults)
    rows = _without_markers(rows)
    for row in rows:
        if trouble := text_trouble(row.at(0)):
            faults.add_at(row.place(), f"The name {quoted(row.at(0))} {trouble}")
        elif row.troubles:
            faults.add_at(row.place(), row.troubles[0])
    faults.raise_any()
    return [name for row in rows if (name := tidy(row.at(0)))]


def _text_rows(text: str, suffix: str, faults: Faults) -> list[TableRow]:
    """One row to each name."""
    numbered = enumerate(text.rstrip("\x1a\0\n").split("\n"), start=1)
    lines = [(n, line.strip()) for n, line in numbered if line.strip(",;\t \u00a0\u3000")]
    if len(lines) > MAX_ROWS:
        raise faults.fatal(f"It has over {MAX_ROWS:,} lines, far past the limit of a board.")
    lines = [
        (n, re.sub(r"\s+#\s+\D.*", "", line[: 2**14]))
        for n, line in lines
        if (re.match(r'"#|#\d', line) or not is_comment(line)) and not re.fullmatch("sep=.", line)
    ]
    for separator in _SEPARATORS:
        rows = [TableRow(n, fields_of(line, separator)) for n, line in lines]
        widths = [len([*filter(None, row.fields)]) for row in rows]
        if sum(width > 1 for width in widths) * 2 < len(rows) or not rows:
            continue
        if _heading(rows) is None and (len(rows) == 1 or sum(widths) >= _RUN * len(rows)):
            return [TableRow(row.line, [field]) for row in rows for field in row.fields if field]
        if _heading(rows) is not None or suffix in (".csv", ".tsv") or separator == "\t":
            return _name_column(rows)
    return _name_column([TableRow(n, [_unquoted(line.replace("\t", " "))]) for n, line in lines])


def _unquoted(line: str) -> str:
    line = line.rstrip(",;，；、 ")
    found = re.fullmatch(r'"((?:[^"]|"")*)"|“([^”]*)”', line)
    return (found[1] or found[2] or "").replace('""', '"') if found else line


def _heading(rows: Sequence[TableRow]) -> tuple[int, int] | None:
    """The row and column of the word that heads the names."""
    for index, row in enumerate(rows[:3]):
        words = [folded(field) for field in row.fields]
        # Below the first line, a place may be called Street: only a table has a title.
        if index == 0 or len(words) > 1 or words[0].endswith("name"):
            for heading in _HEADINGS:
                if heading in words:
                    return index, words.index(heading)
    return None


def _name_column(rows: Sequence[TableRow]) -> list[TableRow]:
    """The column headed as names, or else the first that is not of numbers."""
    if heading := _heading(rows):
        rows, column = rows[heading[0] + 1 :], heading[1]
    elif len(rows) == 1:
        return [TableRow(rows[0].line, [field], rows[0].sheet) for field in rows[0].fields]
    else:
        columns = range(max((len(row.fields) for row in rows), default=0))
        column = next((column for column in columns if _is_wordy(rows, column)), 0)
    return [
        TableRow(row.line, [row.at(column)], row.sheet, {0: trouble} if trouble else {})
        for row in rows
        for trouble in [row.troubles.get(column)]
    ]


def _is_wordy(rows: Sequence[TableRow], column: int) -> bool:
    fields = [row.at(column) for row in rows]
    return sum(any(map(str.isalpha, field)) for field in fields) * 2 > len(rows)


def _without_markers(rows: Sequence[TableRow]) -> list[TableRow]:
    """The names with no headings, bullets or numbering. A lone `1. FC Köln` keeps its number."""
    rows = [row for row in rows if row.at(0) and not re.fullmatch(r".*[:：]|[-=_]+", row.at(0))]
    counted = [re.match(rf"{n}\s+", row.at(0)) for n, row in enumerate(rows, start=1)]
    marks = counted if all(counted) else [_MARKER.match(row.at(0)) for row in rows]
    if sum(mark is not None for mark in marks) * 2 <= len(rows):
        return rows
    has_title = not marks[0] and all(marks[1:])
    for row, mark in zip(rows, marks, strict=True):
        row.fields = [_unquoted(row.at(0)[mark.end() :])] if mark else row.fields
    return rows[has_title:]
