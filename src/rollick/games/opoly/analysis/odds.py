"""Opoly's exact odds, found by carrying the distribution of (cell, reward) forward."""

from dataclasses import dataclass
from math import gcd

import numpy as np
from numpy.typing import NDArray

from rollick.games.opoly.rules.state import (
    FEE,
    GOAL,
    LAP_REWARD,
    RUIN,
    SPINNER,
    STARTING_REWARD,
    advance,
    fee,
    is_lost,
    is_won,
)

_STEP = gcd(STARTING_REWARD, FEE, LAP_REWARD)  # every reward is a multiple of this
_NEGLIGIBLE = 1e-17  # a (cell, reward) less likely than this is dropped
_UNFINISHED = 1e-13  # stop once the games still going are this rare
_MARGIN = 8 * FEE  # how far fees and laps may plausibly shift a debt; see _stand_in


@dataclass(frozen=True)
class OpolyOdds:
    size: int
    win: float
    mean_turns: float  # among won games
    mean_reward: float  # among won games
    won_in: tuple[float, ...]  # the chance of winning on exactly that move, from move 0
    lost_in: tuple[float, ...]

    @property
    def loss(self) -> float:
        return sum(self.lost_in)

    @property
    def lengths(self) -> tuple[float, ...]:
        """The chance that the game, won or lost, takes exactly that many moves, from 0."""
        return tuple(won + lost for won, lost in zip(self.won_in, self.lost_in, strict=True))

    @property
    def mean_length(self) -> float:
        """Among all games."""
        return sum(turns * chance for turns, chance in enumerate(self.lengths))


def opoly_odds(size: int) -> OpolyOdds:
    """The odds of a new game on a ring of `size` cells."""
    chain = _Chain(size)
    width = len(chain.rewards)
    won = slice(width - sum(map(is_won, chain.rewards)), None)
    lost = slice(sum(map(is_lost, chain.rewards)))
    prizes = np.array(chain.rewards)[won]

    cells, rewards = np.array([0]), np.array([chain.index[STARTING_REWARD]])
    chances = np.array([1.0])
    won_in, lost_in, winnings = [0.0], [0.0], 0.0
    while chances.sum() > _UNFINISHED:
        to_cells, to_rewards = chain.follow(cells, rewards, move=len(won_in))
        first, last = to_cells.min(), to_cells.max()
        grid = np.bincount(
            ((to_cells - first) * width + to_rewards).ravel(),
            np.tile(chances / len(SPINNER.choices), len(SPINNER.choices)),
            minlength=(last - first + 1) * width,
        ).reshape(-1, width)
        wins = grid[:, won].sum(axis=0)
        won_in.append(float(wins.sum()))
        lost_in.append(float(grid[:, lost].sum()))
        winnings += float((wins * prizes).sum())
        grid[:, won] = grid[:, lost] = 0
        likely = np.flatnonzero(grid > _NEGLIGIBLE)
        chances = grid.take(likely)
        cells = likely // width
        rewards = likely - cells * width
        cells += first

    win = sum(won_in)
    return OpolyOdds(
        size=size,
        win=win / (win + sum(lost_in)),
        mean_turns=sum(turns * chance for turns, chance in enumerate(won_in)) / win,
        mean_reward=winnings / win,
        won_in=tuple(won_in),
        lost_in=tuple(lost_in),
    )


def _stand_in(reward: int) -> int:
    """The reward that stands for all those with the same future.

    A deep debt only waits for its last few doublings. Unless it is so near half, a quarter, an
    eighth... of ruin that fees and laps could change their number, its exact figure is no matter.
    """
    if is_lost(reward):
        return RUIN
    deep = RUIN
    while reward >= deep // 2 and deep < -_MARGIN:
        deep //= 2
    if deep + _MARGIN < reward < deep // 2 - _MARGIN:
        return deep * 3 // 4 // _STEP * _STEP
    return reward


class _Chain:
    """The rules' move, as tables over every cell, spin and reward."""

    def __init__(self, size: int) -> None:
        self.size = size
        highest = 2 * (GOAL + LAP_REWARD)
        self.rewards = sorted({_stand_in(reward) for reward in range(RUIN, highest, _STEP)})
        self.index = {reward: index for index, reward in enumerate(self.rewards)}
        # Spins that do the same to one reward do the same to all, so one example serves for each.
        self.examples: dict[int, tuple[int, int]] = {}
        cells, effects = [], []
        for spin in SPINNER.choices:
            for cell in range(size - 1):
                after, effect = advance(size, cell, GOAL, 1, spin)
                self.examples.setdefault(effect, (cell, spin))
                cells.append(after)
                effects.append(list(self.examples).index(effect))
        self.cells = np.reshape(cells, (-1, size - 1))
        self.effects = np.reshape(effects, (-1, size - 1)) * len(self.rewards)
        self.tables: dict[int, NDArray[np.intp]] = {}

    def follow(
        self, cells: NDArray[np.intp], rewards: NDArray[np.intp], move: int
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Where each spin takes each (cell, index of a reward) on the game's `move`th move."""
        if fee(move) not in self.tables:
            self.tables[fee(move)] = self._table(move)
        effects = self.effects.take(cells, axis=1) + rewards
        return self.cells.take(cells, axis=1), self.tables[fee(move)].take(effects)

    def _table(self, move: int) -> NDArray[np.intp]:
        return np.array(
            [
                self.index[_stand_in(advance(self.size, cell, reward, move, spin)[1])]
                if not is_won(reward)
                else self.index[reward]
                for cell, spin in self.examples.values()
                for reward in self.rewards
            ]
        )
