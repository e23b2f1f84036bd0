"""Yahtzee's solved tables and Opoly's odds, kept in the cache folder to be worked out once."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from rollick.core.progress import Progress
from rollick.games.opoly.analysis.odds import OpolyOdds, opoly_odds
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.solver import Table, solve, standard_deviation
from rollick.games.yahtzee.rules.scoring import Scoring
from rollick.storage.cache import read_cached, write_cached
from rollick.storage.folders import cache_folder

_VERSION = 1  # raise it when a game's rules or the layout of a table changes
_DOUBLES = "<f8"

_advisors: dict[tuple[str, bool], Advisor] = {}


def load_advisor(scoring: Scoring, progress: Progress | None = None) -> Advisor:
    """The advisor for these rules, made once a process. `progress` is called only if it solves."""
    rules = (scoring.joker, scoring.yahtzee_bonus)
    if rules not in _advisors:
        _advisors[rules] = Advisor(scoring, load_table(scoring, progress))
    return _advisors[rules]


def load_table(scoring: Scoring, progress: Progress | None = None) -> Table:
    """The solved table, flattened."""
    return _cached(_path(scoring, "table"), lambda: solve(scoring, progress).ravel())


def load_sd(scoring: Scoring, progress: Progress | None = None) -> float:
    """The final score's standard deviation. Advice does not need it, so it is solved apart."""
    path = _path(scoring, "sd")
    return float(_cached(path, lambda: np.array([standard_deviation(scoring, progress)]))[0])


def load_opoly_odds(size: int) -> OpolyOdds:
    """Kept as the three figures, and then the chances of winning and of losing by move."""

    def work_out() -> Table:
        odds = opoly_odds(size)
        return np.array([odds.win, odds.mean_turns, odds.mean_reward, *odds.won_in, *odds.lost_in])

    path = cache_folder() / f"opoly-{_VERSION}-{size}.odds"
    win, turns, reward, *by_move = _cached(path, work_out).tolist()
    moves = len(by_move) // 2
    return OpolyOdds(size, win, turns, reward, tuple(by_move[:moves]), tuple(by_move[moves:]))


def _path(scoring: Scoring, kind: str) -> Path:
    bonus = "bonus" if scoring.yahtzee_bonus else "no-bonus"
    return cache_folder() / f"yahtzee-{_VERSION}-{scoring.joker}-{bonus}.{kind}"


def _cached(path: Path, work_out: Callable[[], Table]) -> Table:
    if (numbers := read_cached(path)) is not None:
        return np.frombuffer(numbers, _DOUBLES)
    values = work_out()
    write_cached(path, values.astype(_DOUBLES).tobytes())
    return values
