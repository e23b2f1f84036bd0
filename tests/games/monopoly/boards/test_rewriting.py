import io
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font

from rollick.games.monopoly.boards import bundled_board, parse_board, render_board
from rollick.games.monopoly.boards.rewriting import rewritten


def changed(board, cell, **figures):
    cells = list(board.cells)
    cells[cell] = replace(cells[cell], **figures)
    return replace(board, cells=tuple(cells))


def rewrite(content, name, cell, **figures):
    return rewritten(content, name, changed(parse_board(content, name), cell, **figures))


@pytest.mark.parametrize("format", ["toml", "csv", "xlsx"])
@pytest.mark.parametrize("edition", ["hku", "classic"])
def test_every_figure_of_a_board_can_be_rewritten(edition, format):
    name = f"board.{format}"
    content = render_board(bundled_board(edition), format)
    board = parse_board(content, name)
    for index, cell in enumerate(board.cells):
        rents = tuple(rent * 7 for rent in cell.rents)
        board = changed(board, index, price=cell.price * 9, tax=cell.tax * 3, rents=rents)
    new, notes = rewritten(content, name, board)
    assert (parse_board(new, name), notes) == (board, [])


TXT = (
    "# Café town\n\n1 Go -1 -1\n0 Pier 60      600    60   # 60 was Zoë's idea\n2 Tax -1 -1\n"
    + "0 Lane 100 8\n" * 10
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_text_board_keeps_all_but_the_figure(encoding, end):
    def saved(text):
        return text.replace("\n", end).encode(encoding)

    new, _ = rewrite(saved(TXT), "b.txt", 1, price=60, rents=(6,))
    assert new == saved(TXT.replace("600    60   #", "60     6    #"))


def test_a_default_is_spelt_out_when_it_changes():
    new, _ = rewrite(TXT.encode(), "b.txt", 2, tax=5)
    assert new.decode() == TXT.replace("Tax -1", "Tax 5")


def test_a_figure_with_no_place_in_the_file_is_not_dropped_in_silence():
    assert rewrite(TXT.encode(), "b.txt", 1, house_cost=70) is None


@pytest.mark.parametrize(
    ("mark", "price", "rent", "new_price", "new_rent"),
    [
        (",", '"$2,000"', "$900", '"$1,200"', "$1100"),
        (",", '"$2,000"', '"$900"', '"$1,200"', '"$1,100"'),
        (";", "2.000,00 €", "900,00 €", "1.200,00 €", "1.100,00 €"),
        ("\t", "2000", "900.0", "1200", "1100.0"),
    ],
)
def test_a_csv_keeps_its_titles_columns_and_number_style(mark, price, rent, new_price, new_rent):
    def table(price, rent):
        rows = [["Our town, 2nd draft"], [], ["Type", "Name", "Notes", "Price", "Rent", "Owner"]]
        rows += [["go", "Go"], ["land", "Pier 900", '"was 2000,\n""900"""', price, rent, "900"]]
        rows += [["# the rest"], *[["land", "Lane", "", "100", "8"]] * 10]
        return "\r\n".join(map(mark.join, rows)).encode()

    new, _ = rewrite(table(price, rent), "b.csv", 1, price=1200, rents=(1100,))
    assert new == table(new_price, new_rent)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_toml_keeps_its_comments_and_layout(end):
    def saved(rents, tax):
        text = render_board(bundled_board("classic"), "toml").decode()
        text = text.replace("[25, 50, 100, 200]", rents, 1).replace("tax = 200", f"tax  =  {tax} ")
        return f"\ufeff# Mine\n{text}\n[rules]\ncash = 1_500 # ours\n".replace("\n", end).encode()

    content = saved("[ 25,50,  1_000,200 ]", "2_000")
    board = changed(parse_board(content, "b.toml"), 5, rents=(25, 50, 100, 200))
    new, _ = rewritten(content, "b.toml", changed(board, 4, tax=1200))
    assert new == saved("[ 25,50,  100,200 ]", "1_200")


def workbook():
    """As Excel saves one: rents filled down from prices, with their values."""
    book = openpyxl.Workbook()
    sheet = book.active
    for row in (["Type", "Name", "Price", "Rent", "Notes"], ["go", "Go"]):
        sheet.append(row)
    for line in range(3, 14):
        sheet.append(["land", f"Lane {line}", 200, f"=C{line}/10", "mine"])
    sheet["C3"].font, sheet["C3"].number_format = Font(bold=True), "#,##0"
    chart = BarChart()
    chart.add_data(Reference(sheet, 3, 3, 3, 13))
    book.create_sheet("Ideas").add_chart(chart)
    book.save(plain := io.BytesIO())

    def filled_down(found):
        first = '<f t="shared" ref="D3:D13" si="0">C3/10</f>'
        return (first if found[1] == "3" else '<f t="shared" si="0"/>') + "<v>20</v>"

    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            xml = old.read(name).decode().replace('fullCalcOnLoad="1"', "")
            new.writestr(name, re.sub(r"<f>C(\d+)/10</f><v ?(/>|></v>)", filled_down, xml))
    return file.getvalue()


def test_a_workbook_keeps_its_sheets_charts_styles_and_other_formulas():
    new, notes = rewrite(workbook(), "b.xlsx", 1, price=240)
    book = openpyxl.load_workbook(io.BytesIO(new))
    sheet = book.active
    assert [cell.value for cell in sheet[3]] == ["land", "Lane 3", 240, 20, "mine"]
    assert (sheet["C3"].font.bold, sheet["C3"].number_format) == (True, "#,##0")
    assert sheet["D4"].value == "=C4/10"
    assert book.sheetnames == ["Sheet", "Ideas"]
    assert "xl/charts/chart1.xml" in zipfile.ZipFile(io.BytesIO(new)).namelist()
    assert notes == ["Plain figures took the place of 1 formula, in D3."]
