"""Random options and random keys, given to the real command in this process."""

import io
import json
import re
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from random import Random

import pytest

import rollick
from rollick import catalog
from rollick.cli import main
from rollick.games.monopoly.boards import bundled_board, render_board
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.workshop import playtest
from rollick.terminal import dialogue
from tests.games.monopoly.strange_boards import strange_board

HUGE = "9" * 5000
JUNK = ["", " ", "-1", "0", "1.5", "1e9", "nan", "²", "٣", "１", HUGE, "[/]", "{0}%s", "陳大文"]
JUNK += ["\x1b[2J", "\udcff", "a\nb", "x" * 300, "$", "=", "-"]
KEYS = [*"1" * 12, *"2223334567890bsgftpppaurcydmonlh?", "", "", "", "", "y", "Ann", "Bo"]
KEYS += ["12", "3 4", "6 6", "12345", "66666", "fh", "keep", "keep 9", "score", "score chance"]
KEYS += ["bid", "bid 1", "bid -5", "offer 1 give $1 get", "offer 9", "build 1", "sell 999", "$5"]
KEYS += ["bot:steady", "bot:", "bot:none.py:X", "card", "bankrupt", "mortgage 1", "roll", "end"]
KEYS += ["w", "x", "pause", "time", "resign", "Ann:", "Bo: mortgage 1", "counter", "counter get $1"]
KEYS += [*JUNK, f"bid {HUGE}", f"${HUGE}", "\0", "y" * 17_000]

BAD_FILES = [
    "missing",
    "folder",
    "empty",
    "binary",
    "no/such.json",
    "empty/x",
    "",
    "n" * 300,
    "loop",
]
BAD_FILES += ["list.json", "deep.json", "\udcff.txt", "\x1b[2J.txt"]
BOARDS, RECORDS = ["board.txt", "classic.toml"], [f"{game}.jsonl" for game in catalog.GAMES]
INPUTS = [*BOARDS, *RECORDS, "torn.jsonl", "rules.toml", "position.json"]
FILES = BAD_FILES + INPUTS
OUTPUTS = [f"out.{ending}" for ending in ("txt", "json", "csv", "html", "toml", "xlsx")]
NUMBERS = [*JUNK, str(10**30), str(-(2**63))]
RULES = [f"{key}={value}" for key in ("rounds", "cash", "size", "joker") for value in JUNK]

