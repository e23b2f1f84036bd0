"""`board report`, `board balance` and `board print`."""

import os

import pytest

from rollick.games.monopoly.boards import read_board, render_board
from tests.cli.calling import refusal, run, run_json
from tests.games.monopoly.workshop.boards import bundled, edited, mispriced

QUICK = ("--games", 8, "--workers", 1)


def saved(design, path, format=None):
    path.write_bytes(render_board(design.board, format or path.suffix[1:]))
    return path


@pytest.fixture
def town(tmp_path):
    design = edited(mispriced(bundled("hku"), up=[20], down=[1]), 20, name="[bold]Pier[/bold]")
    return saved(design, tmp_path / "town.txt")


def test_the_report_as_json_and_as_a_page(town, tmp_path):
    page = tmp_path / "report.html"
    data = run_json("board", "report", town, *QUICK, "--rule", "max_houses=3", "--output", page)
    assert len(data["cells"]) == 40
    assert data["cells"][20]["price"] == 2000
    assert data["cells"][20]["payback_turns"] == pytest.approx(1513, abs=1)
    assert "price" not in data["cells"][0]
    assert sum(cell["landing"] for cell in data["cells"]) + data["in_jail"] == pytest.approx(1)
    assert [(w["kind"], w["cell"], w["name"]) for w in data["warnings"]] == [
        ("bargain", 1, "Graduate_House"),
        ("never_pays_back", 20, "[bold]Pier[/bold]"),
    ]
    assert data["warnings"][0]["remedy"] in page.read_text(encoding="utf-8")


def test_the_verdict_repeats_and_names_stay_text(town):
    first, second = (run("board", "report", town, *QUICK).stdout for _ in range(2))
    assert first == second
    assert "[bold]Pier[/bold] will hardly ever pay back" in first


def test_against_rules_or_a_board(town, tmp_path):
    rules = tmp_path / "short.toml"
    rules.write_text("rounds = 5\n")
    options = (*QUICK, "--rule", "max_houses=0")
    other = run_json("board", "report", *options, "--against", rules)["against"]
    assert other["differences"]["rounds"]["change"]["value"] == -25
    assert other["rules"]["max_houses"] == 0
    board = saved(bundled("hku"), tmp_path / "hku.toml")
    said = run("board", "report", town, *options, "--against", board, "--against-rule", "rounds=15")
    assert "With hku.toml and rounds=15, games are 50% shorter" in said.stdout


@pytest.mark.sample(name=["a.txt"])
@pytest.mark.parametrize(
    ("edition", "name", "format"),
    [
        ("hku", "a.txt", "txt"),
        ("hku", "a.csv", "csv"),
        ("classic", "a.xlsx", "xlsx"),
        ("classic", "a.toml.txt", "toml"),
    ],
)
def test_balance_writes_the_inputs_format_and_leaves_it_alone(tmp_path, edition, name, format):
    source = saved(mispriced(bundled(edition), up=[39, 21]), tmp_path / name, format)
    content, target = source.read_bytes(), tmp_path / f"new-{name}"
    data = run_json("board", "balance", source, "--output", target, "--pin", 21, *QUICK)
    assert source.read_bytes() == content
    assert target.read_bytes()[:4] == content[:4]
    cells = read_board(target).cells
    assert (cells[39].price, cells[21].price) == (400, 2200)
    change = {"cell": 39, "name": cells[39].name, "figure": "price", "before": 4000, "after": 400}
    assert change in data["changes"]
    assert 21 in [warning.get("cell") for warning in data["after"]["warnings"]]


@pytest.mark.slow
def test_balance_tells_each_change_and_a_target_out_of_reach(town, tmp_path):
    options = ("--output", tmp_path / "new.txt", "--target-rounds", 90, *QUICK)
    lines = run("board", "balance", town, *options).stdout.splitlines()
    assert ["20", "[bold]Pier[/bold]", "price", "2,000", "200"] in map(str.split, lines)
    assert any("out of reach" in line for line in lines)


@pytest.mark.parametrize("command", ["report", "balance", "print"])
def test_the_input_is_never_written_over(town, tmp_path, command):
    content, link = town.read_bytes(), tmp_path / "link.html"
    os.link(town, link)
    for target in (town, link):
        assert "is the input" in refusal("board", command, town, "--output", target, "--force")
    assert town.read_bytes() == content


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["report", "--players", 9], "2 to 4 players"),
        (["report", "--against-rule", "parking_pot=true"], "no Free Parking"),
        (["report", "--output", "nowhere/report.html"], "there is no folder"),
        (["report", "missing.txt"], "Cannot read missing.txt"),
        (["print", "--output", "board.pdf"], "in .html"),
        (["print", "--output", "town.txt"], "already exists"),
        (["balance", "monopoly", "--output", "new.txt"], "cannot hold all"),
        (["balance", "town.txt", "--output", "new.txt", "--target-rounds", 0], "from 1 to"),
    ],
)
def test_refusals(town, arguments, cause):
    assert cause in refusal("board", *arguments, cwd=town.parent)


def test_print_names_its_page_after_the_board(town):
    run("board", "print", town.name, cwd=town.parent)
    assert "[bold]Pier[/bold]" in (town.parent / "town-print.html").read_text(encoding="utf-8")
