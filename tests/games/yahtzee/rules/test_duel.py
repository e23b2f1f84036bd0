from collections import Counter
from itertools import product

import pytest

import rollick
from rollick.core.errors import BadInput
from rollick.games.yahtzee.rules.duel import combination
from rollick.games.yahtzee.rules.scoring import BOXES
from tests.games.yahtzee.tables import player

BLANK = "11235"


def duel(first, second=None, **rules):
    pairs = zip(first, second or [BLANK] * len(first), strict=True)
    draws = [int(die) for pair in pairs for roll in pair for die in roll]
    game = rollick.new_game("yahtzee-duel", rules={"rolls": len(first), **rules}, draws=draws)
    for turn in range(2 * len(first)):
        assert game.to_move == turn % 2
        game.play("roll")
    assert game.over
    return game


@pytest.mark.parametrize(("ordered", "straights"), [(False, 240), (True, 2)])
def test_how_many_rolls_make_each_combination(ordered, straights):
    made = [combination(roll, ordered) for roll in product(range(1, 7), repeat=5)]
    assert Counter(BOXES[box] for box, points in made if points) == {
        "four_of_a_kind": 150,
        "full_house": 300,
        "large_straight": straights,
        "yahtzee": 6,
    }


def test_all_four_are_listed_in_a_fixed_order():
    game = duel(["66666", "53124", "22333", "44144"])
    card = player(game)
    assert card["combinations"] == ["Four of a Kind", "Full House", "Large Straight", "Yahtzee"]
    assert (card["total"], card["rolls"][1], game.winners) == (132, [5, 3, 1, 2, 4], [0])


def test_only_the_first_of_a_combination_counts():
    assert player(duel(["11112", "66665", "22333", "55666"]))["total"] == 6 + 25


def test_five_alike_is_only_a_yahtzee():
    assert player(duel(["66666", "55555"]))["total"] == 50


def test_an_ordered_straight_must_rise():
    game = duel(["65432"], ["23456"], ordered_straight=True)
    assert [player(game, seat)["total"] for seat in (0, 1)] == [0, 40]


def test_equal_totals_tie():
    assert duel(["22333"], ["55666"]).winners == [0, 1]


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ({"rolls": [[1, 2, 3]]}, "5 dice"),
        ({"rolls": [[1, 2, 3, 4, 0]]}, "1 to 6"),
        ({"rolls": [[1] * 5] * 14}, "the rule rolls is 13"),
        ({"combinations": ["Yahtzee"]}, "which make none"),
        ({"rolls": [[1] * 5], "total": 55}, "add up to 50"),
    ],
)
def test_an_impossible_position_is_refused(card, reason):
    with pytest.raises(BadInput, match=reason):
        rollick.new_game("yahtzee-duel", position={"players": [card]})


@pytest.mark.parametrize("rolls", [0, 100_001])
def test_the_rolls_have_limits(rolls):
    with pytest.raises(BadInput, match="1 to 100,000"):
        rollick.new_game("yahtzee-duel", rules={"rolls": rolls})
