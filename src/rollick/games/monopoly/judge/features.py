"""What the judge sees of each seat: its money, rent to come, what it could build, danger ahead.

No feature names a cell or a seat. Arrays are by position, then seat, then land or group.
"""

from math import prod
from typing import Final

import numpy as np

from rollick.games.monopoly.judge import rows as at
from rollick.games.monopoly.judge.figures import Figures
from rollick.games.monopoly.judge.rows import Doubles, Floats

_TINY: Final = np.float32(0.02)
_TURNS: Final = 10  # earnings are given for this many of a rival's turns, to be of a size with cash
_SAVINGS: Final = 3.0  # what a seat may hope to add to its cash before long
_MARK_UP: Final = 2.0  # on the price of the land that completes a group
_WELL_BUILT: Final = 3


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
        self.held = _times(self.own, figures.member)
        self.whole = (self.held == figures.group_size) * figures.buildable
        self.pieces = figures.pieces[self.level]
        self._count_money()

    def _count_money(self) -> None:
        figures, rules = self.figures, self.figures.rules
        together = np.einsum("psl,psl->pl", _times(self.held, figures.member.T), self.own)
        step = np.where(self.level, self.level + figures.widest, together.astype(np.intp))
        free = 1 - self.mortgaged
        self.rent = figures.rents[figures.first_rent + step] * free
        loan = figures.mortgage * free * rules.mortgages
        if rules.builds_by_group:
            odd = 1 - self.whole.sum(axis=1) @ figures.member.T
            last_resort = loan + self.pieces * figures.resale
        else:
            odd = self.level == 0
            last_resort = loan * odd
        buildings = self.pieces * figures.house_value
        by_land = [
            figures.price - self.mortgaged * (figures.price - figures.mortgage) + buildings,
            buildings,
            loan * odd,
            last_resort,
            self.mortgaged * figures.interest,
            figures.earnings[figures.first_rent + step] * free * _TURNS,
        ]
        sums = (self.own @ np.array(by_land).transpose(1, 2, 0)).transpose(2, 0, 1)
        land, self.buildings, spare, raisable, interest, self.income = sums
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


def features(positions: Positions) -> Floats:
    """By position, seat and feature. Those of a bankrupt seat mean nothing."""
    p = positions
    paths = p.place + p.figures.size * np.where(p.misses, at.SITS_OUT, p.stay).astype(np.intp)
    ahead = p.figures.next_turn[paths] * (p.turns_left > 0)[..., None]
    danger, balance = _danger(p, paths, ahead)
    growth = _groups(p) if p.figures.rules.builds_by_group else _sites(p, ahead)
    amounts = [
        np.maximum(p.liquid, 0),
        np.maximum(-p.liquid, 0),
        p.means,
        p.worth,
        p.buildings,
        p.income,
        p.cards,
        np.einsum("psl,pl->ps", ahead, p.unsold * p.figures.price),
        *growth,
        *danger,
    ]
    earned = p.income + _TINY
    others = [
        np.minimum(p.worth, 40),
        np.minimum(p.liquid, 15),
        *p.shares([p.worth, p.means + 1, earned, earned + growth[0], earned + growth[1]]),
        np.arcsinh(balance * _TURNS),
        *_order(p),
        *_ending(p, balance),
        *_setting(p),
    ]
    found = np.empty((len(amounts) + len(others), *p.live.shape), dtype=np.float32)
    for index, column in enumerate(amounts + others):
        found[index] = column
    np.log1p(found[: len(amounts)], out=found[: len(amounts)])
    return found.transpose(1, 2, 0)


