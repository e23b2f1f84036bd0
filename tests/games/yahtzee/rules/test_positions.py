import pytest

import rollick
from rollick.catalog import new_bot
from rollick.core.errors import BadInput
from rollick.games.yahtzee.analysis.situation import situation
from tests.games.yahtzee.tables import all_but, player


@pytest.mark.parametrize("name", ["yahtzee", "yahtzee-duel"])
def test_every_view_is_a_position(name):
    game, bot = rollick.new_game(name, ["Ann", "Bo"], seed=5), new_bot(name, "steady")
    while not game.over:
        view = game.view() | {"kept": None}
        assert rollick.new_game(name, position=game.view()).view() | {"kept": None} == view
        game.play(bot.choose(game.state))


@pytest.mark.parametrize("extra", [{"extra_yahtzees": 1}, {"total": 190}])
def test_extra_yahtzees_are_given_or_follow_from_the_total(extra):
    position = {"players": [{"boxes": {"yahtzee": 50, "large_straight": 40}, **extra}]}
    card = player(rollick.new_game("yahtzee", position=position))
    assert (card["extra_yahtzees"], card["total"]) == (1, 190)


def test_whoever_has_played_least_moves_first():
    position = {"players": [{"boxes": {"ones": 3}}, {}]}
    assert rollick.new_game("yahtzee", position=position).to_move == 1


@pytest.mark.parametrize(
    ("card", "rest", "reason"),
    [
        ({"boxes": {"twos": 3}}, {}, "no roll scores '3'"),
        ({"boxes": {"chance": 0}}, {}, "no roll scores '0'"),
        ({"boxes": {"full_house": 24}}, {}, "no roll scores '24'"),
        ({"boxes": {"ones": -1}}, {}, "no roll scores '-1'"),
        ({"boxes": {"sixs": 6}}, {}, "Did you mean 'sixes'"),
        ({"boxes": {"ones": 1, "Ones": 2}}, {}, "given twice"),
        ({"boxes": {"ones": 1}, "total": 2}, {}, "add up to 1"),
        ({"boxes": {"yahtzee": 0, "ones": 5}, "extra_yahtzees": 1}, {}, "allow none"),
        ({"boxes": {"yahtzee": 50, "ones": 3}, "extra_yahtzees": 1}, {}, "allow none"),
        ({"boxes": {"yahtzee": 50, "ones": 5}, "extra_yahtzees": 2}, {}, "allow 0 to 1"),
        ({"boxes": all_but()}, {}, "game is over"),
        ({}, {"players": [{"boxes": all_but()}, {}], "to_move": 0}, "no turn left"),
        ({}, {"dice": [1, 2, 3]}, "5 dice, not 3"),
        ({}, {"dice": [1, 2, 3, 4, 7]}, "1 to 6"),
        ({}, {"dice": [1, 2, 3, 4, 5], "rerolls": 3}, "0 to 2 rerolls"),
    ],
)
def test_an_impossible_position_is_refused(card, rest, reason):
    with pytest.raises(BadInput, match=reason):
        rollick.new_game("yahtzee", position={"players": [card], **rest})


@pytest.mark.parametrize(
    "names", ["ones,full_house", "Ones, Full House", "full-house ones", ["ones", "full house"]]
)
def test_a_situation_as_people_type_it(names):
    view = situation("6, 4, 3, 1, 1", 1, names, 44, 50).view()
    assert (view["dice"], view["rerolls"]) == ([1, 1, 3, 4, 6], 1)
    assert list(view["offers"]) == ["ones", "full_house"]
    assert (view["players"][0]["upper_total"], view["players"][0]["boxes"]["yahtzee"]) == (44, 50)


def test_a_filled_yahtzee_box_holds_0_unless_told():
    assert situation(open_boxes="ones").view()["players"][0]["boxes"]["yahtzee"] == 0


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"upper": 3}, "no upper box is filled"),
        ({"open_boxes": "ones,twos,threes,fours,fives", "upper": 7}, "nearest .* is 6"),
        ({"open_boxes": "chance", "upper": 106}, "nearest .* is 105"),
        ({"open_boxes": "chance", "upper": -1}, "nearest .* is 0"),
        ({"yahtzee_box": 50}, "both open and filled"),
        ({"yahtzee_box": 0}, "both open and filled"),
        ({"open_boxes": "ones", "yahtzee_box": 25}, "0 or 50"),
        ({"open_boxes": " , "}, "no box is open"),
        ({"open_boxes": "sevens"}, "no box 'sevens'"),
        ({"dice": "1234"}, "5 numbers"),
        ({"dice": "12340"}, "1 to 6"),
        ({"dice": "12345", "rerolls": -1}, "0 to 2 rerolls"),
    ],
)
def test_an_impossible_situation_is_refused(options, reason):
    with pytest.raises(BadInput, match=reason):
        situation(**options)
