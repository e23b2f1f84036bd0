"""Yahtzee's turns, typed in this process."""

import pytest

import rollick
from tests.games.yahtzee.cards import SHORT


def test_a_box_can_be_undone_before_a_bot_rolls(play):
    game = rollick.new_game("yahtzee", ["Ann", "bot:steady"], draws=[6] * 5)
    said = play(game, "c", "u", "y")
    assert "y: Yahtzee for 50" in said
    assert said.count("Press Enter for Steady to roll") == 2
    assert game.view()["players"][0]["boxes"] == {"yahtzee": 50}


@pytest.mark.parametrize("box", ["fh", "full", "Full House", "score full_house"])
def test_a_yahtzee_turn(play, box):
    game = rollick.new_game("yahtzee", ["Ann"], draws=[1, 2, 3, 4, 6, 2, 2, 5, 5, 1, 5])
    said = play(game, "r", "66", "2,2,5,5", "2", box)
    assert "Only dice that are showing" in said
    assert "only two rerolls" in said
    assert game.view()["players"][0]["boxes"] == {"full_house": 25}


def test_real_dice_are_typed_new_or_all_five(play):
    game = rollick.new_game("yahtzee", ["Ann"])
    play(game, "12346", "1234", "12344", "1234", "5", "ls", own_dice=True)
    assert game.view()["players"][0]["boxes"] == {"large_straight": 40}


def test_real_dice_on_a_card_of_four(play):
    game = rollick.new_game("yahtzee", ["Ann"], scorecard=SHORT)
    said = play(game, "12346", "1236", "123", "1234", "ru", own_dice=True)
    assert "enter your four dice" in said
    assert game.view()["players"][0]["boxes"] == {"run": 22}


def test_dice_and_moves_come_before_a_box_that_is_named_like_them(play):
    names = ["1 2 3", "Keep it up", "Roll over"]
    boxes = [{"key": f"box_{n}", "name": name, "points": n} for n, name in enumerate(names)]
    card = {"dice": 3, "rolls": 4, "boxes": boxes}
    game = rollick.new_game("yahtzee", ["Ann"], scorecard=card, draws=[1, 2, 3] * 9)
    play(game, "1 2", "roll", "keep", "keep it")
    assert game.view()["players"][0]["boxes"] == {"box_1": 1}
    assert [step.move for step in game.history if step.move][1:3] == ["keep 1 2", "keep"]
