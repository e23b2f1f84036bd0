"""A card's design from the plain data of a file or a record, with every fault in it."""

import re
from dataclasses import dataclass
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.text import is_control, listed, nearest, quoted, suggestion
from rollick.games.yahtzee.rules.design import (
    FACES,
    MATCHED,
    SUM,
    Box,
    CardDesign,
    as_key,
    as_title,
)
from rollick.games.yahtzee.rules.scoring import boxes_in

DICE_ALLOWED: Final = range(2, 7)
ROLLS_ALLOWED: Final = range(1, 6)
MOST_BOXES: Final = 16
MOST_POINTS: Final = 1_000_000
LONGEST_NAME: Final = 40

_CARD_KEYS: Final = ("name", "dice", "rolls", "upper_bonus", "boxes")
_CONDITIONS: Final = ("face", "alike", "run", "faces")
_BOX_KEYS: Final = ("key", "name", *_CONDITIONS, "points")
_FACES: Final = range(FACES[0], FACES[-1] + 1)

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class CardFault:
    path: Place  # as ("boxes", 2, "points"). What it names may be the thing that is missing
    message: str


def design_from(data: object) -> CardDesign:
    """The design, or BadInput with every fault."""
    reader = _Reader()
    design = reader.card(data)
    if reader.faults:
        messages = " ".join(fault.message for fault in reader.faults)
        raise BadInput(f"The scorecard cannot be played. {messages}")
    return design


def faults(data: object) -> list[CardFault]:
    reader = _Reader()
    reader.card(data)
    return reader.faults


def doubts(design: CardDesign) -> list[CardFault]:
    """What can be played, but is unlikely to be meant."""
    most = sum(design.possible_points(box)[-1] for box in boxes_in(design.upper_boxes))
    if design.bonus_at <= most:
        return []
    reason = f"the face boxes total {most} at most" if most else "there is no face box"
    message = f"Nobody can earn the upper bonus at {design.bonus_at}: {reason}."
    return [CardFault(("upper_bonus", "at"), message)]