# Each option's good values, and its bad ones. "" is an argument.
GAME = ("", list(catalog.GAMES), JUNK)
RECORD = ("", [*RECORDS, "torn.jsonl"], FILES)
BOARD = ("", BOARDS, FILES)
SEED = ("--seed", ["1", "-7", str(10**30)], NUMBERS)
OUTPUT = ("--output", OUTPUTS, FILES + JUNK)
SET = [("--rule", ["rounds=2", "cash=1"], RULES + JUNK), ("--rules-file", ["rules.toml"], FILES)]
TABLE = [*SET, ("--board", BOARDS, FILES)]
POSITION = ("--position", ["position.json"], FILES)
PLAYER = ("--player", ["Ann", "bot:random"], JUNK + [f"bot:{file}:X" for file in BAD_FILES])
SITTING = [SEED, ("--draws", ["1 2 3 4 5"], NUMBERS), "--own-dice", "--roll", "--coach", "--json"]
FEW = [("--games", ["2"], NUMBERS), ("--workers", ["1"], NUMBERS)]
TRIALS = [("--players", ["2", "8"], NUMBERS), SEED, *SET, "--force", "--json"]
# What each command always gets, and what it may.
COMMANDS = {
    "play": ([GAME], [PLAYER, PLAYER, *TABLE, POSITION, *SITTING, ("--save", OUTPUTS, FILES)]),
    "resume": ([], [("", ["torn.jsonl"], BAD_FILES + BOARDS), PLAYER, *SITTING]),
    "rules": ([GAME], ["--json"]),
    "saves": ([], ["--json"]),
    "show": ([RECORD], ["--json"]),
    "replay": ([RECORD], ["--json"]),
    "review": ([RECORD], ["--json", OUTPUT]),
    "odds": (
        [GAME],
        [
            *TABLE,
            OUTPUT,
            "--json",
            "--jail-cards",
            ("--jail", ["long"], JUNK),
            ("--land", "1", JUNK),
        ],
    ),
    "advise": ([RECORD], [OUTPUT, "--json", "--all", POSITION, ("--record", RECORDS, FILES)]),
    "advise yahtzee": (
        [("--dice", ["11346"], JUNK)],
        [(option, ["0"], NUMBERS) for option in ("--rerolls", "--upper", "--yahtzee-box")]
        + [("--open", ["ones,chance"], JUNK), POSITION, OUTPUT, "--json"],
    ),
    "simulate": (
        [GAME, *FEW, ("--max-rounds", ["3"], NUMBERS)],
        [*TABLE, PLAYER, POSITION, SEED, OUTPUT, "--json", "--csv", ("--record", RECORDS, FILES)],
    ),
    "simulate opoly": ([SEED, ("--save-game", "0", NUMBERS), ("--save", OUTPUTS, BAD_FILES)], []),
    "board new": (
        [],
        [OUTPUT, ("--edition", ["classic"], JUNK), ("--names", ["board.txt"], FILES)],
    ),
    "board check": ([BOARD], ["--json"]),
    "board convert": ([BOARD, OUTPUT], ["--allow-loss"]),
    "board print": (
        [BOARD],
        [
            *(OUTPUT, *SET, "--list-words"),
            *(("--sheets", ["1"], NUMBERS), ("--players", ["2"], NUMBERS)),
            *(("--paper", ["letter"], JUNK), ("--parts", ["deeds"], JUNK)),
            *(("--picture", ["board.txt"], FILES), ("--photos", ["."], FILES)),
        ],
    ),
    "board report": (
        [BOARD, *FEW, ("--rule", ["rounds=2"], ["rounds=0"])],
        [*TRIALS[:-2], "--json", OUTPUT, ("--against", [*BOARDS, "rules.toml"], FILES)],
    ),
    "board balance": (
        [BOARD, OUTPUT, *FEW, ("--rule", ["rounds=2"], ["rounds=0"])],
        [*TRIALS[:-2], "--json", ("--pin", ["1"], JUNK), ("--target-rounds", ["2"], NUMBERS)],
    ),
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    contents = {
        "empty": b"",
        "binary": Random(1).randbytes(3000),
        "list.json": b"[1]",
        "deep.json": b'{"players":' + b"[" * 5000,
        "rules.toml": b"rounds = 2",
        "position.json": b'{"to_move": 0}',
        "board.txt": render_board(bundled_board("hku"), "txt"),
        "classic.toml": render_board(bundled_board("classic"), "toml"),
    }
    for name in catalog.GAMES:
        game = rollick.new_game(name, seed=1)
        game.play(game.moves()[0])
        contents[f"{name}.jsonl"] = game.record()
    contents["torn.jsonl"] = contents["monopoly.jsonl"] + b'{"se'
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.fixture
def call(folder, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr(playtest, "_IDEA_GAMES", 2)

    def call(arguments, keys=()):
        typed = "".join(f"{key}\n" for key in keys).encode(errors="surrogateescape")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
        with (
            chdir(folder),
            redirect_stdout(out),
            redirect_stderr(err),
            pytest.raises(SystemExit) as end,
        ):
            main(arguments)
        return end.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode()

    return call


def odd_arguments(generator, command):
    always, sometimes = COMMANDS[command]
    chosen = always + generator.sample(sometimes, min(len(sometimes), generator.randrange(4)))
    spoilt = generator.randrange(len(chosen) + 1)
    arguments = command.split()
    for index, option in enumerate(chosen):
        if isinstance(option, str):
            arguments.append(option)
        else:
            name, good, bad = option
            arguments += [name] * bool(name) + [generator.choice(bad if index == spoilt else good)]
    return arguments


@pytest.mark.parametrize("command", COMMANDS)
def test_odd_options_give_a_result_or_a_refusal(command, call, folder):
    generator = Random(command)
    for _ in range(12):
        arguments = odd_arguments(generator, command)
        inputs = {name: (folder / name).read_bytes() for name in INPUTS if name in arguments}
        status, out, err = call(arguments)
        assert status in ((0, 1, 2) if command in ("play", "resume") else (0, 2)), arguments
        assert "\x1b" not in out + err, arguments
        if status == 2:
            assert err.strip(), arguments
            assert not re.search(r"Traceback|Errno", err), (arguments, err)
        elif "--json" in arguments and (out or not status):
            json.loads(out, parse_constant=pytest.fail)
        if status == 2 and command != "resume":
            assert inputs == {name: (folder / name).read_bytes() for name in inputs}, arguments
        for name in OUTPUTS:
            (folder / name).unlink(missing_ok=True)


def test_a_link_that_leads_to_itself_is_refused_as_an_output(call):
    status, _, err = call(["odds", "opoly", "--output", "loop"])
    assert status == 2
    assert err.startswith("Cannot write loop")


@pytest.mark.sample(seed=[0])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [*catalog.GAMES, "menu", "strange"])
def test_junk_keys_leave_a_sound_record(game, seed, call, folder, monkeypatch):
    generator = Random(f"{game} {seed}")
    live = seed % 2 == 1
    monkeypatch.setattr(dialogue, "is_terminal", lambda stream: live)
    arguments = ["play", game, "--seed", str(seed), *generator.choice([[], [], ["--own-dice"]])]
    if game == "menu":
        arguments = []
        monkeypatch.setattr(catalog, "draw_source", lambda *_: catalog.RandomDraws(seed))
    elif game == "strange":
        board, rules = strange_board(seed)
        (folder / "strange.toml").write_bytes(render_board(board, "toml"))
        arguments[1] = GAME_OF_EDITION[board.edition]
        arguments += [
            "--board=strange.toml",
            "--player=Ann",
            "--player=陳大文",
            "--player=bot:expert",
        ]
        arguments += [f"--rule={key}={value}" for key, value in rules.items()]
    status, out, err = call(arguments, generator.choices(KEYS, k=150 if live else 600))
    assert status in (0, 1), err
    assert live or "\x1b" not in out + err
    for save in json.loads(call(["saves", "--json"])[1])["saves"]:
        assert save["damage"] is None
        assert save["over"] == (status == 0)
