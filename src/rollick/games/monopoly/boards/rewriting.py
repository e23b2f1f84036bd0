"""A user's own file with new prices, rents, house costs and taxes in it, and all else as it was."""

import codecs
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.files import encoding_of
from rollick.games.monopoly.boards import Reading, parse_board, read_sheet
from rollick.games.monopoly.boards.field_edits import (
    FieldEdit,
    field_edits,
    grouping_in,
    with_figures,
)
from rollick.games.monopoly.rules.board import Board

_DELIMITERS: Final = ",;\t|，；"
_LINE_END: Final = re.compile(r"\r+\n?|\n")
_WIDE_MARKS: Final = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")

Span = tuple[int, int]


def rewritten(content: bytes, filename: str, board: Board) -> tuple[bytes, list[str]] | None:
    """The file, and sentences on what it could not keep. None unless it reads back as `board`."""
    try:
        reading = read_sheet(content, filename)
    except BadInput:
        return None
    if reading.board == board:
        return content, []
    if reading.board is None or len(reading.rows) != len(board.cells):
        return None
    for attempt, notes in _attempts(content, reading, reading.board, board):
        try:
            if parse_board(attempt, filename) == board:
                return attempt, notes
        except BadInput:
            continue
    return None


def _attempts(
    content: bytes, reading: Reading, old: Board, new: Board
) -> Iterator[tuple[bytes, list[str]]]:
    edits = field_edits(reading, old, new)
    if any(edit.source.sheet for edit in edits):
        from rollick.games.monopoly.boards.xlsx_rewriting import rewritten_workbook

        yield from filter(None, [rewritten_workbook(content, edits)])
        return
    text, encoding = _decoded(content)
    if not edits:
        yield from ((toml.encode(encoding), []) for toml in _toml(text, old, new))
        return
    # A figure that reaches 1,000 is written as the file's others are, if it can be read so.
    for grouping in dict.fromkeys([grouping_in(edits), ""]):
        try:
            yield _table(text, reading, edits, grouping).encode(encoding), []
        except UnicodeEncodeError:
            continue


def _decoded(content: bytes) -> tuple[str, str]:
    """Text that encodes back to the same bytes. Only its digits and delimiters need be right."""
    marked = (name for name in _WIDE_MARKS if content.startswith("\ufeff".encode(name)))
    encoding = next(marked, None) or codecs.lookup(encoding_of(content)).name.removesuffix("-sig")
    try:
        return content.decode(encoding), encoding
    except UnicodeDecodeError:
        return content.decode("latin-1"), "latin-1"


def _toml(text: str, old: Board, new: Board) -> Iterator[str]:
    import tomlkit

    def put(holder: Any, key: str | int, before: Sequence[int], after: Sequence[int]) -> None:
        typed = holder[key] if isinstance(key, int) or key in holder else None
        if isinstance(typed, list) and len(typed) == len(after):
            for level in (n for n in range(len(after)) if before[n] != after[n]):
                put(typed, level, before[level : level + 1], after[level : level + 1])
        elif isinstance(typed, str):
            holder[key] = with_figures(typed, before, after, "") or typed
        else:
            figures = [f"{figure:_}" if is_grouped else str(figure) for figure in after]
            holder[key] = tomlkit.value(f"[{', '.join(figures)}]" if after[1:] else figures[0])

    body = text.lstrip("\ufeff")
    is_grouped = re.search(r"[=,\[]\s*\d+_\d{3}\b", body) is not None
    try:
        document: Any = tomlkit.parse(body)
    except ValueError:  # another format whose figures have no place of their own
        return
    for table, was, now in zip(document["cells"], old.cells, new.cells, strict=True):
        for key in ("price", "house_cost", "tax"):
            if getattr(was, key) != getattr(now, key):
                put(table, key, [getattr(was, key)], [getattr(now, key)])
        if was.rents != now.rents:
            put(table, "rent", was.rents, now.rents)
    yield text[: len(text) - len(body)] + document.as_string()


def _table(text: str, reading: Reading, edits: Sequence[FieldEdit], grouping: str) -> str:
    starts = [0, *(end.end() for end in _LINE_END.finditer(text))]
    rows = dict(zip(reading.lines, reading.grid, strict=True))
    changes: dict[Span, str] = {}
    for edit in edits:
        line, column = edit.source.line, edit.source.column
        if edit.old == edit.new or not 0 < line <= len(starts):
            continue
        start, fields = starts[line - 1], rows[line]
        span = _delimited(text, start, fields, column) or _spaced(text, start, fields, column)
        if span:
            would_part = grouping in (text[: span[0]].rstrip(" ")[-1:], text[span[1] :][:1])
            changes[span] = edit.written_over(text[slice(*span)], "" if would_part else grouping)
    for (start, end), field in sorted(changes.items(), reverse=True):
        # Spaces that line up the next column take up the difference.
        gap = len(text[end:]) - len(text[end:].lstrip(" "))
        if gap > 1 and text[end + gap : end + gap + 1].strip():
            field, end = field.ljust(end - start + gap - 1) + " ", end + gap
        text = text[:start] + field + text[end:]
    return text


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def _delimited(text: str, start: int, fields: Sequence[str], column: int) -> Span | None:
    """Where a field is, by the delimiter that parts the row as it was read."""
    for mark in map(re.escape, _DELIMITERS):
        field = re.compile(
            rf'[ \ufeff]*(?:"((?:[^"]|"")*)" *|([^{mark}\r\n]*?) *)({mark}|[\r\n]|\Z)'
        )
        spans: list[Span] = []
        at = start + (mark == r"\|" and text.startswith("|", start))  # as a Markdown row opens
        while len(spans) <= column and (found := field.match(text, at)):
            spans.append(found.span(1 if found[1] is not None else 2))
            at = found.end()
            if not found[3].strip("\r\n"):
                break
        pairs = zip(spans, fields, strict=False)
        agree = all(
            _digits(text[a:b].split(" #")[0]) == _digits(f.split(" #")[0]) for (a, b), f in pairs
        )
        if len(spans) > column and agree and (column or (found and found[3].strip("\r\n"))):
            return spans[column]
    return None


def _spaced(text: str, start: int, fields: Sequence[str], column: int) -> Span | None:
    """Where a field's digits are, by how many runs of digits come before them."""
    first, last = [0, *accumulate(len(_digits(field)) for field in fields)][column : column + 2]
    runs = [run.span() for run in islice(re.compile(r"\d+").finditer(text, start), last)]
    if not first < last == len(runs):
        return None
    is_unused = fields[column].startswith("-")
    return runs[first][0] - is_unused, runs[-1][1]
