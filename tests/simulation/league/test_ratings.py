"""Leagues whose winners are drawn by known strengths, with no game played."""

from math import log10
from random import Random

import pytest

from rollick.simulation.league.ledger import LeagueLedger
from rollick.simulation.league.ratings import ratings
from rollick.simulation.league.refereeing import TableResult
from rollick.simulation.league.schedule import tables


def rated(strengths, seats, games, seed, forfeits=0.0):
    """The first entry forfeits that share of its games."""
    ledger, dice, mishaps = LeagueLedger(len(strengths)), Random(seed), Random(-1)
    for table in tables(len(strengths), seats, games, seed):
        contests = []
        for _ in table.deals:
            times = [dice.expovariate(strengths[entry]) for entry in table.members]
            fails = mishaps.random() < forfeits
            results = zip(table.members, times, strict=True)
            contests.append([None if fails and not e else (False, -time) for e, time in results])
        ledger.add(table, TableResult(contests))
    return ratings(ledger.accounts, solo=seats == 1)


def true_ratings(strengths):
    points = [400 * log10(strength) for strength in strengths]
    return [1500 + each - sum(points) / len(points) for each in points]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("strengths", "seats"), [((1, 2), 2), ((1, 1, 2, 3, 4, 6), 4), ((1, 2, 2, 3, 4), 1)]
)
def test_the_intervals_hold_the_true_ratings_as_often_as_they_say(strengths, seats):
    held = [
        rating.interval[0] < true < rating.interval[1]
        for seed in range(100)
        for rating, true in zip(
            rated(strengths, seats, 60, seed), true_ratings(strengths), strict=True
        )
    ]
    assert 0.91 < sum(held) / len(held) < 0.99


def test_equals_are_seldom_told_apart_and_unequals_are():
    leagues = [rated((1, 1, 1, 4), 4, 80, seed) for seed in range(100)]
    assert sum(1 in league[0].clear_of for league in leagues) <= 9
    assert sum(3 in league[0].clear_of for league in leagues) >= 95


def test_forfeits_lower_their_entry_and_leave_the_gaps_between_the_others():
    strengths = (4, 1, 2, 4, 8)
    clean, flaky = (rated(strengths, 4, 4000, 1, forfeits) for forfeits in (0, 0.5))
    shifts = [after.points - before.points for before, after in zip(clean, flaky, strict=True)]
    assert max(shifts[1:]) - min(shifts[1:]) < 15
    assert shifts[0] - shifts[1] < -120
