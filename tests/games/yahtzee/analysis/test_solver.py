from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from rollick.games.yahtzee.analysis.card_odds import whole_game
from rollick.games.yahtzee.analysis.situation import situation
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.rules.scoring import JOKERS, Scoring
from rollick.games.yahtzee.scorecards.bundled import bundled_card
from tests.games.yahtzee.tables import agrees, played


@pytest.mark.sample(mean=[254.5877287345])
@pytest.mark.parametrize(
    ("scoring", "mean"),
    [
        (Scoring(), 254.5877287345),
        (Scoring("free"), 254.5896094820),
        (Scoring("none", yahtzee_bonus=False), 245.8707745141),
    ],
)
def test_the_known_means(scoring, mean):
    assert load_advisor(scoring).mean == pytest.approx(mean, abs=1e-9)


@pytest.mark.sample(name=["yacht"])
@pytest.mark.parametrize(
    ("name", "mean"), [("yatzy", 248.4399894), ("kniffel", 245.8707745), ("yacht", 166.9550677)]
)
def test_the_bundled_cards_means(name, mean):
    assert load_advisor(Scoring(design=bundled_card(name))).mean == pytest.approx(mean, abs=1e-7)


def test_the_known_distribution():
    found = whole_game(load_advisor(Scoring()), None)
    assert found.exact
    assert found.variance**0.5 == pytest.approx(59.6076, abs=5e-5)
    assert found.points @ found.chances == pytest.approx(254.5877287, abs=1e-6)
    assert found.chances[found.points >= 300].sum() == pytest.approx(0.1433, abs=5e-5)
    assert (found.points[0], found.points[-1]) == (12, 1575)


def search(start):
    """The best expected final score, by trying every move and throw in the engine itself."""
    known = {}

    def worth(state):
        if state.over:
            return state.score(0)
        card = state.card
        held = ("rolling", state.kept, bool(state.dice)) if state.need else state.dice
        key = (card.open, card.upper, card.boxes[11], state.rerolls, held)
        if key not in known:
            if state.need:
                best = sum(
                    chance * worth(after(state, "resolve", thrown))
                    for thrown, chance in throws(state.need.count)
                )
            else:
                best = max(worth(after(state, "apply", move)) for move in state.moves())
            known[key] = best - card.total
        return known[key] + card.total

    return worth(start)


def after(state, step, argument):
    twin = state.copy()
    getattr(twin, step)(argument)
    return twin


@cache
def throws(count):
    return [
        (dice, factorial(count) / prod(factorial(dice.count(n)) for n in set(dice)) / 6**count)
        for dice in combinations_with_replacement(range(1, 7), count)
    ]


@pytest.mark.sample(joker=["forced"], bonus=[True])
@pytest.mark.parametrize("bonus", [True, False])
@pytest.mark.parametrize("joker", JOKERS)
def test_an_endgame_matches_a_search_of_the_engine(joker, bonus):
    scoring = Scoring(joker, bonus)
    state = situation((), 2, "twos,large_straight", 57, 50, scoring)
    assert load_advisor(scoring).value(state) == pytest.approx(
        search(state) - state.score(0), abs=1e-9
    )


@pytest.mark.slow
def test_the_experts_games_agree():
    mean = load_advisor(Scoring()).mean
    scores = [state.score(0) for state in played("yahtzee", "expert", 800)]
    assert agrees(scores, mean)
    assert agrees([(score - mean) ** 2 for score in scores], 59.6076**2)
