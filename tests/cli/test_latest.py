"""Commands as people type them: with no file, with a game's name for one, with capitals."""

import os

import pytest

import rollick
from rollick.storage.saves import new_save_path
from tests.cli.calling import refusal, run, run_json
from tests.coaching.playing import played


@pytest.fixture
def saves():
    games = [rollick.new_game(name, ["Ann", "Bo"]) for name in ("monopoly", "yatzy", "yahtzee")]
    for age, game in enumerate([*games, played("opoly", ["random"])]):
        path = new_save_path(game.setup.game)
        path.parent.mkdir(parents=True, exist_ok=True)
        game.save(path)
        os.utime(path, (10**9 + age,) * 2)


@pytest.mark.parametrize("command", ["show", "replay", "review"])
def test_the_latest_game_is_meant_and_named(saves, command):
    assert run(command).stderr.startswith("The latest is Opoly")
    assert run(command, "Monopoly").stderr.startswith("The latest is Monopoly")
    assert "no saved game of hku-monopoly" in refusal(command, "hku-monopoly")


def test_a_games_name_picks_its_latest_unfinished_game(saves):
    assert "Two Pairs" in run("resume", "yatzy", keys=["q"]).stdout
    assert "no unfinished game of opoly" in refusal("resume", "opoly")


def test_a_file_outranks_a_games_name(saves, tmp_path):
    rollick.new_game("opoly").save(tmp_path / "monopoly")
    assert run_json("show", "monopoly", cwd=tmp_path)["game"] == "opoly"
    assert "Did you mean 'monopoly'?" in refusal("review", "monoply")


def test_a_file_in_place_of_the_game_is_pointed_to_its_option(tmp_path):
    (tmp_path / "oma.xlsx").touch()
    assert "--board" in refusal("play", "oma.xlsx", cwd=tmp_path)


def test_habits_from_other_programs():
    assert run("help", "play").stdout == run("play", "--help").stdout
    assert run_json("Opoly", "--player", "bot:random", "--seed", 1)["game"] == "opoly"
    assert run_json("rules", "Yahtzee")["game"] == "yahtzee"
    assert run_json("practice", "Yahtzee")["puzzles"] == []
    assert run_json("advise", "Monopoly")["win_chances"]


def test_slips_in_naming_the_players_are_pointed_out():
    assert "or --player bot:steady" in refusal("play", "monopoly", "--player", "Ann")
    said = run("play", "yahtzee", "--player", "steady", keys=["q"])
    assert "write --player bot:steady" in said.stderr
