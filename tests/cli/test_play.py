"""Whole dialogues, piped through the command."""

import json

import pytest

from tests.cli import running
from tests.cli.calling import refusal, run, run_json

TWO = ("--player", "Ann", "--player", "Bo")
HKU = ("play", "hku-monopoly", *TWO, "--rule", "rounds=1", "--rule", "cash=1500")


def test_a_bad_line_gets_its_reason_and_the_question_again():
    typed = b"3\nten\n\n10001\n" + b"9" * 40_000 + b"\n\xff\xfe\n" + "１７\r\n".encode()
    said = running.run("play", "opoly", "--seed", 1, keys=typed).stdout
    assert said.count("Enter an int > 3") == 7
    for reason in ("from 4 to 10,000, not '3'", "16 KB", "not UTF-8", "Board Size: 17"):
        assert reason in said


def test_own_dice_are_asked_for_and_cards_are_not():
    view = run_json(*HKU, "--own-dice", "--draws", 4, keys=[1, "7 0", "3 4", 2, 1, "46", 2])
    assert [(p["position"], p["cash"]) for p in view["players"]] == [(7, 1650), (10, 1500)]


@pytest.mark.parametrize("game", ["opoly", "hku-monopoly", "monopoly", "yahtzee-duel", "yahtzee"])
def test_bots_play_through_and_the_record_agrees(game, tmp_path):
    bots = ("--player", "bot:steady") * (1 if game == "opoly" else 2)
    rounds = ("--rule", "rounds=20") * ("monopoly" in game)
    record = tmp_path / "game.jsonl"
    view = run_json("play", game, *bots, *rounds, "--seed", 1, "--save", record)
    assert view["over"]
    assert run_json("show", record) == view
    assert view["players"][0]["name"] in run("replay", record).stdout
    assert str(view["players"][0].get("total", "")) in run("show", record).stdout


def test_bots_that_cannot_finish_are_stopped():
    bots = ("--player", "bot:steady") * 2
    played = run("play", "monopoly", *bots, "--rule", "cash=1000000000", "--seed", 1, "--json")
    assert json.loads(played.stdout)["round"] == 501
    assert "500 rounds with no winner" in played.stderr


def test_a_users_bot_that_fails_is_named_and_must_be_named_again(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Bad:\n    def choose(self, state): return 'keep 1'\n"
        "class Good:\n    def choose(self, state): return state.moves()[-1]\n"
    )
    said = running.refusal("play", "yahtzee", "--player", "bot:mine.py:Bad", cwd=tmp_path)
    for part in ("mine.py:Bad", "starts with a roll", '"to_move": 0', "rollick resume"):
        assert part in said
    assert "--player bot:mine.py:Bad" in running.refusal("resume", cwd=tmp_path)
    assert running.run_json("resume", "--player", "bot:mine.py:Good", cwd=tmp_path)["over"]


def test_draws_that_run_out_or_cannot_be():
    opoly = ("play", "opoly", "--rule", "size=20", "--draws")
    assert "draws ran out" in run(*opoly, "1 2", status=1).stderr
    assert "must be 1 to 5" in refusal(*opoly, "6")
    assert "not a whole number" in refusal(*opoly, "one")


def test_the_coach_speaks_before_each_decision():
    said = run("play", "monopoly", *TWO, "--coach", "--draws", "1 2", keys=[1, "q"]).stdout
    assert "Coach:" in said.partition("lands on Baltic Avenue")[2]


def test_a_console_without_unicode():
    players = ("--player", "陳大文", "--player", "[red]Bo")
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    said = running.run(
        "play", "monopoly", *players, "--draws", "1 2", keys=["o", "q"], env=ascii_only
    )
    assert "???, $1,500" in said.stdout
    assert "[red]Bo" in said.stdout
    view = running.run_json("show", running.run_json("saves")["saves"][0]["file"], env=ascii_only)
    assert view["players"][0]["name"] == "陳大文"
