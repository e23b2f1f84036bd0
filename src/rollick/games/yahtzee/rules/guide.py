"""How to play Yahtzee and the duel, and what each box is for."""

from dataclasses import dataclass

from rollick.core.guide import Entry, Guide, Section, section
from rollick.core.text import counted
from rollick.games.yahtzee.rules import scoring
from rollick.games.yahtzee.rules.duel import COMBINATIONS
from rollick.games.yahtzee.rules.scoring import (
    BOXES,
    CHANCE,
    DICE,
    FACES,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    REROLLS,
    SMALL_STRAIGHT,
    THREE_OF_A_KIND,
    TITLES,
    YAHTZEE,
    Dice,
    Scoring,
)


@dataclass(frozen=True)
class BoxHelp:
    title: str
    help: str  # short enough to go under the title on a phone
    text: str
    dice: Dice  # an example

    @property
    def entry(self) -> Entry:
        return Entry(self.title, self.text, self.dice)


# Each lower box's short help, what it takes, and an example.
_LOWER: dict[int, tuple[str, str, Dice]] = {
    THREE_OF_A_KIND: ("3 alike: add all dice", "at least three dice alike", (4, 4, 4, 2, 6)),
    FOUR_OF_A_KIND: ("4 alike: add all dice", "at least four dice alike", (5, 5, 5, 5, 2)),
    FULL_HOUSE: ("3 alike and 2 alike", "three of one number and two of another", (3, 3, 3, 5, 5)),
    SMALL_STRAIGHT: ("4 numbers in a row", "four numbers in a row", (1, 2, 3, 4, 6)),
    LARGE_STRAIGHT: ("5 numbers in a row", "five numbers in a row", (2, 3, 4, 5, 6)),
    YAHTZEE: ("All 5 alike", "all five dice alike", (6, 6, 6, 6, 6)),
    CHANCE: ("Anything: add all dice", "any dice at all", (1, 3, 4, 6, 6)),
}


def box_help(box: int) -> BoxHelp:
    if not scoring.is_upper(box):
        return _lower_help(box, *_LOWER[box])
    face = FACES[box]
    dice = (face, face, face, *[other for other in FACES if other != face][1::3])
    text = f"Add up only the dice that show {face}. Three of them score {_points(box, dice)}."
    return BoxHelp(TITLES[box], f"Add up the {face}s", text, dice)


def duel_help(ordered_straight: bool) -> list[BoxHelp]:
    """One for each combination. Two of them ask for more than the full game's box does."""
    lower = dict(_LOWER)
    short, _, dice = lower[FOUR_OF_A_KIND]
    lower[FOUR_OF_A_KIND] = short, "exactly four dice alike", dice
    if ordered_straight:
        _, takes, dice = lower[LARGE_STRAIGHT]
        lower[LARGE_STRAIGHT] = "5 in a row, rising", f"{takes}, rolled in rising order", dice
    return [_lower_help(box, *lower[box]) for box in COMBINATIONS]


def _points(box: int, dice: Dice) -> int:
    return scoring.points(tuple(sorted(dice)))[box]


def _lower_help(box: int, short: str, takes: str, dice: Dice) -> BoxHelp:
    points = _points(box, dice)
    if points != sum(dice):
        text = f"With {takes}, you score {points} points."
        return BoxHelp(TITLES[box], f"{short}: {points}", text, dice)
    text = f"With {takes}, you score all five dice added up: {points} points in the example."
    return BoxHelp(TITLES[box], short, text, dice)


def guide(rules: Scoring) -> Guide:
    boxes = range(len(BOXES))
    each = scoring.UPPER_TARGET // sum(FACES)
    return [
        section(
            "The aim, and a turn",
            f"Score the most points. Everyone has {len(BOXES)} turns, and a scorecard with"
            f" {len(BOXES)} boxes to fill.",
            f"On your turn, roll {DICE} dice. Keep the ones you like and roll the rest again, up"
            f" to {REROLLS} times. That is a reroll.",
            "Then score the dice in one empty box. Each box is used once, and dice that do not fit"
            " it score 0.",
        ),
        section(
            "The upper boxes",
            *(box_help(box).entry for box in boxes if scoring.is_upper(box)),
            Entry(
                "Upper bonus",
                f"If the upper boxes, {TITLES[0]} to {TITLES[len(FACES) - 1]}, add up to"
                f" {scoring.UPPER_TARGET} or more, you get {scoring.UPPER_BONUS} extra points."
                f" Scoring {each} of each number is just enough.",
            ),
        ),
        section(
            "The lower boxes",
            "The other boxes are the lower boxes. Alike means showing the same number. The order"
            " in which the dice lie never matters.",
            *(box_help(box).entry for box in boxes if not scoring.is_upper(box)),
        ),
        _extra_yahtzees(rules),
    ]


def _extra_yahtzees(rules: Scoring) -> Section:
    extra = "Five alike when your Yahtzee box is already filled."
    if rules.yahtzee_bonus:
        extra += (
            f" If that box holds {scoring.YAHTZEE_POINTS}, you get {scoring.YAHTZEE_BONUS} extra"
            " points."
        )
    wild = "counts in full even as a Full House or a straight"
    joker = {
        "forced": "An extra Yahtzee is a joker. It must go in the upper box for its number, if that"
        f" is empty. If not, it goes in any empty lower box, and {wild}. If those are full too, it"
        " scores 0 in an upper box.",
        "free": "An extra Yahtzee is a joker, and may go in any empty box. If the upper box for its"
        f" number is filled, it {wild}.",
    }.get(rules.joker)
    if joker is None:
        extra += " It goes in any empty box, and scores there as any other roll would."
    return section(
        "Another Yahtzee",
        Entry("Extra Yahtzee", extra, (2,) * DICE),
        Entry("Joker", joker) if joker else None,
    )


def duel_guide(rolls: int, ordered_straight: bool) -> Guide:
    return [
        section(
            "The aim, and a turn",
            f"Two players take turns to roll {DICE} dice, for {counted(rolls, 'roll')} each. The"
            " higher total wins.",
            "A turn is one roll, with no second try. If the dice make a combination that you do not"
            " have yet, you score it. There is nothing to choose: it is all luck.",
        ),
        section(
            "The combinations",
            "Each combination scores once for each player. Alike means showing the same number.",
            *(box.entry for box in duel_help(ordered_straight)),
        ),
    ]
