import pytest

from tests.games.yahtzee.tables import all_but, boxes_on_offer, player, refused, rolled

FIXED = ("full_house", "small_straight", "large_straight")


def fixed_points(game):
    return [game.view()["offers"][box]["points"] for box in FIXED]


@pytest.mark.parametrize("held", [0, 50])
class TestForced:
    def test_its_own_upper_box_comes_first(self, held):
        game = rolled("44444", {"yahtzee": held})
        assert boxes_on_offer(game) == ["fours"]
        assert not game.view()["offers"]["chance"]["allowed"]
        refused(game, "score chance", "must go in Fours")

    def test_then_any_lower_box_at_full_value(self, held):
        game = rolled("44444", {"yahtzee": held, "fours": 8})
        assert boxes_on_offer(game) == ["three_of_a_kind", "four_of_a_kind", *FIXED, "chance"]
        assert fixed_points(game) == [25, 30, 40]
        refused(game, "score ones", "must go in a lower box")
        told = game.narrate(game.play("score large_straight")[0])
        assert told == "Player 1 scores 40 for Large Straight, with a joker."

    def test_then_a_zero_in_an_upper_box(self, held):
        game = rolled("44444", all_but("ones", "sixes", yahtzee=held))
        assert boxes_on_offer(game) == ["ones", "sixes"]
        game.play("score sixes")
        assert (player(game)["boxes"]["sixes"], player(game)["yahtzee_bonus"]) == (0, 2 * held)

    def test_it_may_still_be_rerolled(self, held):
        game = rolled("44444", {"yahtzee": held}, then="1")
        game.play("keep 4444")
        assert len(boxes_on_offer(game)) == 12


@pytest.mark.parametrize("held", [0, 50])
@pytest.mark.parametrize(
    ("joker", "upper", "points"),
    [
        ("free", {}, [0, 0, 0]),
        ("free", {"fours": 8}, [25, 30, 40]),
        ("none", {"fours": 8}, [0] * 3),
    ],
)
def test_under_the_other_rules_any_box_will_do(held, joker, upper, points):
    game = rolled("44444", {"yahtzee": held} | upper, joker=joker)
    assert len(boxes_on_offer(game)) == 12 - len(upper)
    assert fixed_points(game) == points


def test_there_is_no_joker_while_the_yahtzee_box_is_open():
    game = rolled("44444", {"fours": 8})
    assert (len(boxes_on_offer(game)), fixed_points(game)) == (12, [0, 0, 0])
