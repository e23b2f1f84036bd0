"""A list of places, as people type it: plain, numbered, bulleted, or in a spreadsheet."""

import re
from pathlib import Path
from typing import Final

from rollick.core.charsets import guessed_text
from rollick.core.files import shown
from rollick.core.text import plain, quoted, tidy
from rollick.games.monopoly.boards.columns import header_columns
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.name_rows import (
    are_places,
    heading_in,
    name_column,
    unquoted,
    without_markers,
)
from rollick.games.monopoly.boards.table import MAX_ROWS, TableRow
from rollick.games.monopoly.boards.text_file import fields_of
from rollick.games.monopoly.boards.words import cell_type, looks_like_figure

# `#1 Quay` and `#Hashtag Bar` are places.
_COMMENT: Final = re.compile(r"[#＃]+(\s+\D|$)|##|//|sep=.$")
_SEPARATORS: Final = "\t;,、"
_RUN: Final = 4  # so many names to a line make a list, and fewer an address


def titled_names(content: bytes, filename: str) -> tuple[str, list[str]]:
    """The list's title if it has one, and its names. Raises BadInput, with the line."""
    path = Path(filename)
    faults = Faults(shown(path))
    if path.suffix.lower() in (".xlsx", ".ods"):
        from rollick.games.monopoly.boards.workbook import read_sheets

        rows = name_column(next(filter(None, read_sheets(content, faults).values()), []))
    else:
        rows = _text_rows(guessed_text(content, shown(path))[0], path.suffix.lower(), faults)
    first, rows = rows[:1], without_markers(rows)
    title = tidy(first[0].at(0)) if rows and rows[0] is not first[0] else ""
    if title.endswith((":", "：")) or not title.strip("-=_") or text_trouble(title):
        title = ""  # it only introduces the list
    for row in rows:
        if trouble := text_trouble(row.at(0)):
            faults.add_at(row.place(), f"The name {quoted(row.at(0))} {trouble}")
        elif row.troubles:
            faults.add_at(row.place(), row.troubles[0])
    faults.raise_any()
    return title, [name for row in rows if (name := tidy(row.at(0)))]


def places_in(text: str, suffix: str, faults: Faults) -> list[str]:
    """The names in a file that was given as a board, if it is only a list of them."""
    lines = [line for line in text.split("\n") if line.strip() and not _COMMENT.match(line)]
    if not lines or len(lines) > MAX_ROWS:
        return []
    rows = [
        re.findall(r'[^\s,;|"]+', plain(line[:2000]).partition(" #")[0]) or [""] for line in lines
    ]
    is_counted = all(words[0] == str(number) for number, words in enumerate(rows, start=1))
    typed = 0 if is_counted else sum(cell_type(words[0]) is not None for words in rows)
    priced = any(sum(map(looks_like_figure, words[1:])) > 1 for words in rows)
    parted = sum(bool(re.search(r"[;|=]|,\S|\w\t", line)) for line in lines)
    is_headed = any(header_columns(fields_of(lines[0], mark)) for mark in ",;\t")
    if priced or is_headed or typed * 3 > len(rows) * 2 or 1 < len(lines) < parted * 2:
        return []
    names = [row.at(0) for row in without_markers(_text_rows(text, suffix, faults))]
    return names if are_places(names) else []


def _text_rows(text: str, suffix: str, faults: Faults) -> list[TableRow]:
    """One row to each name."""
    numbered = enumerate(text.rstrip("\x1a\0\n").split("\n"), start=1)
    lines = [(n, line.strip()) for n, line in numbered if line.strip(",;\t \u00a0\u3000")]
    if len(lines) > MAX_ROWS:
        raise faults.fatal(f"It has over {MAX_ROWS:,} lines, far past the limit of a board.")
    lines = [
        (n, re.sub(r"\s+#\s+\D.*", "", line[: 2**14]))
        for n, line in lines
        if not _COMMENT.match(line)
    ]
    for separator in _SEPARATORS:
        rows = [TableRow(n, fields_of(line, separator)) for n, line in lines]
        widths = [len([*filter(None, row.fields)]) for row in rows]
        if sum(width > 1 for width in widths) * 2 < len(rows) or not rows:
            continue
        if heading_in(rows) is None and (len(rows) == 1 or sum(widths) >= _RUN * len(rows)):
            return [TableRow(row.line, [field]) for row in rows for field in row.fields if field]
        if heading_in(rows) is not None or suffix in (".csv", ".tsv") or separator == "\t":
            return name_column(rows)
    return name_column([TableRow(n, [unquoted(line.replace("\t", " "))]) for n, line in lines])
