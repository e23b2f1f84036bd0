"""What a board and its rules fix, as the arrays that the features are made from.

Money is in units of the board's mean price of land, so that no figure depends on the currency.
"""

from itertools import pairwise
from typing import Final

import numpy as np

from rollick.games.monopoly.analysis.odds.arrivals import arrive
from rollick.games.monopoly.analysis.odds.chain import Odds, solve, throw_chances
from rollick.games.monopoly.judge.rows import Doubles, Floats
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.rules.layout import Deed, Layout

_LAYOUTS_KEPT: Final = 8
_DOUBLE: Final = 1 / 6
_RUINOUS: Final = 16.0  # as income, no rent counts for more: few visitors could pay it
_VAST: Final = 1e6  # and nothing counts for more than this, which keeps single precision finite


class Figures:
    """Arrays are by land, in board order, unless they say otherwise."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.rules = layout.rules
        self.size = len(layout.deeds)
        self.unit = float(max(1, layout.usual_price))
        lands = layout.lands
        odds = solve(layout)
        self.cells = np.array([deed.cell for deed in lands], dtype=np.intp)
        self.price = self._money([deed.price for deed in lands])
        self.mortgage = self._money([deed.mortgage for deed in lands])
        self.interest = self._money([deed.interest for deed in lands])
        self.house_value = self._money([deed.house_value for deed in lands])
        self.resale = self._money([deed.house_resale for deed in lands])
        self.visits = _single([_paying_visits(odds, deed) for deed in lands])

        # A land's rent is at `first_rent`, plus how many are held, or plus `widest` and its houses.
        self.widest = max(map(len, layout.groups), default=1)
        tallest = max([deed.max_houses for deed in lands], default=0)
        self.pieces = _single([deed.pieces(n) for deed in lands[:1] for n in range(tallest + 1)])
        self.first_rent = np.arange(len(lands)) * (1 + self.widest + tallest)
        self.rents = self._money([rent for deed in lands for rent in self._rents(deed, tallest)])
        self.earnings = np.minimum(self.rents, _RUINOUS) * self.visits.repeat(
            1 + self.widest + tallest
        )
        self._index = {deed.cell: index for index, deed in enumerate(lands)}
        self._lay_groups()
        self._lay_paths()
        laps = odds.rolls_per_turn * MEAN_ROLL / self.size
        taxes = sum(
            due * cell.tax for due, cell in zip(odds.visits, layout.board.cells, strict=True)
        )
        bonuses = odds.visits[0] * self.rules.go_landing_bonus + self.rules.snake_eyes_bonus / 36
        kept = 0 if self.rules.parking_pot else taxes
        self.wage = (laps * self.rules.salary + bonuses - kept) / self.unit  # in a turn

    def earning(self, deed: Deed, houses: int, held: int) -> float:
        """The mean rent from one rival's turn, in units."""
        step = self.widest + houses if houses else held
        return float(self.earnings[self.first_rent[self._index[deed.cell]] + step])

    def _money(self, amounts: list[int]) -> Floats:
        return _single([min(amount / self.unit, _VAST) for amount in amounts])

    def _rents(self, deed: Deed, tallest: int) -> list[int]:
        size = len(deed.group)
        bare = [deed.rent(0, min(held, size), MEAN_ROLL) for held in range(1, self.widest + 1)]
        levels = [min(houses, deed.max_houses) for houses in range(1, tallest + 1)]
        return [0, *bare, *[deed.rent(houses, size, MEAN_ROLL) for houses in levels]]

    def _lay_groups(self) -> None:
        """Arrays by group."""
        layout = self.layout
        groups = [[deed for deed in layout.lands if deed.cell in cells] for cells in layout.groups]
        self.member = _single(
            [[deed.group == cells for cells in layout.groups] for deed in layout.lands]
        ).reshape(len(layout.lands), len(groups))
        self.group_size = self.member.sum(axis=0)
        self.buildable = _single([group[0].max_houses > 0 for group in groups])
        costs = [sum(deed.house_cost for deed in group) // len(group) for group in groups]
        self.house_cost = np.maximum(self._money(costs), np.float32(0.01))
        # What one visit to each of a whole group would cost, once it is well built up.
        built = [sum(d.rent(min(3, d.max_houses), len(g), MEAN_ROLL) for d in g) for g in groups]
        self.built_rent = self._money(built) * (self.group_size > 1)
        curves = [self._curve(group) for group in groups]
        self.most_pieces = _single([len(curve) - 1 for curve in curves])
        longest = 1 + max(map(len, curves), default=0)
        # A group's earnings are at `first_curve` plus the number of pieces on it.
        self.first_curve = np.arange(len(groups)) * longest
        self.curves = _single([c + c[-1:] * (longest - len(c)) for c in curves]).ravel()

    def _curve(self, group: list[Deed]) -> list[float]:
        """What a whole group earns as it is built up evenly, the best site first."""
        size = len(group)
        curve = [sum(self.earning(deed, 0, size) for deed in group)]
        for level, above in pairwise(group[0].levels()):
            added = [self.earning(d, above, size) - self.earning(d, level, size) for d in group]
            for more in sorted(added, reverse=True):
                curve.append(curve[-1] + more)
        return curve

    def _lay_paths(self) -> None:
        """The landings on each land in a seat's next turn and the one after, by STAY and cell."""
        size = self.size
        rests = np.zeros((size, size))
        for cell in range(size):
            for there, chance in arrive(self.layout, cell).rests.items():
                rests[cell, there] = chance
        throws = [chance * np.roll(rests, -total, axis=0) for total, chance in throw_chances()]
        roll = np.sum(throws, axis=0)
        again = _DOUBLE * self.rules.doubles_roll_again
        ends = roll @ ((1 - again) * np.eye(size) + again * roll)
        turn = roll + again * roll @ roll
        doubles = np.sum([np.roll(rests, -2 * die, axis=0) for die in range(1, 7)], axis=0) / 36
        waits = doubles @ turn + (1 - _DOUBLE) * (doubles + turn) / 2
        self.next_turn = self._by_land([turn, doubles, np.zeros_like(turn)])
        self.turn_after = self._by_land([ends @ turn, waits, turn])
        passes_go = self.cells < np.arange(size)[:, None]
        self.salary_first = passes_go * self._money([self.rules.salary])  # by cell and land

    def _by_land(self, stays: list[Doubles]) -> Floats:
        return _single(np.concatenate(stays)[:, self.cells])


def _paying_visits(odds: Odds, deed: Deed) -> float:
    """Landings in a turn, where one that a card makes dearer counts for more."""
    size = len(deed.group)
    rent = deed.rent(0, size, MEAN_ROLL)
    visits = odds.visits[deed.cell]
    return min(odds.rent_per_turn(deed, 0, size) / rent, 3 * visits) if rent else visits


def _single(values: object) -> Floats:
    return np.array(values, dtype=np.float32)


_kept: Final[list[tuple[Layout, Figures]]] = []


def figures_of(layout: Layout) -> Figures:
    """Shared between bots and games. A server may have several boards in play at once."""
    for known, figures in _kept:
        if known is layout:
            return figures
    alike = [figures for known, figures in _kept if known == layout]
    figures = alike[0] if alike else Figures(layout)
    _kept[:] = [(layout, figures), *_kept[: _LAYOUTS_KEPT - 1]]
    return figures
