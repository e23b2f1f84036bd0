"""The example, built and installed, and the page that explains it."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import rollick
from tests.cli.running import run, run_json
from tests.kit.packages import PIG_SOURCE

TESTS = Path(__file__).parent.parent
TWO = ["--player", "Ann", "--player", "Bo", "--rule", "goal=9"]


@pytest.fixture
def pig(installed_pig, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed_pig))


def test_it_imports_only_the_kit():
    assert re.findall(r"^(?:from|import) (\S+)", PIG_SOURCE, re.MULTILINE) == ["rollick.kit"]


def test_it_is_played_resumed_and_retold(pig):
    first = run("play", "pig", *TWO, "--draws", "4 1 6", keys=["roll", "q"])
    assert "4 at stake. Roll, or hold?" in first.stdout
    view = run_json("resume", "--draws", "5", keys=["roll", "hold"])
    assert (view["winners"], [player["banked"] for player in view["players"]]) == ([1], [0, 11])
    (save,) = run_json("saves")["saves"]
    assert run("replay", save["file"]).stdout.splitlines()[-2] == "Bo banks 11."
    assert "Pig: won by Bo" in run("show", save["file"]).stdout


def test_it_is_offered(pig):
    assert "6: Pig " in run(keys=["q"]).stdout
    assert "Installed games: pig." in run("play", "--help").stdout
    assert "Did you mean 'pig'?" in run("play", "pigg", status=2).stderr
    assert run_json("rules", "pig")["bots"] == ["random", "steady"]


def test_it_is_simulated_alike_in_workers_and_its_bot_is_sensible(pig):
    players = ["--player", "bot:steady", "--player", "bot:random"]
    alone, shared = (
        run_json("simulate", "pig", *players, "--games", 400, "--seed", 1, "--workers", workers)
        for workers in (1, 2)
    )
    assert alone == shared
    assert alone["players"][0]["wins"] > 300


def test_the_released_example_still_plays(site):
    released = (TESTS / "fixtures/examples/pig-1.py.txt").read_text(encoding="utf-8")
    with_its_screen = "from dataclasses import replace\nOWN = replace(PIG, terminal=PigScreen)"
    site.install(released + with_its_screen, target="OWN")
    dialogue = run("play", "pig", *TWO, "--draws", "4 1 6 5", keys=["1", "h", "1", "2"]).stdout
    assert "Bo, you have 11 at stake." in dialogue
    site.install(released)
    view = run_json("play", "pig", *TWO, "--draws", "6 5", keys=["roll", "hold"])
    assert view["banked"] == [11, 0]
    assert rollick.simulate("pig", ["bot:random"] * 2, games=9, workers=1)["finished"] == 9


def test_the_pages_game_and_commands(site):
    page = (TESTS.parent / "docs/your-own-game.md").read_text(encoding="utf-8")
    source, commands = (
        re.search(f"```{k}\n(.*?)```", page, re.DOTALL)[1] for k in ("python", "sh")
    )
    assert 'matches = "matches:MATCHES"' in page
    site.install(source, name="matches", package="matches", target="MATCHES")
    _, check, play, simulate = map(shlex.split, commands.splitlines())
    subprocess.run([sys.executable, *check[1:]], check=True)
    assert run_json(*play[1:], keys=["take one"] * 12)["over"]
    assert run_json(*simulate[1:], "--workers", 1)["finished"] == 1000
