"""Rolling for the order of play."""

from collections import Counter

from rollick.core.draws import FixedDraws, RandomDraws
from rollick.core.order import roll_for_order
from rollick.core.state import TWO_DICE


def rolled(players, draws):
    return roll_for_order(players, lambda _: draws.draw(TWO_DICE))


def test_only_those_who_tie_roll_again_and_only_for_their_own_places():
    draws = FixedDraws([1, 2, 4, 4, 2, 1, 5, 3, 1, 1, 1, 1, 1, 2, 2, 2, 6, 6, 5, 5])
    result = rolled(4, draws)
    assert result.order == (3, 1, 0, 2)
    assert result.told(["Ann", "Bob", "Cy", "Di"]) == [
        "Ann rolls 3, Bob rolls 8, Cy rolls 3 and Di rolls 8.",
        "To break a tie, Bob rolls 2 and Di rolls 2.",
        "To break a tie, Bob rolls 3 and Di rolls 4.",
        "To break a tie, Ann rolls 12 and Cy rolls 10.",
        "Di starts, then Bob, Ann and Cy.",
    ]


def test_a_lone_player_rolls_nothing():
    assert rolled(1, FixedDraws([])).told(["Ann"]) == ["Ann starts."]


def test_every_order_is_equally_likely():
    draws = RandomDraws(1)
    counts = Counter(rolled(3, draws).order for _ in range(3000))
    assert len(counts) == 6
    assert all(430 < count < 570 for count in counts.values())
