"""What the judge sees of each seat: its money, rent to come, what it could build, danger ahead.

No feature names a cell or a seat. Arrays are by position, then seat, then land or group.
"""

from typing import Final

import numpy as np

from rollick.games.monopoly.judge import rows as at
from rollick.games.monopoly.judge.growth import Groups, sites
from rollick.games.monopoly.judge.positions import TURNS, Positions, times
from rollick.games.monopoly.judge.rows import Floats

_TINY: Final = np.float32(0.02)


def features(positions: Positions) -> Floats:
    """By position, seat and feature. Those of a bankrupt seat mean nothing."""
    p = positions
    paths = p.place + p.figures.size * np.where(p.misses, at.SITS_OUT, p.stay).astype(np.intp)
    ahead = p.figures.next_turn[paths] * (p.turns_left > 0)[..., None]
    danger, balance = _danger(p, paths, ahead)
    if p.figures.rules.builds_by_group:
        groups = Groups(p)
        by_pair, signed = groups.pairs()
        growth = groups.amounts(ahead) + by_pair
    else:
        growth, signed = sites(p, ahead), [p.known]
    net = p.figures.wage * TURNS + p.income * p.standing - p.income.sum(axis=1, keepdims=True)
    amounts = [
        np.maximum(p.liquid, 0),
        np.maximum(-p.liquid, 0),
        p.means,
        p.worth,
        p.buildings,
        p.income,
        p.site_income,
        np.maximum(p.income - p.site_income, 0),
        p.swing,
        p.loans,
        np.maximum(p.cash, 0),
        p.site_income.sum(axis=1, keepdims=True),
        p.means.sum(axis=1, keepdims=True) / p.standing,
        p.cards,
        np.einsum("psl,pl->ps", ahead, p.unsold * p.figures.price),
        *growth,
        *danger,
    ]
    earned = p.income + _TINY
    grown = [earned + more for more in growth[:3]]
    others = [
        np.minimum(p.worth, 40),
        np.minimum(p.liquid, 15),
        *p.shares([p.worth, p.means + 1, np.maximum(p.liquid + net, 0) + 1, earned, *grown]),
        *np.arcsinh([balance * TURNS, net, *signed]),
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
    usual = figures.visits * TURNS
    kinds = np.empty((len(rent), 9, *rent.shape[1:]), dtype=np.float32)
    pairs = [
        (usual, paid),
        (usual, square / (1 + square)),
        (usual, square / (9 + square)),
        (usual, ruin),
        (ahead, paid),
        (ahead, forced),
        (ahead * TURNS, ruin),
        (later, paid),
        (later * TURNS, ruin),
    ]
    for index, (landings, cost) in enumerate(pairs):
        np.multiply(landings, cost, out=kinds[:, index])
    pays = times(kinds, np.ones(rent.shape[2], dtype=np.float32)).transpose(1, 0, 2)
    earns = (np.einsum("pksl->pkl", kinds) @ p.own.transpose(0, 2, 1)).transpose(1, 0, 2)
    return [*pays, *earns], (earns[0] - pays[0]) / TURNS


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


def _steep(ratio: Floats) -> Floats:
    """From 0 to 1 as `ratio` passes 1."""
    power = ratio * ratio
    power *= power
    power *= power
    return np.asarray(power / (1 + power))
