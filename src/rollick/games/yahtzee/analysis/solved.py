"""Yahtzee's solved tables, kept in the cache folder to be worked out once."""

import numpy as np

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.solver import Table, solve, standard_deviation
from rollick.games.yahtzee.rules.scoring import Scoring
from rollick.storage.cache import cached_numbers

_VERSION = 1  # raise it when the rules or the layout of a table change

_advisors: dict[tuple[str, bool], Advisor] = {}


def load_advisor(scoring: Scoring, progress: Progress | None = None) -> Advisor:
    """The advisor for these rules, made once a process. `progress` is called only if it solves."""
    rules = (scoring.joker, scoring.yahtzee_bonus)
    if rules not in _advisors:
        _advisors[rules] = Advisor(scoring, load_table(scoring, progress))
    return _advisors[rules]


def load_table(scoring: Scoring, progress: Progress | None = None) -> Table:
    """The solved table, flattened."""
    return cached_numbers(_name(scoring, "table"), lambda: solve(scoring, progress).ravel())


def load_sd(scoring: Scoring, progress: Progress | None = None) -> float:
    """The final score's standard deviation. Advice does not need it, so it is solved apart."""
    name = _name(scoring, "sd")
    return float(cached_numbers(name, lambda: np.array([standard_deviation(scoring, progress)]))[0])


def _name(scoring: Scoring, kind: str) -> str:
    bonus = "bonus" if scoring.yahtzee_bonus else "no-bonus"
    return f"yahtzee-{_VERSION}-{scoring.joker}-{bonus}.{kind}"
