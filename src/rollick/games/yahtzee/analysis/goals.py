"""A turn played for a chance: of reaching a target, or of winning."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from rollick.core.progress import Progress
from rollick.core.state import Move
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.finals import SLIM, Finals, final, finals
from rollick.games.yahtzee.analysis.lattice import Indices, Values
from rollick.games.yahtzee.analysis.plan import TurnPlan
from rollick.games.yahtzee.analysis.race import Payoff, banked, entry_payoffs
from rollick.games.yahtzee.analysis.solved import ENDGAME, advisor_from
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.scoring import boxes_in
from rollick.games.yahtzee.rules.state import YahtzeeState

_DUEL = 2  # open boxes each, up to which two players are searched together
_ROUNDING = 1e-12  # chances that differ by less than this share are equal
_BEYOND_ANY_CARD = 10**9


@dataclass(frozen=True)
class ChancedMove:
    move: Move
    chance: float
    expected: float  # points still to come, if the rest is played for the best mean
    loss: float  # how many fewer than after the move with the best mean


@dataclass(frozen=True)
class Goal:
    """It serves from the start of the mover's turn to its end."""

    plan: TurnPlan
    advisor: Advisor
    exact: bool
    hope: TurnPlan | None = None  # see `hope_plan`

    def chance(self, state: YahtzeeState) -> float:
        return _as_chance(self.plan.value(state))

    def options(self, state: YahtzeeState) -> list[ChancedMove]:
        """Every legal move, best first. Among equals, the higher mean comes first."""
        chances = dict(self.plan.ranked(state))
        hopes = dict(self.hope.ranked(state)) if self.hope else {}
        options = [
            ChancedMove(each.move, _as_chance(chances[each.move]), each.expected, each.loss)
            for each in self.advisor.options(state)
        ]
        return sorted(options, key=lambda each: (-each.chance, hopes.get(each.move) == 0))


def to_reach(state: YahtzeeState, need: int, progress: Progress | None = None) -> Goal:
    """At least `need` more points on the mover's card, bonuses included."""
    card = state.card
    advisor = advisor_from(state.scoring, card, progress)
    target = card.total + min(need, _BEYOND_ANY_CARD)
    worths = _worths(advisor, card, lambda totals: (totals >= target).astype(np.float64))
    return Goal(_plan(advisor, card, worths), advisor, in_endgame(card))


def to_win(state: YahtzeeState, progress: Progress | None = None) -> Goal:
    """A tie counts half. Where it is not exact, the rivals are taken to play for their mean."""
    card, rivals = state.card, _rivals(state)
    advisor = advisor_from(state.scoring, card, progress)
    if _is_duel(state):
        players = [(advisor_from(state.scoring, each).space, each) for each in (card, *rivals)]
        worths = entry_payoffs(players, lambda leads: (np.sign(leads) + 1) / 2)
    else:
        ends = [finals_of(state, rival, progress) for rival in rivals]
        worths = _worths(advisor, card, partial(beats, ends))
    return Goal(_plan(advisor, card, worths), advisor, _is_exact(state), hope_plan(advisor, state))


def _is_exact(state: YahtzeeState) -> bool:
    is_last = not any(rival.open for rival in _rivals(state))
    return _is_duel(state) or (is_last and in_endgame(state.card))


def in_endgame(card: Scorecard) -> bool:
    return card.open.bit_count() <= ENDGAME


def finals_of(state: YahtzeeState, card: Scorecard, progress: Progress | None) -> Finals:
    return finals(advisor_from(state.scoring, card, progress), card) if card.open else final(card)


def beats(rivals: Sequence[Finals], totals: Indices) -> Values:
    """The chance that each of these totals wins, a tie counting half."""
    if (span := int(np.ptp(totals)) + 1) < len(totals):  # many are the same
        lowest = int(totals.min())
        return np.asarray(beats(rivals, np.arange(lowest, lowest + span))[totals - lowest])
    return np.asarray(np.prod([rival.below(totals) for rival in rivals], axis=0).mean(axis=0))


def hope_plan(advisor: Advisor, state: YahtzeeState) -> TurnPlan | None:
    """A plan in which only a certain loss is worth 0; None if no entry is one.

    A loss is certain when no dice and no play of the rivals could avoid it.
    """
    space, card = advisor.space, state.card
    to_match = max(_least(state, rival) for rival in _rivals(state))
    after, gains = space.outcomes_of(space.state(card))
    allowed = gains >= 0
    alive = banked(card) + gains[allowed] + space.bounds(after[allowed])[1] >= to_match
    if alive.all():
        return None
    worths = np.full(len(gains), -np.inf)
    worths[allowed] = alive
    return _plan(advisor, card, worths)


def _least(state: YahtzeeState, card: Scorecard) -> int:
    return card.total + sum(state.design.possible_points(box)[0] for box in boxes_in(card.open))


def _rivals(state: YahtzeeState) -> list[Scorecard]:
    return [card for seat, card in enumerate(state.cards) if seat != state.to_move]


def _is_duel(state: YahtzeeState) -> bool:
    return len(state.cards) == 2 and all(0 < c.open.bit_count() <= _DUEL for c in state.cards)


def _plan(advisor: Advisor, card: Scorecard, worths: Values) -> TurnPlan:
    return TurnPlan(advisor.space, card.open, worths, tie=0, share=_ROUNDING)


def _worths(advisor: Advisor, card: Scorecard, payoff: Payoff) -> Values:
    """What each entry is worth, given what each final total is."""
    if in_endgame(card):
        return entry_payoffs([(advisor.space, card)], payoff)

    # What follows an entry has its own mean and bounds, and this card's spread less one turn's.
    space = advisor.space
    after, gains = space.outcomes_of(space.state(card))
    allowed = gains >= 0
    after, so_far = after[allowed], banked(card) + gains[allowed].astype(np.intp)
    least, most = (so_far + bound for bound in space.bounds(after))
    now = finals(advisor, card)
    spread = (now.totals - now.mean) * np.sqrt(1 - 1 / card.open.bit_count())
    totals = np.clip(np.add.outer(spread, so_far + advisor.table[after]), least, most).ravel()
    whole = totals.astype(np.intp)
    lower = payoff(whole)
    between = lower + (totals - whole) * (payoff(whole + 1) - lower)
    likely = now.chances @ between.reshape(len(spread), -1)
    worths = np.full(len(gains), -np.inf)
    worths[allowed] = likely + SLIM * (payoff(most) - likely)
    return worths


def _as_chance(worth: float) -> float:
    """Without the rounding that would leave a certainty just short of 1, or past it."""
    return 1.0 if worth > 1 - _ROUNDING else max(worth, 0.0) + 0.0
