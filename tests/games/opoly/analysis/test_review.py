from statistics import fmean

import pytest

import rollick
from rollick.coaching.review import review
from tests.coaching.playing import played


def test_opoly_is_placed_among_all_games():
    game = rollick.new_game("opoly", rules={"size": 17}, draws=[1, 4, 5, 2, 5, 4, 4, 2, 3, 4, 3, 4])
    while not game.over:
        game.play("spin")
    found = review(game)
    assert found.players[0].rewards == [100] * 5 + [400] * 5 + [900, 900, 1800]
    games = [played("opoly", ["random"], seed=seed, rules={"size": 17}) for seed in range(1000)]
    assert found.won_sooner == pytest.approx(fmean(g.state.turns < 12 for g in games), abs=0.04)
    assert found.longer == pytest.approx(fmean(g.state.turns > 12 for g in games), abs=0.04)
