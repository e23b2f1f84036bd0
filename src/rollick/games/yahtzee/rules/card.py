"""One player's scorecard."""

from typing import Any, Final

from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.scoring import YAHTZEE_BONUS, boxes_in

OPEN: Final = -1


class Scorecard:
    __slots__ = ("boxes", "design", "extra_yahtzees", "lower", "open", "upper")

    def __init__(self, design: CardDesign) -> None:
        self.design = design
        self.boxes = [OPEN] * len(design.boxes)  # the points in each
        self.open: int = design.all_boxes
        self.upper = 0  # both totals are without bonuses
        self.lower = 0
        self.extra_yahtzees = 0  # those that earned the bonus

    @property
    def filled(self) -> int:
        """How many boxes are filled."""
        return len(self.boxes) - self.boxes.count(OPEN)

    @property
    def upper_bonus(self) -> int:
        return self.design.upper_bonus(self.upper)

    @property
    def yahtzee_bonus(self) -> int:
        return self.extra_yahtzees * YAHTZEE_BONUS

    @property
    def total(self) -> int:
        return self.upper + self.lower + self.upper_bonus + self.yahtzee_bonus

    def fill(self, box: int, points: int) -> None:
        self.boxes[box] = points
        self.open &= ~(1 << box)
        if self.design.upper_boxes >> box & 1:
            self.upper += points
        else:
            self.lower += points

    def copy(self) -> "Scorecard":
        twin = Scorecard(self.design)
        twin.boxes = self.boxes.copy()
        twin.open = self.open
        twin.upper = self.upper
        twin.lower = self.lower
        twin.extra_yahtzees = self.extra_yahtzees
        return twin

    def view(self) -> dict[str, Any]:
        filled = boxes_in(self.design.all_boxes ^ self.open)
        return {
            "boxes": {self.design.keys[box]: self.boxes[box] for box in filled},
            "upper_total": self.upper,
            "upper_bonus": self.upper_bonus,
            "extra_yahtzees": self.extra_yahtzees,
            "yahtzee_bonus": self.yahtzee_bonus,
            "total": self.total,
        }
