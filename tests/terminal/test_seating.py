"""Rolling for the order, by the flag and from the menu."""

import io
import json
import sys

import pytest

from tests.cli.calling import refusal, run, run_json


@pytest.fixture
def typing(monkeypatch):
    return lambda *keys: monkeypatch.setattr(
        sys, "stdin", io.StringIO("".join(f"{key}\n" for key in keys))
    )


def test_the_record_seats_people_and_bots_as_they_rolled(typing):
    typing("q")
    players = ["--player", "bot:steady", "--player", "Ann", "--player", "bot:steady"]
    done = run("play", "monopoly", *players, "--roll-for-order", "--draws", "1 2 6 6 3 4", "--json")
    assert "Steady rolls 3, Ann rolls 12 and Steady 2 rolls 7." in done.stderr
    assert "Ann ($1,500): Time to roll." in done.stderr
    names = [player["name"] for player in json.loads(done.stdout)["players"]]
    assert names == run_json("saves")["saves"][0]["players"] == ["Ann", "Steady 2", "Steady"]


def test_the_duel_asks_for_names_and_real_dice(typing):
    typing(1, "Ann", "Bo", "3 3", "7", "4 2", "11", "12", "q")
    said = run("play", "yahtzee-duel", "--roll-for-order").stdout
    assert "To break a tie, Ann rolls 2 and Bo rolls 3.\nBo starts, then Ann." in said


def test_the_menu_rolls_only_when_asked_to(typing):
    typing("yahtzee", "r", 3, 2, "Ann", "Bo", "12", "66", "q")
    assert "Bo, enter your five dice" in run().stdout
    typing("yahtzee", 3, 2, "Ann", "Bo", "q")
    assert "Ann, enter your five dice" in run().stdout


def test_a_position_keeps_its_order(tmp_path):
    (file := tmp_path / "position.json").write_text("{}")
    assert "its own order" in refusal("play", "monopoly", "--position", file, "--roll-for-order")
