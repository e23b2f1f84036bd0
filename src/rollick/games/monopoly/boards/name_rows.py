"""The names in a list's rows, without its heading, bullets or numbers."""

import re
from collections.abc import Sequence
from typing import Final

from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.words import folded

_HEADINGS: Final = (
    *("name", "names", "place", "places", "placename", "placenames"),
    *("location", "locations", "street", "streets", "property", "properties"),
)
_MARKER: Final = re.compile(r"[-*+–—](?:\s+|$)|[•·◦▪●‣]\s*|\(?\d{1,3}(?:[.):]\s+|[.)．、）](?=\D))")
_FEWEST_PLACES: Final = 4
_MOST_WORDS: Final = 8


def are_places(names: Sequence[str]) -> bool:
    """Whether these could be meant as places, and not as prose or figures."""
    likely = {
        name for name in names if len(name.split()) <= _MOST_WORDS and re.search(r"[^\W\d]", name)
    }
    return len(likely) >= max(_FEWEST_PLACES, len(set(names)) * 0.8)


def unquoted(line: str) -> str:
    line = line.rstrip(",;，；、 ")
    found = re.fullmatch(r'"((?:[^"]|"")*)"|“([^”]*)”', line)
    return (found[1] or found[2] or "").replace('""', '"') if found else line


def heading_in(rows: Sequence[TableRow]) -> tuple[int, int] | None:
    """The row and column of the word that heads the names."""
    for index, row in enumerate(rows[:3]):
        words = [folded(field) for field in row.fields]
        # Below the first line, a place may be called Street: only a table has a title.
        if index == 0 or len(words) > 1 or words[0].endswith("name"):
            for heading in _HEADINGS:
                if heading in words:
                    return index, words.index(heading)
    return None


def name_column(rows: Sequence[TableRow]) -> list[TableRow]:
    """The column headed as names, or else the first that is not of numbers."""
    if heading := heading_in(rows):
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


def without_markers(rows: Sequence[TableRow]) -> list[TableRow]:
    """The names with no headings, bullets or numbering. A lone `1. FC Köln` keeps its number."""
    rows = [row for row in rows if row.at(0).strip("-=_")]
    # A line that ends in a colon is a place, unless it opens the list or a run of bullets.
    bulleted = sum(bool(_MARKER.match(row.at(0))) for row in rows) * 2 > len(rows)
    rows = [row for n, row in enumerate(rows) if not _introduces(row.at(0), n == 0, bulleted)]
    counted = [re.match(rf"{n}\s+", row.at(0)) for n, row in enumerate(rows, start=1)]
    marks = counted if all(counted) else [_MARKER.match(row.at(0)) for row in rows]
    if sum(mark is not None for mark in marks) * 2 <= len(rows):
        return rows
    has_title = not marks[0] and all(marks[1:])
    for row, mark in zip(rows, marks, strict=True):
        row.fields = [unquoted(row.at(0)[mark.end() :])] if mark else row.fields
    return rows[has_title:]


def _introduces(line: str, is_first: bool, bulleted: bool) -> bool:
    if not line.endswith((":", "：")) or _MARKER.match(line):
        return False
    return bulleted or (
        is_first and (" " in line or not line.isascii() or folded(line[:-1]) in _HEADINGS)
    )
