"""Any input gives a board or a refusal, and any board reads back as it was written."""

import csv
import io

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rollick.core.text import is_control, tidy
from rollick.games.monopoly.boards import (
    FORMATS,
    BadBoard,
    board_from_data,
    board_to_data,
    losses,
    parse_board,
    render_board,
)
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.words import is_blank
from tests.games.monopoly.boards.samples import FIXTURES, island, parse, text

EXAMPLES = 60
SAMPLES = ["harbour.txt", "valley.csv", "island.toml", "island.xlsx"]
PIECES = st.sampled_from(
    [
        *"\n\t \"',;#=+-@[]{}.|/\\0159$，＃“”",
        *["-1", "200", "go", "sep=", "name", "type", "rent", "{cell}", "_x000D_", "#N/A", "€"],
    ]
)
SCRAPS = st.lists(PIECES | st.text(max_size=2), max_size=6).map("".join)
NAMES = SCRAPS.map(tidy).filter(lambda name: name and not text_trouble(name))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | SCRAPS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SCRAPS, inner, max_size=3),
    max_leaves=4,
)


def assert_board_or_refusal(read):
    try:
        board, faults = read(), ()
    except BadBoard as error:
        board, faults = None, error.faults
    assert not any(is_control(c) for fault in faults for c in fault.message)
    assert faults or board_from_data(board_to_data(board)) == board


@settings(max_examples=EXAMPLES)
@given(st.binary() | st.lists(SCRAPS).map(lambda s: "".join(s).encode()), st.sampled_from(FORMATS))
def test_any_bytes(content, format):
    assert_board_or_refusal(lambda: parse_board(content, f"board.{format}"))


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=EXAMPLES)
@given(st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9), SCRAPS), min_size=1, max_size=3))
def test_any_damage_to_a_file(name, edits):
    content = (FIXTURES / name).read_bytes()
    for start, length, scrap in edits:
        start %= len(content)
        content = content[:start] + scrap.encode() + content[start + length :]
    assert_board_or_refusal(lambda: parse_board(content, name))


@settings(max_examples=EXAMPLES)
@given(st.data())
def test_any_value_anywhere_in_the_data(data):
    board = part = island()
    while True:
        step = data.draw(
            st.sampled_from(list(part) if isinstance(part, dict) else range(len(part)))
        )
        if not isinstance(part[step], dict | list) or not data.draw(st.integers(0, 4)):
            break
        part = part[step]
    part[step] = data.draw(VALUES)
    assert_board_or_refusal(lambda: board_from_data(board))


@pytest.mark.sample(format=["txt", "csv"])
@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=EXAMPLES // 3)
@given(st.lists(NAMES, min_size=13, max_size=13), st.integers(1, 10**9), st.integers(1, 10**6))
def test_a_four_column_board_reads_back_from_every_format(format, names, price, rent):
    data = board_to_data(parse(text()))
    del data["decks"]
    for part, name in zip([data, *data["cells"]], names, strict=True):
        part["name"] = name
    data["cells"][1] |= {"price": price, "rent": rent}
    board = board_from_data(data)
    assert parse_board(render_board(board, format), f"board.{format}") == board


@pytest.mark.sample(format=["toml"])
@pytest.mark.parametrize("format", ["toml", "xlsx"])
@settings(max_examples=EXAMPLES // 3)
@given(NAMES, NAMES, NAMES, NAMES, st.booleans())
def test_any_board_reads_back_from_the_full_formats(format, name, group, deck, words, hku):
    assume(not (is_blank(group) or is_blank(deck)))  # in a table, `-` or `_` stands for none
    data = island()
    del data["groups"]
    data["cells"][1] |= {"name": name, "group": group}
    data["cells"][2]["deck"] = data["decks"][0]["name"] = deck
    data["decks"][0]["cards"][0]["text"] = words
    if hku:
        data["edition"] = "hku"
        for cell in data["cells"]:
            if cell["type"] == "street":
                cell["rent"] = cell["rent"][0]
    assert losses(board_from_data(data), format) == []


@pytest.mark.parametrize("name", ["=1+1", "+1", "-Quay", "@home", "'=x"])
def test_a_name_is_no_formula_in_csv(name):
    board = parse(text(changes={2: f"0 {name} 60 4"}))
    content = render_board(board, "csv")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[2][1] == f"'{name}"
    assert parse(content, "board.csv").cells[1].name == name


def test_what_a_table_would_lose():
    assert losses(board_from_data(island()), "csv") == [
        "the currency 'shells'",
        "the jail fine of 30",
        "the bank's 10 houses",
        "the bank's 3 hotels",
        "the deck of 'Bottle'",
        "the cards of 'Tides'",
    ]
