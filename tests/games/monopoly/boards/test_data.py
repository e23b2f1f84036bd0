import json
import pickle
import subprocess
import sys

import pytest

from rollick.games.monopoly.boards import BadBoard, board_from_data, board_to_data, bundled_board
from tests.games.monopoly.boards.samples import island

CARDS = ("decks", 0, "cards")


def changed(route, value):
    """The island, with the value at `route` replaced. None leaves it out."""
    data = part = island()
    for step in route[:-1]:
        part = part[step]
    part[route[-1]] = value
    return data


@pytest.mark.parametrize(
    ("route", "value", "reason"),
    [
        (("edition",), None, "names no edition"),
        (("edition",), "hku", "On the HKU rules a street has one"),
        (("jail_fine",), True, "whole number"),
        (("jial_fine",), 5, "Did you mean 'jail_fine'?"),
        (("currency",), "\x1b[2J", "control character"),
        (("cells",), "many", "must be a list"),
        (("cells", 1), 7, "keys and values"),
        (("cells", 1, "group"), None, "has no group"),
        (("cells", 1, "group"), "Caost", "Did you mean 'Coast'?"),
        (("cells", 4, "group"), "Coast", "group of its own kind"),
        (("cells", 1, "rent"), [1, 2, 3], "needs 6"),
        (("cells", 1, "house_cost"), 0, "at least 1"),
        (("cells", 1, "price"), float("nan"), "whole number"),
        (("cells", 1, "tax"), 5, "cannot have the key 'tax'"),
        (("cells", 4, "rent"), 30, "its group has 2 members"),
        (("cells", 2, "deck"), "Tide", "Did you mean 'Tides'?"),
        (("cells", 5, "type"), "free_parking", "Card 10 of 'Tides' leads to a jail"),
        (("cells", 6), {"type": "tax"}, "has no utility"),
        (("groups", 0, "colour"), "url(x)", "is not a colour"),
        (("groups", 1, "name"), "coast", "listed twice"),
        (("decks",), [], "no such deck"),
        (CARDS, [], "has no cards"),
        (CARDS, [{"effect": "jail_card"}], "only jail cards"),
        (CARDS, [{"effect": "jail_card"}] * 1001, "1,000 cards"),
        ((*CARDS, 0, "effect"), "colect", "Did you mean 'collect'?"),
        ((*CARDS, 0, "text"), "x" * 301, "300 characters"),
        ((*CARDS, 5, "cell"), 12, "off the board"),
        ((*CARDS, 5, "cell"), "Sumit", "Did you mean 'Summit'?"),
        ((*CARDS, 5, "cell"), 2, "chain for ever"),
        ((*CARDS, 6, "steps"), -12, "cannot move"),
        ((*CARDS, 6, "steps"), 0, "cannot move"),
    ],
)
def test_an_unplayable_board_is_refused(route, value, reason):
    with pytest.raises(BadBoard) as caught:
        board_from_data(changed(route, value))
    assert reason in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).faults == caught.value.faults


def test_a_chain_through_two_decks():
    data = changed(("cells", 11), {"type": "card", "name": "Summit", "deck": "Wind"})
    data["decks"].append({"name": "Wind", "cards": [{"effect": "move", "steps": 2}]})
    assert board_from_data(data).cells[11].deck == "Wind"
    data["decks"][1]["cards"][0]["steps"] = 3
    with pytest.raises(BadBoard, match="chain for ever"):
        board_from_data(data)


def test_a_fault_names_its_cell_and_key():
    with pytest.raises(BadBoard) as caught:
        board_from_data(changed(("cells", 3, "price"), -5))
    assert [(fault.cell, fault.key) for fault in caught.value.faults] == [(3, "price")]


@pytest.mark.parametrize("edition", ["hku", "classic"])
def test_a_bundled_board_survives_json_and_is_its_own_default(edition):
    board = bundled_board(edition)
    data = json.loads(json.dumps(board_to_data(board), sort_keys=True))
    assert board_from_data(data) == board
    del data["decks"], data["groups"]
    for cell in data["cells"]:
        cell.pop("house_cost", None)
        cell.pop("tax", None)
    assert board_from_data(data) == board


def test_the_bundled_figures():
    hku, classic = bundled_board("hku"), bundled_board("classic")
    assert sum(cell.price for cell in classic.cells) == 5690
    assert classic.cells[39].rents == (50, 200, 600, 1400, 1700, 2000)
    assert [len(deck.cards) for deck in classic.decks] == [16, 16]
    assert [card.text for card in hku.decks[0].cards[5:]] == [
        "Advance to MTR_Exit_B.",
        "Advance to Go.",
    ]


def test_the_usual_decks_keep_only_cards_that_suit_the_board():
    street = {"type": "street", "name": "Lane", "group": "A", "price": 9, "rent": [1] * 6}
    cells = [{"type": "go"}, *([{"type": "chance"}, street, street] * 4)[:11]]
    (deck,) = board_from_data({"edition": "classic", "cells": cells}).decks
    assert {card.effect for card in deck.cards} == {
        "advance",
        "collect",
        "pay",
        "pay_each",
        "repairs",
    }
    assert [card.cell for card in deck.cards if card.effect == "advance"] == [0, 3, 8, 11]


def test_a_blank_in_a_cell_name_is_not_filled_twice():
    data = changed(("cells", 11, "name"), "{amount}")
    data["decks"][0]["cards"][5]["cell"] = 11
    board = board_from_data(data)
    assert board.decks[0].cards[5].text == "Advance to {amount}."
    assert board_from_data(board_to_data(board)) == board


def test_a_bundled_board_loads_no_heavy_library():
    script = (
        "import sys; from rollick.games.monopoly.boards import bundled_board;"
        "bundled_board('classic'); assert not {'openpyxl', 'tomlkit', 'csv'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("effect", [None, "", " "])
def test_a_card_needs_an_effect(effect):
    data = island()
    data["decks"][0]["cards"][0] = {"effect": effect, "text": "Sing."}
    with pytest.raises(BadBoard, match=r"has no effect\. Give it one, or 'nothing'"):
        board_from_data(data)
