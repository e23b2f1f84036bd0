"""One board, in the layouts that people keep."""

import io
import json
import zipfile
from html import escape

import openpyxl
import pytest

from rollick.games.monopoly.boards import (
    BadBoard,
    Source,
    board_to_data,
    bundled_board,
    parse_with_notes,
    read_sheet,
)
from rollick.games.monopoly.boards.detection import is_like_a_board
from tests.games.monopoly.boards.samples import faults_of, parse, text
from tests.games.monopoly.boards.test_xlsx_file import repacked, saved, workbook

CLASSIC = bundled_board("classic")
CELLS = list(enumerate(CLASSIC.cells))
BY_KIND = sorted(CELLS, key=lambda pair: pair[1].kind)
KINDS = ["street", "railroad", "utility", "tax", "Chance", "Community Chest", "go", "jail"]
KINDS += ["free_parking", "go_to_jail"]
ENGLISH = "Street,Railroad,Utility,Tax,Chance,Chest,Go,Jail,Parking,GoToJail"
HEADER = "Position,Space,Name,Color,Price,PriceBuild,Rent,1 house,2,3,4,Hotel"


def figures(board):
    return [(c.kind, c.price, c.rents, c.house_cost, c.tax, c.deck) for c in board.cells]


def rows(types=ENGLISH, blank="", cells=CELLS, first=0):
    words = dict(zip(KINDS, types.split(","), strict=True))
    return [
        [
            *(n + first, words[c.deck or c.kind], c.name),
            c.group if c.kind == "street" else blank,
            *(c.price or c.tax or blank, c.house_cost or blank),
            *(c.rents if c.kind == "street" else [blank] * 6),
        ]
        for n, c in cells
    ]


def csv(header=HEADER, body=None, mark=","):
    lines = [mark.join(map(str, row)) for row in body or rows()]
    return "\n".join([header.replace(",", mark), *lines]) + "\n"


def objects(cells=CELLS):
    return [
        {"name": c.name, "cost": c.price or c.tax, "set": c.group, "rent": c.rents}
        | {"houseCost": c.house_cost}
        for _, c in cells
    ]


def markdown(header, body):
    lines = [header.split(","), ["---"] * len(header.split(",")), *body]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


DEEDS = [pair for pair in BY_KIND if pair[1].price]
STREETS = [pair for pair in CELLS if pair[1].kind == "street"]
SAME = {
    "zeros": csv(body=rows(blank=0)),
    "dashes": csv(body=rows(blank="—")),
    "none": csv(body=rows(blank="None")),
    "see notes": csv(body=rows(blank="See notes")),
    "sorted by kind, from 1": csv(body=rows(cells=BY_KIND, first=1)),
    "vague types": csv(body=rows("Property,Property,Property,Tax,Card,Card,Idle,Idle,Idle,Jail")),
    "letters for types": csv(body=rows("S,R,U,T,C,B,G,J,F,H")),
    "numbers of its own for types": csv(body=rows("1,2,3,0,0,0,0,0,0,0")),
    "titles and notes": "Our board,,\nStart with,1500\n" + csv() + "Notes\nTwo stations,50\n",
    "two rows": ",,,,,Cost of,Rent,,,,,\n"
    + csv("Position,Type,Name,Group,Price,house,site,1,2,3,4,hotel"),
    "no header": csv("", rows(cells=BY_KIND)),
    "unknown headings": csv("Pole,Rodzaj,Nazwa,Kolor,Cena,Dom,Czynsz,A,B,C,D,E"),
    "french": csv(
        "Case,Type,Nom,Couleur,Prix d'achat,Prix maison,Loyer,1 maison,2 maisons,3 maisons,"
        "4 maisons,Hôtel",
        rows("Rue,Gare,Compagnie,Impôt,Chance,Caisse,Départ,Prison,Parc,Allez en prison"),
        ";",
    ).replace(";1100", ";1.100"),
    "german": csv(
        "Feld,Art,Name,Farbgruppe,Kaufpreis,Hauspreis,Grundmiete,1 Haus,2 Häuser,3 Häuser,"
        "4 Häuser,Hotel",
        rows("Straße,Bahnhof,Werk,Steuer,Ereignis,Gemeinschaft,Los,Gefängnis,Parken,Ins Gefängnis"),
        "\t",
    ).replace("\t1100", "\t1 100"),
    "spanish": csv(
        "Casilla,Tipo,Nombre,Grupo,Precio,Coste de casa,Alquiler,1 casa,2 casas,3 casas,"
        "4 casas,Hotel",
        rows("Calle,Estación,Servicio,Impuesto,Suerte,Caja,Salida,Cárcel,Parking,Ve a la cárcel"),
    ),
    "chinese": csv(
        "位置,类别,名称,颜色,地价,建房费用,过路费,一栋房屋,两栋房屋,三栋房屋,四栋房屋,酒店",
        rows("地产,车站,公用事业,税,机会,命运,起点,监狱,免费停车,进监狱"),
    ),
    "deeds with positions": csv(body=rows(cells=DEEDS, first=1)),
    "deeds with none": csv(HEADER[9:], [row[1:] for row in rows(cells=DEEDS)]),
    "streets alone": csv(HEADER[15:], [row[2:] for row in rows(cells=STREETS)]),
    "markdown": "# Ours\n\nRead on.\n\n" + markdown(HEADER, rows()).replace("Baltic", "**Baltic**"),
    "markdown in two tables": markdown(HEADER[15:], [row[2:] for row in rows(cells=STREETS)])
    + "\n## Railroads\n\n"
    + markdown("Name,Cost", [[f"Halt {n}", 200] for n in "ABCD"]),
    "json list": json.dumps(objects()),
    "json by position": json.dumps({"board": dict(reversed([*enumerate(objects())]))}),
    "json with an order": json.dumps(
        {"deeds": objects(BY_KIND), "tiles": [cell.name for cell in CLASSIC.cells]}
    ),
    "json of our own": json.dumps(board_to_data(CLASSIC)),
}


