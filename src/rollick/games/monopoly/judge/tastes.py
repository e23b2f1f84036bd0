"""How likely a rival is to accept an offer, going by how they have answered others in this game.

A rival is taken to be one of a few dozen kinds of trader. Each answer makes some kinds likelier.
"""

from functools import lru_cache
from itertools import product
from typing import Final

import numpy as np

from rollick.games.monopoly.judge.deals import Deals
from rollick.games.monopoly.judge.network import Layers, weights
from rollick.games.monopoly.judge.rows import Doubles, Floats, row_at
from rollick.games.monopoly.rules.table import Answer, Table

LEARNED_KINDS: Final = 2  # whose answers were learned by watching `steady` and `expert`
_ANSWERS_WEIGHED: Final = 12
_LAPSE: Final = 0.02  # how often anyone answers out of character

# Those who go by price: the mark-up on their land, and how far they count the proposer's
# gathering of groups against a trade and their own for it.
_MARK_UPS: Final = (0, 0.3, 0.8, 1.6, 3.5, 6, 10)
_BY_PRICE: Final = np.array(list(product(_MARK_UPS, (0, 0.15, 0.5, 3), (0, 0.4)))).T
# Those who go by their chances: how much of the proposer's gain they want for themselves.
_BY_CHANCES: Final = np.array([0, 0.4, 1])
_WARINESS: Final = np.array([0, 3])  # of a learned kind, in log odds
_BLIND: Final = np.array([-30, 0])  # one never accepts, and one tosses a coin
_PRIOR: Final = np.concatenate(
    [
        np.full(_BY_PRICE.shape[1], 0.3 / _BY_PRICE.shape[1]),
        np.full(len(_BY_CHANCES), 0.05),
        np.tile([0.18, 0.04], LEARNED_KINDS),
        [0.09, 0.02],
    ]
)


def acceptance(table: Table, deals: Deals) -> Doubles:
    """The chance that each of the offers is accepted."""
    seats = deals.replier.seats.tolist()
    beliefs = {seat: _belief(table, seat) for seat in set(seats)}
    likely = (_by_kind(table, deals) * np.array([beliefs[seat] for seat in seats])).sum(axis=1)
    return np.asarray(likely)


def _belief(table: Table, seat: int) -> Doubles:
    belief = _PRIOR.copy()
    answers = [answer for answer in table.answers if answer.offer.seat == seat]
    for answer in answers[-_ANSWERS_WEIGHED:]:
        belief *= _likelihood(_Seen(table, answer))
    return np.asarray(belief / belief.sum())


class _Seen:
    """An answer as a key. The table is only for its board, which the answer belongs to."""

    def __init__(self, table: Table, answer: Answer) -> None:
        self.table = table
        self.answer = answer
        self.row = row_at(table, answer)

    def __hash__(self) -> int:
        return id(self.answer)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Seen) and other.answer is self.answer and other.row == self.row


@lru_cache(maxsize=512)
def _likelihood(seen: _Seen) -> Doubles:
    answer = seen.answer
    accepts = _by_kind(seen.table, Deals(seen.table, seen.row, answer.proposer, [answer.offer]))[0]
    return np.asarray(_LAPSE + (accepts if answer.accepted else 1 - accepts))


def _by_kind(table: Table, deals: Deals) -> Doubles:
    """By offer and kind of trader, the chance of a yes."""
    theirs, mine = deals.replier, deals.proposer
    mark_up, envy, desire = _BY_PRICE
    profit = theirs.face[:, None] - mark_up * theirs.parted_with[:, None]
    profit += desire * (theirs.gathered - theirs.scattered)[:, None] - envy * mine.gathered[:, None]
    vagueness = 0.04 + 0.04 * (theirs.parted_with + mine.parted_with)[:, None]
    learned = activations(weights(f"{table.board.edition}_tastes"), clues(deals))[-1]
    leanings = np.concatenate(
        [
            profit / vagueness - 1,
            (theirs.gain[:, None] - _BY_CHANCES * np.maximum(mine.gain, 0)[:, None]) / 0.025 - 1,
            (learned[:, :, None] - _WARINESS).reshape(len(learned), -1),
            np.broadcast_to(_BLIND, (len(learned), len(_BLIND))),
        ],
        axis=1,
    )
    return np.asarray(0.5 + 0.5 * np.tanh(leanings / 2))


def clues(deals: Deals) -> Floats:
    """What the learned kinds go by: how each side stands, and what the trade changes."""
    seen, each = deals.verdicts.seen, np.arange(1, len(deals.offers) + 1)
    found = []
    for side in (deals.replier, deals.proposer):
        before = seen[0, side.seats]
        terms = np.stack(
            [side.gain * 5, side.face, side.gathered, side.scattered, side.parted_with]
        )
        terms = terms.T.astype(np.float32)
        found += [
            before,
            seen[each, side.seats] - before,
            np.clip(terms, -15, 15),
            np.arcsinh(terms),
        ]
    return np.concatenate(found, axis=1)


def activations(layers: Layers, seen: Floats) -> tuple[Floats, Floats, Floats]:
    """Each layer's values, the learned kinds' log odds of a yes last."""
    first = np.maximum(seen @ layers["own"] + layers["own_bias"], 0)
    second = np.maximum(first @ layers["self"] + layers["both_bias"], 0)
    return first, second, second @ layers["out"] + seen @ layers["direct"] + layers["direct_bias"]
