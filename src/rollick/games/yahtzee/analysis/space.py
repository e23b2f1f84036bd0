"""The states between turns, numbered as the rows and columns of a solved table.

All that a card means for the future is its open boxes, its upper total, and whether an extra
Yahtzee would earn a bonus. The upper section picks the row and the lower section the column.
"""

from functools import cache

from rollick.games.yahtzee.rules.card import OPEN
from rollick.games.yahtzee.rules.scoring import (
    DICE,
    FACES,
    LOWER_BOXES,
    UPPER_BOXES,
    UPPER_TARGET,
    YAHTZEE,
    YAHTZEE_POINTS,
    Scoring,
    boxes_in,
    possible_points,
)

Section = tuple[int, int]  # its open boxes, and the upper total or what the Yahtzee box holds


class Space:
    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self._fifty = YAHTZEE_POINTS if scoring.bonus((FACES[0],) * DICE, YAHTZEE_POINTS) else 0
        self.uppers = _uppers()
        self.lowers = [
            (open_boxes, held)
            for open_boxes in range(0, LOWER_BOXES + 1, UPPER_BOXES + 1)
            for held in ([OPEN] if open_boxes >> YAHTZEE & 1 else sorted({0, self._fifty}))
        ]
        self._rows = {section: row for row, section in enumerate(self.uppers)}
        self._columns = {section: column for column, section in enumerate(self.lowers)}

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.uppers), len(self.lowers)

    def row(self, open_boxes: int, upper: int) -> int:
        open_boxes &= UPPER_BOXES
        return self._rows[open_boxes, _telling_total(open_boxes, upper)]

    def column(self, open_boxes: int, yahtzee_box: int) -> int:
        return self._columns[open_boxes & LOWER_BOXES, min(yahtzee_box, self._fifty)]

    def row_after(self, row: int, box: int, points: int) -> int:
        """The row once the open upper `box` is filled with `points`."""
        open_boxes, upper = self.uppers[row]
        return self.row(open_boxes ^ 1 << box, upper + points)

    def column_after(self, column: int, box: int, points: int) -> int:
        """The column once the open lower `box` is filled with `points`."""
        open_boxes, held = self.lowers[column]
        return self.column(open_boxes ^ 1 << box, points if box == YAHTZEE else held)


def _telling_total(open_boxes: int, upper: int) -> int:
    """Totals that have earned the bonus are all alike, and so are those that never can."""
    return min(upper, UPPER_TARGET) if upper + _most(open_boxes) >= UPPER_TARGET else 0


@cache
def _most(open_boxes: int) -> int:
    return sum(possible_points(box)[-1] for box in boxes_in(open_boxes))


@cache
def _uppers() -> list[Section]:
    """Every upper section that a game can reach."""
    totals = {UPPER_BOXES: {0}}
    for open_boxes in reversed(range(UPPER_BOXES)):
        box = boxes_in(UPPER_BOXES ^ open_boxes)[0]
        before = totals[open_boxes | 1 << box]
        totals[open_boxes] = {total + points for total in before for points in possible_points(box)}
    return sorted(
        {(boxes, _telling_total(boxes, total)) for boxes in totals for total in totals[boxes]}
    )
