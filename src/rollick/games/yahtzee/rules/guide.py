"""How to play Yahtzee and the duel, and what each box is for."""

from dataclasses import dataclass

from rollick.core.guide import Entry, Guide, Section, section
from rollick.core.text import counted, listed
from rollick.games.yahtzee.rules.design import FACES, SUM, Box, CardDesign, Dice
from rollick.games.yahtzee.rules.duel import COMBINATIONS
from rollick.games.yahtzee.rules.events import all_dice, in_words, spell_dice
from rollick.games.yahtzee.rules.scoring import (
    DICE,
    FOUR_OF_A_KIND,
    LARGE_STRAIGHT,
    OFFICIAL,
    YAHTZEE_BONUS,
    YAHTZEE_POINTS,
    Scoring,
    boxes_in,
)

# The faces that an example's groups show, where they are not the usual ones.
_GROUP_FACES: dict[Dice, Dice] = {(3,): (4,), (4,): (5,), (5,): (6,)}


@dataclass(frozen=True)
class BoxHelp:
    title: str
    help: str  # short enough to go under the title on a phone
    text: str
    dice: Dice  # an example

    @property
    def entry(self) -> Entry:
        return Entry(self.title, self.text, self.dice)


def box_help(design: CardDesign, box: int) -> BoxHelp:
    terms = design.boxes[box]
    if not terms.is_upper:
        return _lower_help(design, terms, *_takes(terms, design.dice))
    face, count = terms.face, min(3, design.dice)
    others = [other for other in FACES if other != face]
    dice = (*[face] * count, *others[1::3], others[0])[: design.dice]
    text = (
        f"Add up only the dice that show {face}. {in_words(count).title()} of them score"
        f" {terms.score(dice)}."
    )
    return BoxHelp(terms.name, f"Add up the {face}s", text, dice)


def duel_help(ordered_straight: bool) -> list[BoxHelp]:
    """One for each combination. Two of them ask for more than the full game's box does."""
    words = {box: _takes(OFFICIAL.boxes[box], DICE) for box in COMBINATIONS}
    words[FOUR_OF_A_KIND] = words[FOUR_OF_A_KIND][0], "exactly four dice alike"
    if ordered_straight:
        takes = words[LARGE_STRAIGHT][1]
        words[LARGE_STRAIGHT] = "5 in a row, rising", f"{takes}, rolled in rising order"
    return [_lower_help(OFFICIAL, OFFICIAL.boxes[box], *words[box]) for box in COMBINATIONS]


def _takes(box: Box, dice: int) -> tuple[str, str]:
    """A lower box's condition, in short and in full."""
    if box.run > 1:
        return f"{box.run} numbers in a row", f"{in_words(box.run)} numbers in a row"
    if box.faces:
        return spell_dice(box.faces), f"{listed(map(str, box.faces))} among the dice"
    if box.alike == (dice,):
        return f"{'Both' if dice == 2 else f'All {dice}'} alike", f"{all_dice(dice)} dice alike"
    if len(box.alike) > 1:
        first, *rest = map(in_words, box.alike)
        groups = [f"{first} of one number", *(f"{size} of another" for size in rest)]
        return listed(f"{size} alike" for size in box.alike), listed(groups)
    if box.alike > (1,):
        return f"{box.alike[0]} alike", f"at least {in_words(box.alike[0])} dice alike"
    return (
        ("Any one die", "any one die") if box.alike or box.run else ("Anything", "any dice at all")
    )


def _example(box: Box, count: int) -> Dice:
    """The dice that meet the condition, then others that add nothing to it."""
    faces = _GROUP_FACES.get(box.alike, (3, 5, 6, 1, 4, 2))
    dice = box.faces or tuple(
        f for f, size in zip(faces, box.alike, strict=False) for _ in range(size)
    )
    if box.run:
        dice = FACES[-box.run :] if box.run == count else FACES[: box.run]
    dice = dice or (1, 3, 4, 6, 6)
    spare = [face for face in (2, 6, 1, 3, 4, 5) if face not in dice]
    return (*dice, *spare)[:count]


def _lower_help(design: CardDesign, box: Box, short: str, takes: str) -> BoxHelp:
    dice = _example(box, design.dice)
    ordered = tuple(sorted(dice))
    points = box.score(ordered)
    if isinstance(box.points, int):
        text = f"With {takes}, you score {counted(points, 'point')}."
        return BoxHelp(box.name, f"{short}: {points}", text, dice)
    if box.points == SUM or len(box.matched(ordered)) == design.dice:
        short, which = f"{short}: add all dice", f"{all_dice(design.dice)} dice"
    else:
        short, which = f"{short}: add those dice", "only those dice"
    text = f"With {takes}, you score {which} added up: {counted(points, 'point')} in the example."
    return BoxHelp(box.name, short, text, dice)


def guide(rules: Scoring) -> Guide:
    design = rules.design
    count = len(design.boxes)
    upper, lower = boxes_in(design.upper_boxes), boxes_in(design.all_boxes ^ design.upper_boxes)
    times = "once" if design.rerolls == 1 else f"up to {design.rerolls} times"
    rerolls = f"Keep the ones you like and roll the rest again, {times}. That is a reroll."
    sections = [
        section(
            "The aim, and a turn",
            f"Score the most points. Everyone has {counted(count, 'turn')}, and a scorecard with"
            f" {counted(count, 'box')} to fill.",
            f"On your turn, roll {design.dice} dice."
            f" {rerolls if design.rerolls else 'There is no second try.'}",
            "Then score the dice in one empty box. Each box is used once, and dice that do not fit"
            " it score 0.",
        )
    ]
    if upper:
        entries = [box_help(design, box).entry for box in upper]
        sections.append(section("The upper boxes", *entries, _upper_bonus(design)))
    if lower:
        sections.append(
            section(
                "The lower boxes" if upper else "The boxes",
                f"{'The other boxes are the lower boxes. ' if upper else ''}Alike means showing the"
                " same number. The order in which the dice lie never matters.",
                *(box_help(design, box).entry for box in lower),
            )
        )
    return [*sections, _extra_yahtzees(rules)] if design.official else sections


def _upper_bonus(design: CardDesign) -> Entry | None:
    if not design.bonus_points:
        return None
    upper = [box for box in design.boxes if box.is_upper]
    which = listed(box.name for box in upper)
    if tuple(box.face for box in upper) == FACES:
        which = f"{upper[0].name} to {upper[-1].name}"
    each, rest = divmod(design.bonus_at, sum(box.face for box in upper))
    enough = not rest and each <= design.dice
    return Entry(
        "Upper bonus",
        f"If the upper boxes, {which}, add up to {design.bonus_at} or more, you get"
        f" {counted(design.bonus_points, 'extra point')}."
        + f" Scoring {each} of each number is just enough."
        * enough,
    )


def _extra_yahtzees(rules: Scoring) -> Section:
    extra = "Five alike when your Yahtzee box is already filled."
    if rules.yahtzee_bonus:
        extra += f" If that box holds {YAHTZEE_POINTS}, you get {YAHTZEE_BONUS} extra points."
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
