"""What each move is worth under optimal solitaire play, read from a solved table."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rollick.core.state import Move
from rollick.games.yahtzee.analysis.lattice import Values
from rollick.games.yahtzee.analysis.plan import BoxChance, TurnPlan
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.moves import ROLL
from rollick.games.yahtzee.rules.state import YahtzeeState

_TIE = 1e-10  # moves this close differ only by rounding, on a card whose mean is in the hundreds


@dataclass(frozen=True)
class RankedMove:
    move: Move
    expected: float  # points still to come, this turn included
    loss: float  # how many fewer than after the best move


class Advisor:
    """The perfect solitaire player. It maximises its own mean score, and ignores other cards."""

    def __init__(self, space: Space, table: Values) -> None:
        self.scoring = space.scoring
        self.space = space
        self.table = table
        self._plan = lru_cache(maxsize=64)(self._make_plan)

    @property
    def mean(self) -> float:
        """The expected score of a whole game, or of its rest if the space starts later."""
        return float(self.table[self.space.start])

    def value(self, state: YahtzeeState, seat: int | None = None) -> float:
        """The points still to come for `seat`, by default the seat to move, at any moment.

        Added to its score, that is its expected final score. A move lowers the sum by its
        `loss`, and a draw changes it by luck.
        """
        if state.over:
            return 0.0
        if seat not in (None, state.to_move) or not state.dice:
            return self.to_come(state.cards[state.to_move if seat is None else seat])
        return self._plan_for(state.card).value(state)

    def to_come(self, card: Scorecard) -> float:
        """The points still to come on a card between turns."""
        return float(self.table[self.space.state(card)]) - card.upper_bonus

    def options(self, state: YahtzeeState) -> list[RankedMove]:
        """Every legal move, best first. Among equals, scoring comes before rerolling."""
        if not state.dice:
            return [RankedMove(move, self.value(state), 0.0) for move in state.moves()]
        ranked = self._plan_for(state.card).ranked(state)
        return [RankedMove(move, worth, ranked[0][1] - worth) for move, worth in ranked]

    def best(self, state: YahtzeeState) -> Move:
        return self._plan_for(state.card).ranked(state)[0][0] if state.dice else ROLL

    def aims(self, state: YahtzeeState, move: Move | None = None) -> list[BoxChance]:
        """Where the turn scores after `move` (by default the best) and best play, likeliest first.

        The chances leave out turns that end in a zero, so they may add up to less than 1.
        """
        return self._plan_for(state.card).aims(state, move or self.best(state))

    def _plan_for(self, card: Scorecard) -> TurnPlan:
        return self._plan(card.open, card.upper, self.scoring.earns_extras(card.boxes))

    def _make_plan(self, open_boxes: int, upper: int, earns_extras: bool) -> TurnPlan:
        after, gains = self.space.outcomes_of(self.space.state_of(open_boxes, upper, earns_extras))
        worths = gains + self.table[after] - self.space.design.upper_bonus(upper)
        tie = _TIE * max(1, self.mean / 1000)
        return TurnPlan(self.space, open_boxes, np.where(gains < 0, -np.inf, worths), tie)
