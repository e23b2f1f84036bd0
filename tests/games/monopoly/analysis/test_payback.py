import pytest

from rollick.games.monopoly.analysis.odds import levels, solve
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.rules.board import CLASSIC, HKU
from tests.games.monopoly.odd_boards import layout_of


def levels_of(edition, cell, **rules):
    odds = solve(layout_of(bundled_board(edition), **rules))
    return odds, levels(odds, odds.layout.deeds[cell])


def test_a_street_rises_from_bare_to_a_hotel():
    odds, found = levels_of(CLASSIC, 39)
    assert [(level.label, level.rent, level.cost) for level in found] == [
        ("bare", 50, 400),
        ("whole group", 100, 400),
        ("1 house", 200, 600),
        ("2 houses", 600, 800),
        ("3 houses", 1400, 1000),
        ("4 houses", 1700, 1200),
        ("hotel", 2000, 1400),
    ]
    visits = odds.landing[39] * odds.rolls_per_turn
    assert found[4].payback_turns == pytest.approx(1000 / (1400 * visits))
    assert found[4].house_payback_turns == pytest.approx(200 / (800 * visits))
    assert found[1].house_payback_turns is None


def test_a_railroad_rises_by_the_number_held_and_gains_from_its_card():
    odds, found = levels_of(CLASSIC, 25)
    assert [level.label for level in found] == ["1 held", "2 held", "3 held", "4 held"]
    assert found[0].rent_per_turn > 1.1 * 25 * odds.visits[25]
    odds, found = levels_of(CLASSIC, 35)  # which no card leads to
    assert found[3].rent_per_turn == pytest.approx(200 * odds.visits[35])


def test_hku_houses_double_up_to_the_limit():
    _, found = levels_of(HKU, 5, max_houses=5)
    assert [level.rent for level in found] == [25, 50, 100, 200, 400, 800]
    assert (found[0].label, found[-1].label) == ("bare", "5 houses")
