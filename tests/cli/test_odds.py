import csv
import json

import pytest

from tests.cli.calling import refusal, run, run_json

BOARD = "go Go\n" + "land =1+1 100 10\nland [red]香港 120 12\n" * 6


def test_opoly():
    found = run_json("odds", "opoly", "--rule", "size=100")
    figures = found["win"], found["mean_turns"], found["mean_reward"]
    assert figures == pytest.approx((0.9744645742, 29.59198630, 1275.913415), rel=1e-8)
    assert sum(found["lengths"]) == pytest.approx(1)
    assert sum(found["won_in"]) == pytest.approx(found["win"])
    assert run_json("odds", "opoly", "--rule", "size=100") == found  # now from the cache
    assert "97.45% of games are won" in run("odds", "opoly", "--rule", "size=100").stdout


@pytest.mark.parametrize(("jail", "in_jail"), [("short", 0.039499), ("LONG", 0.093855)])
def test_monopoly(jail, in_jail):
    found = run_json("odds", "monopoly", "--jail", jail)
    assert found["in_jail"] == pytest.approx(in_jail, abs=1e-6)
    assert sum(found["landing"]) + found["in_jail"] == pytest.approx(1)
    assert (len(found["landing"]), len(found["lands"])) == (40, 28)


@pytest.mark.parametrize("game", ["monopoly", "hku-monopoly"])
def test_the_monopoly_report_is_plain_and_states_its_assumption(game):
    text = run("odds", game).stdout
    assert "Cards are drawn with replacement." in text
    assert "\x1b" not in text


def test_jail_cards_keep_hku_players_out_of_jail():
    assert (
        run_json("odds", "hku-monopoly", "--jail-cards")["in_jail"]
        < run_json("odds", "hku-monopoly")["in_jail"]
    )


def test_one_land_shows_every_level():
    text = run("odds", "hku-monopoly", "--land", "dental campus").stdout
    assert text.startswith("Dental_Campus (cell 39)")
    assert f"{50 * 2**30:,}" in text


def test_yahtzee():
    found = run_json("odds", "yahtzee")
    assert found["mean"] == pytest.approx(254.5877287345)
    assert found["sd"] == pytest.approx(59.6076, abs=1e-4)
    assert "The mean score is 254.5877" in run("odds", "yahtzee").stdout


def test_the_duel_reads_a_rules_file(tmp_path):
    (tmp_path / "rules.toml").write_text("rolls = 1")
    asked = "odds", "yahtzee-duel", "--rules-file", tmp_path / "rules.toml"
    assert run_json(*asked)["mean"] == pytest.approx((2625 + 300 * 25 + 240 * 40 + 6 * 50) / 7776)
    assert "3.86% a roll" in run(*asked).stdout


def test_output_takes_the_form_of_its_name_and_names_stay_text(tmp_path):
    (tmp_path / "board.txt").write_text(BOARD, encoding="utf-8")
    asked = "odds", "hku-monopoly", "--board", "board.txt"
    for name in ("odds.txt", "odds.json", "odds.csv"):
        assert run(*asked, "--output", name, cwd=tmp_path).stdout == f"Wrote {name}.\n"
    text = (tmp_path / "odds.txt").read_text("utf-8")
    assert text == run(*asked, cwd=tmp_path).stdout
    assert "[red]香港" in text
    assert json.loads((tmp_path / "odds.json").read_bytes())["landing"] == pytest.approx(
        [1 / 13] * 13
    )
    rows = list(csv.DictReader((tmp_path / "odds.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[1]["name"], rows[1]["rent"], rows[2]["rent"]) == ("'=1+1", "10", "20")
    assert "also being read" in refusal(*asked, "--output", "board.txt", cwd=tmp_path)
    assert (tmp_path / "board.txt").read_text("utf-8") == BOARD


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("monopoly --jail medium", "short or long"),
        ("monopoly --jail-cards", "never keeps"),
        ("monopoly --land nowhere", "no land 'nowhere'"),
        ("opoly --jail long", "no jail"),
        ("opoly --land 3", "no land"),
        ("opoly --output odds.xlsx", ".txt, .json or .csv"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(arguments, reason, tmp_path):
    assert reason in refusal("odds", *arguments.split(), cwd=tmp_path)
