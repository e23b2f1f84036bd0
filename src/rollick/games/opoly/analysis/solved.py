"""Opoly's odds, kept in the cache folder to be worked out once."""

import numpy as np
from numpy.typing import NDArray

from rollick.games.opoly.analysis.odds import OpolyOdds, opoly_odds
from rollick.storage.cache import cached_numbers

_VERSION = 1  # raise it when the rules or the layout of the file change


def load_odds(size: int) -> OpolyOdds:
    """Kept as the three figures, and then the chances of winning and of losing by move."""

    def work_out() -> NDArray[np.float64]:
        odds = opoly_odds(size)
        return np.array([odds.win, odds.mean_turns, odds.mean_reward, *odds.won_in, *odds.lost_in])

    name = f"opoly-{_VERSION}-{size}.odds"
    win, turns, reward, *by_move = cached_numbers(name, work_out).tolist()
    moves = len(by_move) // 2
    return OpolyOdds(size, win, turns, reward, tuple(by_move[:moves]), tuple(by_move[moves:]))