class _Reader:
    """Notes each fault and reads on, with a value that raises no fault of its own."""

    def __init__(self) -> None:
        self.faults: list[CardFault] = []

    def card(self, data: object) -> CardDesign:
        card = self._table(data, (), "The card", _CARD_KEYS)
        if card is None:
            return CardDesign("", ())
        name = self._name(card.get("name", "Scorecard"), ("name",), "The card's name")
        dice = self._number(card.get("dice", 5), ("dice",), "The number of dice", DICE_ALLOWED)
        rolls = self._number(card.get("rolls", 3), ("rolls",), "The number of rolls", ROLLS_ALLOWED)
        at, points = self._bonus(card.get("upper_bonus"))
        boxes = self._boxes(card.get("boxes"), dice or DICE_ALLOWED[-1])
        return CardDesign(name, boxes, dice, rolls, at, points)

    def _bonus(self, data: object) -> tuple[int, int]:
        path, keys = ("upper_bonus",), ("at", "points")
        bonus = None if data is None else self._table(data, path, "The upper bonus", keys)
        if bonus is None:
            return 0, 0
        at, points = (
            self._number(
                bonus.get(key),
                (*path, key),
                f"The upper bonus's '{key}'",
                range(low, MOST_POINTS + 1),
            )
            for key, low in zip(keys, (1, 0), strict=True)
        )
        return at, points

    def _boxes(self, data: object, dice: int) -> tuple[Box, ...]:
        if not isinstance(data, list | tuple):
            self._note(("boxes",), f"A card needs 'boxes', a list of 1 to {MOST_BOXES}.")
            return ()
        if not 1 <= len(data) <= MOST_BOXES:
            self._note(("boxes",), f"A card has 1 to {MOST_BOXES} boxes, not {len(data)}.")
        boxes: list[Box] = []
        for index, entry in enumerate(data[: 2 * MOST_BOXES]):
            box = self._box(entry, index, dice)
            if box.key and any(box.key == other.key for other in boxes):
                self._note(("boxes", index, "key"), f"Two boxes have the key {quoted(box.key)}.")
            boxes.append(box)
        return tuple(boxes)

    def _box(self, data: object, index: int, dice: int) -> Box:
        path: Place = ("boxes", index)
        what = f"Box {index + 1}"
        box = self._table(data, path, what, _BOX_KEYS)
        if box is None:
            return Box("", "")
        key = self._key(box.get("key"), (*path, "key"), what)
        what = f"Box {quoted(key)}" if key else what
        name = as_title(key)
        if "name" in box:
            name = self._name(box["name"], (*path, "name"), f"{what}: its name")
        given = [kind for kind in _CONDITIONS if kind in box]
        if len(given) > 1:
            self._note((*path, given[1]), f"{what} has {listed(given)}, but takes one condition.")
        condition = {
            kind: self._condition(kind, box[kind], (*path, kind), f"{what}: '{kind}'", dice)
            for kind in given
        }
        slips = {nearest(word, _BOX_KEYS) for word in box if word not in _BOX_KEYS}
        if "points" not in box and slips & {"face", "points"}:  # the slip is the one fault
            return Box(key, name)
        points = self._points(box.get("points"), (*path, "points"), what, "face" in box)
        return Box(key, name, **condition, points=points)

    def _condition(self, kind: str, value: object, path: Place, what: str, dice: int) -> Any:
        if kind == "face":
            return self._number(value, path, what, _FACES)
        if kind == "run":
            return self._number(value, path, what, range(1, dice + 1))
        if not isinstance(value, list | tuple) or not value:
            example = "[3, 2]" if kind == "alike" else "[1, 2, 3]"
            self._note(path, f"{what} is a list such as {example}, not {quoted(value)}.")
            return ()
        numbers = [self._number(n, path, f"{what}: each", _FACES) for n in value[: dice + 1]]
        needed = sum(numbers) if kind == "alike" else len(value)
        if needed > dice:
            self._note(path, f"{what} needs more dice than the card's {dice}.")
        return tuple(sorted(numbers, reverse=kind == "alike"))

    def _points(self, value: object, path: Place, what: str, is_upper: bool) -> int | str:
        choices = f"a whole number from 0 to {MOST_POINTS:,}, '{SUM}' or '{MATCHED}'"
        if is_upper:
            if value not in (None, MATCHED):
                self._note(path, f"{what} scores the sum of its face, so it takes no points.")
        elif value is None:
            self._note(path, f"{what} needs points: {choices}.")
        elif isinstance(value, int | str) and (
            value in (SUM, MATCHED) or _is_among(value, range(MOST_POINTS + 1))
        ):
            return value
        else:
            self._note(path, f"{what}: its points are {choices}, not {quoted(value)}.")
        return MATCHED

    def _key(self, value: object, path: Place, what: str) -> str:
        key = as_key(value) if isinstance(value, str) else ""
        if re.fullmatch(rf"\w{{1,{LONGEST_NAME}}}", key):
            return key
        wrong = "" if value is None else f", not {quoted(value)}"
        self._note(
            path,
            f"{what} needs a key of up to {LONGEST_NAME} letters, digits and underscores, such as"
            f" 'two_pairs'{wrong}.",
        )
        return ""

    def _name(self, value: object, path: Place, what: str) -> str:
        name = value.strip() if isinstance(value, str) else ""
        if not 1 <= len(name) <= LONGEST_NAME or any(map(is_control, name)):
            self._note(
                path, f"{what} is a line of 1 to {LONGEST_NAME} characters, not {quoted(value)}."
            )
        return name

    def _number(self, value: object, path: Place, what: str, allowed: range) -> int:
        if isinstance(value, int) and _is_among(value, allowed):
            return value
        wrong = "and it is missing" if value is None else f"not {quoted(value)}"
        self._note(path, f"{what} is a whole number from {allowed[0]} to {allowed[-1]:,}, {wrong}.")
        return 0

    def _table(
        self, data: object, path: Place, what: str, keys: tuple[str, ...]
    ) -> dict[str, Any] | None:
        if not isinstance(data, dict):
            self._note(path, f"{what} is a table of keys ({listed(keys)}), not {quoted(data)}.")
            return None
        for key in data:
            if key not in keys:
                hint = suggestion(key, keys)
                self._note((*path, key), f"{what} has an unknown key {quoted(key)}. {hint}")
        return data

    def _note(self, path: Place, message: str) -> None:
        self.faults.append(CardFault(path, message))


def _is_among(value: object, allowed: range) -> bool:
    return type(value) is int and value in allowed  # a bool is an int, but no number
