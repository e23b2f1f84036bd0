import datetime
import io
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from rollick.games.monopoly.boards import board_from_data, parse_with_notes, render_board
from tests.games.monopoly.boards.samples import ROWS, faults_of, island, parse, text

SHEET = "xl/worksheets/sheet1.xml"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(**changes):
    book = openpyxl.Workbook()
    for row in [("Type", "Name", "Price", "Rent"), *ROWS]:
        book.active.append(row)
    for reference, value in changes.items():
        book.active[reference] = value
    return book


def repacked(content, old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old in source.read(SHEET)
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new, 1) if name == SHEET else part)
    return file.getvalue()


def test_a_sheet_as_people_lay_it_out():
    book = workbook(C3=60.000000000000007, C13="$1,200", B3="Old\nMill ", A3="Land")
    book.active.insert_rows(1, 2)
    book.active.insert_cols(1)
    book.active["B1"] = "Our Town"
    book.active["C30"], book.active["D30"] = "Total:", "=SUM(D4:D15)"
    book.create_sheet("Read me", 0)["A1"] = "See the next sheet"
    board, notes = parse_with_notes(saved(book), "board.xlsx")
    assert board == replace(parse(text()), name="Our Town")
    assert notes[0] == "The totals in row 30 are not part of a board."
    assert notes[1].startswith("Nothing was read from 'Read me'.")


@pytest.mark.parametrize(
    ("changes", "number_format", "currency"),
    [
        ({}, '"£"#,##0.00', "£"),
        ({}, "#,##0 [$€-407]", "€"),
        ({}, "[$$-409]#,##0", "$"),
        ({"C1": "Price (£)"}, "General", "£"),
        ({"C3": "60,- €", "C5": "200.–"}, "General", "€"),
        ({"C1": "Price (₱)"}, "General", "₱"),
        ({"C3": "60 €"}, "General", "€"),
        ({"C3": "$60"}, '"£"0', "$"),
        ({"B3": "The £ Shop"}, "General", "$"),
    ],
)
def test_the_currency_is_the_one_that_the_sums_show(changes, number_format, currency):
    book = workbook(**changes)
    book.active["D3"].number_format = number_format
    assert parse(saved(book), "board.xlsx").currency == currency


def test_a_formula_gives_its_saved_value():
    content = repacked(saved(workbook(C3="=30*3")), b"</f><v />", b"</f><v>60</v>")
    assert parse(content, "board.xlsx") == parse(text())


@pytest.mark.parametrize(
    "formula",
    [
        "=D3*15",
        "=+$C$5 - (c8)",
        "=C13/20",
        "=ROUND(C5*0.275, -1)",
        "=ROUND(59.5,0)",
        "=INT(20/3*9)",
        "=MROUND(C8/2.4,5)",
        "=MAX(-5,MIN(ROUNDUP(59.1,0),ROUNDDOWN(61.9,0)))",
    ],
)
@pytest.mark.parametrize("stored", [b"<v />", b"<v>0</v>"])
def test_a_simple_formula_with_no_saved_value_is_worked_out(formula, stored):
    content = repacked(saved(workbook(C3=formula, C13="=C5*6")), b"</f><v />", b"</f>" + stored)
    assert parse(content, "board.xlsx") == parse(text())


@pytest.mark.parametrize(
    ("reference", "value", "reason"),
    [
        ("C3", "=SUM(D3:D4)", "no saved value"),
        ("C3", "=C3+1", "no saved value"),
        ("C3", "=60/0", "no saved value"),
        ("C3", "=B3*2", "no saved value"),
        ("C3", "=2**99**99", "no saved value"),
        ("C3", "=C5/3", "whole number"),
        ("D3", "#REF!", "shows the error"),
        ("B3", datetime.date(2020, 5, 4), "for a date"),
        ("D3", "lots", "whole number"),
        ("A3", "lnd", "not a type"),
        ("A3", "Proprety", "Did you mean 'property'?"),
    ],
)
def test_a_fault_names_its_spreadsheet_cell(reference, value, reason):
    (fault,) = faults_of(saved(workbook(**{reference: value})), "board.xlsx")
    assert (fault.reference, fault.line, fault.cell) == (f"Sheet!{reference}", 3, 1)
    assert reason in fault.message


def test_faults_on_the_further_sheets():
    book = openpyxl.load_workbook(io.BytesIO(render_board(board_from_data(island()), "xlsx")))
    book["Cards"]["C3"] = "some"
    book["Groups"]["B2"] = "sparkly"
    book["Settings"]["A5"] = "Jail fien"
    faults = faults_of(saved(book), "board.xlsx")
    assert [fault.reference for fault in faults] == ["Cards!C3", "Groups!B2", "Settings!A5"]


def test_a_name_is_never_written_as_a_formula():
    book = openpyxl.load_workbook(io.BytesIO(render_board(board_from_data(island()), "xlsx")))
    assert (book["Board"]["B5"].value, book["Board"]["B5"].data_type) == ("=Reef", "s")


def test_a_huge_sparse_sheet_is_read_within_bounds():
    assert parse(saved(workbook(XFD1048576="far")), "board.xlsx") == parse(text())


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 20_000_000, "far more than a board needs"),
        (b"<sheetData>", b"<sheetData>" + b"<row/>" * 300_000, "far more than a board needs"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "not a readable"),
        (b"</sheetData>", b"", "not a readable"),
    ],
    ids=["bytes", "tags", "entity", "torn"],
)
def test_a_bomb_or_a_wreck_is_refused(old, new, reason):
    assert reason in faults_of(repacked(saved(workbook()), old, new), "board.xlsx")[0].message


@pytest.mark.parametrize("sign", "£€¥₹₩₪₺")
def test_a_sheets_currency_survives_as_csv(sign):
    board = parse(saved(workbook(C3=f"{sign}60")), "board.xlsx")
    assert board.currency == sign
    assert parse(render_board(board, "csv"), "board.csv") == board
