"""Yahtzee's turns, typed in this process."""

import pytest

import rollick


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
