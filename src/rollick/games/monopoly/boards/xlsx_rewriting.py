"""New figures in a user's own workbook.

The sheet's XML is changed in place, since saving through openpyxl would drop charts, pictures
and the saved value of every formula.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any, Final
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import openpyxl
from openpyxl.formula import Tokenizer
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries

from rollick.core.text import counted, listed, printable
from rollick.games.monopoly.boards.field_edits import FieldEdit

_CELL: Final = re.compile(r'<c\b(?=[^>]*\br="([A-Z]+)(\d+)")([^>]*?)(?:/>|>(.*?)</c>)', re.DOTALL)
_SHARED: Final = re.compile(r'<f\b[^>]*\bt="shared"[^>]*?(?:/>|>[^<]*</f>)')
_WORKBOOK: Final = "xl/workbook.xml"
_RELATIONS: Final = "xl/_rels/workbook.xml.rels"
_SHOWN: Final = 6
_MOST_ROWS: Final = 10_000

Address = tuple[str, int, int]  # a sheet, and a row and a column from 1


def rewritten_workbook(
    content: bytes, edits: Sequence[FieldEdit]
) -> tuple[bytes, list[str]] | None:
    """The workbook, and a sentence on the formulas that gave way. None if it is no .xlsx."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    title = edits[0].source.sheet
    try:
        path = _path_of(title, parts)
        xml = parts[path].decode()
    except (KeyError, UnicodeDecodeError):
        return None
    formulas, texts = _formulas_and_texts(content)
    by_address = {(title, edit.source.line, edit.source.column + 1): edit for edit in edits}
    changed = {address for address, edit in by_address.items() if edit.old != edit.new}
    # A figure whose formula reads a changed one would move when the sheet is next opened.
    moved = _following(changed, formulas)
    values = {address: edit for address, edit in by_address.items() if address in moved}
    xml = _CELL.sub(lambda cell: _unshared(cell, title, formulas), xml)
    for address, edit in values.items():
        xml = _with_value(xml, address, edit.written_over(edit.text), edit, address in texts)
    parts[path] = xml.encode()
    _have_recalculated(parts)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue(), _notes(sorted(values.keys() & formulas.keys()))


def _notes(lost: Sequence[Address]) -> list[str]:
    names = [f"{get_column_letter(column)}{row}" for _, row, column in lost[:_SHOWN]]
    more = [f"{len(lost) - _SHOWN} more"] * (len(lost) > _SHOWN)
    where = listed([*names, *more])
    return [f"Plain figures took the place of {counted(len(lost), 'formula')}, in {where}."] * bool(
        lost
    )


def _path_of(title: str, parts: Mapping[str, bytes]) -> str:
    targets = {
        one.get("Id"): one.get("Target", "") for one in ElementTree.fromstring(parts[_RELATIONS])
    }
    for sheet in ElementTree.fromstring(parts[_WORKBOOK]).iterfind(".//{*}sheet"):
        if printable(sheet.get("name", "")) == title:
            target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
            return target[1:] if target.startswith("/") else f"xl/{target}"
    raise KeyError(title)


def _formulas_and_texts(content: bytes) -> tuple[dict[Address, str], set[Address]]:
    """Every formula, and the cells that hold text."""
    formulas, texts = {}, set()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about what openpyxl would drop if it saved the file
        book: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            for cell in (cell for row in sheet.iter_rows(max_row=_MOST_ROWS) for cell in row):
                if cell.value is not None:
                    address = (printable(sheet.title), cell.row, cell.column)
                    if cell.data_type == "f":
                        formulas[address] = getattr(cell.value, "text", cell.value)
                    elif isinstance(cell.value, str):
                        texts.add(address)
    return formulas, texts


def _following(changed: set[Address], formulas: Mapping[Address, str]) -> set[Address]:
    """Those cells, and every formula that reads one of them, however indirectly."""
    moved, newly = set(changed), changed
    while newly:
        waiting = (address for address in formulas if address not in moved)
        newly = {address for address in waiting if _reads(formulas[address], address[0], newly)}
        moved |= newly
    return moved


def _reads(formula: str, own_sheet: str, cells: set[Address]) -> bool:
    try:
        for token in Tokenizer(formula).items:
            if token.subtype == "RANGE":
                sheet, _, area = token.value.rpartition("!")
                sheet = sheet.strip("'").replace("''", "'") or own_sheet
                left, top, right, bottom = range_boundaries(area)
                if any(
                    title == sheet
                    and (top or row) <= row <= (bottom or row)
                    and (left or column) <= column <= (right or column)
                    for title, row, column in cells
                ):
                    return True
    except Exception:  # a named range or a table's column, which could be any cell
        return True
    return False


def _unshared(cell: re.Match[str], title: str, formulas: Mapping[Address, str]) -> str:
    """The cell with its own copy of a formula that was filled down, whose first cell may go."""
    formula = formulas.get((title, int(cell[2]), column_index_from_string(cell[1])))
    return _SHARED.sub(lambda _: f"<f>{escape(formula[1:])}</f>", cell[0]) if formula else cell[0]


def _with_value(xml: str, address: Address, text: str, edit: FieldEdit, is_text: bool) -> str:
    _, row, column = address
    kind, value = "", f"<v>{edit.new[0]}</v>"
    if edit.new[1:] or (is_text and text != str(edit.new[0])):
        kind, value = ' t="inlineStr"', f"<is><t>{escape(text)}</t></is>"
    start = end = None
    style = ""
    for cell in re.finditer(
        rf'<c\b(?=[^>]*\br="([A-Z]+){row}")([^>]*?)(?:/>|>.*?</c>)', xml, re.DOTALL
    ):
        if (at := column_index_from_string(cell[1])) < column:
            start = end = cell.end()
        elif at == column:
            start, end = cell.span()
            style = "".join(re.findall(r'\ss="\d+"', cell[2]))
    if start is None:
        return xml
    name = f"{get_column_letter(column)}{row}"
    return f'{xml[:start]}<c r="{name}"{style}{kind}>{value}</c>{xml[end:]}'


def _have_recalculated(parts: dict[str, bytes]) -> None:
    """Excel works totals out again if the file seems older than it, and rebuilds its chain."""
    parts[_WORKBOOK] = re.sub(rb'\bcalcId="\d+"', b'calcId="0"', parts[_WORKBOOK])
    parts.pop("xl/calcChain.xml", None)
    for name in parts.keys() & {_RELATIONS, "[Content_Types].xml"}:
        parts[name] = re.sub(rb"<[^<>]*calcChain[^<>]*/>", b"", parts[name])
