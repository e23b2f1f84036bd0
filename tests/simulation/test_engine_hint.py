import json

import pytest

from rollick import catalog
from rollick.simulation import engine_hint
from rollick.simulation.engine_hint import HINT, EngineHint
from tests.cli.calling import run


@pytest.fixture(autouse=True)
def pure_engine(monkeypatch):
    monkeypatch.setattr(engine_hint, "is_compiled", lambda: False)


def said_at(seconds, game="monopoly", bots=("steady",), users_workers=0, turns=50_000, start=0):
    """When it speaks, in a run that reports its turns once a second after `start`."""
    said, now = [], 0
    hint = EngineHint(game, bots, users_workers, lambda _: said.append(now), lambda: start + now)
    for now in range(1, seconds + 1):
        hint(now / seconds, now * turns)
    return said


def test_a_long_run_says_it_once_and_early():
    assert said_at(60) == [4]
    assert said_at(60, bots=(), users_workers=2) == [4]


@pytest.mark.parametrize(
    ("seconds", "options"),
    [
        (9, {}),
        (9, {"start": 60}),
        (60, {"bots": ("steady", "master")}),
        (60, {"game": "yahtzee", "bots": ("expert",)}),
        (60, {"users_workers": 2, "turns": 1000}),
    ],
    ids=["short", "slow to start", "the judge", "the solver", "a bot that thinks"],
)
def test_it_is_not_said_where_little_would_be_gained(seconds, options):
    assert said_at(seconds, **options) == []


def test_it_is_not_said_on_the_compiled_engine(monkeypatch):
    monkeypatch.setattr(engine_hint, "is_compiled", lambda: True)
    assert said_at(60) == []


@pytest.mark.parametrize("name", catalog.GAMES)
def test_each_bundled_game_names_bots_that_it_has(name):
    game = catalog.definition(name)
    assert {"steady"} <= set(game.compiled_bots) <= set(game.bots)


@pytest.mark.parametrize("command", [["simulate"], ["tournament", "bot:steady", "bot:random"]])
def test_the_commands_say_it_on_standard_error(monkeypatch, command):
    arguments = command[0], "yahtzee", *command[1:], "--games", 20, "--workers", 1, "--json"
    assert HINT not in run(*arguments).stderr
    monkeypatch.setattr(engine_hint, "_LONG_SECONDS", 0)
    monkeypatch.setattr(engine_hint, "_SECONDS_TO_JUDGE", 0)
    printed = run(*arguments)
    assert printed.stderr.splitlines().count(HINT) == 1
    assert json.loads(printed.stdout)["games"] == 20
