"""Every later version must open these files, with these values."""

import json

import pytest

from rollick.games.monopoly.boards import board_from_data, read_board
from rollick.games.monopoly.rules.board import Card, Cell, Group
from tests.games.monopoly.boards.samples import FIXTURES


def test_txt():
    board = read_board(FIXTURES / "harbour.txt")
    assert (board.name, board.edition, len(board.cells)) == ("Harbour", "hku", 12)
    assert [(c.name, c.price, *c.rents, c.house_cost) for c in board.cells if c.price] == [
        ("Fish_Market", 60, 4, 50),
        ("Pier 39", 100, 6, 100),
        ("Dock #2", 140, 10, 150),
        ("天星碼頭", 180, 14, 150),
        ("Old Lighthouse", 300, 26, 200),
        ("Yacht Club", 1200, 150, 200),
    ]
    assert [cell.tax for cell in board.cells if cell.tax] == [35, 25]
    assert [
        (card.effect, card.amount or card.steps or card.cell) for card in board.decks[0].cards
    ] == [
        *[("collect", 50), ("move", -3), ("pay", 15), ("collect", 150)],
        *[("jail_card", 0), ("advance", 7), ("advance", 0)],
    ]


def test_csv():
    board = read_board(FIXTURES / "valley.csv")
    assert (board.edition, len(board.cells)) == ("classic", 12)
    assert board.cells[2:5] == (
        Cell("card", "Village Fund", deck="Community Chest"),
        Cell("street", "=Equals Row", 80, (6, 30, 90, 270, 400, 550), 50, "Brown"),
        Cell("railroad", "Upper Halt", 200, (25, 50), group="Railroads"),
    )
    assert (board.cells[8].tax, board.cells[11].name, board.cells[11].price) == (
        75,
        "Manor, The",
        1200,
    )
    assert [card.cell for card in board.decks[0].cards[:5]] == [0, 4, 3, 11, 11]


@pytest.mark.parametrize("name", ["island.toml", "island.xlsx", "island.json"])
def test_toml_xlsx_and_the_data_in_a_record(name):
    path = FIXTURES / name
    board = board_from_data(json.loads(path.read_bytes())) if "json" in name else read_board(path)
    assert (board.name, board.edition, board.currency) == ("Island", "classic", "shells")
    assert (board.jail_fine, board.houses, board.hotels) == (30, 10, 3)
    assert board.cells[2:] == (
        Cell("card", "Bottle", deck="Tides"),
        Cell("street", "=Reef", 80, (6, 30, 90, 270, 400, 550), 40, "Coast"),
        Cell("railroad", "North Ferry", 200, (30, 70), group="Ferries"),
        Cell("jail", "Cave"),
        Cell("utility", "Spring", 150, (5,), group="Utilities"),
        Cell("free_parking", "Hammock"),
        Cell("tax", "Toll", tax=45),
        Cell("railroad", "South Ferry", 200, (30, 70), group="Ferries"),
        Cell("go_to_jail", "Go To Jail"),
        Cell("street", "Summit", 400, (50, 200, 600, 1400, 1700, 2000), 200, "Hills"),
    )
    assert board.groups[:2] == (Group("Coast", "#0f9b9b"), Group("Hills", "#336633"))
    cards = board.decks[0].cards
    assert cards[0] == Card("collect", "A pearl! Take 1,200 shells.", amount=1200)
    assert (cards[4].per_hotel, cards[5].cell, cards[6].steps) == (90, 11, -3)
    assert (cards[7].multiplier, cards[8].multiplier, len(cards)) == (2, 8, 11)
