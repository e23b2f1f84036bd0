"""The rows of an .xlsx or .ods file, read within bounds however the file was made."""

import io
import re
import warnings
import zipfile
from collections.abc import Sequence
from itertools import islice
from typing import Any, Final

import openpyxl
from openpyxl.utils import range_boundaries

from rollick.core.errors import BadInput
from rollick.core.text import printable
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.formulas import worked_out
from rollick.games.monopoly.boards.ods_file import ods_sheets
from rollick.games.monopoly.boards.rows import DATE, PERCENTAGE, UNSAVED, TableRow, shown_error
from rollick.games.monopoly.boards.table import MAX_ROWS
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS

_MAX_UNPACKED_BYTES: Final = 16 * 2**20
_MAX_TAGS: Final = 250_000
_MAX_SHEETS: Final = 20
_MAX_MERGES: Final = 500
_MAX_FIELD: Final = 2000  # characters: longer than any text that a board accepts
_NOT_XLSX: Final = "This is not a readable .xlsx or .ods file. Save it again as a workbook or CSV."


def read_sheets(content: bytes, faults: Faults) -> dict[str, list[TableRow]]:
    """Each visible sheet's rows, without the blank ones."""
    try:
        _check_size(content, faults)
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            if "content.xml" in archive.namelist():
                return ods_sheets(archive, _MAX_SHEETS)
            warnings.simplefilter("ignore")  # about styles and such, which a board does not use
            values, formulas = (
                openpyxl.load_workbook(
                    io.BytesIO(content), read_only=True, data_only=cached, keep_links=False
                )
                for cached in (True, False)
            )
            sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            unsaved = bool(values.calculation and values.calculation.fullCalcOnLoad)
            return {
                sheet.title: _merged(_rows(sheet, formulas[sheet.title], unsaved), sheet, archive)
                for sheet in sheets[:_MAX_SHEETS]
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


def _rows(values: Any, formulas: Any, asks_to_be_calculated: bool) -> list[TableRow]:
    def grid(sheet: Any) -> Any:
        sheet.reset_dimensions()  # the stated size may be wrong
        return islice(sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS), MAX_ROWS)

    lines = [
        [*zip(cells[: _width(sources)], sources, strict=False)]
        for cells, sources in zip(grid(values), grid(formulas), strict=True)
    ]
    unsaved = _unsaved([pair for pairs in lines for pair in pairs], asks_to_be_calculated)
    rows = []
    for line, pairs in enumerate(lines, 1):
        row = TableRow(line, [], printable(values.title))
        for index, (cell, source) in enumerate(pairs):
            value, trouble = cell.value, _trouble(cell)
            if source.data_type == "f" and source.coordinate in unsaved:
                value = unsaved[source.coordinate]
                trouble = UNSAVED if value is None else trouble
            row.fields.append(_text(value) or "?" * bool(trouble))
            if trouble:
                row.troubles[index] = trouble
            elif isinstance(value, float | int):
                row.formats[index] = (cell.number_format or "")[:_MAX_FIELD]
        if any(row.fields):
            rows.append(row)
    return rows


def _width(cells: Sequence[Any]) -> int:
    return max((n for n, cell in enumerate(cells, 1) if cell.value is not None), default=0)


def _unsaved(pairs: list[tuple[Any, Any]], asks_to_be_calculated: bool) -> dict[str, float | None]:
    """Each formula that has no saved value, with its result if that can be worked out."""
    results = [(cell, source) for cell, source in pairs if source.data_type == "f"]
    # A program that cannot calculate, such as XlsxWriter, stores 0 for every formula.
    has_zeros = asks_to_be_calculated and not any(cell.value for cell, _ in results)
    formulas = {
        source.coordinate: str(source.value)
        for cell, source in results
        if (cell.value is None and cell.data_type != "str") or (has_zeros and cell.value == 0)
    }
    numbers = {
        cell.coordinate: cell.value
        for cell, _ in (pairs if formulas else ())
        if type(cell.value) in (int, float) and cell.coordinate not in formulas
    }
    return dict.fromkeys(formulas) | worked_out(formulas, numbers)


def _merged(rows: list[TableRow], sheet: Any, archive: zipfile.ZipFile) -> list[TableRow]:
    """The rows, with a field that is merged down over several in each of them."""
    # Only openpyxl's unbounded way of reading tells of merged cells.
    source = archive.read(sheet._worksheet_path)
    ranges = re.findall(rb"""mergeCell ref=["']([A-Z]{1,2}\d{1,7}:[A-Z]{1,3}\d{1,7})""", source)
    by_line = {row.line: row for row in rows}
    for reference in ranges[:_MAX_MERGES]:
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(reference.decode()))
        first, index = by_line.get(top), left - 1
        if not first or not first.at(index):
            continue
        for row in filter(None, map(by_line.get, range(top + 1, min(bottom, MAX_ROWS) + 1))):
            row.fields += [""] * (left - len(row.fields))
            row.fields[index] = first.at(index)
            if index in first.troubles:
                row.troubles[index] = first.troubles[index]
    return rows


def _text(value: object) -> str:
    if isinstance(value, float):  # a formula's 1.1 * 200 is not quite 220
        value = f"{value:.15g}"
    text = "" if value is None else str(value)[:_MAX_FIELD]
    return re.sub(r"_x000D_\n|[\t\r\n]", " ", text).strip()


def _trouble(cell: Any) -> str | None:
    if cell.data_type == "e":
        return shown_error(cell.value)
    if cell.data_type == "d":
        return DATE
    if isinstance(cell.value, float | int) and "%" in (cell.number_format or ""):
        return PERCENTAGE
    return None
