"""What a command's output may replace, and what it may not."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import rollick
from rollick import catalog
from rollick.cli.users_files import handiwork
from rollick.core import writing
from rollick.core.record import is_record
from rollick.games.monopoly.boards import FORMATS, bundled_board, render_board
from rollick.storage.output import OutputFile
from tests.cli import running
from tests.cli.calling import refusal, run
from tests.simulation.bot_files import bot_file

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, devices and limits")

RECORDS = Path(__file__).parent.parent / "fixtures" / "records"
RECORD = (RECORDS / "opoly-1.jsonl").read_text(encoding="utf-8")
HEADER, STEPS = RECORD.split("\n", 1)
BOARDS = {format: render_board(bundled_board("hku"), format) for format in FORMATS}

ODDS = ("odds", "yahtzee-duel", "--output")
SIMULATE = ("simulate", "opoly", "--games", 60, "--seed", 1, "--workers", 1)
RESULTS = [
    ODDS,
    (*SIMULATE, "--output"),
    (*SIMULATE, "--csv", "--output"),
    ("review", RECORDS / "opoly-1.jsonl", "--output"),
    ("advise", "yahtzee", "--dice", "11346", "--output"),
]
QUICK = ("--games", 20, "--workers", 1)
BOARD_COMMANDS = [
    ("board", "new"),
    ("board", "convert", RECORDS.parent / "boards" / "harbour.txt", "--allow-loss", "--output"),
    ("board", "print", "--output"),
    ("board", "report", *QUICK, "--output"),
    ("board", "balance", "hku-monopoly", *QUICK, "--output"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def file_of(content, name="old.txt"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


@pytest.mark.parametrize("command", RESULTS + BOARD_COMMANDS)
def test_no_command_replaces_a_record_even_by_force(command):
    old = file_of(RECORD.encode("utf-16"))
    assert "saved game" in refusal(*command, old, "--force")
    assert old.read_bytes() == RECORD.encode("utf-16")


@pytest.mark.parametrize("command", RESULTS + BOARD_COMMANDS)
def test_every_command_replaces_a_board_only_by_force(command):
    old = file_of(b"# mine\n" + BOARDS["txt"])
    assert "--force" in refusal(*command, old)
    assert old.read_bytes().startswith(b"# mine")
    run(*command, old, "--force")
    assert not old.read_bytes().startswith(b"# mine")


@pytest.mark.parametrize(
    "content",
    [
        *(RECORD.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-be")),
        RECORD.encode("utf-16")[:-3],
        RECORD.replace("\n", "\r"),
        "\n\n" + HEADER,
        HEADER[:10],
        "<<<<<<< mine\n" + HEADER,
        json.dumps(json.loads(HEADER), sort_keys=True),
        json.dumps(json.loads(HEADER), indent=2),
        b"\0" * 4096 + RECORD.encode()[60:],
        STEPS,
    ],
    ids=lambda content: str(len(content)),
)
def test_a_record_is_known_however_it_was_saved_or_damaged(content):
    assert is_record(file_of(content))


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        *((content, "a board") for content in BOARDS.values()),
        *((BOARDS[f].decode().encode("utf-16"), "a board") for f in ("txt", "csv", "toml")),
        *((BOARDS[f][: len(BOARDS[f]) * 2 // 3], "a board") for f in FORMATS),
        (BOARDS["csv"].replace(b",", b";").replace(b"Rent", b"Rnet"), "a board"),
        (BOARDS["toml"].replace(b'"', b""), "a board"),
        (render_board(bundled_board("classic"), "csv"), "a board"),
        ("1 Go -1 -1\n0 Quay sixty 2\n9 Mill 100 6\n", "a board"),
        ("1 起点 -1 -1\n0 图书馆 60 2\n".encode("gbk"), "a board"),
        ("rounds = 30\n", "a rules file"),
        ("# ours\r[rules]\rMax-Houses = 3\r".encode("utf-16"), "a rules file"),
        ("max_hoses = three\n", "a rules file"),
        ("size = 30\n", "a rules file"),
        ('name = "Short"\nboxes = [{ key = "sixes", face = 6 }]\n', "a scorecard"),
        ('name = "Short"\ndice = 5\n[[boxes]]\nkey = "sixes"\n', "a scorecard"),
        ("to_move = 1\ndeeds.39 = { owner = 0 }\n", "a position"),
        ('{"to_move": 0, "playres": [{"name": "Ann"},]}', "a position"),
        *((json.dumps(rollick.new_game(game).view()), "a position") for game in catalog.GAMES),
        ("class Mine:\n    def choose(self, state): ...\n", "Python source"),
        ("", None),
        ("Things to do\n1 milk\n2 eggs\nimport duties are high\n", None),
        ("name,price\nmilk,2\n", None),
        ('{"old": true}', None),
        ('title = "mine"\n', None),
        (bytes(range(256)), None),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str) else "",
)
def test_what_a_person_wrote_is_known_by_its_content(content, kind):
    assert handiwork(file_of(content)) == kind


@pytest.mark.sample(game=["opoly", "hku-monopoly", "yahtzee-duel"])
@pytest.mark.parametrize("game", catalog.GAMES)
def test_an_earlier_result_is_replaced_without_force(game):
    commands = [("odds", game), ("simulate", game, "--games", 9, "--workers", 1)]
    commands += [("odds", game, "--land", 39)] * ("monopoly" in game)
    for command in [*commands, ("review", RECORDS / f"{game}-1.jsonl")]:
        for name in ["a.txt", "a.json", "a.csv"][: 2 if command[0] == "review" else 3]:
            run(*command, "--output", name)
            assert (is_record(Path(name)), handiwork(Path(name))) == (False, None), (command, name)
    for command in ("replay", RECORDS / f"{game}-1.jsonl"), ("rules", game):
        for printed in run(*command).stdout, run(*command, "--json").stdout:
            run(*ODDS, file_of(printed))


def test_earlier_advice_and_pages_are_replaced_without_force():
    rollick.new_game("monopoly").save("game.jsonl")
    for _ in range(2):
        for name in "a.txt", "a.json":
            run("advise", "game.jsonl", "--output", name)
            run("advise", "yahtzee", "--dice", "11346", "--output", f"y{name}")
        run("board", "print", "--output", "a.html")
        run("board", "report", *QUICK, "--output", "b.html")
    assert "is a board" in refusal("board", "print", "--output", file_of(BOARDS["txt"], "a.html"))


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_file_that_is_being_read_is_not_replaced_under_any_name(link):
    label = bot_file(Path(), "return state.moves()[0]")
    for source, option in [
        (file_of(BOARDS["txt"], "board.txt"), ("--board", "board.txt")),
        (file_of("rounds = 3", "rules.toml"), ("--rules-file", "rules.toml")),
        (file_of("to_move = 1", "start.toml"), ("--position", "start.toml")),
        ("mine.py", ("--player", f"bot:{label}", "--player", "bot:steady")),
    ]:
        link(source, f"{source}.csv")
        other = f"../{Path.cwd().name}/{source}.csv"
        assert "is the input" in refusal(
            "simulate", "hku-monopoly", *option, "--output", other, "--force"
        )
        assert "--force" in refusal(*ODDS, other)


@pytest.mark.parametrize("name", ["bot.py", "nowhere/a.txt", ".", "a.pdf"])
def test_the_refusal_comes_before_the_work(name, monkeypatch):
    file_of("not even Python", "bot.py")
    monkeypatch.delattr("rollick.cli.odds.work_out")
    refusal(*ODDS, name)


def test_a_record_that_appears_during_the_work_is_kept():
    output = OutputFile(Path("old.txt"), lambda path: None, force=True)
    old = file_of(RECORD)
    with pytest.raises(rollick.BadInput, match="saved game"):
        output.write(b"result")
    assert old.read_text(encoding="utf-8") == RECORD


@posix
@pytest.mark.parametrize("name", ["old.csv", "old.json", "new.csv", "new.json"])
def test_a_write_that_fails_leaves_what_was_there(name):
    import resource

    old = {file_of("good", "old.csv"), file_of("good", "old.json")}
    failed = running.refusal(
        *(*SIMULATE, "--output", name),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert f"Cannot write {name}: file too large" in failed
    assert {path: path.read_text() for path in Path().iterdir()} == dict.fromkeys(old, "good")


@posix
@pytest.mark.parametrize("command", [ODDS, (*SIMULATE, "--output")])
def test_links_and_permissions_are_kept(command):
    old = file_of("old", "old.csv")
    old.chmod(0o640)
    Path("link.csv").symlink_to(old)
    run(*command, "link.csv")
    assert (Path("link.csv").readlink(), old.stat().st_mode & 0o777) == (old, 0o640)
    assert len(old.read_text().splitlines()) > 9


@pytest.mark.parametrize("old", ["short", "long" * 9999])
def test_a_file_in_a_folder_that_is_read_only_is_written_in_place(old, monkeypatch):
    def refuse(path, content):
        raise PermissionError(13, "Permission denied")

    run(*ODDS, "wanted.txt")
    monkeypatch.setattr(writing, "_swap", refuse)
    run(*ODDS, file_of(old))
    assert Path("old.txt").read_bytes() == Path("wanted.txt").read_bytes()


@posix
@pytest.mark.parametrize("command", [SIMULATE, (*SIMULATE, "--csv")])
def test_devices_and_pipes_are_written_into(command):
    run(*command, "--output", "wanted")
    wanted = Path("wanted").read_text()
    run(*command, "--output", os.devnull)
    assert wanted in running.run(*command, "--output", "/dev/stdout").stdout
    with file_of("earlier\n").open("a") as log:
        arguments = [*running.COMMAND, *map(str, command), "--output", "/dev/stdout"]
        subprocess.run(arguments, stdout=log, stderr=subprocess.DEVNULL, check=True)
    assert Path("old.txt").read_text() == "earlier\n" + wanted
