"""The real command on a real terminal of 80 by 24."""

import os
import re
import subprocess
from contextlib import suppress

import pytest
from rich.cells import cell_len

from tests.cli.running import COMMAND
from tests.games.monopoly.tables import classic, owned

pty = pytest.importorskip("pty")


def frames_of(arguments, keys, columns=80, rows=24):
    """Each screenful that the game drew, as lines without their escape codes."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "PYTHONUTF8": "1"}
    environment |= {"COLUMNS": str(columns), "LINES": str(rows)}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    drawn = b""
    with subprocess.Popen([*COMMAND, *arguments.split()], env=environment, **streams) as game:
        os.close(theirs)
        os.write(ours, keys)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 65536):
                drawn += chunk
    os.close(ours)
    assert game.returncode == 0
    frames = drawn.decode().split("\x1b[2J")[1:-1]
    return [re.sub(r"\x1b\[[\d;]*\w", "", frame).split("\r\n") for frame in frames]


@pytest.mark.parametrize(
    ("game", "keys", "table"),
    [("monopoly", b"1\n1\n1\n\n\n", "Boardwalk"), ("yahtzee", b"r\nc\n\n\n", "Full House")],
)
def test_the_table_the_news_and_the_question_fit_together(game, keys, table):
    players = "--player 陳大文 --player bot:steady --player bot:steady"
    frames = frames_of(f"play {game} {players} --seed 3", keys + b"q\n")
    for lines in frames:
        assert len(lines) <= 24
        assert max(map(cell_len, lines)) <= 80
    screens = ["\n".join(lines) for lines in frames]
    assert all(table in screen for screen in screens)
    assert any(re.search(r"^Steady 2 \w+s .*q quit >", screen, re.M | re.S) for screen in screens)


def test_the_coachs_hint_outlasts_a_mistyped_answer():
    *_, lines = frames_of("play yahtzee --player Ann --coach --seed 3", b"66\n66\nq\n")[:3]
    screen = "\n".join(lines)
    assert len(lines) <= 24
    assert screen.count("Coach: Best") == screen.count("Only dice that are showing") == 1


def test_a_long_hint_hides_old_news_and_no_box():
    frames = frames_of("play yahtzee --player Ann --coach --seed 3", b"66\n12\nq\n")
    for lines in frames:
        assert len(lines) <= 24
        assert any(line.startswith(" c Chance") for line in lines)


@pytest.mark.parametrize(("columns", "rows"), [(100, 36), (80, 24), (30, 9)])
def test_the_coach_never_cuts_a_warning(tmp_path, columns, rows):
    game = classic(deeds=owned(0, 37, 11, 13) | owned(1, 39, 14))
    game.play("offer 1 give 37 get 14")
    game.save(tmp_path / "game.jsonl")
    frames = frames_of(f"resume {tmp_path / 'game.jsonl'} --coach", b"\n\n\nq\n", columns, rows)
    shown = [line.strip() for lines in frames for line in lines[-rows:]]
    in_sight = " ".join(line for line in shown if not line.startswith("Press Enter"))
    assert "Bo gets all of Dark Blue" in in_sight
    assert "Ann gets all of Pink" in in_sight


@pytest.mark.parametrize("keys", [b"u\nu\n", b"v\n\n", b"coach\ncoach\n"])
def test_the_coachs_hint_is_there_once_after_a_key(keys):
    *_, lines = frames_of("play yahtzee --player Ann --coach --seed 3", keys + b"q\n")
    assert "\n".join(lines).count("Coach: Best") == 1


def test_a_page_can_be_left_for_the_question_or_for_another_page():
    frames = frames_of("play monopoly --player Ann --player Bo", b"?\n0\n?\nd park\n\nq\n")
    screens = ["\n".join(lines).lower() for lines in frames]
    marks = ["Time to roll", "Keys", "Time to roll", "Keys", "Time to roll", "PARK PLACE"]
    for number, mark in enumerate(marks):
        assert mark.lower() in screens[number]


def test_a_narrow_window_says_where_the_tokens_are():
    frames = frames_of("play monopoly --player Ann --player Bo --draws 1,2", b"\nq\n", 44, 20)
    assert re.search(r"@A Ann .* Baltic Avenue", frames[1][1])
    assert all(cell_len(line) <= 44 for lines in frames for line in lines)
    assert frames[1][-1].endswith("? help · q quit > ")
