"""What each move is worth under optimal solitaire play, read from a solved table."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from rollick.core.state import Move
from rollick.games.yahtzee.analysis.lattice import FIRST_ROLL, HOLDS, INDEX, LEVELS, ROLLS, chance
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.moves import ROLL, Keep, Score
from rollick.games.yahtzee.rules.scoring import (
    BOXES,
    DICE,
    FACES,
    REROLLS,
    YAHTZEE,
    Scoring,
    boxes_in,
    is_upper,
    points,
    possible_points,
    upper_bonus,
)
from rollick.games.yahtzee.rules.state import YahtzeeState

Values = NDArray[np.float64]

_TIE = 1e-10  # moves this close differ only by rounding


@dataclass(frozen=True)
class RankedMove:
    move: Move
    expected: float  # points still to come, this turn included
    loss: float  # how many fewer than after the best move


@dataclass(frozen=True)
class BoxChance:
    """A box that the turn may end by scoring in."""

    box: int
    chance: float
    mean_points: float  # when it does


class Advisor:
    """The perfect solitaire player. It maximises its own mean score, and ignores other cards."""

    def __init__(self, scoring: Scoring, table: Values) -> None:
        self.scoring = scoring
        self._space = Space(scoring)
        self._table = table.reshape(self._space.shape)
        self._plan = lru_cache(maxsize=64)(self._make_plan)

    @property
    def mean(self) -> float:
        """The expected score of a whole game."""
        return self._between_turns(Scorecard())

    def value(self, state: YahtzeeState, seat: int | None = None) -> float:
        """The points still to come for `seat`, by default the seat to move, at any moment.

        Added to its score, that is its expected final score. A move lowers the sum by its
        `loss`, and a draw changes it by luck.
        """
        if state.over:
            return 0.0
        if seat not in (None, state.to_move) or not state.dice:
            return self._between_turns(state.cards[state.to_move if seat is None else seat])
        if state.need is not None:
            return float(self._plan_for(state).holds[state.rerolls][INDEX[state.kept]])
        return self.options(state)[0].expected

    def options(self, state: YahtzeeState) -> list[RankedMove]:
        """Every legal move, best first. Among equals, scoring comes before rerolling."""
        moves = state.moves()
        if not moves or not state.dice:
            return [RankedMove(move, self.value(state), 0.0) for move in moves]
        ranked = self._ranked(state, moves)
        return [RankedMove(move, worth, ranked[0][1] - worth) for move, worth in ranked]

    def best(self, state: YahtzeeState) -> Move:
        return self._ranked(state, state.moves())[0][0] if state.dice else ROLL

    def aims(self, state: YahtzeeState, move: Move | None = None) -> list[BoxChance]:
        """Where the turn scores after `move` (by default the best) and best play, likeliest first.

        The chances leave out turns that end in a zero, so they may add up to less than 1.
        """
        move = move or self.best(state)
        plan = self._plan_for(state)
        if isinstance(move, Score):
            gained = self.scoring.points(state.dice, state.card.open)[move.box]
            return [BoxChance(move.box, 1.0, gained)] if gained else []
        throws = _throws()
        held = np.zeros(len(HOLDS))
        held[INDEX[move.dice if isinstance(move, Keep) else ()]] = 1
        ends = np.zeros(len(ROLLS))
        for rerolls in reversed(range(state.rerolls if state.dice else REROLLS + 1)):
            rolled = throws.spread(held)
            held[:] = 0
            for roll in np.flatnonzero(rolled):
                hold = plan.best_hold(int(roll), rerolls)
                if hold is None:
                    ends[roll] += rolled[roll]
                else:
                    held[hold] += rolled[roll]
        return plan.aims(ends)

    def _ranked(self, state: YahtzeeState, moves: list[Move]) -> list[tuple[Move, float]]:
        plan = self._plan_for(state)
        boxes = plan.boxes[:, INDEX[state.dice] - FIRST_ROLL].tolist()
        holds = plan.holds[state.rerolls]
        worths: list[tuple[Move, float]]
        worths = [(move, boxes[move.box]) for move in moves if isinstance(move, Score)]
        worths += [(m, holds.item(INDEX[m.dice])) for m in reversed(moves) if isinstance(m, Keep)]
        most = max(worth for _, worth in worths)
        levelled = [(move, most if worth > most - _TIE else worth) for move, worth in worths]
        return sorted(levelled, key=lambda pair: -pair[1])

    def _between_turns(self, card: Scorecard) -> float:
        row = self._space.row(card.open, card.upper)
        column = self._space.column(card.open, card.boxes[YAHTZEE])
        return float(self._table[row, column]) - card.upper_bonus

    def _plan_for(self, state: YahtzeeState) -> "_Plan":
        card = state.card
        return self._plan(card.open, card.upper, card.boxes[YAHTZEE])

    def _make_plan(self, open_boxes: int, upper: int, yahtzee_box: int) -> "_Plan":
        space, scoring = self._space, self.scoring
        row, column = space.row(open_boxes, upper), space.column(open_boxes, yahtzee_box)
        scores = _throws().points.copy()
        worths = np.zeros(scores.shape)
        for face in FACES:
            dice = (face,) * DICE
            roll = INDEX[dice] - FIRST_ROLL
            scores[:, roll] = scoring.points(dice, open_boxes)
            worths[:, roll] = scoring.bonus(dice, yahtzee_box)
            worths[boxes_in(open_boxes ^ scoring.allowed(dice, open_boxes)), roll] = -np.inf
        worths += scores - upper_bonus(upper)
        worths[boxes_in(~open_boxes)] = -np.inf
        for box in boxes_in(open_boxes):
            entries = possible_points(box)
            after = np.zeros(entries[-1] + 1)
            for gained in entries:
                after[gained] = (
                    self._table[space.row_after(row, box, gained), column]
                    if is_upper(box)
                    else self._table[row, space.column_after(column, box, gained)]
                )
            worths[box] += after[scores[box]]
        return _Plan(scores, worths)


class _Plan:
    """One turn from one card: what every box and every hold is worth."""

    def __init__(self, scores: NDArray[np.intp], boxes: Values) -> None:
        self.scores = scores  # both by box, then roll
        self.boxes = boxes
        self.stop = boxes.max(axis=0)
        throws = _throws()
        last = throws.means(self.stop)
        # By the rerolls in hand when the dice are held. With none, there is nothing to hold for.
        self.holds = (np.empty(0), last, throws.means(throws.best(last)))

    def best_hold(self, roll: int, rerolls: int) -> int | None:
        """The hold to reroll from, or None if it is best to score."""
        if not rerolls:
            return None
        choices = _throws().holds_in(roll)[-2::-1]  # as moves are ranked: most dice first
        worths = self.holds[rerolls][choices]
        enough = worths.max() - _TIE
        return None if self.stop[roll] > enough else int(choices[np.argmax(worths > enough)])

    def aims(self, ends: Values) -> list[BoxChance]:
        """The boxes that last rolls with these chances score in."""
        chosen = np.argmax(self.boxes > self.stop - _TIE, axis=0)
        gained = self.scores[chosen, np.arange(len(ROLLS))]
        chances = np.bincount(chosen, ends * (gained > 0), len(BOXES)).tolist()
        sums = np.bincount(chosen, ends * gained, len(BOXES)).tolist()
        aims = [
            BoxChance(box, share, sums[box] / share) for box, share in enumerate(chances) if share
        ]
        return sorted(aims, key=lambda aim: -aim.chance)


class _Throws:
    """Each hold paired with each roll that it can become, and so be kept from."""

    def __init__(self) -> None:
        odds = {thrown: chance(thrown) for thrown in HOLDS}
        pairs = sorted(
            (INDEX[tuple(sorted(hold + thrown))] - FIRST_ROLL, index, odds[thrown])
            for index, hold in enumerate(HOLDS)
            for thrown in LEVELS[DICE - len(hold)]
        )
        self.rolls, self.holds, self.chances = map(np.array, zip(*pairs, strict=True))
        self.starts = np.searchsorted(self.rolls, np.arange(len(ROLLS) + 1))
        self.points = np.array([points(roll) for roll in ROLLS]).T.copy()

    def means(self, rolls: Values) -> Values:
        """Each hold's value, given each roll's."""
        return np.asarray(np.bincount(self.holds, rolls[self.rolls] * self.chances), np.float64)

    def best(self, holds: Values) -> Values:
        """Each roll's value, given each hold's."""
        return np.maximum.reduceat(holds[self.holds], self.starts[:-1])

    def spread(self, held: Values) -> Values:
        """Each roll's chance, given each hold's."""
        return np.asarray(np.bincount(self.rolls, held[self.holds] * self.chances), np.float64)

    def holds_in(self, roll: int) -> NDArray[np.intp]:
        """Fewest dice first, and so the roll itself last."""
        return self.holds[self.starts[roll] : self.starts[roll + 1]]


@cache
def _throws() -> _Throws:
    return _Throws()
