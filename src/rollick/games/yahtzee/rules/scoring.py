"""What five dice score. Dice are sorted tuples, and a set of boxes has one bit for each."""

from itertools import combinations_with_replacement
from typing import Final

Dice = tuple[int, ...]

DICE: Final = 5
FACES: Final = (1, 2, 3, 4, 5, 6)
REROLLS: Final = 2

BOXES: Final[tuple[str, ...]] = (
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "three_of_a_kind",
    "four_of_a_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "yahtzee",
    "chance",
)
TITLES: Final[tuple[str, ...]] = tuple(
    [name.replace("_", " ").title().replace(" Of A ", " of a ") for name in BOXES]
)
THREE_OF_A_KIND: Final = 6  # the first lower box; the upper box of a face is that face - 1
FOUR_OF_A_KIND: Final = 7
FULL_HOUSE: Final = 8
SMALL_STRAIGHT: Final = 9
LARGE_STRAIGHT: Final = 10
YAHTZEE: Final = 11
CHANCE: Final = 12

ALL_BOXES: Final = 0b1111111_111111
UPPER_BOXES: Final = 0b0000000_111111
LOWER_BOXES: Final = 0b1111111_000000

FULL_HOUSE_POINTS: Final = 25
SMALL_STRAIGHT_POINTS: Final = 30
LARGE_STRAIGHT_POINTS: Final = 40
YAHTZEE_POINTS: Final = 50
UPPER_TARGET: Final = 63
UPPER_BONUS: Final = 35
YAHTZEE_BONUS: Final = 100

JOKERS: Final[tuple[str, ...]] = ("forced", "free", "none")

_POINTS: Final[dict[Dice, tuple[int, ...]]] = {}
_JOKER_POINTS: Final[dict[Dice, tuple[int, ...]]] = {}
_POSSIBLE: Final[dict[int, tuple[int, ...]]] = {}


def all_rolls() -> list[Dice]:
    """The 252 different rolls."""
    return list(combinations_with_replacement(FACES, DICE))


def boxes_in(boxes: int) -> list[int]:
    return [box for box in range(len(BOXES)) if boxes >> box & 1]


def is_upper(box: int) -> bool:
    return box < THREE_OF_A_KIND


def alike(dice: Dice) -> list[int]:
    """How many there are of each face that shows, most first: [3, 2] is a full house."""
    return sorted([dice.count(face) for face in set(dice)], reverse=True)


def longest_run(dice: Dice) -> Dice:
    """The most faces in a row; of equally long runs, the highest."""
    best: Dice = ()
    run: Dice = ()
    for face in FACES:
        run = (*run, face) if face in dice else ()
        if len(run) >= len(best):
            best = run
    return best


def points(dice: Dice) -> tuple[int, ...]:
    """What `dice` score in each box, jokers aside."""
    found = _POINTS.get(dice)
    if found is None:
        found = _POINTS[dice] = _work_out(dice, False)
    return found


def possible_points(box: int) -> tuple[int, ...]:
    """Everything that `box` can hold, in rising order. A joker adds nothing to these."""
    found = _POSSIBLE.get(box)
    if found is None:
        found = _POSSIBLE[box] = tuple(sorted({points(roll)[box] for roll in all_rolls()}))
    return found


def _work_out(dice: Dice, wild: bool) -> tuple[int, ...]:
    groups = alike(dice)
    run = len(longest_run(dice))
    total = sum(dice)
    return (
        *[face * dice.count(face) for face in FACES],
        total if groups[0] >= 3 else 0,
        total if groups[0] >= 4 else 0,
        FULL_HOUSE_POINTS if wild or groups == [3, 2] else 0,
        SMALL_STRAIGHT_POINTS if wild or run >= 4 else 0,
        LARGE_STRAIGHT_POINTS if wild or run == 5 else 0,
        YAHTZEE_POINTS if groups[0] == 5 else 0,
        total,
    )


def upper_bonus(upper: int) -> int:
    """The bonus for upper boxes that total `upper`."""
    return UPPER_BONUS if upper >= UPPER_TARGET else 0


def is_extra_yahtzee(dice: Dice, open_boxes: int) -> bool:
    """Five alike while the Yahtzee box is filled, with 50 or with 0."""
    return dice[0] == dice[4] and not open_boxes >> YAHTZEE & 1


class Scoring:
    """The rules that tables differ on: jokers, and the bonus for an extra Yahtzee."""

    __slots__ = ("joker", "yahtzee_bonus")

    def __init__(self, joker: str = "forced", yahtzee_bonus: bool = True) -> None:
        self.joker = joker
        self.yahtzee_bonus = yahtzee_bonus

    def is_joker(self, dice: Dice, open_boxes: int) -> bool:
        return is_extra_yahtzee(dice, open_boxes) and self.joker != "none"

    def allowed(self, dice: Dice, open_boxes: int) -> int:
        """The boxes that `dice` may go in."""
        if is_extra_yahtzee(dice, open_boxes) and self.joker == "forced":
            return open_boxes & (1 << (dice[0] - 1)) or open_boxes & LOWER_BOXES or open_boxes
        return open_boxes

    def points(self, dice: Dice, open_boxes: int) -> tuple[int, ...]:
        """What `dice` score in each box. A joker has full value once its upper box is filled."""
        if not self.is_joker(dice, open_boxes) or open_boxes >> (dice[0] - 1) & 1:
            return points(dice)
        found = _JOKER_POINTS.get(dice)
        if found is None:
            found = _JOKER_POINTS[dice] = _work_out(dice, True)
        return found

    def bonus(self, dice: Dice, yahtzee_box: int) -> int:
        """What `dice` earn on top of their box, given what the Yahtzee box holds."""
        earned = dice[0] == dice[4] and yahtzee_box == YAHTZEE_POINTS and self.yahtzee_bonus
        return YAHTZEE_BONUS if earned else 0
