"""No way of stopping loses a move that was shown."""

import io
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

import rollick
from tests.cli import running
from tests.cli.calling import refusal, run, run_json
from tests.cli.running import COMMAND
from tests.simulation.bot_files import bot_file

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")

GAME = ("play", "monopoly", "--player", "Ann", "--player", "Bo", "--draws", "1 2")
OPOLY = ("play", "opoly", "--rule", "size=20", "--seed", 1)


@contextmanager
def having_bought(*options):
    """A game that is waiting for input, just after Ann has bought Baltic Avenue."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, *GAME, *map(str, options)],
        text=True,
        # A test run in the background would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        game.stdin.write("1\n1\n")
        game.stdin.flush()
        assert any("Ann buys Baltic" in line for line in game.stdout)
        yield game


@pytest.fixture
def record(tmp_path):
    game = rollick.new_game("monopoly", ["Ann", "Bo"], draws=[1, 2])
    for move in ("roll", "buy", "end"):
        game.play(move)
    game.save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


@posix
@pytest.mark.parametrize(("way", "status"), [("SIGINT", 130), ("SIGKILL", -9), (None, 1)])
def test_resume_continues_from_the_last_move_shown(way, status):
    with having_bought() as game:
        if way:
            game.send_signal(getattr(signal, way))
            game.wait()
        complaints = game.communicate()[1]
    assert game.returncode == status
    assert "Traceback" not in complaints
    assert ("rollick resume" in complaints) == (way != "SIGKILL")
    view = run_json("resume", keys=[1, "q"])
    assert (view["deeds"]["3"]["owner"], view["to_move"]) == (0, 1)


@posix
def test_two_processes_never_write_one_record(tmp_path):
    path = tmp_path / "game.jsonl"
    with having_bought("--save", path):
        before = path.read_bytes()
        assert "being played" in running.refusal("resume", path)
        assert "never overwrites" in running.refusal(*GAME, "--save", path)
        assert "no unfinished game" in running.refusal("resume")
        assert running.run_json("saves")["saves"][0]["in_play"]
        assert path.read_bytes() == before


def test_resume_finds_a_game_saved_elsewhere_and_takes_up_a_pending_draw(tmp_path):
    run(*GAME[:-1], "1", "--save", tmp_path / "game.jsonl", keys=[1], status=1)
    run(*OPOLY)  # later, but finished
    assert run_json("resume", "--draws", "2 3", keys=["q"])["players"][0]["position"] == 5


def test_save_never_overwrites(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    assert "never overwrites" in refusal(*OPOLY, "--save", tmp_path / "essay.txt")
    assert "never overwrites" in refusal(*OPOLY, "--save", tmp_path)
    assert (tmp_path / "essay.txt").read_text() == "mine"


@pytest.mark.parametrize("cut", [1, 5])
def test_a_torn_last_line_is_mended(record, cut):
    torn = record.read_bytes()[:-cut]
    record.write_bytes(torn)
    resumed = run("resume", record, "--draws", "2 4", keys=["end", "roll", "q"])
    assert ("cut short" in resumed.stderr) == (cut > 1)
    assert [copy.read_bytes() for copy in record.parent.glob("*.bak")] == [torn] * (cut > 1)
    assert run("show", record).stderr == ""
    assert rollick.load_game(record).view()["players"][1]["position"] == 6


def test_a_damaged_record_is_reported_and_continued_in_a_new_file(record):
    damaged = record.read_bytes().replace(b'"buy"', b'"build 3"')
    record.write_bytes(damaged)
    for command in ("show", "replay"):
        assert "game.jsonl, line 4" in refusal(command, record)
    assert "line 4" in run("resume", record, keys=["buy", "q"]).stderr
    assert record.read_bytes() == damaged
    assert run_json("resume", keys=["q"])["deeds"]["3"]["owner"] == 0


def test_a_record_saved_again_as_utf16_is_continued_in_a_new_file(record):
    record.write_bytes(record.read_text().encode("utf-16"))
    run("resume", record, "--draws", "2 4", keys=[1, "q"])
    assert run_json("resume", keys=["q"])["players"][1]["position"] == 6


def test_replay_as_json(record):
    steps = run_json("replay", record)["steps"]
    assert [step.get("move") or step["draw"] for step in steps] == ["roll", [1, 2], "buy", "end"]
    assert steps[2]["events"][0]["text"] == "Ann buys Baltic Avenue for $60."


def test_a_folder_that_cannot_be_written_is_said_once(tmp_path):
    (tmp_path / "home").write_text("a file, which stops even an administrator")
    played = running.run(*OPOLY, env={"ROLLICK_HOME": str(tmp_path / "home")}, status=2)
    assert played.stderr.count("Cannot save") == 1
    assert "game over" in played.stdout


@posix
def test_a_full_disk_is_said_once_and_leaves_a_record_that_resumes():
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    played = running.run(*OPOLY, preexec_fn=fill, env={"PYTHONDONTWRITEBYTECODE": "1"}, status=2)
    assert played.stderr.count("Cannot save") == 1
    assert "game over" in played.stdout
    assert "game over" in running.run("resume").stdout


@pytest.mark.parametrize(("game", "keys"), [(OPOLY, []), (GAME, [1, "q"]), (GAME, [1])])
def test_a_game_that_stops_unsaved_fails_and_is_kept_among_the_saves(tmp_path, game, keys):
    (tmp_path / "folder").write_text("a file")
    view = run_json(*game, "--save", tmp_path / "folder" / "game.jsonl", keys=keys, status=2)
    [save] = run_json("saves")["saves"]
    assert rollick.load_game(save["file"]).view() == view


def test_a_game_can_be_saved_to_nowhere():
    assert "not saved" in run(*GAME, "--save", os.devnull, keys=[1, "q"]).stderr


def test_a_bot_that_changes_folder_moves_none_of_our_files(tmp_path):
    (tmp_path / "away").mkdir()
    bot_file(tmp_path, "return state.moves()[-1]", "other.py")
    bot_file(tmp_path, "return state.moves()[-1]")
    with (tmp_path / "mine.py").open("a") as file:
        file.write("os.chdir('away')\n")
    game = "yahtzee", "--player", "bot:mine.py", "--player", "bot:other.py", "--seed", 1
    for command in [
        ("play", *game),
        ("play", *game, "--save", "played.jsonl"),
        ("simulate", *game, "--save-game", 0, "--save", "one.jsonl"),
        ("simulate", *game, "--games", 2, "--workers", 1, "--output", "rows.csv"),
        ("simulate", *game, "--games", 2, "--workers", 2, "--output", "result.json"),
    ]:
        running.run(*command, cwd=tmp_path, env={"ROLLICK_HOME": "home"})
    assert not any((tmp_path / "away").iterdir())
    assert len(list((tmp_path / "home" / "saves").iterdir())) == 2
    for name in "played.jsonl", "one.jsonl", "rows.csv", "result.json":
        assert (tmp_path / name).stat().st_size


def test_each_turn_of_a_person_is_synced_and_no_turn_of_a_bot(tmp_path, monkeypatch):
    def turns_at_each_sync(first, keys):
        path, turns = tmp_path / f"{len(keys)}.jsonl", []

        def sync(descriptor):
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                turns.append(path.read_bytes().count(b'"score'))

        monkeypatch.setattr(os, "fsync", sync)
        monkeypatch.setattr(sys, "stdin", io.StringIO(keys))
        run("play", "yahtzee", "--player", first, "--player", "bot:steady", "--save", path)
        return turns

    assert turns_at_each_sync("Ann", "1s\n2s\n3s\nq\n") == [1, 3, 5, 5]
    assert turns_at_each_sync("bot:steady", "") == [26]
