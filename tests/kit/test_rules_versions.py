"""In version 2 of this Pig, a new rule gives everyone a head start."""

import pytest

import rollick
from rollick import catalog
from tests.cli.running import run_json
from tests.kit.packages import PIG_SOURCE

SECOND = f"""{PIG_SOURCE}
from dataclasses import replace

def start(setup):
    state = PigState(setup.names, setup.rules["goal"])
    if setup.rules_version >= 2:
        state.banked = [setup.rules["head_start"]] * len(setup.names)
    return state

rules = (*PIG.rules, Rule("head_start", "number", 50, "Points to start with", 0, 99))
PIG = replace(PIG, rules_version=2, rules=rules, start=start)
"""


@pytest.fixture
def old_record(site, tmp_path):
    site.install(PIG_SOURCE)
    game = rollick.new_game("pig", draws=[4])
    game.play("roll")
    game.save(tmp_path / "old.jsonl")
    site.install(SECOND)
    return tmp_path / "old.jsonl"


def standing(game):
    return game.setup.rules_version, game.state.banked


def test_a_new_game_gets_the_latest(old_record):
    assert standing(rollick.new_game("pig")) == (2, [50, 50])


def test_a_record_keeps_its_own_through_undo_copy_and_save(old_record, tmp_path):
    game = rollick.load_game(old_record)
    assert game.setup.rules == {"goal": 100, "head_start": 50}
    game.play("hold")
    game.undo()
    game.copy().save(tmp_path / "again.jsonl")
    assert standing(game) == standing(rollick.load_game(tmp_path / "again.jsonl")) == (1, [0, 0])


def test_a_record_keeps_its_own_when_resumed_or_simulated(old_record):
    before = old_record.read_bytes()
    view = run_json("resume", old_record, "--draws", "3", keys=["hold", "q"])
    assert [player["banked"] for player in view["players"]] == [4, 0]
    assert old_record.read_bytes().startswith(before)
    outcomes = []
    rollick.simulate(
        "pig", record=old_record, games=3, seed=1, max_rounds=1, workers=1, on_game=outcomes.append
    )
    assert max(max(outcome.scores) for outcome in outcomes) < 50


@pytest.mark.parametrize(
    ("version", "words"),
    [
        (b"3", "needs version '3' of the pig rules. Upgrade the package my-pig"),
        (b"0", "no version '0'"),
        (b"-1", "no version '-1'"),
        (b"true", "rules_version"),
        (b'"2"', "rules_version"),
        (b"1.5", "rules_version"),
    ],
)
def test_a_later_or_nonsensical_version_is_refused(old_record, version, words):
    with_a_later_rule = old_record.read_bytes().replace(b'{"goal"', b'{"later":1,"goal"')
    old_record.write_bytes(with_a_later_rule.replace(b'version":1', b'version":' + version))
    with pytest.raises(rollick.BadInput, match=words):
        catalog.read_record(old_record)


def test_an_uploaded_record_keeps_its_own_through_a_restart(old_record, served):
    room = served.upload(rollick.load_game(old_record)).id
    served.restart()
    guest = served.join(room)
    guest.do("claim", seat=0)
    guest.play("hold")
    guest.do("ping")
    assert [player["banked"] for player in guest.table["view"]["players"]] == [4, 0]
    assert b'"rules_version":1' in guest.request("record").content
