"""board.txt and CSV, however they were saved: parted by spaces, tabs, commas or semicolons."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Final

from rollick.core.limits import MAX_LINE_BYTES
from rollick.core.text import is_formula, quoted
from rollick.games.monopoly.boards.columns import (
    FIGURE_COLUMNS,
    FOUR_COLUMNS,
    header_columns,
    spaced_columns,
    usual_meaning,
)
from rollick.games.monopoly.boards.data import SIZE_LIMIT
from rollick.games.monopoly.boards.faults import Faults, Place
from rollick.games.monopoly.boards.lines import split_line, words_of
from rollick.games.monopoly.boards.table import MAX_ROWS, TableRow, read_table
from rollick.games.monopoly.boards.words import CURRENCY, cell_type, is_blank, looks_like_figure
from rollick.games.monopoly.rules.board import LAND

NAME_COMMENT: Final = "# Board name:"
_SEPARATORS: Final = ",;\t|"
_FULL_WIDTH: Final = {",": "，", ";": "；"}
_SPREADSHEET_ERROR: Final = re.compile(r"#([A-Z/0]+[!?]|N/A|#+)$")
_LONGEST_FIELD: Final = 20  # in lines
_LONGEST_PREAMBLE: Final = 50  # in lines

Line = tuple[int, str]


def read_text_table(text: str, faults: Faults) -> dict[str, Any]:
    lines = _content_lines(text, faults)
    stated = re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0][1], re.I) if lines else None
    lines = lines[1:] if stated else lines
    separator, columns = _layout(lines, stated[1] if stated else _SEPARATORS)
    rows = [row for row in _rows(lines, separator, columns) if any(row.fields)]
    data = read_table(rows, faults)
    if not separator:  # a board.txt could not be written back with one
        del data["currency"]
    if found := re.search(rf'^"?{NAME_COMMENT}.*', text, re.M | re.I):
        comment = fields_of(found[0], separator or ",")[0] if found[0][0] == '"' else found[0]
        data["name"] = comment[len(NAME_COMMENT) :].rstrip(separator * (found[0][0] != '"')).strip()
        faults.places["name",] = Place(text.count("\n", 0, found.start()) + 1)
    return data


def _content_lines(text: str, faults: Faults) -> list[Line]:
    lines: list[Line] = []
    for number, line in enumerate(text.rstrip("\x1a\0\n").split("\n"), start=1):
        line = line.lstrip("\ufeff\u200b")
        if not line.strip(",;\t \u00a0\u3000") or is_comment(line):
            continue
        if len(line) > MAX_LINE_BYTES // 4:
            raise faults.fatal("This line is far too long for a cell. Is this a board?", number)
        if len(lines) == MAX_ROWS:
            raise faults.fatal(f"It has over {MAX_ROWS:,} lines, but {SIZE_LIMIT}.", number)
        lines.append((number, line))
    return lines


def is_comment(line: str) -> bool:
    # A header may call its column of row numbers `#`, and a first column may hold `#1 Quay`.
    if re.match(r'"?#"?[,;\t]\D', line) and len(line) < 500:
        return not header_columns(re.split("[,;\t]", line))
    if re.match(r'"?#(\d[^,;\t]*[^\W\d][^,;\t]*|[0-9a-fA-F]{6}"?)[,;]', line[:500]):
        return False
    return re.match(r'\s*"?([#＃]|//)', line) is not None


def _layout(lines: Sequence[Line], separators: str) -> tuple[str, list[str]]:
    """The separator, or "" for spaces, and the columns."""
    for index, (number, line) in enumerate(lines[:_LONGEST_PREAMBLE]):
        below = lines[index + 1 :][:_LONGEST_PREAMBLE]
        for separator in separators:
            columns = header_columns(fields_of(line, separator))
            if columns and not _is_title(separator, below, separators):
                headings = [*filter(None, fields_of(line, separator))]
                if separator == "\t" and tuple(map(usual_meaning, headings)) == FOUR_COLUMNS:
                    return "", list(FOUR_COLUMNS)
                return separator, columns
            if _is_cell(fields_of(line, separator)):
                return _unheaded(lines, separators)
        if _is_cell(split_line(number, line).fields):
            break
        if columns := _spaced_header(line):
            return _vote(lines, separators), columns
    return _unheaded(lines, separators)


def _is_title(separator: str, below: Sequence[Line], separators: str) -> bool:
    """`Street names, prices` heads no table whose rows are parted some other way."""
    parted = sum(separator in line for _, line in below)
    others = [sum(other in line for _, line in below) for other in f"{separators} "]
    return parted * 3 < max(others)


def _unheaded(lines: Sequence[Line], separators: str) -> tuple[str, list[str]]:
    """A board.txt's four columns, unless most lines have more, or open with no type."""
    voted = _vote(lines, separators)
    sample = lines[:_LONGEST_PREAMBLE]
    is_spaced = sum(_is_cell(split_line(*line).fields) for line in sample) * 3 > len(sample)
    for separator in voted or separators:
        rows = [fields_of(line, separator) for _, line in sample]
        if voted or is_spaced:
            fits = [len([*filter(None, row)]) > len(FOUR_COLUMNS) + 2 for row in rows]
            fits = fits if voted or separator == "\t" else []
        else:
            fits = [len(row) > 2 and (separator != "\t" or not cell_type(row[0])) for row in rows]
        if sum(fits) * 3 > len(sample):
            return separator, [""] * max(map(len, rows))
    return voted, list(FOUR_COLUMNS)


def _is_cell(fields: Sequence[str]) -> bool:
    return len(fields) > 3 and bool(cell_type(fields[0])) and looks_like_figure(fields[3])