def _danger(
    p: Positions, paths: np.typing.NDArray[np.intp], ahead: Floats
) -> tuple[list[Floats], Floats]:
    """Each kind of rent as the seat would pay it and collect it; and its net rent in a round."""
    figures = p.figures
    rent = p.rent[:, None, :] * (p.live[..., None] - p.own)
    means = p.means[..., None] + _TINY
    salary = figures.salary_first[p.place]
    ratio = np.minimum(rent / (means + np.float32(0.5)), 30)
    square = ratio * ratio
    paid = np.minimum(rent, means + salary)
    ruin = _steep(np.minimum(rent / (means + salary), 30))
    forced = np.maximum(paid - np.maximum(p.liquid[..., None] + salary, 0), 0)
    later = figures.turn_after[paths] * (p.turns_left > 1)[..., None]
    if figures.rules.no_rent_in_jail:
        ahead = ahead * np.einsum("ps,psl->pl", p.stay == at.FREE, p.own)[:, None, :]
    usual = figures.visits * _TURNS
    kinds = np.empty((len(rent), 9, *rent.shape[1:]), dtype=np.float32)
    pairs = [
        (usual, paid),
        (usual, square / (1 + square)),
        (usual, square / (9 + square)),
        (usual, ruin),
        (ahead, paid),
        (ahead, forced),
        (ahead * _TURNS, ruin),
        (later, paid),
        (later * _TURNS, ruin),
    ]
    for index, (landings, cost) in enumerate(pairs):
        np.multiply(landings, cost, out=kinds[:, index])
    pays = _times(kinds, np.ones(rent.shape[2], dtype=np.float32)).transpose(1, 0, 2)
    earns = (np.einsum("pksl->pkl", kinds) @ p.own.transpose(0, 2, 1)).transpose(1, 0, 2)
    return [*pays, *earns], (earns[0] - pays[0]) / _TURNS


def _groups(p: Positions) -> list[Floats]:
    """What building would add to the seat's earnings, on its whole groups and those in reach."""
    figures = p.figures
    owed = (p.mortgaged * (figures.mortgage + figures.interest)) @ figures.member
    missing = figures.group_size - p.held
    budget = p.liquid[..., None] - owed[:, None, :]
    to_buy = missing * (_MARK_UP * (figures.price @ figures.member) / figures.group_size)
    now, soon, ever, bought = _added(
        p, np.array([budget, budget + _SAVINGS, budget + 1e4, budget - to_buy])
    )
    unsold = (p.unsold @ figures.member)[:, None, :]
    begun = (p.held > 0) * (1 - p.whole)
    blocked = missing > unsold
    one_short, far_short = begun * (missing == 1), begun * soon * (missing > 1)
    built = (p.pieces @ figures.member)[:, None, :]
    by_group = [
        p.whole * soon,
        p.whole * ever,
        p.whole,
        p.whole * np.maximum(_WELL_BUILT * figures.group_size - built, 0) * figures.house_cost,
        p.whole * figures.built_rent / figures.group_size,
        one_short * blocked * soon,
        one_short * ~blocked * soon,
        one_short * blocked * bought,
        one_short * ~blocked * bought,
        far_short * (unsold == 0),
        far_short * (unsold > 0) * blocked,
        far_short * ~blocked,
        begun * ever * p.held / figures.group_size,
        begun * figures.buildable,
    ]
    # By seat, rival and group: the rival holds all that the seat lacks.
    keys = (p.held[:, None] == missing[:, :, None]) * (begun * figures.buildable)[:, :, None]
    keys *= 1 - np.eye(len(p.seats), dtype=np.float32)[..., None]
    wanted = (keys * soon[:, :, None]).max(axis=3, initial=0)
    wanted_now = (keys * now[:, :, None]).max(axis=3, initial=0)
    pairs = _times(keys, np.ones_like(figures.buildable))
    could_swap = pairs > 1
    swaps = could_swap * np.array([wanted, wanted_now, wanted_now.transpose(0, 2, 1)])
    return [
        *(p.whole * np.array([now, soon])).max(axis=3, initial=0),
        *_times(np.array(by_group), np.ones_like(figures.buildable)),
        wanted.max(axis=2),
        wanted.sum(axis=1),
        *swaps.max(axis=3),
        could_swap.sum(axis=2, dtype=np.float32),
    ]


