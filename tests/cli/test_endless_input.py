"""Input with no end is refused, and never read until the memory is full."""

import subprocess
import sys

import pytest

from tests.cli import calling
from tests.cli.running import COMMAND, run, run_json

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/zero")

GAME = ["play", "monopoly", "--player", "Ann", "--player", "Bo", "--draws", "1 2"]
DUEL = [sys.executable, "-c", "import rollick.classroom as c; c.YahtzeeGame().play()"]


@pytest.mark.sample(command=[COMMAND + GAME])
@pytest.mark.parametrize("source", [["cat", "/dev/zero"], ["yes", "nonsense"]], ids=["one", "many"])
@pytest.mark.parametrize(
    ("command", "status"),
    [(COMMAND, 2), (COMMAND + GAME, 2), (DUEL, 1)],
    ids=["menu", "play", "duel"],
)
def test_endless_lines_end_the_dialogue(command, status, source):
    with subprocess.Popen(source, stdout=subprocess.PIPE) as feed:
        ended = subprocess.run(command, stdin=feed.stdout, capture_output=True, timeout=120)
        feed.kill()
    assert ended.returncode == status
    assert b"limit" in ended.stderr.splitlines()[-1]


def test_a_long_line_that_ends_is_refused_once_and_the_game_goes_on():
    keys = ["x" * 3_000_000, "roll", "buy", "q"]
    assert run(*GAME, keys=keys).stdout.count("over the limit") == 1
    assert run_json("resume", keys=["q"])["deeds"]["3"]["owner"] == 0


@pytest.mark.parametrize(
    "command",
    [
        "show",
        "resume",
        "play monopoly --board",
        "odds monopoly --rules-file",
        "simulate monopoly --position",
        "board check",
        "board new --names",
        "board report --against",
    ],
)
def test_an_endless_file_is_refused(command, tmp_path):
    assert "limit" in calling.refusal(*command.split(), "/dev/zero", cwd=tmp_path)
