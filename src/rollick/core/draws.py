"""Where chance comes from: a seed, the system, or a given list."""

import copy
import re
from collections.abc import Iterable
from math import floor
from random import Random, SystemRandom
from typing import Final

from rollick.core.errors import BadInput, OutOfDraws
from rollick.core.state import TWO_DICE, Need
from rollick.core.text import listed, plain, quoted, whole_number

_PAIRS: Final[list[tuple[int, ...]]] = [
    (first, second) for first in TWO_DICE.choices for second in TWO_DICE.choices
]


def stream(seed: int | str | None, purpose: str) -> Random:
    """A generator of its own for each purpose, so that changing a bot does not change the dice."""
    return SystemRandom() if seed is None else Random(f"{seed}/{purpose}")


def seat_stream(seed: int | str | None, seat: int) -> Random:
    """The generator of the bot in `seat`."""
    return stream(seed, f"seat {seat}")


def copy_of_stream(generator: Random) -> Random:
    """The system's generator has no state to copy."""
    return generator if isinstance(generator, SystemRandom) else copy.copy(generator)


class Draws:
    """A source of draws."""

    def draw(self, need: Need) -> tuple[int, ...]:
        raise NotImplementedError

    def copy(self) -> "Draws":
        raise NotImplementedError


class RandomDraws(Draws):
    """Fair draws: repeatable from a seed, or with none from the system's generator."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._generator = stream(seed, "draws")
        # random() is the one method whose sequence Python promises to keep across versions.
        self._random = self._generator.random

    def draw(self, need: Need) -> tuple[int, ...]:
        fraction: float
        if need is TWO_DICE:  # a simulation's commonest draw, so one number serves both dice
            fraction = self._random()
            return _PAIRS[floor(fraction * 36.0)]
        choices = need.choices
        size = len(choices)
        if need.count == 1:
            fraction = self._random()
            return (choices[floor(fraction * size)],)
        numbers = []
        for _ in range(need.count):
            fraction = self._random()
            numbers.append(choices[floor(fraction * size)])
        return tuple(numbers)

    def copy(self) -> "RandomDraws":
        twin = RandomDraws()
        twin._generator = copy_of_stream(self._generator)
        twin._random = twin._generator.random
        return twin


class FixedDraws(Draws):
    """The given numbers in order, one for each die, spin or card."""

    def __init__(self, numbers: Iterable[object]) -> None:
        self._numbers: list[int] = []
        for number in numbers:
            if isinstance(number, bool) or not isinstance(number, int):
                raise BadInput(f"Draws are whole numbers, and {quoted(number)} is not one.")
            self._numbers.append(number)
        self._used = 0

    def draw(self, need: Need) -> tuple[int, ...]:
        numbers = tuple(self._numbers[self._used : self._used + need.count])
        for index, number in enumerate(numbers):
            if number not in need.choices:
                raise BadInput(f"Draw {self._used + index + 1}: {_impossible(need, number)}")
        if len(numbers) < need.count:
            raise OutOfDraws(f"The draws ran out: the game needs another {need.kind}.")
        self._used += need.count
        return numbers

    def copy(self) -> "FixedDraws":
        twin = FixedDraws([])
        twin._numbers = self._numbers
        twin._used = self._used
        return twin


def check_draw(need: Need, numbers: tuple[int, ...]) -> None:
    """Raise BadInput unless `numbers` could be the result of `need`."""
    if len(numbers) != need.count:
        wanted = "one number" if need.count == 1 else f"{need.count} numbers"
        what = "roll" if need.kind == "die" else "draw"
        raise BadInput(f"This {what} takes {wanted}, not {len(numbers)}.")
    for number in numbers:
        if number not in need.choices:
            raise BadInput(_impossible(need, number))


def _impossible(need: Need, number: int) -> str:
    first, last = need.choices[0], need.choices[-1]
    if len(need.choices) == last - first + 1 and first != last:
        allowed = f"{first} to {last}"
    else:
        allowed = listed([str(choice) for choice in need.choices], "or")
    return f"{quoted(number)} is impossible here: the {need.kind} must be {allowed}."


def parse_numbers(text: str) -> list[int]:
    """The numbers in `3 4 2`, `3,4,2` or `3; 4; 2`."""
    numbers = []
    text = plain(text)
    if re.search(r"[,;、]\s*[,;、]", text):
        raise BadInput("A number is missing between two separators.")
    for word in re.findall(r"[^\s,;、]+", text):
        number = whole_number(word) if word.removeprefix("-").isdecimal() else None
        if number is None:
            raise BadInput(f"{quoted(word)} is not a whole number.")
        numbers.append(number)
    return numbers


def parse_dice(text: str, need: Need) -> tuple[int, ...]:
    """A roll or spin as a person types it, with or without separators."""
    digits = plain(text)
    together = need.count > 1 and digits.isdecimal()
    numbers = tuple(parse_numbers(" ".join(digits) if together else text))
    check_draw(need, numbers)
    return numbers
