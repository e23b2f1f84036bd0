"""The architecture page's claim: a new game needs its rules, a catalog line and a screen."""

import io
import json
from dataclasses import replace

import pytest

import rollick
from examples.pig import PIG, PigScreen
from rollick import catalog, cli
from rollick.core import state

pytestmark = pytest.mark.skipif(
    not state.__file__.endswith(".py"), reason="The example is not part of the compiled build."
)


@pytest.fixture(autouse=True)
def pig(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "pig", "examples.pig:PIG")
    monkeypatch.setattr("examples.pig.PIG", replace(PIG, terminal=PigScreen))


def test_it_is_played_saved_and_shown_by_the_usual_commands(monkeypatch, capsys, tmp_path):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            cli.main(arguments)
        return stop.value.code, capsys.readouterr().out

    record = str(tmp_path / "pig.jsonl")
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nh\n1\n2\n"))
    options = ["--player", "Ann", "--player", "Bo", "--rule", "goal=9", "--draws", "4 1 6 5"]
    status, dialogue = run("play", "pig", *options, "--save", record)
    assert status == 0
    assert "Bo, you have 11 at stake." in dialogue
    assert json.loads(run("show", record, "--json")[1])["banked"] == [0, 11]
    assert run("review", record)[0] == run("odds", "pig")[0] == 2


def test_it_is_simulated():
    result = rollick.simulate("pig", ["bot:random"] * 2, games=50, seed=1, workers=1)
    assert result["finished"] == 50
