"""Yahtzee's moves and their notation."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Final

from rollick.core.errors import IllegalMove
from rollick.core.state import Move
from rollick.core.text import plain, quoted, suggestion
from rollick.games.yahtzee.rules.design import CardDesign, Dice, as_key


@dataclass(frozen=True)
class Keep(Move):
    """Keep these dice and reroll the others."""

    dice: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join([self.verb, *[str(die) for die in self.dice]])


@dataclass(frozen=True)
class Score(Move):
    box: int  # its place on the card
    key: str

    def __str__(self) -> str:
        return f"{self.verb} {self.key}"


ROLL: Final = Move("roll")

_KEEPS: Final[dict[Dice, dict[Dice, Keep]]] = {}


@lru_cache(maxsize=16)
def scores_for(keys: tuple[str, ...]) -> tuple[Score, ...]:
    return tuple([Score("score", box, key) for box, key in enumerate(keys)])


def keeps(dice: Dice) -> dict[Dice, Keep]:
    """Each different way to keep some of `dice`, but not all, by the dice kept. Fewest first."""
    found = _KEEPS.get(dice)
    if found is None:
        found = _KEEPS[dice] = {}
        for count in range(len(dice)):
            for kept in combinations(dice, count):
                found[kept] = Keep("keep", kept)
    return found


def parse_box(text: str, design: CardDesign) -> int:
    """The box in `full_house`, `Full House`, `full-house` or `fh`."""
    box = design.find(text)
    if box is None:
        hint = suggestion(as_key(text), design.keys)
        raise IllegalMove(f"There is no box {quoted(text)}. {hint}")
    return box


def parse_move(notation: str, design: CardDesign) -> Move:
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
    example = f"score {design.keys[-1]}"
    if text == "score":
        raise IllegalMove(f"Name the box, as in '{example}'.")
    if re.match(r"score\s", text):
        box = parse_box(text.removeprefix("score").strip(), design)
        return Score("score", box, design.keys[box])
    raise IllegalMove(
        f"{quoted(notation)} is not a move. Moves look like 'roll', 'keep 3 4' and '{example}'."
    )
