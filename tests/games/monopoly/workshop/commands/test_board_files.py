import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rollick.core.errors import BadInput
from rollick.games.monopoly.boards import bundled_board, read_board
from rollick.games.monopoly.workshop.commands import app


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def board(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("line", "file", "edition"),
    [
        ("new", "board.txt", "hku"),
        ("new --edition classic", "board.toml", "classic"),
        ("new a.xlsx --from monopoly", "a.xlsx", "classic"),
        ("new --output a.CSV --game hku-monopoly", "a.CSV", "hku"),
    ],
)
def test_new_writes_a_bundled_board(line, file, edition):
    assert f"Wrote {file}: 40 cells" in board(line)
    written, bundled = read_board(Path(file)), bundled_board(edition)
    assert (written.cells, written.decks) == (bundled.cells, bundled.decks)


def test_new_points_out_a_place_listed_twice():
    Path("places.txt").write_text("Mill\nQuay\nMill\n")
    assert "the same name: 'Mill'." in board("new --names places.txt")


def test_new_from_names():
    Path("places.txt").write_text("Mill\n[bold]Quay\nInn\n")
    assert "rollick play monopoly --board board.toml" in board(
        "new --names places.txt --from classic"
    )
    streets = [cell.name for cell in read_board(Path("board.toml")).cells if cell.kind == "street"]
    assert streets == ["Mill", "[bold]Quay", "Inn"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("new", "already exists"),
        ("new a.doc", ".toml, .txt, .csv or .xlsx"),
        ("new a.txt --edition classic", "cannot hold a classic board"),
        ("new a.txt --edition deluxe", "hku or classic"),
        ("new a.txt --output b.txt", "one file"),
        ("new nowhere/a.txt", "Cannot write"),
        ("new --names board.txt --force", "is the input"),
        ("convert board.txt", "Name the file"),
        ("convert board.txt ./board.txt --force", "is the input"),
        ("convert board.toml board.txt --allow-loss", "already exists"),
        ("convert board.toml a.txt", "would lose:\n  - the classic rules"),
        ("check missing.txt", "Cannot read missing.txt"),
    ],
)
def test_a_refusal_changes_no_file(line, reason):
    board("new")
    board("new --edition classic")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(BadInput, match=reason):
        board(line)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_convert_through_every_format_and_back():
    board("new")
    for step in ("board.txt a.xlsx", "a.xlsx --output a.toml", "a.toml a.csv", "a.csv a.txt"):
        board(f"convert {step}")
    assert Path("a.txt").read_bytes() == Path("board.txt").read_bytes()


def test_convert_tells_what_was_lost():
    board("new")
    board("new --edition classic")
    assert "the classic rules" in board("convert board.toml board.txt --allow-loss --force")
    assert read_board(Path("board.txt")).cells[39].name == "Boardwalk"


def test_check_and_convert_name_a_column_that_they_pass_over():
    board("new a.csv")
    Path("a.csv").write_text(Path("a.csv").read_text().replace("Rent", "Rent,Owner"))
    assert "40 cells for the HKU rules, with 29 streets" in board("check a.csv")
    assert "'Owner'" in board("check a.csv")
    assert "'Owner'" in board("convert a.csv a.txt")


def test_check_as_json():
    board("new a.csv")
    assert json.loads(board("check a.csv --json"))["cells"][1]["price"] == 60
    Path("a.csv").write_text(Path("a.csv").read_text().replace(",60,", ",,"))
    result = CliRunner().invoke(app, ["check", "a.csv", "--json"])
    faults = json.loads(result.stdout)["faults"]
    assert [(fault["line"], fault["cell"]) for fault in faults] == [(3, 1), (5, 3)]
    assert str(result.exception).startswith("a.csv, line 3: 'Graduate_House' has no price.")
