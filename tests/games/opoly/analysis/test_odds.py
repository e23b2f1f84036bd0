from math import sqrt
from statistics import mean, stdev

import pytest

import rollick
from rollick.catalog import new_bot
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.opoly.analysis.odds import opoly_odds
from rollick.games.opoly.rules.state import RUIN


@pytest.mark.parametrize(
    ("size", "win", "turns", "reward"),
    [
        (4, 1.0, 5.05654830, 1343.098367),
        (20, 1.0, 19.08345564, 1366.428800),
        (100, 0.9744645742, 29.59198630, 1275.913415),
        (1000, 0.9353113152, 30.54040672, 1281.858036),
        (10_000, 0.9353113152, 30.54040672, 1281.858036),
    ],
)
def test_the_known_values(size, win, turns, reward):
    odds = opoly_odds(size)
    assert odds.win == pytest.approx(win, abs=1e-10)
    assert odds.mean_turns == pytest.approx(turns, abs=1e-8)
    assert odds.mean_reward == pytest.approx(reward, abs=1e-6)
    assert odds.win + odds.loss == pytest.approx(1, abs=1e-10)


@pytest.mark.slow
def test_merging_deep_debts_changes_no_length(monkeypatch):
    merged = opoly_odds(100)
    monkeypatch.setattr(
        "rollick.games.opoly.analysis.odds._stand_in", lambda reward: max(reward, RUIN)
    )
    monkeypatch.setattr("rollick.games.opoly.analysis.odds._UNFINISHED", 0.0255)  # unmerged is slow
    plain = opoly_odds(100)
    moves = len(plain.won_in)
    assert plain.loss > 1e-5
    assert merged.won_in[:moves] == pytest.approx(plain.won_in, abs=1e-12)
    assert merged.lost_in[:moves] == pytest.approx(plain.lost_in, abs=1e-12)


def test_played_games_agree():
    odds = opoly_odds(150)
    start = rollick.new_game("opoly", rules={"size": 150}).state
    games = [start.copy() for _ in range(6000)]
    bots, draws = [new_bot("opoly", "expert")], RandomDraws(1)
    for state in games:
        play_out(state, bots, draws, 10_000)
    won = [state for state in games if state.winners]
    for sample, exact in [
        ([len(state.winners) for state in games], odds.win),
        ([state.turns for state in games], odds.mean_length),
        ([state.turns for state in won], odds.mean_turns),
        ([state.reward for state in won], odds.mean_reward),
    ]:
        assert mean(sample) == pytest.approx(exact, abs=4 * stdev(sample) / sqrt(len(sample)))
