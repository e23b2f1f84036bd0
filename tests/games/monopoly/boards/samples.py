"""Small boards for the tests of every format."""

import tomllib
from pathlib import Path

import pytest

from rollick.games.monopoly.boards import BadBoard, parse_board

FIXTURES = Path(__file__).parents[3] / "fixtures" / "boards"

ROWS = [
    (1, "Go", -1, -1),
    (0, "Old Mill", 60, 4),
    (3, "Chance", -1, -1),
    (0, "Block 5", 200, 25),
    (2, "Income Tax", -1, -1),
    (4, "Jail", -1, -1),
    (0, "Pier #9", 140, 10),
    (0, "圖書館", 180, 14),
    (2, "Toll", 35, -1),
    (5, "Go To Jail", -1, -1),
    (0, "St Mary's", 300, 26),
    (0, "Castle", 1200, 150),
]


def text(separator=" ", changes=None, rows=ROWS):
    """The board's text, with whole lines replaced by their number from 1."""
    lines = [separator.join(map(str, row)) for row in rows]
    return "".join(f"{(changes or {}).get(n, line)}\n" for n, line in enumerate(lines, 1))


def parse(content, filename="board.txt"):
    return parse_board(content.encode() if isinstance(content, str) else content, filename)


def faults_of(content, filename="board.txt"):
    with pytest.raises(BadBoard) as caught:
        parse(content, filename)
    return caught.value.faults


def island():
    """A classic board that uses every key."""
    return tomllib.loads((FIXTURES / "island.toml").read_text(encoding="utf-8"))
