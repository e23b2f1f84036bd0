import pytest

from rollick.games.yahtzee.analysis.duel_odds import duel_odds
from tests.games.yahtzee.tables import agrees, played


def test_one_roll_by_counting():
    odds = duel_odds(1)
    assert odds.mean == pytest.approx((150 * 17.5 + 300 * 25 + 240 * 40 + 6 * 50) / 7776)
    assert odds.scores[0] == pytest.approx(1 - 696 / 7776)
    assert max(odds.scores) == 50
    assert odds.combinations == pytest.approx(odds.per_roll)


def test_at_the_limit_everything_is_made():
    odds = duel_odds(100_000)
    assert odds.mean == pytest.approx(17.5 + 25 + 40 + 50)
    assert sum(odds.scores.values()) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("ordered", [False, True])
def test_played_games_agree(ordered):
    odds = duel_odds(30, ordered)
    games = played("yahtzee-duel", "expert", 3000, rolls=30, ordered_straight=ordered)
    hands = [hand for state in games for hand in state.hands]
    assert agrees([hand.total for hand in hands], odds.mean)
    assert agrees([(hand.total - odds.mean) ** 2 for hand in hands], odds.sd**2)
    assert agrees([len(state.winners) - 1 for state in games], odds.tie)
    assert agrees([int(state.winners == (0,)) for state in games], odds.win)
    for name, chance in odds.combinations.items():
        assert agrees([int(name in hand.combinations()) for hand in hands], chance)
