import re

import pytest

from rollick.games.monopoly.boards import table
from rollick.games.monopoly.rules.board import Cell
from tests.games.monopoly.boards.samples import FIXTURES, ROWS, faults_of, parse, text

CLEAN = parse(text())
WORDS = ["land", "GO", "Tax", "chance", "Jail", "Go To Jail"]
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789-,")}
BY_NAME = [(name, rent, kind, price) for kind, name, price, rent in ROWS]
VALLEY = (FIXTURES / "valley.csv").read_text(encoding="utf-8")


def test_a_clean_file():
    assert CLEAN.edition == "hku"
    assert [cell.name for cell in CLEAN.cells] == [row[1] for row in ROWS]
    assert CLEAN.cells[3] == Cell("street", "Block 5", 200, (25,), house_cost=100)
    assert [cell.tax for cell in CLEAN.cells if cell.tax] == [20, 35]
    assert CLEAN.decks[0].cards[5].cell == 12 * 5 // 8


SAME = {
    "byte-order mark": text().encode("utf-8-sig"),
    "utf-16": text("\t").replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": text().encode("utf-16-be"),
    "old mac": text().replace("\n", "\r"),
    "aligned": text(" \t\t "),
    "unbreakable spaces": text("\u00a0"),
    "mixed gaps": text(changes={2: "0\tOld Mill 60\t4", 3: "3\tChance -1\t-1", 9: "2 Toll\t\t35"}),
    "comments": "# type name price rent\n\n  # it's \"mine\n" + text().replace("\n", " # 1 2\n\n"),
    "comments in csv": '# a, "b\n' + text(",").replace("\n", " # one, two\n"),
    "comments after names": text().replace(" -1 -1\n", " # no figures\n"),
    "title": "Our Town\n========\n" + text(),
    "title with a year": "2024 Campus Board, version 2\n" + text(),
    "title that opens with a type": "Land of Oz\n" + text(),
    "title that opens with Go": "Go Bears board\n" + text(),
    "header": "Our Town\ntype name price rent\n" + text(),
    "header with tabs": "Type\tName\tPrice\tRent\n" + text("\t").replace("-1", ""),
    "spaced header over commas": "type name price rent\n" + text(","),
    "commas": text(","),
    "commas and spaces": text(", "),
    "semicolons": "sep=;\nOur Town;;;\nType;Name;Price ($);Rent\n" + text(";") + ";;;\n",
    "empty columns": "".join(f",{line},,\n" for line in text(",").splitlines()),
    "all quoted": text(",", rows=[[f'"{value}"' for value in row] for row in ROWS]),
    "reordered": "Name,Rent,Type,Price\n" + text(",", rows=BY_NAME),
    "reordered with spaces": "name rent type price\n" + text(rows=BY_NAME),
    "extra columns": "#,Type,Name,Price,Rent,Notes\n"
    + text(",", rows=[(n, *row, '"one,\ntwo"') for n, row in enumerate(ROWS)]),
    "type words": text(rows=[(WORDS[kind], *rest) for kind, *rest in ROWS]),
    "type words under a title": "Our Town\n" + text(rows=[(WORDS[k], *rest) for k, *rest in ROWS]),
    "unused figures left out": text().replace(" -1", ""),
    "unused figures blank": text(",").replace("-1", ""),
    "unused figures zero": text().replace("-1", "0"),
    "dollars": text().replace("1200", "$1,200").replace("300", "HK$ 300"),
    "dollars among commas": text(",").replace("1200", "$1,200"),
    "quoted dollars": text(",").replace("1200", '"$1,200.00"'),
    "dollars among semicolons": text(";").replace("1200", "$1,200"),
    "euros": text(";").replace("1200", "1.200,00 €").replace("300", "300,0"),
    "exponent": text(",").replace("1200", "1.2E+03"),
    "decimals": text(",", rows=[(f"{k}.0", name, f"{p}.0", f"{r}.0") for k, name, p, r in ROWS]),
    "full width": text(
        "，",
        rows=[
            (str(k).translate(FULL_WIDTH), n, p, str(r).translate(FULL_WIDTH))
            for k, n, p, r in ROWS
        ],
    ),
    "quoted names": text(rows=[(kind, f'"{name}"', *rest) for kind, name, *rest in ROWS]),
    "curly quotes": text(rows=[(kind, f"“{name}”", *rest) for kind, name, *rest in ROWS]),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert parse(SAME[form]) == CLEAN


@pytest.mark.parametrize(
    ("line", "name", "figure"),
    [
        ("0 Pier 39 200 25", "Pier 39", 200),
        ("0 1881 200 25", "1881", 200),
        ("0 Pier # 9 200 25 # was 300 30", "Pier # 9", 200),
        ("0 C# Lab 200 25#cheap", "C# Lab", 200),
        ('0 "Pier 39" 20 250', "Pier 39", 20),
        ('0 The "Red" Lion, Soho; London 200 25', 'The "Red" Lion, Soho; London', 200),
        ("0 't Hoekje 200 25", "'t Hoekje", 200),
        ("0 Trap 10 500", "Trap", 10),
        ("2 Luxury_Tax -1 -1", "Luxury_Tax", 25),
        ("2 LUXURY tax", "LUXURY tax", 25),
        ("2 Luxury_Tax 75 -1", "Luxury_Tax", 75),
        ("2 Form 1040 -1 -1", "Form 1040", 20),
        ("tax Road Tax $1,200", "Road Tax", 1200),
        ("3 Chance 2", "Chance 2", 0),
        ("3 Chance #2", "Chance #2", 0),
        ("chance", "Chance", 0),
    ],
)
def test_where_a_name_ends(line, name, figure):
    cell = parse(text(changes={4: line})).cells[3]
    assert (cell.name, cell.price or cell.tax) == (name, figure)


@pytest.mark.parametrize(
    ("separator", "number", "line", "reason"),
    [
        (" ", 1, "l Go -1 -1", "not a type"),
        (" ", 1, "Goo Go", "not a type"),
        (" ", 1, "0 Shed 60 2", "first cell must be Go"),
        (" ", 4, "1 Go", "second Go"),
        (" ", 7, "4 Jail", "second Jail"),
        (" ", 4, "9 Shed 60 2", "not a type"),
        (" ", 4, "lnad Shed 60 2", "Did you mean 'land'"),
        (" ", 4, "0 Shed -1 -1", "no price"),
        (" ", 4, "0 Shed 0 2", "at least 1"),
        (" ", 4, "0 Shed 60", "its price and its rent"),
        (" ", 4, "0 Shed 6o 2", "its price and its rent"),
        (" ", 4, "0 Shed 60.5 2", "whole number"),
        (" ", 4, "0 Shed 1.200 2", "whole number"),
        (" ", 4, "0 Shed 60 2 50", "a figure too many"),
        (" ", 4, "0\tPier 39\t200", "lack its price or its rent"),
        (" ", 4, "0 60 2", "no name"),
        (" ", 4, "2 Form 1040 50", "could be 1040 or 50"),
        (" ", 4, "2 Tax 10%", "whole number"),
        (" ", 4, "3 Shed 60 2", "is not land"),
        (" ", 4, "0 Shed 1000000001 2", "1,000,000,000"),
        (" ", 4, "0 Shed 60 1000001", "1,000,000"),
        (" ", 4, "0 \x1b[31mShed 60 2", "control character"),
        (" ", 4, f"0 {'x' * 101} 60 2", "100 characters"),
        (" ", 8, "3 Chance", "chain for ever"),
        (",", 4, "0,Shed,1,200,25", "more fields"),
        (",", 4, "2,Tax,$1,200", "one figure or two"),
        (",", 4, '0,"Shed,60,2', "never closed"),
        (",", 4, "0,Shed,#REF!,2", "whole number"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(separator, number, line, reason):
    faults = faults_of("# ours\n\n" + text(separator, {number: line}))
    assert {(fault.line, fault.cell) for fault in faults} == {(number + 2, number - 1)}
    assert reason in faults[0].message
    assert "\x1b" not in faults[0].message


@pytest.mark.parametrize("first", ["O Shed 60 2", "3 Chance", "chance Chance", "0 Shed"])
@pytest.mark.parametrize("header", ["", "type name price rent\n"])
def test_a_cell_above_go_is_not_taken_for_a_title(first, header):
    assert faults_of(f"{first}\n{header}{text()}")[0].line == 1


def test_a_title_is_not_blamed_for_a_missing_go():
    assert [f.line for f in faults_of("Our Town\n" + text(changes={1: "0 Shed 60 2"}))] == [2]


def test_every_fault_is_told_at_once():
    changes = {2: "0 Shed -1 5", 4: "7 Hut 1 1", 6: "0 Barn 60 2", 11: "0 Inn 1.5 2"}
    assert [fault.line for fault in faults_of(text(changes=changes))] == [2, 4, 10, 11]


def test_the_limits_of_size():
    assert len(parse(text() + "0 Shed 60 2\n" * 108).cells) == 120
    for content in ("", text(rows=ROWS[:11]), text() + "0 Shed 60 2\n" * 109, "0 A 1 1\n" * 10**5):
        assert "12 to 120 cells" in faults_of(content)[-1].message
    assert "1 MB" in faults_of(text() + "#" * 2**20)[0].message


def test_an_old_encoding_is_not_guessed_from_one_name():
    (fault,) = faults_of(text().encode("big5"))
    assert (fault.line, "UTF-8" in fault.message) == (8, True)


@pytest.mark.parametrize(
    "header",
    [
        "type,name,price,rent_0,rent_1,rent_2,rent_3,rent_4,rent_5,house_cost,group",
        "type,name,price,rent1,rent2,rent3,rent4,rent5,rent6,housecost,color",
        "Kind,Property,Cost,Base rent,Rent (1 house),Rent with two houses,House 3,4H,"
        "Rent with hotel,Cost per house,Colour group",
    ],
)
def test_the_headings_of_a_classic_table(header):
    assert parse(header + VALLEY[VALLEY.index("\n") :]) == parse(VALLEY)


def test_a_classic_table_may_leave_out_what_is_usual():
    sparse = VALLEY.replace("200,25,50", "200,25,").replace("150,4", "150,")
    assert parse(re.sub("(?m)^(railroad|utility)", "land", sparse)) == parse(VALLEY)


def test_types_follow_from_names_where_there_is_no_such_column():
    plain = text(changes={9: "2 Road Tax 35 -1"})
    rows = [(name.replace("Toll", "Road Tax"), *figures) for _, name, *figures in ROWS]
    assert parse("Name,Price,Rent\n" + text(",", rows=rows)) == parse(plain)


def test_a_misspelt_heading_is_not_passed_over():
    (fault,) = faults_of(VALLEY.replace("House cost", "Huose cost"))
    assert (fault.line, "Did you mean 'House cost'?" in fault.message) == (1, True)


@pytest.mark.parametrize("name", [";Quay", ", Quay", "| Quay"])
def test_one_name_does_not_change_the_separator(name):
    assert parse(text(changes={2: f"0 {name} 60 4"})).cells[1].name == name


def test_a_full_width_comma_in_a_name_among_plain_ones():
    assert parse(text(",", {3: "3,機會，2,,"})).cells[2].name == "機會，2"


@pytest.mark.parametrize(
    ("line", "step"),
    [("It was a dark and stormy night", "cell_type"), ("railroad,Halt,200,25", "folded")],
)
def test_twice_the_lines_are_twice_the_work(monkeypatch, line, step):
    calls, real = [], getattr(table, step)
    monkeypatch.setattr(table, step, lambda word: calls.append(word) or real(word))

    def work(lines):
        calls.clear()
        faults_of(f"{line}\n" * lines)
        return len(calls)

    assert 200 < work(400) < 2.1 * work(200)


@pytest.mark.parametrize("separator", [" ", ";", "\t"])
@pytest.mark.parametrize("title", ["Street names, prices", "Street names, prices, rents"])
def test_a_title_of_headings_does_not_choose_the_separator(separator, title):
    header = "" if separator == " " else separator.join(["Type", "Name", "Price", "Rent"]) + "\n"
    assert parse(f"{title}\n{header}{text(separator)}").cells == CLEAN.cells
