"""Cards keep to their cells while a file is edited."""

import io
import tomllib
from dataclasses import replace

import openpyxl
import pytest

from rollick.games.monopoly.boards import (
    BadBoard,
    board_from_data,
    board_to_data,
    bundled_board,
    parse_board,
    parse_with_notes,
    render_board,
)
from rollick.games.monopoly.boards.cards import card_effect_text

CLASSIC = bundled_board("classic")
FORMATS = pytest.mark.parametrize("format", ["toml", "xlsx"])


def named(names):
    """The classic board with those cells renamed, and the usual cards."""
    data = board_to_data(CLASSIC)
    del data["decks"]
    for cell, name in names.items():
        data["cells"][cell]["name"] = name
    return board_from_data(data)


def edited(board, format, insert=False, rename=None):
    """Its file, with cell 39 renamed, or a cell put in after Go."""
    content = render_board(board, format)
    if format == "toml":
        lines = content.decode().split("\n")
        go = lines.index("cells = [") + 1
        if rename:
            lines[go + 39] = lines[go + 39].replace(board.cells[39].name, rename)
        lines[go + 1 : go + 1] = ['{ type = "free_parking", name = "Bench" },'] * insert
        return "\n".join(lines).encode()
    book = openpyxl.load_workbook(io.BytesIO(content))
    sheet = book["Board"]
    if rename:
        sheet["B41"] = rename
    if insert:
        sheet.insert_rows(3)
        sheet["A3"], sheet["B3"] = "free_parking", "Bench"
    book.save(file := io.BytesIO())
    return file.getvalue()


def targets(board):
    return [card.cell for card in board.decks[0].cards if card.effect == "advance"]


@FORMATS
@pytest.mark.parametrize(
    "names",
    [{}, {23: "Quay", 24: "quay", 26: "Quay"}, {11: "7", 39: "1984"}, {11: "1,200", 39: "=A1"}],
)
def test_cards_follow_their_cells_past_a_new_row(format, names):
    board = named(names)
    assert parse_board(render_board(board, format), f"a.{format}") == board
    moved = parse_board(edited(board, format, insert=True), f"a.{format}")
    assert targets(moved) == [0, 6, 12, 25, 40]


@FORMATS
def test_a_label_that_is_another_cells_name_gives_way_to_the_number(format):
    board = named({23: "Quay", 24: "Quay", 26: "Quay (2 of 2)"})
    assert parse_board(render_board(board, format), f"a.{format}") == board


@FORMATS
def test_cards_follow_a_renamed_cell(format):
    board, notes = parse_with_notes(edited(CLASSIC, format, rename="Our Street"), f"a.{format}")
    assert board == named({39: "Our Street"})
    assert any("'Boardwalk' lead to 'Our Street'" in note for note in notes)


@FORMATS
def test_a_cell_both_renamed_and_moved_is_a_fault(format):
    with pytest.raises(BadBoard, match="leads to 'Boardwalk', which is no cell"):
        parse_board(edited(CLASSIC, format, insert=True, rename="Our Street"), f"a.{format}")


def test_a_mistyped_target_is_a_fault():
    data = tomllib.loads(render_board(CLASSIC, "toml").decode())
    assert board_from_data(data) == CLASSIC
    data["decks"][0]["cards"][4]["cell"] = "Park Plaice"
    with pytest.raises(BadBoard, match="Did you mean 'Park Place'"):
        board_from_data(data)


def test_usual_cards_name_go_and_jail_as_the_board_does():
    board = named({0: "Home", 10: "Detention"})
    texts = " ".join(card.text for deck in board.decks for card in deck.cards)
    assert "jail" not in texts.lower()
    assert "Advance to Home." in texts
    assert "Off to Detention," in texts
    assert named({10: "In Jail / Just Visiting"}).decks == CLASSIC.decks


def test_a_records_cards_keep_their_words():
    old = replace(named({10: "Detention"}), decks=CLASSIC.decks)
    assert board_from_data(board_to_data(old)) == old


def test_a_card_with_its_own_text_can_say_what_it_does():
    card = replace(CLASSIC.decks[0].cards[11], text="Happy birthday!")
    assert card_effect_text(card, bundled_board("london")) == "Collect £50."
