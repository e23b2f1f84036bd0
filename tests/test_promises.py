"""What a release offered stays on offer, and what it stored still opens.

`fixtures/promises.txt` lists each public name, option and JSON key. A new one must be added to it,
and none may ever be taken out.
"""

import inspect
import json
import re
from pathlib import Path

import pytest

import rollick
from rollick import catalog, classroom, envs, kit
from rollick.cli import COMMANDS
from tests.cli.calling import run, run_json

FIXTURES = Path(__file__).parent / "fixtures"
RECORDS = FIXTURES / "records"
PROMISED = (FIXTURES / "promises.txt").read_text(encoding="utf-8").splitlines()

GAME_MEMBERS = "to_move over winners moves play narrate view undo copy save"
# Keys that are data, such as a cell's number or a box's name, and not part of the shape.
TABLES = {"names", "deeds", "used_cards", "boxes", "rules", "box_worth", "combinations", "per_roll"}


def promised(kind):
    return {line for line in PROMISED if line.startswith(f"{kind} ")}


def parameters(name, function):
    """A parameter that may be given by position is promised its position too."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        where = f"{place}:" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else ""
        yield f"python {name}({where}{parameter.name})"


def python_names():
    for module in (rollick, classroom, envs):
        for name in module.__all__:
            thing, name = getattr(module, name), f"{module.__name__}.{name}"
            yield f"python {name}"
            if inspect.isfunction(thing) or module is classroom:
                yield from parameters(name, thing)
            if module is classroom:
                yield from (f"python {name}.{key}" for key in vars(thing) if key[0] != "_")
    for name in dir(kit):
        yield f"python rollick.kit.{name}"
    for thing in (kit.Definition, kit.Rule, kit.Need, kit.Option, kit.Question, kit.check_game):
        yield from parameters(f"rollick.kit.{thing.__name__}", thing)
    for member in GAME_MEMBERS.split():
        if hasattr(rollick.Game, member):
            yield f"python rollick.Game.{member}"


def options():
    actions = ["new", "check", "convert", "report", "balance", "print"]
    designers = ["board", *(f"board {action}" for action in actions)]
    designers += ["scorecard", *(f"scorecard {action}" for action in ("new", "check", "print"))]
    for command in ["", *COMMANDS, *designers]:
        listing = run(*command.split(), "--help").stdout.partition("Options:")[2]
        for line in re.findall(r"^  (-\S.*?)(?:  |$)", listing, re.MULTILINE):
            for option in re.findall(r"--[\w-]+", line):
                yield " ".join(["option rollick", *command.split(), option])
    for game in catalog.GAMES:
        yield from (f"option {game} --rule {rule.key}" for rule in catalog.definition(game).rules)


def keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from keys(item, f"{path}[]")
    elif isinstance(value, dict):
        is_table = path.rpartition(".")[2] in TABLES or all(map(str.isdecimal, value))
        for key, item in value.items():
            inner = f"{path}.{'*' if is_table else key}"
            yield inner
            yield from keys(item, inner)


def json_keys():
    simulate = ["simulate", "hku-monopoly", "--games", 4, "--seed", 1]
    commands = {
        "advise": ["advise", "yahtzee", "--dice", "11346"],
        "advise-need": ["advise", "yahtzee", "--open", "c", "--dice", "55666", "--need", 29],
        "advise-monopoly": ["advise", "monopoly"],
        "simulate": simulate,
        "tournament": [
            "tournament",
            "hku-monopoly",
            FIXTURES / "no_bot.py",
            "bot:steady",
            "--games",
            2,
        ],
        "rules": ["rules", "monopoly"],
        "board-check": ["board", "check", FIXTURES / "boards/harbour.txt"],
        "scorecard-check": ["scorecard", "check", "yatzy"],
        "board-report": ["board", "report", "hku-monopoly", "--games", 20],
    }
    for game in catalog.GAMES:
        commands[f"odds-{game}"] = ["odds", game]
        for command in ("show", "review"):
            commands[f"{command}-{game}"] = [command, RECORDS / f"{game}-1.jsonl"]
    commands["practice"] = ["practice", RECORDS / "yahtzee-1.jsonl"]
    against = run_json(*simulate, "--against-rule", "cash=300")["against"]
    yield from keys(against | {"result": None}, "json simulate $.against")  # shaped as the whole
    commands["replay"] = ["replay", RECORDS / "opoly-1.jsonl"]
    for name, arguments in commands.items():
        yield from keys(run_json(*arguments), f"json {name} $")


@pytest.mark.parametrize(
    ("kind", "offered"), [("python", python_names), ("option", options), ("json", json_keys)]
)
def test_what_is_offered_is_what_was_promised(kind, offered):
    assert set(offered()) == promised(kind)


def within(old, new):
    """Whether `new` says all that `old` did. It may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_version_1_of_monopoly_plays_on_by_its_own_rules():
    game = rollick.load_game(RECORDS / "monopoly-1-paying-each.jsonl", draws=[1, 2, 2, 3])
    game.play("bankrupt")
    assert [player.cash for player in game.state.players] == [1550, 1510, 0, 1500]
    for move in ("roll", "buy", "end", "roll", "decline", "pass", "pass"):
        game.play(move)
    assert [str(move) for move in game.moves()] == ["bid 1", "pass"]  # and no mortgage
    assert b'"rules_version":1' in game.record()


@pytest.mark.parametrize("name", [*(f"{game}-1" for game in catalog.GAMES), "monopoly-2"])
def test_a_record_of_each_version_of_the_rules_opens_whole(name):
    record = RECORDS / f"{name}.jsonl"
    loaded = rollick.load_game(record)
    assert len(loaded.steps) == len(record.read_bytes().splitlines()) - 1
    assert within(json.loads(record.with_suffix(".json").read_bytes()), loaded.view())
