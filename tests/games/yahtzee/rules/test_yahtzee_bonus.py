import pytest

from tests.games.yahtzee.tables import player, rolled


@pytest.mark.parametrize("joker", ["forced", "free", "none"])
@pytest.mark.parametrize(
    ("boxes", "switch", "bonus"),
    [
        ({"yahtzee": 50}, True, 100),
        ({"yahtzee": 50}, False, 0),
        ({"yahtzee": 0}, True, 0),
        ({}, True, 0),
    ],
)
def test_the_bonus_needs_50_in_the_box(joker, boxes, switch, bonus):
    game = rolled("44444", boxes, joker=joker, yahtzee_bonus=switch)
    game.play("score fours")
    assert player(game)["total"] == sum(boxes.values()) + 20 + bonus


def test_undoing_a_yahtzee_takes_back_the_right_to_bonuses():
    game = rolled("44444", then="22222")
    game.play("score yahtzee")
    assert player(game)["total"] == 50
    game.undo()
    for move in ("score fours", "roll", "score twos"):
        game.play(move)
    assert player(game)["total"] == 30


def test_undoing_an_extra_yahtzee_takes_back_the_100():
    game = rolled("44444", {"yahtzee": 50})
    before = game.view()
    assert game.narrate(game.play("score fours")[1]) == "Player 1 earns 100 for an extra Yahtzee."
    game.undo()
    assert game.view() == before
