import pytest

from tests.games.yahtzee.tables import player, rolled

SIXTY = {"twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}


@pytest.mark.parametrize(("dice", "bonus"), [("11234", 0), ("11123", 35), ("11112", 35)])
def test_the_bonus_comes_at_63(dice, bonus):
    game = rolled(dice, SIXTY)
    assert game.view()["offers"]["ones"]["bonus"] == bonus
    events = game.play("score ones")
    assert player(game)["total"] == 60 + dice.count("1") + bonus
    assert ("upper_bonus_earned" in [event.kind for event in events]) == bool(bonus)


def test_it_is_earned_once():
    game = rolled("11123", SIXTY | {"sixes": 24})
    assert [event.kind for event in game.play("score ones")] == ["scored"]
    assert player(game)["total"] == 69 + 35


def test_lower_boxes_do_not_count():
    game = rolled("11123", SIXTY)
    game.play("score chance")
    assert player(game)["upper_bonus"] == 0
