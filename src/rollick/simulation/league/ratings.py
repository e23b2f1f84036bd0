"""Ratings on Elo's scale, fitted to all games at once, so that their order does not matter.

It is Bradley and Terry's model: a game's winner has beaten each other player in it, and the odds
of that are ten to one for every 400 points between them.
"""

from collections.abc import Mapping
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollick.simulation.intervals import Z
from rollick.simulation.league.ledger import Account

AVERAGE = 1500
_POINTS = 400 / log(10)  # to a unit of log-odds
_MOST_STEPS = 200

Figures = NDArray[np.float64]


class Rating(NamedTuple):
    points: float
    interval: list[float]
    clear_of: set[int]  # the entries that differ from it by more than luck would explain


def ratings(accounts: list[Account], solo: bool = False) -> list[Rating]:
    """Of each entry. `accounts` ends in the stand-in's, which is rated only as a rival."""
    beat = _matrix([account.beat for account in accounts])
    forfeited = _matrix([account.forfeited_to for account in accounts])
    played = beat + beat.T
    fair = _fitted(beat.sum(axis=1), played)
    # A forfeit says nothing of the others, so it is a loss for its entry and a win for nobody.
    strengths = _fitted(beat.sum(axis=1), played + forfeited, rivals=fair)[:-1]
    is_in = np.array([not account.withdrawn for account in accounts[:-1]])
    is_in |= not is_in.any()
    strengths = np.where(is_in, strengths, np.minimum(strengths, strengths[is_in].min()))
    centring = np.eye(len(is_in)) - is_in / is_in.sum()
    points = AVERAGE + _POINTS * centring @ strengths
    spread = _covariance(accounts, fair, played, solo)[:-1, :-1]
    covariance = _POINTS**2 * centring @ spread @ centring.T
    own = np.diag(covariance)
    is_clear = (points[:, None] - points) ** 2 > Z**2 * (own[:, None] + own - 2 * covariance)
    return [
        Rating(point, [point - reach, point + reach], set(np.flatnonzero(clear).tolist()))
        for point, reach, clear in zip(
            points.tolist(), (Z * np.sqrt(own.clip(0))).tolist(), is_clear, strict=True
        )
    ]


def _covariance(accounts: list[Account], fair: Figures, played: Figures, solo: bool) -> Figures:
    """As if every game had had dice of its own."""
    chances, drawn = _chance(fair[:, None] - fair), _chance(fair)
    # One win beats a whole table, and one solo score the whole field, yet each is one observation.
    met = _matrix([account.contested for account in accounts])
    worth = 3 / max(3, len(accounts)) if solo else played / met.clip(1)
    weights = played * chances * (1 - chances) * worth
    information = np.diag(weights.sum(axis=1) + drawn * (1 - drawn)) - weights
    forfeits = [1 / (a.games - a.forfeits + 1) - 1 / (a.games + 1) for a in accounts]
    return np.asarray(np.linalg.inv(information) + np.diag(forfeits))


def _matrix(rows: list[Mapping[int, float]]) -> Figures:
    matrix = np.zeros((len(rows), len(rows)))
    for entry, row in enumerate(rows):
        matrix[entry, list(row)] = list(row.values())
    return matrix


def _fitted(wins: Figures, played: Figures, rivals: Figures | None = None) -> Figures:
    """The log-strengths that expect those wins, by Newton's method, against any fixed `rivals`.

    Each also draws one game with a strength of 0, which keeps the unbeaten and the winless finite.
    """
    strengths = np.zeros(len(wins)) if rivals is None else rivals.copy()
    for _ in range(_MOST_STEPS):
        chances = _chance(strengths[:, None] - (strengths if rivals is None else rivals))
        drawn = _chance(strengths)
        surplus = wins + 0.5 - (played * chances).sum(axis=1) - drawn
        weights = played * chances * (1 - chances)
        slopes = np.diag(weights.sum(axis=1) + drawn * (1 - drawn))
        step = np.linalg.solve(slopes - weights if rivals is None else slopes, surplus)
        longest = np.abs(step).max()
        strengths += step / max(1.0, longest)
        if longest < 1e-9:
            break
    return strengths


def _chance(lead: Figures) -> Figures:
    return np.asarray(1 / (1 + np.exp(-lead)))
