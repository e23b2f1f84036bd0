"""A batch of rows as arrays: by position, then seat, then land or group."""

from math import prod
from typing import Final

import numpy as np

from rollick.games.monopoly.judge import rows as at
from rollick.games.monopoly.judge.figures import Figures
from rollick.games.monopoly.judge.rows import Doubles, Floats

TURNS: Final = 10  # earnings are given for this many of a rival's turns, to be of a size with cash


class Positions:
    """A batch of rows, taken apart."""

    def __init__(self, figures: Figures, rows: Doubles) -> None:
        self.figures = figures
        size, cells = figures.size, figures.cells
        single = rows.astype(np.float32)
        seats = single[:, 3 * size : at.NEXT_SEAT].reshape(len(rows), -1, at.PER_SEAT)
        self.seats = np.arange(seats.shape[1], dtype=np.float32)
        self.cash = seats[..., at.CASH] / figures.unit
        self.place = seats[..., at.PLACE].astype(np.intp)
        self.stay = seats[..., at.STAY]
        self.cards = seats[..., at.CARDS]
        self.live = seats[..., at.LIVE]
        self.misses = seats[..., at.MISSES]
        self.known = np.ones_like(self.live)  # to play well, where others might play any way
        self.standing = self.live.sum(axis=1, keepdims=True)
        self.first = single[:, at.NEXT_SEAT, None]
        self.rounds_left = single[:, at.ROUNDS_LEFT, None]
        self.turns_left = (self.rounds_left + (self.seats >= self.first)) * self.live
        self.pot = single[:, at.POT, None] / figures.unit
        self.houses_left = single[:, at.HOUSES_LEFT, None]

        owner = single[:, cells]
        self.level = single[:, size + cells].astype(np.intp)
        self.mortgaged = single[:, 2 * size + cells]
        self.unsold = (owner < 0).astype(np.float32)
        self.own = (owner[:, None, :] == self.seats[:, None]).astype(np.float32)
        self.held = times(self.own, figures.member)
        self.whole = (self.held == figures.group_size) * figures.buildable
        self.pieces = figures.pieces[self.level]
        self.built = (self.pieces @ figures.member)[:, None, :]
        self._count_money()

    def _count_money(self) -> None:
        figures, rules = self.figures, self.figures.rules
        together = np.einsum("psl,psl->pl", times(self.held, figures.member.T), self.own)
        step = np.where(self.level, self.level + figures.widest, together.astype(np.intp))
        free = 1 - self.mortgaged
        self.rent = figures.rents[figures.first_rent + step] * free
        loan = figures.mortgage * free * rules.mortgages
        sites = self.whole.sum(axis=1) @ figures.member.T
        if rules.builds_by_group:
            odd = 1 - sites
            last_resort = loan + self.pieces * figures.resale
        else:
            odd = self.level == 0
            last_resort = loan * odd
        buildings = self.pieces * figures.house_value
        earnings = figures.earnings[figures.first_rent + step] * free * TURNS
        by_land = [
            figures.price - self.mortgaged * (figures.price - figures.mortgage) + buildings,
            buildings,
            loan * odd,
            last_resort,
            self.mortgaged * figures.interest,
            self.mortgaged * figures.mortgage,
            earnings,
            earnings * sites,
            earnings * self.rent,
        ]
        sums = (self.own @ np.array(by_land).transpose(1, 2, 0)).transpose(2, 0, 1)
        land, self.buildings, spare, raisable, interest, self.loans = sums[:6]
        self.income, self.site_income, squares = sums[6:]
        self.swing = np.sqrt(squares)  # the standard deviation of that income
        self.assets = self.cash + land
        # Cash below nothing stands for mortgages yet to be taken, at a tenth in interest.
        self.worth = np.maximum(self.assets - interest + np.minimum(self.cash, 0) / 10, 0)
        self.liquid = self.cash + spare  # with no building sold and no whole group mortgaged
        self.means = np.maximum(self.cash + raisable, 0)

    def shares(self, amounts: list[Floats]) -> Floats:
        """For each kind of amount, the logarithm of a seat's over the mean of those standing."""
        held = np.array(amounts) * self.live
        mean = held.sum(axis=2, keepdims=True) / self.standing
        return np.asarray(np.log(held / (mean + 1e-9) + 0.05))

    def lead(self, amounts: Floats) -> Floats:
        """How far each seat is ahead of its best rival."""
        amounts = np.where(self.live, amounts, np.float32(-1e9))
        ordered = np.sort(amounts, axis=-1)
        top, second = ordered[..., -1:], ordered[..., -2:-1]
        return amounts - np.where(amounts == top, second, top)


def times(array: Floats, matrix: Floats) -> Floats:
    """The product over the last axis, as one call to BLAS."""
    flat = array.reshape(prod(array.shape[:-1]), array.shape[-1]) @ matrix
    return flat.reshape(*array.shape[:-1], *matrix.shape[1:])
