"""An endgame played exactly for a payoff, alone or against one rival who plays to lower it.

A node is each player's state and the first one's lead. Only those that can come about are listed,
turn by turn, and then valued from the last turn back. A node whose payoff no play can change
is settled at once.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rollick.games.yahtzee.analysis.entries import BARRED
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.analysis.turn import BATCH, turn_for
from rollick.games.yahtzee.rules.card import Scorecard

Payoff = Callable[[Indices], Values]  # of the final lead, or total; it never falls as that rises


class _Level(NamedTuple):
    """One turn's nodes, with a link for each entry that each may make, in the order of nodes."""

    sign: int  # 1 if the first player is to move, -1 if the rival is
    size: int  # how many nodes
    nodes: Indices
    entries: Indices
    payoffs: Values  # of each link, where it is settled
    unsettled: Indices  # the other links
    leads_to: Indices  # their nodes in the next level


def entry_payoffs(players: list[tuple[Space, Scorecard]], payoff: Payoff) -> Values:
    """What each entry is worth to the first of one or two players, who is to move."""
    first, *later = _levels(players, payoff)
    turn = turn_for(players[0][0].entries)
    values = np.empty(0)
    for level in reversed(later):
        level.payoffs[level.unsettled] = values[level.leads_to]
        values = np.empty(level.size)
        for start in range(0, level.size, BATCH):
            links = slice(*level.nodes.searchsorted([start, start + BATCH]))
            worths = np.full((len(turn.entries), min(BATCH, level.size - start)), BARRED)
            worths[level.entries[links], level.nodes[links] - start] = (
                level.sign * level.payoffs[links]
            )
            values[start : start + BATCH] = level.sign * turn.values(worths)
    first.payoffs[first.unsettled] = values[first.leads_to]
    own = np.full(len(turn.entries), -np.inf)
    own[first.entries] = first.payoffs
    return own


def banked(card: Scorecard) -> int:
    """Its total without the upper bonus, which a `Space` counts at the end."""
    return card.total - card.upper_bonus


def _levels(players: list[tuple[Space, Scorecard]], payoff: Payoff) -> list[_Level]:
    signs = (1, -1)[: len(players)]
    states = [np.array([space.state(card)]) for space, card in players]  # the different ones
    places = [np.zeros(1, np.intp) for _ in players]  # by node: which of those it has
    leads = np.array([sum(s * banked(card) for s, (_, card) in zip(signs, players, strict=True))])
    turns = sorted(
        (turn, seat)
        for seat, (_, card) in enumerate(players)
        for turn in range(card.open.bit_count())
    )
    levels = []
    for _, seat in turns:
        after, gains = players[seat][0].outcomes(states[seat])
        allowed = gains >= 0
        nodes, entries = np.nonzero(allowed.T[places[seat]])
        count, places = len(leads), [each[nodes] for each in places]
        leads = leads[nodes] + signs[seat] * gains[entries, places[seat]].astype(np.intp)
        states[seat] = np.unique(after[allowed])
        places[seat] = states[seat].searchsorted(after)[entries, places[seat]]

        worst, best = leads.copy(), leads.copy()
        for sign, (space, _), own, place in zip(signs, players, states, places, strict=True):
            low, high = space.bounds(own)[::sign]
            worst += sign * low[place]
            best += sign * high[place]
        payoffs = payoff(worst)
        unsettled = np.flatnonzero(payoffs != payoff(best))

        lowest = int(leads.min())
        shape = (*map(len, states), int(leads.max()) - lowest + 1)
        keys = np.ravel_multi_index([each[unsettled] for each in (*places, leads - lowest)], shape)
        keys, leads_to = np.unique(keys, return_inverse=True)
        levels.append(_Level(signs[seat], count, nodes, entries, payoffs, unsettled, leads_to))
        if not len(keys):
            break
        *places, leads = np.unravel_index(keys, shape)
        leads = leads + lowest
    return levels