def _spaced_header(line: str) -> list[str] | None:
    columns = spaced_columns(_header_words(line))
    # Unlike a title that happens to use such words, a header names all that a cell needs.
    return columns if columns and {"name", "price", "rent"} <= set(columns) else None


def _header_words(line: str) -> list[str]:
    return re.sub(r"(?i)\s*\([^()]*\)|\s#.*|\bcell\s+(?=type|name)", "", line).split()


def _vote(lines: Sequence[Line], separators: str) -> str:
    """The separator that follows a type on most lines."""

    def votes(separator: str) -> int:
        rows = ([*filter(None, fields_of(line, separator))] for _, line in lines)
        return sum(len(fields) > 1 and cell_type(fields[0]) is not None for fields in rows)

    best = max(separators.replace("\t", "").replace(" ", "") or ",", key=votes)
    return best if votes(best) * 2 > len(lines) else ""


def fields_of(line: str, separator: str) -> list[str]:
    if (wide := _FULL_WIDTH.get(separator)) and wide in line and '"' not in line:
        parts = line.split(wide)
        is_short = line.count(separator) < len(FOUR_COLUMNS) - 1
        if separator not in parts[0] or (is_short and looks_like_figure(parts[-1])):
            line = line.replace(wide, separator)
    try:
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except (csv.Error, TypeError, ValueError):  # `sep=` may name what cannot part fields
        fields = [line]
    return [re.sub(r"[\t\n]", " ", field).strip() for field in fields]


def _rows(lines: Sequence[Line], separator: str, columns: list[str]) -> Iterator[TableRow]:
    index = 0
    while index < len(lines):
        number, line = lines[index]
        span = _span(lines, index, separator) if separator else 1
        line = "\n".join(text for _, text in lines[index : index + (span or 1)])
        index += span or 1
        is_parted = separator and len(fields_of(line, separator)) > 1
        if is_parted or (separator and tuple(columns) != FOUR_COLUMNS and not _spaced_header(line)):
            row = _separated_row(TableRow(number, fields_of(line, separator)), separator, columns)
            if not span:
                row.refusal = 'A quote (") is opened on this line and never closed. Close it.'
            yield row
        else:
            yield _spaced_row(number, line, columns)


def _span(lines: Sequence[Line], index: int, separator: str) -> int:
    """How many lines this row takes, since quotes may hold line breaks. 0 if they never close."""
    if lines[index][1].count('"') % 2 == 0:
        return 1
    following = (text + "\n" for _, text in islice(lines, index, index + _LONGEST_FIELD))
    try:
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        next(reader)
    except (csv.Error, TypeError, ValueError):
        return 0
    return reader.line_num


def _separated_row(row: TableRow, separator: str, columns: Sequence[str]) -> TableRow:
    fields = row.fields
    if header_columns(fields):
        return row
    _drop_comment(fields, columns)
    while fields and not fields[-1]:
        fields.pop()
    if separator == ",":
        row.refusal = _rejoin_thousands(fields, columns)
    for index, text in enumerate(fields):
        if text.startswith("'") and is_formula(text):
            fields[index] = text[1:]
    return row


def _drop_comment(fields: list[str], columns: Sequence[str]) -> None:
    for index, text in enumerate(fields):
        before, mark, after = text.partition("#")
        if index >= len(columns) or columns[index] in FIGURE_COLUMNS:
            is_comment = is_blank(before) or looks_like_figure(before)
        else:
            is_comment = index == len(fields) - 1 == 1 and before[-1:] == after[:1] == " "
        if mark and is_comment and not _SPREADSHEET_ERROR.match(text):
            fields[index:] = [before.strip()]
            return


def _rejoin_thousands(fields: list[str], columns: Sequence[str]) -> str:
    """Mend each `$1,200` that its comma split in two. Returns the doubt, if one is left."""
    for index, column in enumerate(columns):
        while column in FIGURE_COLUMNS and index + 1 < len(fields):
            whole = f"{fields[index]},{fields[index + 1]}"
            if not re.fullmatch(rf"{CURRENCY} ?\d{{1,3}}(,\d{{3}})+(\.00?)?", whole):
                break
            if len(fields) > len(columns):
                fields[index : index + 2] = [whole]
            elif re.fullmatch(rf"{CURRENCY} ?\d", fields[index]):
                return f"{quoted(whole)} could be one figure or two. Write it with no comma."
            else:
                break
    return ""


def _spaced_row(number: int, line: str, columns: Sequence[str]) -> TableRow:
    row = _tabbed_row(number, line) or split_line(number, line)
    if not _is_cell(row.fields) and _spaced_header(line):
        return TableRow(number, _header_words(line))
    if tuple(columns) == FOUR_COLUMNS:
        return row
    # In any other order every field must be there, and the name takes the words left over.
    words = words_of(re.split(r"\s#\s", line)[0])
    start = columns.index("name")
    end = len(words) - (len(columns) - 1 - start)
    if end > start:
        return TableRow(
            number, [*words[:start], " ".join(words[start:end]).strip('"'), *words[end:]]
        )
    trouble = "This line lacks one of the header's columns. Write -1 for an unused figure."
    return TableRow(number, words, refusal=trouble)


def _tabbed_row(number: int, line: str) -> TableRow | None:
    """The row, if its tabs part exactly four fields and so show where the name ends."""
    word, name, price, rent, *rest = [*fields_of(line, "\t"), "", "", ""]
    found = cell_type(word)
    if not found or not name or any(rest) or line.count("\t") < 3 or "#" in name:
        return None
    needed = (price, rent) if found[0] in LAND or rent else filter(None, [price])
    return (
        TableRow(number, [word, name, price, rent]) if all(map(looks_like_figure, needed)) else None
    )