@pytest.mark.parametrize("form", SAME)
def test_a_kept_table_is_the_board_that_it_shows(form):
    assert figures(parse(SAME[form], "board")) == figures(CLASSIC)


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ("sorted by kind, from 1", "in the order of 'Position'"),
        ("letters for types", "'Short Line' as railroad"),
        ("titles and notes", "passed over as notes: 'Notes'"),
        ("no header", "3 as Name"),
        ("french", "1.100 is 1,100"),
        ("streets alone", "by adding Go,"),
    ],
)
def test_what_was_inferred_is_said(form, said):
    assert said in " ".join(parse_with_notes(SAME[form].encode(), "board")[1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (csv(body=rows(cells=BY_KIND)).replace("\n3,", "\n1,"), "both have the position 1"),
        (csv("Position,Type,Name,Group,Price", [row[:5] for row in rows()]), "no 'Rent' column"),
        (csv().replace(",1100", ",1.100").replace(",60,", ",60.5,"), "not '1.100'"),
        (csv().replace("Chance,Chance", "Idle,Lull"), "figures of 'Lull' do not show one"),
        (text(changes={1: "0 Go 60 2"}), "its type must be go"),
        ("Dear Ann, here is the board", "No table of cells"),
        ('{"cells": [}', "not valid JSON"),
    ],
    ids=range(7),
)
def test_a_doubt_is_named(content, cause):
    assert cause in " ".join(fault.message for fault in faults_of(content))


def test_a_row_with_a_fault_keeps_its_figures_and_the_file_its_notes():
    content = csv(HEADER + ",Owner").replace("Tax,Luxury Tax,,100", "Taxx,Dues,,75")
    content = content.replace("Street,Baltic", "chance,Baltic").replace("Brown,60", "Brown,free", 1)
    reading = read_sheet(content.encode(), "board.csv")
    assert [(f.cell, f.key) for f in reading.faults] == [(1, "price"), (3, "price"), (38, "type")]
    assert (reading.rows[1].price, reading.rows[3].rent[5]) == ("free", "450")
    assert (reading.rows[38].type, reading.rows[38].price) == ("Taxx", "75")
    assert reading.rows[4].sources["tax"] == Source("", 6, 4)
    assert (reading.board, reading.header_rows, reading.columns[-1]) == (None, [0], None)
    with pytest.raises(BadBoard) as caught:
        parse(content)
    assert "The column 'Owner' is not part of a board." in caught.value.notes


def test_a_person_settles_the_columns():
    content = csv().encode()
    columns = read_sheet(content, "board.csv").columns
    columns[4:6] = "house_cost", "price"
    street = read_sheet(content, "board.csv", columns).rows[1]
    assert (street.price, street.house_cost) == ("50", "60")


def test_a_list_of_places_makes_a_board():
    names = ["Old Mill", "#Hashtag Bar", "Platform 9:", "Pier 39", "The Quay"]
    content = "\n".join(["My places:", *names]).encode()
    assert [cell.name for cell in parse(content).cells if cell.kind == "street"] == names
    assert not is_like_a_board(content)
    whole = parse("\n".join(cell.name for cell in CLASSIC.cells))
    assert [cell.kind for cell in whole.cells] == [cell.kind for cell in CLASSIC.cells]


