"""95% confidence intervals."""

from math import floor, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 5 degrees of freedom. From 6 on, the series below is within 0.1%.
_FIRST_T = (12.706, 4.303, 3.182, 2.776, 2.571)


def wilson(successes: float, trials: int) -> list[float]:
    """For a share. Split wins vary less than whole ones, so with them it errs on the wide side."""
    if not trials:
        return [0.0, 1.0]
    share = successes / trials
    centre = successes + Z * Z / 2
    reach = Z * sqrt(successes * (1 - share) + Z * Z / 4)
    low, high = (centre - reach) / (trials + Z * Z), (centre + reach) / (trials + Z * Z)
    return [low if share > 0 else 0.0, high if share < 1 else 1.0]


def mean_interval(mean: float, sd: float, count: int) -> list[float] | None:
    """Student's interval, or None where one value says nothing of the spread."""
    if count < 2:
        return None
    reach = _student(count - 1) * sd / sqrt(count)
    return [mean - reach, mean + reach]


def median_ranks(count: int) -> tuple[int, int] | None:
    """The ranks, from 1, that bracket the median of any distribution; None if too few can."""
    low = floor((count + 1 - Z * sqrt(count)) / 2)
    return (low, count + 1 - low) if low >= 1 else None


def clearly_more(wins: float, rival_wins: float) -> bool:
    """Whether a sign test tells the two apart. It holds even for the best two of several."""
    return wins - rival_wins - 1 > Z * sqrt(wins + rival_wins)


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    terms = (  # the Cornish-Fisher expansion
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / float(freedom) ** power for power, term in enumerate(terms, start=1))
