"""The features that tell what each seat could come to earn, by building, buying and trading.

Arrays are by position, seat and group. Those of pairs are by position, seat and rival.
"""

from typing import Final

import numpy as np

from rollick.games.monopoly.judge.positions import TURNS, Positions, times
from rollick.games.monopoly.judge.rows import Floats

_SAVINGS: Final = 3.0  # what a seat may hope to add to its cash before long
_MARK_UP: Final = 2.0  # on the price of a rival's land that completes a group
_WELL_BUILT: Final = 3


class Groups:
    """Where houses go up by groups: what they would add, on whole groups and those in reach."""

    def __init__(self, p: Positions) -> None:
        self.p, figures = p, p.figures
        self.missing = figures.group_size - p.held
        self.unsold = (p.unsold @ figures.member)[:, None, :]
        self.begun = (p.held > 0) * (1 - p.whole) * figures.buildable
        self.blocked = self.missing > self.unsold
        price = (figures.price @ figures.member) / figures.group_size
        owed = (p.mortgaged * (figures.mortgage + figures.interest)) @ figures.member
        budget = p.liquid[..., None] - owed[:, None, :]
        # To be built on, a group must be had from the bank, and cannot be mortgaged.
        left = budget - price * (self.unsold + self.begun * p.held / 2)
        bought = left - price * _MARK_UP * (self.missing - self.unsold)
        budgets = [budget + _SAVINGS, budget + 1e4, left, bought, bought + _SAVINGS]
        self.soon, self.ever, self.swapped, self.bought, self.later = _added(p, np.array(budgets))

    def amounts(self, ahead: Floats) -> list[Floats]:
        """The first three: what building would add now, soon, and where a group may yet be had."""
        p, figures, missing, unsold = self.p, self.p.figures, self.missing, self.unsold
        # How likely each seat is to end up with a group that nobody has.
        claim = p.held + unsold / p.standing[..., None]
        claim *= claim * claim * p.live[..., None]
        open_groups = figures.buildable - np.einsum("psg->pg", p.whole)
        claim *= (open_groups / np.einsum("psg->pg", claim))[:, None, :]
        holders = np.einsum("psg->pg", np.minimum(p.held, 1))[:, None, :]
        one_short, far_short = self.begun * (missing == 1), self.begun * (missing > 1) * self.soon
        to_ask, to_find = one_short * self.blocked, one_short * ~self.blocked
        between_two = self.begun * ((unsold == 0) & (holders == 2))
        lacks = np.maximum(_WELL_BUILT * figures.group_size - p.built, 0) * figures.house_cost
        by_group = np.array(
            [
                p.whole * self.swapped,
                p.whole * self.soon,
                claim * self.swapped,
                claim * self.bought,
                between_two * self.bought,
                between_two * self.swapped,
                claim * self.later,
                claim * self.ever,
                claim,
                p.whole * self.ever,
                p.whole,
                p.whole * lacks,
                p.whole * (figures.built_rent / figures.group_size),
                to_ask * self.soon,
                to_ask * self.bought,
                to_find * self.soon,
                to_find * self.bought,
                to_find * self.later * times(ahead * p.unsold[:, None, :], figures.member) * TURNS,
                far_short * (unsold == 0),
                far_short * ((unsold > 0) & self.blocked),
                far_short * ~self.blocked,
                self.begun * self.ever * p.held / figures.group_size,
                self.begun * self.ever * ((p.held == 1) & (holders == 2)),
                self.begun,
                p.held * p.held * ((1 - figures.buildable) / 4),
            ]
        )
        return [*_most(by_group[:5]), *times(by_group, np.ones_like(figures.buildable))[1:]]

    def pairs(self) -> tuple[list[Floats], list[Floats]]:
        """Of the groups that one rival could complete: amounts, and balances between the two."""
        p = self.p
        keys = (p.held[:, None] == self.missing[:, :, None]) * self.begun[:, :, None]
        keys *= 1 - np.eye(len(p.seats), dtype=np.float32)[..., None]
        wanted, mine = (_most(keys * added[:, :, None]) for added in (self.soon, self.swapped))
        theirs, their_cash = mine.transpose(0, 2, 1), p.liquid[:, None, :]
        could_swap = (times(keys, np.ones_like(p.figures.buildable)) > 1).astype(np.float32)
        best = [wanted, could_swap * wanted, could_swap * mine, could_swap * theirs]
        summed = [
            wanted.transpose(0, 2, 1),
            could_swap,
            theirs * np.maximum(their_cash, 0) / 4,
            could_swap * (mine - theirs) * 2,
            mine * (p.liquid[..., None] - their_cash) / 4,
        ]
        *sums, edge, richer = times(np.array(summed), np.ones_like(p.seats))
        return [*_most(np.array(best)), *sums], [edge, richer]


def sites(p: Positions, ahead: Floats) -> list[Floats]:
    """Where one builds only by landing: what the seat's own streets and unsold ones offer."""
    figures = p.figures
    liquid = p.liquid[..., None]
    price = ((p.unsold * figures.price) @ figures.member)[:, None, :]
    added = _added(p, liquid - price)
    unsold = (price > 0) * added
    own = p.whole * added
    soon = p.whole * _added(p, liquid + _SAVINGS)
    near = times(ahead, figures.member)
    by_group = [own, soon, unsold, p.whole, near * own, near * unsold]
    return [
        *times(np.array(by_group), np.ones_like(figures.buildable)),
        _most(own),
    ]


def _added(p: Positions, budget: Floats) -> Floats:
    """What spending `budget` on houses would add to the earnings of each group."""
    figures = p.figures
    more = np.maximum(budget, 0) / figures.house_cost
    if figures.rules.builds_by_group:
        more = np.minimum(more, p.houses_left[..., None] + np.float32(0.5))
    aim = np.minimum(p.built + more, figures.most_pieces)
    floor = np.floor(aim)
    index = figures.first_curve + floor.astype(np.intp)
    below = figures.curves[index]
    reached = below + (aim - floor) * (figures.curves[index + 1] - below)
    before = figures.curves[figures.first_curve + p.built.astype(np.intp)]
    return np.asarray(np.maximum(reached - before, 0) * TURNS)


def _most(amounts: Floats) -> Floats:
    """Over the last axis, where NumPy is slow to find it if that is short."""
    return np.asarray(np.moveaxis(amounts, -1, 0).copy().max(axis=0, initial=0))
