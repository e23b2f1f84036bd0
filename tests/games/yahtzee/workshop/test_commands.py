"""`rollick scorecard`."""

import json
import re

import pytest

from rollick.games.yahtzee.rules.design_data import design_from
from rollick.games.yahtzee.rules.scoring import OFFICIAL
from rollick.games.yahtzee.workshop.sheets import score_sheets
from tests.cli.calling import refusal, run, run_json
from tests.gallery.games import LONG_NAMES
from tests.games.yahtzee.cards import LARGEST, SHORT_TOML, SMALLEST


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.toml").write_text(SHORT_TOML, "utf-8")
    return tmp_path


def test_a_new_card_can_be_played_and_replaces_nothing_unless_forced():
    assert "rollick play yahtzee --scorecard scorecard.toml" in run("scorecard", "new").stdout
    assert len(run_json("scorecard", "check", "scorecard.toml")["boxes"]) == 13
    assert "--force" in refusal("scorecard", "new", "--from", "yatzy")
    run("scorecard", "new", "--from", "yatzy", "--output", "scorecard.toml", "--force")
    assert len(run_json("scorecard", "check", "scorecard.toml")["boxes"]) == 15


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("new yatzy", "--from yatzy"),
        ("new short.toml --from short.toml --force", "read"),
        ("print short.toml --output short.toml --force", "read"),
        ("print yatzy --output short.toml", "--force"),
        ("print yatzy --output sheets.pdf", ".html"),
        ("print yatzy --paper a3", "no paper"),
        ("print yatzy --players 0", "1 to 200"),
        ("print yatzy --players 1 --player Ann --player Bo", "2 names"),
    ],
)
def test_a_refusal_writes_nothing(folder, arguments, reason):
    assert reason in refusal("scorecard", *arguments.split())
    assert [path.read_text("utf-8") for path in folder.iterdir()] == [SHORT_TOML]


def test_check_lists_every_fault(folder):
    (folder / "bad.toml").write_text(SHORT_TOML.replace("= 4", "= 7"), "utf-8")
    result = run("scorecard", "check", "bad.toml", "--json", status=2)
    assert [fault["line"] for fault in json.loads(result.stdout)["faults"]] == [2, 9]
    assert re.findall(r"bad.toml, line (\d+)", result.stderr) == ["2", "9"]


def test_sheets_have_a_column_for_everyone_and_names_stay_text(folder):
    run("scorecard", "print", "short.toml", "--players", 9, "--player", "<i>Ann</i>")
    page = (folder / "short-sheets.html").read_text("utf-8")
    assert [sheet.count('scope="col"') for sheet in page.split("<section>")[1:]] == [4, 5]
    assert "&lt;i&gt;Ann" in page
    assert all(words in page for words in ("Sexor", "20 if these reach 12", "roll 4 dice"))


def test_a_sheet_is_one_page_of_the_shorter_paper(browser):
    wordy = [{**box, "name": "骰" * 40} for box in LARGEST["boxes"]]
    page = browser.new_page()
    for design in (OFFICIAL, *map(design_from, (SMALLEST, {**LARGEST, "boxes": wordy}))):
        page.set_content(score_sheets(design, LONG_NAMES, 16, "letter"))
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 2
    page.close()
