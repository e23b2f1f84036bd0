"""A scorecard's design: its dice, its boxes and what a roll scores in each.

Dice are sorted tuples, and a set of boxes has one bit for each.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations_with_replacement, count
from math import factorial, prod
from typing import Any, Final

from rollick.core.text import plain

Dice = tuple[int, ...]

FACES: Final = (1, 2, 3, 4, 5, 6)
SUM: Final = "sum"
MATCHED: Final = "matched"

_SMALL_WORDS: Final = ("a", "an", "and", "in", "of", "the")
_SHORT_KEYS: Final[dict[tuple[int, ...], str]] = {
    (2,): "1p",
    (2, 2): "2p",
    (2, 2, 2): "3p",
    (3, 2): "fh",
}


def as_key(text: str) -> str:
    """`full_house`, from that or `Full House` or `full-house`."""
    return "_".join(re.findall(r"[^\s_-]+", plain(text).lower()))


def as_title(key: str) -> str:
    """`Three of a Kind`, from `three_of_a_kind`."""
    first, *rest = key.split("_")
    words = [word if word in _SMALL_WORDS else word.capitalize() for word in rest]
    return " ".join([first.capitalize(), *words])


def chance(thrown: Dice) -> float:
    """The chance of throwing these dice, in any order."""
    orders = factorial(len(thrown)) // prod(factorial(thrown.count(face)) for face in FACES)
    return float(orders / len(FACES) ** len(thrown))


@dataclass(frozen=True)
class Box:
    """At most one of `face`, `alike`, `run` and `faces` is set: the box's condition."""

    key: str
    name: str
    face: int = 0
    alike: tuple[int, ...] = ()  # largest first
    run: int = 0
    faces: Dice = ()
    points: int | str = MATCHED  # or SUM

    @property
    def is_upper(self) -> bool:
        return self.face > 0

    def matched(self, dice: Dice) -> Dice:
        """The dice that meet the condition, chosen to score most; none if it is missed."""
        if self.face:
            return (self.face,) * dice.count(self.face)
        if self.alike:
            return _best_groups(dice, self.alike)
        if self.run:
            runs = (FACES[low : low + self.run] for low in range(len(FACES) - self.run, -1, -1))
            return next((run for run in runs if all(face in dice for face in run)), ())
        if self.faces:
            showing = all(dice.count(face) >= self.faces.count(face) for face in self.faces)
            return self.faces if showing else ()
        return dice

    def score(self, dice: Dice, wild: bool = False) -> int:
        """`wild` dice meet any lower box's condition."""
        matched = dice if wild and not self.face else self.matched(dice)
        if not matched:
            return 0
        if isinstance(self.points, int):
            return self.points
        return sum(dice if self.points == SUM else matched)

    def data(self) -> dict[str, Any]:
        conditions = {
            "face": self.face,
            "alike": list(self.alike),
            "run": self.run,
            "faces": list(self.faces),
        }
        condition = {kind: value for kind, value in conditions.items() if value}
        points = {} if self.face else {"points": self.points}
        return {"key": self.key, "name": self.name, **condition, **points}


def _best_groups(dice: Dice, sizes: tuple[int, ...]) -> Dice:
    """The largest group takes the highest face that it can, which never starves a smaller one."""
    groups: Dice = ()
    for size in sizes:
        for face in reversed(dice):
            if face not in groups and dice.count(face) >= size:
                groups += (face,) * size
                break
        else:
            return ()
    return groups


@dataclass(frozen=True)
class CardDesign:
    """Made by `design_from`, which checks it."""

    name: str
    boxes: tuple[Box, ...]
    dice: int = 5
    rolls: int = 3  # in a turn
    bonus_at: int = 0  # both are 0 on a card with no upper bonus
    bonus_points: int = 0
    official: bool = False  # only that card has jokers and extra Yahtzees
    scored: dict[Dice, tuple[int, ...]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )  # what `points` has worked out

    @cached_property
    def rerolls(self) -> int:
        return self.rolls - 1

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(box.key for box in self.boxes)

    @cached_property
    def titles(self) -> tuple[str, ...]:
        return tuple(box.name for box in self.boxes)

    @cached_property
    def short_keys(self) -> tuple[str, ...]:
        """What to type for each box. None is a bare number, because numbers name dice."""
        chosen: list[str] = []
        for box in self.boxes:
            others = [other for other in self.boxes if other is not box]
            taken = {*chosen, *(as_key(word) for o in others for word in (o.key, o.name))}
            stem = self._short_key(box)
            tries = (f"{stem}{number}" if number > 1 else stem for number in count(1))
            chosen.append(next(key for key in tries if key not in taken))
        return tuple(chosen)

    @cached_property
    def all_boxes(self) -> int:
        return (1 << len(self.boxes)) - 1

    @cached_property
    def upper_boxes(self) -> int:
        return sum(1 << index for index, box in enumerate(self.boxes) if box.is_upper)

    @cached_property
    def highest_total(self) -> int:
        """No card totals more, extra Yahtzees aside."""
        return sum(points[-1] for points in self._possible) + self.bonus_points

    def all_rolls(self) -> list[Dice]:
        """The different rolls: 252 of five dice."""
        return list(combinations_with_replacement(FACES, self.dice))

    def points(self, dice: Dice) -> tuple[int, ...]:
        """What `dice` score in each box, jokers aside."""
        found = self.scored.get(dice)
        if found is None:
            found = self.scored[dice] = tuple([box.score(dice) for box in self.boxes])
        return found

    def possible_points(self, box: int) -> tuple[int, ...]:
        """Everything that `box` can hold, in rising order. A joker adds nothing to these."""
        return self._possible[box]

    def upper_bonus(self, upper: int) -> int:
        """The bonus for upper boxes that total `upper`."""
        return self.bonus_points if upper >= self.bonus_at else 0

    def find(self, text: str) -> int | None:
        """The box with this key, name or short key."""
        word = as_key(text)
        if word in self.keys:
            return self.keys.index(word)
        for words in ([as_key(title) for title in self.titles], self.short_keys):
            if word in words:
                return words.index(word)
        return None

    def data(self) -> dict[str, Any]:
        """The card as a file or a record holds it."""
        data: dict[str, Any] = {"name": self.name, "dice": self.dice, "rolls": self.rolls}
        if self.bonus_at:
            data["upper_bonus"] = {"at": self.bonus_at, "points": self.bonus_points}
        return data | {"boxes": [box.data() for box in self.boxes]}

    @cached_property
    def _possible(self) -> tuple[tuple[int, ...], ...]:
        lines = zip(*map(self.points, self.all_rolls()), strict=True)
        return tuple(tuple(sorted(set(line))) for line in lines)

    def _short_key(self, box: Box) -> str:
        if box.face:
            return f"{box.face}s"
        if box.alike == (self.dice,):
            return "y"
        if box.alike in _SHORT_KEYS:
            return _SHORT_KEYS[box.alike]
        if len(box.alike) == 1:
            return f"{box.alike[0]}k"
        if not (box.alike or box.run or box.faces):
            return "c"
        words = re.findall(r"[a-z]+", box.key)
        letters = "".join(word[0] for word in words) if len(words) > 1 else "".join(words)
        return letters[:2].ljust(2, "x")
