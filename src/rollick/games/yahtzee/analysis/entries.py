"""Every way to end a turn: an entry is a box, and points to write in it."""

from functools import cached_property, lru_cache
from itertools import product

import numpy as np

from rollick.games.yahtzee.analysis.lattice import Indices, Values, lattice
from rollick.games.yahtzee.rules.card import OPEN
from rollick.games.yahtzee.rules.design import FACES, CardDesign
from rollick.games.yahtzee.rules.scoring import YAHTZEE, Scoring

BARRED = -1e9  # the worth of an entry that may not be used; finite, so arithmetic stays quiet


class Entries:
    """The plain entries come first.

    Where five alike score differently from card to card, each face then has its own entry for
    each box, which is a plain one with `extras` on top.
    """

    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        design = scoring.design
        self.lattice = lattice(design.dice)
        boxes, rolls = range(len(design.boxes)), self.lattice.rolls
        self.plain = [(box, gained) for box in boxes for gained in design.possible_points(box)]
        numbers = {entry: number for number, entry in enumerate(self.plain)}
        lines = [[numbers[entry] for entry in enumerate(design.points(roll))] for roll in rolls]
        self.of_roll = np.array(lines).T.copy()  # by box, then roll
        self.scores = np.array([design.points(roll) for roll in rolls]).T.copy()  # likewise

        varies = scoring.joker != "none" or scoring.yahtzee_bonus
        self.five_alike = [(face,) * design.dice for face in FACES] if varies else []
        base = list(range(len(self.plain)))
        for roll in map(rolls.index, self.five_alike):
            self.of_roll[:, roll] = range(len(base), len(base) + len(boxes))
            base += lines[roll]
        self.base = np.array(base)  # the plain entry that each rests on
        self.boxes, self.points = np.array(self.plain)[self.base].T
        self.bonuses = np.zeros(len(base), np.intp)  # on a card that earns extras
        for dice in self.five_alike:
            self.bonuses[self.of_roll[:, rolls.index(dice)]] = scoring.bonus(dice, True)

    def __len__(self) -> int:
        return len(self.base)

    def unlocks_extras(self, box: int, points: int) -> bool:
        held = [points if each == box else OPEN for each in range(len(self.of_roll))]
        return self.scoring.earns_extras(held)

    @cached_property
    def most_from_extras(self) -> Indices:
        """How far an extra Yahtzee and its bonus can beat each box's best plain entry."""
        scoring = self.scoring
        lines = [np.add(scoring.points(d, 0), scoring.bonus(d, True)) for d in self.five_alike]
        more = np.max(lines, axis=0) - self.scores.max(axis=1)
        more[YAHTZEE] = 0
        return np.asarray(more)

    def extras(self, open_boxes: Indices, earns_extras: Indices) -> Values:
        """What each entry of five alike (down) adds to its plain one on each card, or BARRED."""
        added, case_of = self._cases
        return added.take(case_of[earns_extras, open_boxes], axis=1)

    @cached_property
    def _cases(self) -> tuple[Values, Indices]:
        """What is added to each entry (down) in each case; and the case by extras and card."""
        scoring, design = self.scoring, self.scoring.design
        # A joker treats these boxes alike, so a card with all of them open stands for any with one.
        lower = design.all_boxes ^ design.upper_boxes ^ 1 << YAHTZEE
        every = np.arange(design.all_boxes + 1)
        cards, case_of = np.unique(np.where(every & lower, every | lower, every), False, True)
        throws = list(product(cards.tolist(), self.five_alike))
        points = np.array([scoring.points(dice, card) for card, dice in throws])
        barred = np.array([[card ^ scoring.allowed(dice, card)] for card, dice in throws])
        points = np.where(barred >> np.arange(len(design.boxes)) & 1, BARRED, points)
        own = slice(len(self.plain), None)
        added = points.reshape(len(cards), -1) - self.points[own]
        cases = np.concatenate([added, added + self.bonuses[own]])
        return cases.T.copy(), np.array([case_of, case_of + len(cards)])


def entries_for(scoring: Scoring) -> Entries:
    """The same object for the same rules, so it also serves as their key."""
    return _entries(scoring.joker, scoring.yahtzee_bonus, scoring.design)


@lru_cache(maxsize=16)
def _entries(joker: str, yahtzee_bonus: bool, design: CardDesign) -> Entries:
    return Entries(Scoring(joker, yahtzee_bonus, design))
