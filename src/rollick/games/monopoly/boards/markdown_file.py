"""Boards in Markdown: one table, or several among other text."""

import re
from typing import Any, Final, NamedTuple

from rollick.games.monopoly.boards.cell_lists import ListedCell, joined, under_title
from rollick.games.monopoly.boards.columns import header_columns, meaning_of
from rollick.games.monopoly.boards.data import SIZE_LIMIT
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.table import MAX_ROWS, read_table
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS
from rollick.games.monopoly.boards.vocabulary import is_go, land_named

_LONGEST_FIELD: Final = 500


class _Table(NamedTuple):
    title: str
    rows: list[TableRow]  # its header first


def read_markdown(text: str, faults: Faults) -> dict[str, Any]:
    tables = _tables(text, faults)
    useful = [table for table in tables if _lists_cells(table)]
    useful = useful or [max(tables, key=lambda table: len(table.rows))]
    if others := [str(table.rows[0].line) for table in tables if table not in useful][:10]:
        faults.notes.append(f"Other tables were passed over, at line {', '.join(others)}.")
    if len(useful) == 1:
        return read_table([row for row in useful[0].rows if row.filled], faults)
    useful.sort(key=lambda table: not _has_go(table))
    faults.notes.append(f"{len(useful)} tables were read as one, by the names of their rows.")
    lists = [under_title(_records(table), table.title) for table in useful]
    return read_table(joined(lists, useful[0].rows[0].line), faults)


def _tables(text: str, faults: Faults) -> list[_Table]:
    tables: list[_Table] = []
    title, before, is_open, count = "", "", False, 0
    for number, line in enumerate(text.split("\n"), start=1):
        if "|" not in line:
            is_open = False
            title = line[:100] if line.startswith(("#", "**")) else title
        elif not line.strip("|-:+ \t"):
            if not is_open:
                tables.append(_Table(title, [_row(number - 1, before)]))
            is_open, count = True, count + 1
        elif is_open:
            tables[-1].rows.append(_row(number, line))
            count += 1
        if count > MAX_ROWS:
            raise faults.fatal(f"It has over {MAX_ROWS:,} rows, but {SIZE_LIMIT}.", number)
        before = line
    return tables


def _row(number: int, line: str) -> TableRow:
    fields = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return TableRow(number, [_unmarked(field[:_LONGEST_FIELD]) for field in fields[:MAX_COLUMNS]])


def _unmarked(text: str) -> str:
    """The words of a field, without its emphasis, links and escapes."""
    text = re.sub(
        r"!\[[^][]*\]\([^()]*\)|</?(br|b|i|em|strong|span|img)\b[^<>]*>|&nbsp;", " ", text
    )
    text = re.sub(r"\[([^][]*)\]\([^()]*\)|(?<!\\)(?:\*\*|`)", r"\1", text).strip()
    text = re.sub(r"^([*_]{1,2})(.+)\1$", r"\2", text)
    return re.sub(r"\\(\W|_)", r"\1", text).replace("&amp;", "&").strip()


def _has_go(table: _Table) -> bool:
    return len(table.rows) > 12 and any(map(is_go, table.rows[1].fields))


def _lists_cells(table: _Table) -> bool:
    headings = table.rows[0].fields
    meanings = {*map(meaning_of, headings)}
    has_names = header_columns(headings) or land_named(table.rows[0].at(0))
    return bool(has_names and ({"price", "rent"} & meanings or _has_go(table)))


def _records(table: _Table) -> list[ListedCell]:
    header, *rows = table.rows
    return [
        ListedCell(row.line, dict(zip(header.fields, row.fields, strict=False))) for row in rows
    ]
