"""One turn from one card: what every box and every hold is worth, whatever the goal."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from rollick.core.state import Move
from rollick.games.yahtzee.analysis.lattice import Indices, Values, lattice
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.rules.design import chance
from rollick.games.yahtzee.rules.moves import Keep, Score
from rollick.games.yahtzee.rules.scoring import boxes_in
from rollick.games.yahtzee.rules.state import YahtzeeState


@dataclass(frozen=True)
class BoxChance:
    """A box that the turn may end by scoring in."""

    box: int
    chance: float
    mean_points: float  # when it does


class TurnPlan:
    def __init__(
        self, space: Space, open_boxes: int, worths: Values, tie: float, share: float = 0.0
    ) -> None:
        """`worths` are the entries', and -inf where one may not be used.

        Moves differ only by rounding if they are within `tie`, plus that `share` of the better.
        """
        self._entries = entries = space.entries
        self._open = open_boxes
        self._tie, self._share = tie, share
        self._throws = throws = _throws(space.design.dice)
        self._boxes = worths[entries.of_roll[space.stand_in]]  # by box, then roll
        self._boxes[boxes_in(space.design.all_boxes ^ open_boxes)] = -np.inf
        self._stop = rolls = self._boxes.max(axis=0)
        # By the rerolls in hand when the dice are held. With none, there is nothing to hold for.
        self._holds = [np.empty(0)]
        for _ in range(space.design.rerolls):
            self._holds.append(throws.means(rolls))
            rolls = throws.best(self._holds[-1])
        self._opening = float((rolls * entries.lattice.chances).sum())

    def value(self, state: YahtzeeState) -> float:
        """At any moment of the turn, even while dice are rolling."""
        if not state.dice:
            return self._opening
        if state.need is not None:
            return float(self._holds[state.rerolls][self._entries.lattice.index[state.kept]])
        return self.ranked(state)[0][1]

    def ranked(self, state: YahtzeeState) -> list[tuple[Move, float]]:
        """Every legal move, best first. Among equals, scoring comes before rerolling."""
        moves, dice = state.moves(), self._entries.lattice
        if not moves or not state.dice:
            return [(move, self._opening) for move in moves]
        boxes = self._boxes[:, dice.index[state.dice] - dice.first_roll].tolist()
        holds, index = self._holds[state.rerolls], dice.index
        worths: list[tuple[Move, float]]
        worths = [(move, boxes[move.box]) for move in moves if isinstance(move, Score)]
        worths += [(m, holds.item(index[m.dice])) for m in reversed(moves) if isinstance(m, Keep)]
        most = max(worth for _, worth in worths)
        enough = most - self._tie - self._share * most
        levelled = [(move, most if worth >= enough else worth) for move, worth in worths]
        return sorted(levelled, key=lambda pair: -pair[1])

    def aims(self, state: YahtzeeState, move: Move) -> list[BoxChance]:
        """Where the turn scores after `move` and best play, likeliest first.

        The chances leave out turns that end in a zero, so they may add up to less than 1.
        """
        if isinstance(move, Score):
            gained = state.scoring.points(state.dice, self._open)[move.box]
            return [BoxChance(move.box, 1.0, gained)] if gained else []
        dice = self._entries.lattice
        held = np.zeros(len(dice.holds))
        held[dice.index[move.dice if isinstance(move, Keep) else ()]] = 1
        ends = np.zeros(len(dice.rolls))
        for rerolls in reversed(range(state.rerolls if state.dice else state.design.rolls)):
            rolled = self._throws.spread(held)
            held[:] = 0
            for roll in np.flatnonzero(rolled):
                hold = self._best_hold(int(roll), rerolls)
                if hold is None:
                    ends[roll] += rolled[roll]
                else:
                    held[hold] += rolled[roll]
        return self._boxes_of(ends)

    def _best_hold(self, roll: int, rerolls: int) -> int | None:
        """The hold to reroll from, or None if it is best to score."""
        if not rerolls:
            return None
        choices = self._throws.holds_in(roll)[-2::-1]  # as moves are ranked: most dice first
        worths = self._holds[rerolls][choices]
        enough = worths.max() * (1 - self._share) - self._tie
        return None if self._stop[roll] >= enough else int(choices[np.argmax(worths >= enough)])

    def _boxes_of(self, ends: Values) -> list[BoxChance]:
        """The boxes that last rolls with these chances score in."""
        chosen = np.argmax(self._boxes >= self._stop * (1 - self._share) - self._tie, axis=0)
        scoring, rolls = self._entries.scoring, self._entries.lattice.rolls
        gained = np.array(
            [scoring.points(roll, self._open)[box] for roll, box in zip(rolls, chosen, strict=True)]
        )
        chances = np.bincount(chosen, ends * (gained > 0)).tolist()
        sums = np.bincount(chosen, ends * gained).tolist()
        aims = [
            BoxChance(box, share, sums[box] / share) for box, share in enumerate(chances) if share
        ]
        return sorted(aims, key=lambda aim: -aim.chance)


class _Throws:
    """Each hold paired with each roll that it can become, and so be kept from."""

    def __init__(self, count: int) -> None:
        dice = lattice(count)
        odds = {thrown: chance(thrown) for thrown in dice.holds}
        pairs = sorted(
            (dice.index[tuple(sorted(hold + thrown))] - dice.first_roll, rank, odds[thrown])
            for rank, hold in zip(dice.rank.tolist(), dice.holds, strict=True)
            for thrown in dice.levels[count - len(hold)]
        )
        self.rolls, ranks, self.chances = map(np.array, zip(*pairs, strict=True))
        self.holds: Indices = dice.by_rank[ranks]
        self.starts = np.searchsorted(self.rolls, np.arange(len(dice.rolls) + 1))

    def means(self, rolls: Values) -> Values:
        """Each hold's value, given each roll's."""
        return np.asarray(np.bincount(self.holds, rolls[self.rolls] * self.chances), np.float64)

    def best(self, holds: Values) -> Values:
        """Each roll's value, given each hold's."""
        return np.maximum.reduceat(holds[self.holds], self.starts[:-1])

    def spread(self, held: Values) -> Values:
        """Each roll's chance, given each hold's."""
        return np.asarray(np.bincount(self.rolls, held[self.holds] * self.chances), np.float64)

    def holds_in(self, roll: int) -> Indices:
        """Fewest dice first, and so the roll itself last."""
        return self.holds[self.starts[roll] : self.starts[roll + 1]]


@cache
def _throws(count: int) -> _Throws:
    return _Throws(count)
