"""What `steady` knows of a card at a glance: the kinds of box on it, and what each is worth."""

from functools import lru_cache
from typing import Final

from rollick.games.yahtzee.rules.design import FACES, CardDesign, Dice, chance
from rollick.games.yahtzee.rules.scoring import boxes_in

# Roughly what each of the official card's boxes is worth while it stays open.
_OFFICIAL_PAR: Final[tuple[float, ...]] = (2, 4.5, 7, 9.5, 12, 14.5, 17, 11, 16, 24, 25, 15, 22)
# On another card a box is worth its best of this many plain throws for each reroll.
_THROWS: Final = 4
# A bonus is rich if it pays this much for each point that it asks. The official one pays 0.56.
_RICH: Final = 0.7


class Habits:
    """Each set of boxes has one bit for each."""

    def __init__(self, design: CardDesign) -> None:
        self.design = design
        self.official = design.official
        self.bonus_at = design.bonus_at if design.bonus_points else 0
        self.rich_bonus = design.bonus_points > _RICH * design.bonus_at
        # What a point above or below a face's share does for the hope of the upper bonus.
        self.bonus_weight = 2.0 if self.rich_bonus else 1.0
        boxes = list(enumerate(design.boxes))
        self.face_of = [box.face for box in design.boxes]
        self.by_face = [sum(1 << n for n, b in boxes if b.face == f) for f in (0, *FACES)]
        self.runs = sum(1 << n for n, box in boxes if box.run)
        self.shortest_run = min([box.run for box in design.boxes if box.run], default=0)
        self.patterns = sum(1 << n for n, box in boxes if box.faces)
        self.sets = sum(1 << n for n, box in boxes if box.alike)
        self.houses = sum(1 << n for n, box in boxes if len(box.alike) > 1)
        self.sums = sum(1 << n for n, b in boxes if b.alike and not isinstance(b.points, int))
        lower = design.all_boxes ^ design.upper_boxes
        self.chances = lower & ~(self.runs | self.patterns | self.sets)
        # So many of each face keep the upper bonus within reach.
        self.each = design.bonus_at / (sum(self.face_of) or 1)
        self.par = _OFFICIAL_PAR if design.official else tuple([self._par(n) for n, _ in boxes])

    def liking(self, face: int) -> int:
        """The boxes that want all the dice to show `face`."""
        return self.by_face[face] | self.sets & ~self.houses

    def house(self, dice: Dice, open_boxes: int) -> Dice:
        """The most dice that fill an open box of several groups."""
        scores, best = self.design.points(dice), list[int]()
        for box in boxes_in(open_boxes & self.houses):
            if scores[box]:
                best = max(best, sorted(self.design.boxes[box].matched(dice)), key=len)
        return tuple(best)

    def _par(self, box: int) -> float:
        design = self.design
        chances = dict.fromkeys(design.possible_points(box), 0.0)
        for roll in design.all_rolls():
            chances[design.points(roll)[box]] += chance(roll)
        throws = 1 + design.rerolls * _THROWS
        par = below = 0.0
        for points, share in chances.items():
            par += points * ((below + share) ** throws - below**throws)
            below += share
        return par


@lru_cache(maxsize=16)
def habits_for(design: CardDesign) -> Habits:
    return Habits(design)
