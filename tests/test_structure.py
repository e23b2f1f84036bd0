"""Each game keeps to its folder, and what has moved can still be imported from where it was."""

import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

import pytest

import rollick
from rollick import catalog
from tests.cli.running import run, run_json

SOURCE = Path(__file__).parent.parent / "src" / "rollick"
FOLDERS = sorted(path.parent.name for path in SOURCE.glob("games/*/definition.py"))

# Every import that a page or an example of the first release shows.
RELEASED = {
    "rollick": "BotFailed IllegalMove load_game new_bot new_game simulate",
    "rollick.classroom": "Opoly YahtzeeGame YahtzeePlayer",
    "rollick.core.bots": "RandomBot",
    "rollick.core.definition": "Definition",
    "rollick.core.errors": "IllegalMove",
    "rollick.core.events": "Event",
    "rollick.core.rules": "Rule",
    "rollick.core.state": "Move State dice",
    "rollick.envs": "gymnasium_env pettingzoo_env",
    "rollick.games.opoly.odds": "opoly_odds",
    "rollick.games.yahtzee.duel_odds": "duel_odds",
    "rollick.games.yahtzee.situation": "situation",
    "rollick.storage.solved": "load_advisor",
    "rollick.terminal.screen": "Choice Screen",
}

SERVED = """
import importlib.util, pathlib, sys
if importlib.util.find_spec("gymnasium"):
    import rollick.envs
from tests.web.harness import Served

served = Served(pathlib.Path(sys.argv[1]))
try:
    print(served.http.get("/api/games").text)
finally:
    served.stop()
"""


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_import_works_in_a_new_process(module):
    if module == "rollick.envs":
        pytest.importorskip("gymnasium")
    names = RELEASED[module].split()
    subprocess.run([sys.executable, "-c", f"from {module} import {', '.join(names)}"], check=True)
    assert all(callable(resolve_name(f"{module}:{name}")) for name in names)


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS)
def test_the_other_games_work_without_this_one(folder, tmp_path, home, monkeypatch):
    left = [name for name, address in catalog.GAMES.items() if f".{folder}." not in address]
    (home / "saves").mkdir()
    for name in catalog.GAMES:
        rollick.new_game(name).save(home / "saves" / f"{name}.jsonl")
    run("saves")  # which the cache remembers

    package = shutil.copytree(SOURCE, tmp_path / "rollick")
    shutil.rmtree(package / "games" / folder)
    table = package / "bundled.py"
    its_entries = rf".*\(\n.*games\.{folder}\.[^)]*\),\n|.*games\.{folder}\..*\n"
    table.write_text(re.sub(its_entries, "", table.read_text("utf-8")), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    assert ("  board " in run("--help").stdout) == ("monopoly" in left)
    assert f"\n{len(left) + 1}: Resume" in run(keys=["q"]).stdout
    assert run("saves").stdout.count("is not installed") == len(catalog.GAMES) - len(left) > 0
    for name in left:
        assert run_json("simulate", name, "--games", 2, "--workers", 1)["games"] == 2
        assert run("resume", home / "saves" / f"{name}.jsonl", keys=["q"]).stdout
    command = [sys.executable, "-c", SERVED, tmp_path / "rooms.sqlite3"]
    offered = json.loads(subprocess.check_output(command, cwd=SOURCE.parent.parent))
    assert [game["name"] for game in offered["games"]] == left


@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_address_in_a_definition_leads_somewhere(name):
    addresses = re.findall(r"'(rollick\.[\w.:]+)'", repr(catalog.definition(name)))
    assert len(addresses) > 5
    for address in addresses:
        if ".envs." not in address or find_spec("gymnasium"):
            resolve_name(address)
