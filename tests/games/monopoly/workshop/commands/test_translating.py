"""A new workbook, made over in another language as people go about it."""

from pathlib import Path

import openpyxl
import pytest

import rollick
from rollick.games.monopoly.boards import BadBoard, bundled_board, read_board
from rollick.games.monopoly.workshop.design import Design
from tests.games.monopoly.workshop.commands.test_board_files import board
from tests.games.monopoly.workshop.printing.test_wording import text_of

FILE = Path("ours.xlsx")


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board(f"new {FILE} --from london")
    return openpyxl.load_workbook(FILE)


def read(book):
    book.save(FILE)
    return read_board(FILE)


def rename(sheet, old, new):
    for cell in (cell for row in sheet for cell in row if cell.value == old):
        cell.value = new


def fill_in(sheet, **values):
    for name, value, *_ in sheet:
        value.value = values.get(name.value, value.value)


def test_its_rules_and_words_are_there_to_fill_in(book):
    assert read(book).cells == bundled_board("london").cells
    fill_in(book["Rules"], Cash="2000,-", Auctions="nein", Trading="Sí")
    fill_in(book["Words"], Rent="Miete", **{"With {number} houses": "Mit {Zahl} Häusern"})
    rename(book["Rules"], "Rule", "Regel")
    rename(book["Rules"], "Value", "Wert")
    rename(book["Words"], "English", "Englisch")
    ours = read(book)
    assert ours.rules == {"cash": 2000, "auctions": False, "trading": True}
    assert len(ours.words) == 2
    assert "Miete £2 Whole group £4 With 1 house £10 Mit 2 Häusern £30" in text_of(Design.of(ours))


def test_a_sheet_added_beside_the_blank_one_counts_and_a_strange_one_is_named(book):
    book.create_sheet("Rules").append(["Cash", 900])
    book.create_sheet("Regeln").append(["Salary", 300])
    assert read(book).rules == {"cash": 900}
    assert "Nothing was read from 'Regeln'." in board(f"check {FILE}")


def test_a_rule_among_the_settings_is_sent_to_its_sheet(book):
    book["Settings"].append(["Starting cash", 2000])
    with pytest.raises(BadBoard, match=r"A8\): cash is a house rule, not a setting. Move it"):
        read(book)


def test_decks_and_colours_go_by_their_new_names(book):
    rename(book["Board"], "Chance", "Ereignis")
    rename(book["Cards"], "Chance", "Ereignis")
    rename(book["Board"], "Community Chest", "Familienkasse")
    book["Groups"]["B2"] = "Hellblau"
    ours = read(book)
    assert (ours.cells[7].deck, ours.groups[0].colour) == ("Ereignis", "#aae0fa")
    assert "Community Chest" not in text_of(Design.of(ours))


def test_a_card_may_only_be_read(book):
    book["Cards"].delete_rows(2, 16)
    book["Cards"].append(["Chance", "nothing", *[None] * 6, "Sing a song."])
    book["Cards"].append([None, "collect", 80, *[None] * 5, "Nimm {Betrag}."])
    ours = read(book)
    assert "Chance Sing a song. Chance" in text_of(Design.of(ours), "cards")
    assert "Card 2 of 'Chance' shows '{Betrag}' just so." in board(f"check {FILE}")
    game = rollick.new_game("monopoly", ["Ann", "Bo"], board=FILE, draws=[3, 4, 1])
    assert game.narrate(game.play("roll")[-1]) == "Ann draws from Chance: Sing a song."
    assert (game.state.view()["players"][0]["cash"], str(game.moves()[-1])) == (1500, "end")


def test_balancing_needs_no_output_and_repeats_no_rule_of_the_board(book):
    fill_in(book["Rules"], Rounds=3, Auctions="no")
    read(book)
    said = board(f"balance {FILE} --games 2 --workers 1 --rule auctions=true")
    assert said.endswith("--board ours-balanced.xlsx --rule auctions=true\n")
    assert read_board(Path("ours-balanced.xlsx")).rules == {"rounds": 3, "auctions": False}