@pytest.mark.parametrize(
    ("encoding", "name", "said"),
    [
        ("cp1250", "Łódź Gdańsk Więzienie", "Windows-1250"),
        ("cp1250", "Plzeň Třebíč", "Windows-1250"),
        ("iso8859_2", "Świętokrzyska Śląsk", "ISO 8859-2"),
        ("cp1254", "Beşiktaş Kadıköy", "Turkish"),
        ("mac_roman", "Café Zoë", "Mac"),
        ("mac_roman", "Schloßallee Südbahnhof", "Mac"),
        ("cp1251", "Житная улица", "Cyrillic"),
        ("gbk", "北京 上海 图书馆 机场", "GBK"),
        ("big5", "台北 高雄 圖書館 機場", "Big5"),
        ("cp1252", "Málaga Tromsø Genève", "Western"),
        ("cp1252", "São João Praça", "Western"),
        ("cp1252", "Þingvellir Mývatn", "Western"),
        ("cp1252", "Cœur d’Île £5", "Western"),
    ],
)
def test_an_old_encoding_is_told_and_named(encoding, name, said):
    content = text(",").replace("圖書館", name).encode(encoding)
    board, (note,) = parse_with_notes(content, "board.csv")
    assert (board.cells[7].name, said in note) == (name, True)


def test_a_formula_that_was_never_calculated_is_not_0():
    content = repacked(saved(workbook(D3="=SQRT(16)")), b"</f><v />", b"</f><v>0</v>")
    (fault,) = faults_of(content, "board.xlsx")
    assert (fault.reference, "no saved value" in fault.message) == ("Sheet!D3", True)


def test_a_merged_field_reaches_all_its_rows():
    book = openpyxl.Workbook()
    for row in [HEADER.split(","), *rows()]:
        book.active.append(row)
    book.active["F3"] = 70
    book.active.merge_cells("F3:F5")
    assert [cell.house_cost for cell in parse(saved(book), "a.xlsx").cells[:4]] == [0, 70, 0, 70]


def test_an_ods_file_with_merged_and_endless_rows():
    def cell(value):
        number = f' o:value-type="float" o:value="{value}"' * isinstance(value, int)
        span = ' t:number-rows-spanned="3"' * (value == 77)
        return f"<t:table-cell{number}{span}><x:p>{escape(str(value))}</x:p></t:table-cell>"

    def sheet(title, body):
        lines = "".join(f"<t:table-row>{''.join(map(cell, row))}</t:table-row>" for row in body)
        rest = '<t:table-cell t:number-columns-repeated="16384"/>'
        rest = f'<t:table-row t:number-rows-repeated="1048000">{rest}</t:table-row>'
        return f'<t:table t:name="{title}">{lines}{rest}</t:table>'

    body = rows()
    body[1][5], body[3][5] = 77, ""
    sheets = sheet("Ours", [HEADER.split(","), *body]) + sheet("Rules", [["Cash", 2000]])
    spaces = {"o": "office", "t": "table", "x": "text"}.items()
    names = " ".join(
        f'xmlns:{a}="urn:oasis:names:tc:opendocument:xmlns:{b}:1.0"' for a, b in spaces
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        inner = f"<o:body><o:spreadsheet>{sheets}</o:spreadsheet></o:body>"
        archive.writestr("content.xml", f"<o:document-content {names}>{inner}</o:document-content>")
    board = parse(file.getvalue(), "board.ods")
    assert figures(board)[4:] == figures(CLASSIC)[4:]
    assert (board.cells[3].house_cost, dict(board.rules)) == (77, {"cash": 2000})


@pytest.mark.parametrize("heading", ["Value", "ID", "Order", "Houses", "Description"])
def test_a_column_of_other_things_changes_nothing(heading):
    lines = text(",").splitlines()
    others = ["bank"] * 12 if heading == "Houses" else [90, 200, *range(10, 0, -1)]
    body = "".join(f"{line},{other}\n" for line, other in zip(lines, others, strict=True))
    assert parse(f"Type,Name,Price,Rent,{heading}\n{body}") == parse(text())


@pytest.mark.parametrize("group", ["Brown", ""])
def test_groups_that_the_rules_will_not_use_are_pointed_out(group):
    table = "Name,Colour,Price,Rent\n" + "".join(f"{name},{group},60,4\n" for name in "ABCD")
    board, notes = parse_with_notes(table.encode(), "ours.csv")
    assert board.edition == "hku"
    assert any("quick HKU rules" in note for note in notes) == bool(group)


def test_a_place_listed_twice_is_pointed_out():
    _, notes = parse_with_notes(b"Mill Street\nQuay\nMill Street\nInn\nDock\n", "places.txt")
    assert "More than one street has the same name: 'Mill Street'." in notes
