"""Yahtzee's moves and their notation."""

import re
from dataclasses import dataclass
from itertools import combinations
from typing import Final

from rollick.core.errors import IllegalMove
from rollick.core.state import Move
from rollick.core.text import plain, quoted, suggestion
from rollick.games.yahtzee.rules.scoring import BOXES, DICE, Dice


@dataclass(frozen=True)
class Keep(Move):
    """Keep these dice and reroll the others."""

    dice: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join([self.verb, *[str(die) for die in self.dice]])


@dataclass(frozen=True)
class Score(Move):
    box: int  # an index into BOXES

    def __str__(self) -> str:
        return f"{self.verb} {BOXES[self.box]}"


ROLL: Final = Move("roll")
SCORES: Final[tuple[Score, ...]] = tuple([Score("score", box) for box in range(len(BOXES))])

_KEEPS: Final[dict[Dice, dict[Dice, Keep]]] = {}


def keeps(dice: Dice) -> dict[Dice, Keep]:
    """Each different way to keep some of `dice`, but not all, by the dice kept. Fewest first."""
    found = _KEEPS.get(dice)
    if found is None:
        found = _KEEPS[dice] = {}
        for count in range(DICE):
            for kept in combinations(dice, count):
                found[kept] = Keep("keep", kept)
    return found


def parse_box(text: str) -> int:
    """The box in `full_house`, `Full House` or `full-house`."""
    name = "_".join(re.findall(r"[^\s_-]+", plain(text).lower()))
    if name not in BOXES:
        raise IllegalMove(f"There is no box {quoted(text)}. {suggestion(name, BOXES)}")
    return BOXES.index(name)


def parse_move(notation: str) -> Move:
    text = plain(notation).lower()
    if text == ROLL.verb:
        return ROLL
    if re.match(r"keep(?![a-z])", text):
        faces = re.sub(r"[\s,;、]", "", text.removeprefix("keep"))
        if not re.fullmatch(r"[1-6]*", faces):
            raise IllegalMove(
                f"{quoted(notation)} is not a move: name the dice by their faces, 1 to 6,"
                " as in 'keep 3 4'."
            )
        return Keep("keep", tuple(sorted([int(face) for face in faces])))
    if text == "score":
        raise IllegalMove("Name the box, as in 'score full_house'.")
    if re.match(r"score\s", text):
        return SCORES[parse_box(text.removeprefix("score").strip())]
    raise IllegalMove(
        f"{quoted(notation)} is not a move. Moves look like 'roll', 'keep 3 4' and 'score chance'."
    )
