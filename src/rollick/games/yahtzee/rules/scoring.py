"""The official card, and what dice score in a game: a card's design, with its jokers."""

from typing import Any, Final

from rollick.games.yahtzee.rules.design import FACES, SUM, Box, CardDesign, Dice, as_title
from rollick.games.yahtzee.rules.moves import Score, scores_for

FULL_HOUSE_POINTS: Final = 25
LARGE_STRAIGHT_POINTS: Final = 40
YAHTZEE_POINTS: Final = 50
YAHTZEE_BONUS: Final = 100

JOKERS: Final[tuple[str, ...]] = ("forced", "free", "none")


def _box(key: str, **terms: Any) -> Box:
    return Box(key, as_title(key), **terms)


OFFICIAL: Final = CardDesign(
    name="Yahtzee",
    boxes=(
        _box("ones", face=1),
        _box("twos", face=2),
        _box("threes", face=3),
        _box("fours", face=4),
        _box("fives", face=5),
        _box("sixes", face=6),
        _box("three_of_a_kind", alike=(3,), points=SUM),
        _box("four_of_a_kind", alike=(4,), points=SUM),
        _box("full_house", alike=(3, 2), points=FULL_HOUSE_POINTS),
        _box("small_straight", run=4, points=30),
        _box("large_straight", run=5, points=LARGE_STRAIGHT_POINTS),
        _box("yahtzee", alike=(5,), points=YAHTZEE_POINTS),
        _box("chance", points=SUM),
    ),
    bonus_at=63,
    bonus_points=35,
    official=True,
)

# The official card's, for its jokers and for the duel.
DICE: Final[int] = OFFICIAL.dice
BOXES: Final[tuple[str, ...]] = OFFICIAL.keys
TITLES: Final[tuple[str, ...]] = OFFICIAL.titles
FOUR_OF_A_KIND: Final[int] = BOXES.index("four_of_a_kind")
FULL_HOUSE: Final[int] = BOXES.index("full_house")
LARGE_STRAIGHT: Final[int] = BOXES.index("large_straight")
YAHTZEE: Final[int] = BOXES.index("yahtzee")
_LOWER_BOXES: Final[int] = OFFICIAL.all_boxes ^ OFFICIAL.upper_boxes

_JOKER_POINTS: Final[dict[Dice, tuple[int, ...]]] = {
    dice: tuple([box.score(dice, wild=True) for box in OFFICIAL.boxes])
    for dice in [(face,) * DICE for face in FACES]
}


def boxes_in(boxes: int) -> list[int]:
    return [box for box in range(boxes.bit_length()) if boxes >> box & 1]


class Scoring:
    """A design, and the rules that tables differ on: jokers, and the bonus for an extra Yahtzee.

    Only the official card has those two.
    """

    __slots__ = ("_scored", "design", "joker", "scores", "yahtzee_bonus")

    def __init__(
        self,
        joker: str = "forced",
        yahtzee_bonus: bool = True,
        design: CardDesign = OFFICIAL,
        scores: tuple[Score, ...] = (),
    ) -> None:
        self.design = design
        self.joker = joker if design.official else "none"
        self.yahtzee_bonus = yahtzee_bonus and design.official
        self.scores = scores or scores_for(design.keys)  # the move for each box
        self._scored = design.scored

    def copy(self) -> "Scoring":
        return Scoring(self.joker, self.yahtzee_bonus, self.design, self.scores)

    def is_joker(self, dice: Dice, open_boxes: int) -> bool:
        """Five alike while the Yahtzee box is filled, with 50 or with 0."""
        return dice[0] == dice[-1] and self.joker != "none" and not open_boxes >> YAHTZEE & 1

    def allowed(self, dice: Dice, open_boxes: int) -> int:
        """The boxes that `dice` may go in."""
        if self.is_joker(dice, open_boxes) and self.joker == "forced":
            return open_boxes & (1 << (dice[0] - 1)) or open_boxes & _LOWER_BOXES or open_boxes
        return open_boxes

    def points(self, dice: Dice, open_boxes: int) -> tuple[int, ...]:
        """What `dice` score in each box. A joker has full value once its upper box is filled."""
        if self.is_joker(dice, open_boxes) and not open_boxes >> (dice[0] - 1) & 1:
            return _JOKER_POINTS[dice]
        return self._scored.get(dice) or self.design.points(dice)

    def earns_extras(self, boxes: list[int]) -> bool:
        """Whether five alike earn a bonus on a card whose boxes hold these points."""
        return self.yahtzee_bonus and boxes[YAHTZEE] == YAHTZEE_POINTS

    def bonus(self, dice: Dice, earns_extras: bool) -> int:
        """What `dice` earn on top of their box."""
        return YAHTZEE_BONUS if earns_extras and dice[0] == dice[-1] else 0
