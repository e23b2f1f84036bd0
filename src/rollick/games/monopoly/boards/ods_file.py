"""The rows of an .ods file.

One element there may stand for a million repeated rows, which libraries spell out. This does not.
"""

import re
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from typing import Final
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rollick.core.text import printable
from rollick.games.monopoly.boards.rows import DATE, PERCENTAGE, UNSAVED, TableRow, shown_error
from rollick.games.monopoly.boards.table import MAX_ROWS
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS

_TABLE: Final = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE: Final = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT: Final = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE: Final = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_MAX_FIELD: Final = 2000
_TROUBLES: Final = {"date": DATE, "percentage": PERCENTAGE}


def ods_sheets(archive: zipfile.ZipFile, most: int) -> dict[str, list[TableRow]]:
    root = ElementTree.fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    sheets = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    visible = [sheet for sheet in sheets if sheet.get(f"{_TABLE}style-name", "") not in hidden]
    titles = [printable(sheet.get(f"{_TABLE}name", "Sheet")) for sheet in visible[:most]]
    return {title: _rows(sheet, title) for title, sheet in zip(titles, visible, strict=False)}


def _count(element: Element, key: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{key}", 1)), 1)


def _rows(sheet: Element, title: str) -> list[TableRow]:
    rows: list[TableRow] = []
    merged: dict[int, tuple[int, Element]] = {}  # by column: its last row, and the cell
    field = lru_cache(2 * MAX_COLUMNS)(_field)  # a cell may be repeated or merged
    line = 1
    for element in sheet.iter(f"{_TABLE}table-row"):
        row = TableRow(line, [], title)
        for index, cell in zip(range(MAX_COLUMNS), _cells(element), strict=False):
            if (span := _count(cell, "rows-spanned")) > 1:
                merged[index] = line + span - 1, cell
            elif index in merged and merged[index][0] >= line:
                cell = merged[index][1]
            text, row.formats[index], trouble = field(cell)
            row.fields.append(text)
            if trouble:
                row.troubles[index] = trouble
        while row.fields and not row.fields[-1]:
            row.fields.pop()
        end = min(line + _count(element, "rows-repeated"), MAX_ROWS + 1)
        for number in range(line, end) if row.fields else ():
            rows.append(TableRow(number, [*row.fields], title, {**row.troubles}, "", row.formats))
        if (line := end) > MAX_ROWS:
            break
    return rows


def _cells(row: Element) -> Iterator[Element]:
    for cell in row:
        yield from [cell] * min(_count(cell, "columns-repeated"), MAX_COLUMNS)


def _field(cell: Element) -> tuple[str, str, str]:
    """Its value, what it shows if that is a number, and why it cannot be read if it cannot."""
    kind, formula = cell.get(f"{_OFFICE}value-type", ""), cell.get(f"{_TABLE}formula")
    text = " ".join(_words(part) for part in cell if part.tag == f"{_TEXT}p").strip()[:_MAX_FIELD]
    if formula and re.match("#[A-Z]|Err:", text):
        return text, "", shown_error(text)
    if kind in ("float", "currency"):
        return f"{float(cell.get(f'{_OFFICE}value', 'nan')):.15g}", text, ""
    trouble = UNSAVED if formula and not kind and not len(cell) else _TROUBLES.get(kind, "")
    return text or "?" * bool(trouble), "", trouble


def _words(paragraph: Element) -> str:
    """Within a paragraph, an empty element is a space, a tab or a line break."""
    parts = [(paragraph.text or "")[:_MAX_FIELD]]
    for part in paragraph[:50]:
        parts += [_words(part) or " ", (part.tail or "")[:_MAX_FIELD]]
    return "".join(parts)
