"""Ctrl-C names the bot that was thinking."""

import os
import signal
import subprocess
import sys

import pytest

from tests.simulation.bot_files import bot_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")

SAY = "print('stuck', file=sys.stderr, flush=True)"
# Each says so on the line that it sticks on, so that Ctrl-C cannot come too soon.
LOOP = f"said = None\nwhile True: said = said or {SAY} or 1"
IN_C = f"import itertools\n{SAY}; sum(itertools.repeat(0))"


def interrupted(folder, *arguments):
    with subprocess.Popen(
        [sys.executable, "-m", "rollick", *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert any("stuck" in line for line in process.stderr)
        os.kill(process.pid, signal.SIGINT)
        said = process.communicate()[1]
    assert process.returncode == 130
    return said


@pytest.mark.parametrize(
    ("command", "body"),
    [("play", LOOP), ("simulate --workers 1", LOOP), ("simulate --workers 2", IN_C)],
    ids=["play", "here", "in a worker"],
)
def test_the_bot_and_its_line_are_named(tmp_path, command, body):
    bot_file(tmp_path, "return state.moves()[0]", "bo.py")
    bot_file(tmp_path, body, "zoë.py")
    players = "--player", "bot:bo.py", "--player", "bot:zoë.py"
    said = interrupted(tmp_path, *command.split(), "yahtzee", *players)
    assert "The bot zoë.py was thinking (" in said
    assert "zoë.py, line 7)." in said


def test_a_file_that_hangs_as_it_loads_is_named(tmp_path):
    (tmp_path / "al.py").write_text(f"import sys\n{LOOP}")
    said = interrupted(tmp_path, "simulate", "yahtzee", "--player", "bot:al.py", "--workers", "2")
    assert "The bot al.py was thinking (" in said
    assert "al.py, line 3)." in said