def _sites(p: Positions, ahead: Floats) -> list[Floats]:
    """Where one builds only by landing: what the seat's own streets and unsold ones offer."""
    figures = p.figures
    liquid = p.liquid[..., None]
    price = ((p.unsold * figures.price) @ figures.member)[:, None, :]
    added = _added(p, liquid - price)
    unsold = (price > 0) * added
    own = p.whole * added
    soon = p.whole * _added(p, liquid + _SAVINGS)
    near = _times(ahead, figures.member)
    by_group = [own, soon, unsold, p.whole, near * own, near * unsold]
    return [
        *_times(np.array(by_group), np.ones_like(figures.buildable)),
        own.max(axis=2, initial=0),
    ]


def _added(p: Positions, budget: Floats) -> Floats:
    """What spending `budget` on houses would add to the earnings of each group."""
    figures = p.figures
    built = (p.pieces @ figures.member)[:, None, :]
    more = np.maximum(budget, 0) / figures.house_cost
    if figures.rules.builds_by_group:
        more = np.minimum(more, p.houses_left[..., None] + np.float32(0.5))
    aim = np.minimum(built + more, figures.most_pieces)
    floor = np.floor(aim)
    index = figures.first_curve + floor.astype(np.intp)
    below = figures.curves[index]
    reached = below + (aim - floor) * (figures.curves[index + 1] - below)
    before = figures.curves[figures.first_curve + built.astype(np.intp)]
    return np.asarray(np.maximum(reached - before, 0) * _TURNS)


def _order(p: Positions) -> list[Floats]:
    """Where the seat's token is, and how soon it rolls."""
    before = np.cumsum(p.live, axis=1) - p.live
    wait = (before - (p.live * (p.seats < p.first)).sum(axis=1, keepdims=True)) % p.standing
    return [
        (wait == 0).astype(np.float32),
        wait / p.standing,
        np.minimum(p.stay + p.misses, 1),
        (p.place / p.figures.size).astype(np.float32),
    ]


def _ending(p: Positions, balance: Floats) -> list[Floats]:
    """The lead in assets as it is and as it should end, by how much it matters yet."""
    rounds = p.turns_left.sum(axis=1, keepdims=True) / p.standing
    near = 1 / (1 + rounds / 20)
    turns = np.minimum(p.turns_left, 12)
    final = p.assets + p.figures.wage * turns + balance * np.minimum(rounds, 12)
    spread = np.sqrt(rounds + _TINY) * (np.float32(0.3) + p.income.sum(axis=1, keepdims=True) / 8)
    lead, final_lead = p.lead(np.array([p.assets, final]))
    return [
        near,
        1 / (1 + rounds / 2),
        near * np.arcsinh(final_lead / spread),
        near * np.arcsinh(lead / spread),
        near * np.arcsinh(lead),
        np.arcsinh(lead) * p.figures.rules.short_game,
    ]


def _setting(p: Positions) -> list[Floats]:
    """What is the same for every seat."""
    figures, rules = p.figures, p.figures.rules
    fixed = [
        rules.trading,
        rules.mortgages,
        rules.auctions,
        rules.short_game,
        np.arcsinh(figures.wage * 5),
        np.log(figures.size / 40),
    ]
    return [
        1 / p.standing,
        (p.standing == 2).astype(np.float32),
        p.unsold.sum(axis=1, keepdims=True) / max(1, len(figures.cells)),
        np.minimum(p.houses_left, 16) * rules.builds_by_group,
        np.log1p(p.pot),
        *np.array(fixed, dtype=np.float32),
    ]


def _times(array: Floats, matrix: Floats) -> Floats:
    """The product over the last axis, as one call to BLAS."""
    flat = array.reshape(prod(array.shape[:-1]), array.shape[-1]) @ matrix
    return flat.reshape(*array.shape[:-1], *matrix.shape[1:])


def _steep(ratio: Floats) -> Floats:
    """From 0 to 1 as `ratio` passes 1."""
    power = ratio * ratio
    power *= power
    power *= power
    return np.asarray(power / (1 + power))
