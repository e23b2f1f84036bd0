"""The commands take odds, advice, reviews and flags from whatever definition they are given."""

import subprocess
import sys
from dataclasses import replace
from functools import partial
from typing import Annotated

import pytest

import rollick
from rollick import catalog
from rollick.coaching.flags import Flag
from rollick.coaching.odds import GameOdds
from rollick.games.opoly.definition import OPOLY
from tests.cli.calling import refusal, run, run_json

BARE = {"odds": None, "coach": None, "review": None, "reports": None}


@pytest.fixture
def change_opoly(monkeypatch):
    def change(**parts):
        changed, usual = replace(OPOLY, **BARE | parts), catalog.definition
        monkeypatch.setattr(
            catalog, "definition", lambda name: changed if name == "opoly" else usual(name)
        )

    return change


@pytest.fixture
def record(tmp_path):
    rollick.new_game("opoly").save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


class DeepOdds(GameOdds, frozen=True):
    depth: int


def deep_odds(game, progress, *, depth: Annotated[int, Flag("N", "How far to look.")] = 3):
    return DeepOdds(game.setup.game, game.setup.rules, depth)


def test_a_keyword_of_a_games_function_is_a_flag(change_opoly):
    change_opoly(odds=deep_odds)
    assert run_json("odds", "opoly")["depth"] == 3
    assert run_json("odds", "--depth=0", "opoly")["depth"] == 0
    assert "depth: 5\n" in run("odds", "opoly", "--depth", 5).stdout
    assert "How far to look." in run("odds", "--help").stdout
    assert refusal("odds", "monopoly", "--depth", 5) == "--depth cannot go with monopoly.\n"


def test_a_games_flag_may_follow_its_record(change_opoly, record):
    def advise(game, progress, *, need: Annotated[int, Flag("N", "Points needed.")] = 0):
        return {"need": need}

    change_opoly(adviser=advise)
    assert run_json("advise", record, "--need", 7) == {"need": 7}


def typed_for_a_checker(game: "Unimported", progress):  # noqa: F821
    return DeepOdds(game.setup.game, game.setup.rules, 1)


@pytest.mark.parametrize("odds", [partial(deep_odds, depth=1), typed_for_a_checker])
def test_a_part_may_be_any_callable(change_opoly, odds):
    change_opoly(odds=odds)
    assert run_json("odds", "opoly")["depth"] == 1


def test_a_game_that_needs_a_position_stops_no_other_games_output(change_opoly, tmp_path):
    def start(setup):
        raise rollick.BadInput("Give a position.")

    change_opoly(start=start)
    (output := tmp_path / "odds.json").write_text('{"mean": 1}')
    run("odds", "yahtzee-duel", "--output", output)
    assert '"per_roll"' in output.read_text()


def test_a_broken_part_stops_no_other_game(change_opoly):
    change_opoly(odds="no_such_module:odds")
    assert "--jail-cards" in run("odds", "--help").stdout
    assert "no jail" in refusal("odds", "yahtzee-duel", "--jail-cards")


def test_a_missing_part_is_named(change_opoly, record):
    change_opoly()
    assert "no exact odds for opoly" in refusal("odds", "opoly")
    assert "no coach for opoly" in refusal("advise", "opoly")
    assert "no coach for opoly" in refusal("advise", record)
    assert "no review for opoly" in refusal("review", record)


def test_a_review_with_no_report_is_its_summary(change_opoly, record):
    change_opoly(review=OPOLY.review)
    assert run("review", record).stdout.splitlines() == run_json("review", record)["summary"]


@pytest.mark.parametrize(
    ("arguments", "folder"),
    [
        ("odds opoly", "opoly"),
        ("odds --jail long monopoly", "monopoly"),
        ("advise yahtzee --dice 11346", "yahtzee"),
    ],
)
def test_a_command_imports_only_its_own_game(arguments, folder):
    code = (
        "import atexit, sys; from rollick.cli import main; atexit.register(lambda: print("
        "*{name.split('.')[2] for name in sys.modules if name.startswith('rollick.games.')}));"
        "main()"
    )
    command = [sys.executable, "-c", code, *arguments.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == folder
