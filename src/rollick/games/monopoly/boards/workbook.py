"""The rows of an .xlsx file, read within bounds however the file was made."""

import io
import re
import warnings
import zipfile
from itertools import islice
from typing import Any, Final

import openpyxl

from rollick.core.errors import BadInput
from rollick.core.text import printable, quoted
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.table import MAX_ROWS, TableRow

_MAX_UNPACKED_BYTES: Final = 16 * 2**20
_MAX_TAGS: Final = 250_000
_MAX_SHEETS: Final = 20
_MAX_COLUMNS: Final = 100
_MAX_FIELD: Final = 2000  # characters: longer than any text that a board accepts
_NOT_XLSX: Final = "This is not a readable .xlsx file. Save it again as an Excel workbook or CSV."


def read_sheets(content: bytes, faults: Faults) -> dict[str, list[TableRow]]:
    """Each visible sheet's rows, without the blank ones."""
    try:
        _check_size(content, faults)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and such, which a board does not use
            values, formulas = (
                openpyxl.load_workbook(
                    io.BytesIO(content), read_only=True, data_only=cached, keep_links=False
                )
                for cached in (True, False)
            )
            sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            return {
                sheet.title: _rows(sheet, formulas[sheet.title]) for sheet in sheets[:_MAX_SHEETS]
            }
    except BadInput:
        raise
    except Exception:  # a damaged file can fail anywhere within zipfile, zlib, expat or openpyxl
        raise faults.fatal(_NOT_XLSX) from None


def _check_size(content: bytes, faults: Faults) -> None:
    too_big = "This workbook unpacks to far more than a board needs. Copy the board to a new one."
    tags = 0
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise faults.fatal(f"{too_big} The limit is {_MAX_UNPACKED_BYTES // 2**20} MB.")
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise faults.fatal(_NOT_XLSX)
            with archive.open(part) as file:
                unpacked = file.read(part.file_size + 1).replace(b"\0", b"")
            if b"<!ENTITY" in unpacked:  # no spreadsheet writes one, and it can expand unboundedly
                raise faults.fatal(_NOT_XLSX)
            tags += unpacked.count(b"<")
            if tags > _MAX_TAGS or len(re.findall(rb"<(?:\w+:)?sheet\s", unpacked)) > 100:
                raise faults.fatal(too_big)


def _rows(values: Any, formulas: Any) -> list[TableRow]:
    def grid(sheet: Any) -> Any:
        sheet.reset_dimensions()  # the stated size may be wrong
        return islice(sheet.iter_rows(max_row=MAX_ROWS, max_col=_MAX_COLUMNS), MAX_ROWS)

    rows = []
    for line, (cells, sources) in enumerate(zip(grid(values), grid(formulas), strict=True), 1):
        width = max((n for n, cell in enumerate(sources, 1) if cell.value is not None), default=0)
        row = TableRow(line, [], printable(values.title))
        for index, (cell, source) in enumerate(zip(cells[:width], sources, strict=False)):
            trouble = _trouble(cell, source)
            row.fields.append(_text(cell.value) or "?" * bool(trouble))
            if trouble:
                row.troubles[index] = trouble
            elif isinstance(cell.value, float | int):
                row.formats[index] = (cell.number_format or "")[:_MAX_FIELD]
        if any(row.fields):
            rows.append(row)
    return rows


def _text(value: object) -> str:
    if isinstance(value, float):  # a formula's 1.1 * 200 is not quite 220
        value = f"{value:.15g}"
    text = "" if value is None else str(value)[:_MAX_FIELD]
    return re.sub(r"_x000D_\n|[\t\r\n]", " ", text).strip()


def _trouble(cell: Any, source: Any) -> str | None:
    if source.data_type == "f" and cell.value is None and cell.data_type != "str":
        return (
            "This formula has no saved value. Open the file in a spreadsheet program and save it,"
            " or type the value."
        )
    if cell.data_type == "e":
        return f"This shows the error {quoted(cell.value)}. Correct its formula."
    if cell.data_type == "d":
        return "The spreadsheet took this for a date. Type it again after an apostrophe (')."
    if isinstance(cell.value, float | int) and "%" in (cell.number_format or ""):
        return "This is a percentage. Give a sum of money."
    return None
