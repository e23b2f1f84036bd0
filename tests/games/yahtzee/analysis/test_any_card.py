import os

import numpy as np
import pytest

import rollick
from rollick import envs
from rollick.coaching.hints import hints
from rollick.coaching.review import review
from rollick.games.yahtzee.analysis import solved
from rollick.games.yahtzee.analysis.forecast import forecast
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.rules.design_data import design_from
from rollick.games.yahtzee.rules.guide import box_help
from rollick.games.yahtzee.rules.scoring import Scoring
from tests.games.yahtzee.brute import CARDS, CHANCE, card, fresh, game_on, score, search

every_card = pytest.mark.parametrize("data", CARDS.values(), ids=CARDS)


@every_card
def test_every_roll_scores_as_the_card_says(data):
    design = design_from(data)
    assert design_from(design.data()) == design
    for roll in design.all_rolls():
        assert design.points(roll) == tuple(score(box, roll) for box in data["boxes"])


@every_card
def test_each_boxs_example_meets_its_condition(data):
    design = design_from(data)
    for number, box in enumerate(design.boxes):
        example = box_help(design, number).dice
        assert len(example) == design.dice
        assert box.matched(tuple(sorted(example)))


@every_card
def test_the_mean_and_its_distribution_match_a_brute_force(data):
    mean = search(data, lambda total: total)((fresh(data),), 0)
    odds = rollick.odds("yahtzee", scorecard=data)
    assert odds.exact
    assert odds.mean == pytest.approx(mean, rel=1e-12)
    totals, chances = np.array(list(odds.scores.items()), float).T
    assert totals @ chances == pytest.approx(mean, rel=1e-12)
    assert (totals - mean) ** 2 @ chances == pytest.approx(odds.sd**2, rel=1e-9)
    bonus = (odds.bonus_chance or 0) * data.get("upper_bonus", {}).get("points", 0)
    assert sum(box.mean for box in odds.boxes.values()) + bonus == pytest.approx(mean, rel=1e-12)


def test_odds_that_can_be_followed_by_hand():
    odds = rollick.odds("yahtzee", scorecard=card(2, 2, {"face": 6}, bonus=(12, 100)))
    six = 11 / 36
    scores = {"0": (1 - six) ** 2, "6": 2 * six * (1 - six), "112": six**2}
    assert odds.scores == pytest.approx(scores)
    assert odds.bonus_chance == pytest.approx(six**2)
    assert odds.boxes["b0"].chance == pytest.approx(1 - (1 - six) ** 2)


def test_a_thinned_forecast_says_so_and_stays_close():
    advisor = load_advisor(Scoring())
    found = forecast(advisor, advisor.space.start, 400)
    assert not found.exact
    assert found.points @ found.chances == pytest.approx(advisor.mean, abs=1)
    assert found.chances[found.points >= 300].sum() == pytest.approx(0.1433, abs=0.01)


@every_card
def test_bots_coach_and_review_work(data):
    bots = ["random", "steady", "expert", "master"]
    game = game_on(data, [f"bot:{bot}" for bot in bots], seed=3)
    players = [rollick.new_bot("yahtzee", bot, seed=1) for bot in bots]
    while not game.over:
        assert any("chance of winning" in hint for hint in hints(game))
        game.play(players[game.to_move].choose(game.state))
    found = review(game)
    for player in found.players:
        assert player.score == pytest.approx(player.expected + player.luck - player.mistakes)
    assert found.players[2].mistakes == 0
    assert found.players[3].worst == []
    assert all(sum(point.win_chances) == pytest.approx(1) for point in found.curve.points)


@every_card
def test_an_environment_plays_it(data):
    env = envs.gymnasium_env("yahtzee", scorecard=data, render_mode="rgb_array")
    seen, _ = env.reset(seed=1)
    env.action_space.seed(1)
    ended = False
    while not ended:
        seen, _, ended, _, _ = env.step(env.action_space.sample(seen["action_mask"]))
        assert env.observation_space.contains(seen)
    assert env.render().ndim == 3


def test_the_cache_is_keyed_by_the_scoring_and_bounded(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLICK_HOME", str(tmp_path))
    monkeypatch.setattr(solved, "_MOST_KEPT", 2**20)
    solves = []

    def keep(data):
        solved.kept(Scoring(design=design_from(data)), "t", lambda: solves.append(1) or np.ones(3))

    keep(card(2, 1, CHANCE))
    keep(card(2, 1, CHANCE | {"name": "Other"}) | {"name": "Renamed"})
    assert len(solves) == 1
    (first,) = (tmp_path / "cache").iterdir()
    os.utime(first, (0, 0))
    for points in range(9):
        keep(card(2, 1, {"points": points}))
    assert len(solves) == 10
    assert not first.exists()
    assert len(list(first.parent.iterdir())) == 4
