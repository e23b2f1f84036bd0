import statistics
from math import comb
from random import Random

import pytest

from rollick.simulation.intervals import clearly_more, mean_interval, median_ranks, wilson
from rollick.simulation.result import describe
from rollick.simulation.tally import Sample


def sample_of(*batches):
    whole = Sample()
    for values in batches:
        part = Sample()
        part.extend(values)
        whole.merge(part)
    return whole


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(81, 263, [0.2553, 0.3662]), (0, 20, [0, 0.1611]), (29, 29, [0.8830, 1]), (0, 0, [0, 1])],
)
def test_wilson_intervals(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (7, 2.447), (11, 2.228), (121, 1.980)])
def test_a_mean_has_students_interval(count, t):
    assert mean_interval(0, count**0.5, count) == pytest.approx([-t, t], rel=1e-3)


def test_too_few_values_give_no_interval():
    assert mean_interval(3, 0, 1) is None
    assert median_ranks(5) is None


def test_a_median_interval_covers_at_least_95_percent():
    for count in range(6, 300):
        low, high = median_ranks(count)
        assert sum(comb(count, below) for below in range(low, high)) / 2**count >= 0.95


def test_equal_bots_are_seldom_told_apart():
    for games in range(1, 300):
        told = [k for k in range(games + 1) if clearly_more(max(k, games - k), min(k, games - k))]
        assert sum(comb(games, k) for k in told) / 2**games <= 0.05
    assert clearly_more(61, 39)


def test_a_distribution_matches_the_values_however_they_were_batched():
    generator = Random(1)
    values = [int(generator.expovariate(0.01)) - 50 for _ in range(1001)]
    found = describe(sample_of(values))
    assert found == describe(sample_of(values[700:], [], values[:700]))
    assert (found.min, found.max) == (min(values), max(values))
    assert found.median == statistics.median(values)
    assert found.mean == pytest.approx(statistics.mean(values))
    assert found.sd == pytest.approx(statistics.stdev(values))
    for each in found.histogram:
        assert each.count == sum(each.low <= value <= each.high for value in values)
    assert found.above == sum(value > found.histogram[-1].high for value in values) <= 10


def test_one_ruin_does_not_flatten_the_histogram():
    found = describe(sample_of([-1_000_000, *range(1000, 2000)]))
    assert (found.below, found.histogram[0].low) == (1, 1000)


def test_a_sample_stays_small_and_its_mean_exact():
    sample = sample_of(list(range(10**6, 10**6 + 50_000)))
    assert len(sample.counts) == 50
    assert describe(sample).mean == 10**6 + 24_999.5
