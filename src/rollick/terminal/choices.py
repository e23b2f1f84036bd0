"""The choices under a question: their keys, and which one an answer means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rollick.core.errors import BadInput, IllegalMove
from rollick.core.question import Option
from rollick.core.state import Move, State
from rollick.core.text import listed, plain, quoted, searchable

T = TypeVar("T")

YES, NO = ("y", "yes"), ("n", "no")
# The words that work at every question, and so can be no choice's key.
COMMANDS = {
    **dict.fromkeys(("q", "quit", "exit"), "quit"),
    **dict.fromkeys(("u", "undo"), "undo"),
    **dict.fromkeys(("h", "hint"), "hint"),
    **dict.fromkeys(("?", "help"), "help"),
    **dict.fromkeys(("l", "log"), "log"),
    "v": "view",
}


@dataclass(frozen=True)
class Choice(Generic[T]):
    key: str
    label: str
    value: T
    also: tuple[str, ...] = ()  # further keys and names, which the menu does not show
    warning: str | None = None

    def __str__(self) -> str:
        return self.key if self.label == self.key else f"{self.key}: {self.label}"


def choice_of(key: str, option: Option) -> Choice[Any]:
    """A refused option keeps its place, so that no key changes its meaning."""
    label = option.label.replace("−", "-")
    if option.refusal:
        label += " (not now)"
    elif option.cash and not option.price:
        label += f" ({option.cash:+,})"
    return Choice(key, label, option.move, warning=option.warning)


def numbered(options: Sequence[Option]) -> list[Choice[Move]]:
    """From 1, unless moves are themselves numbers: then each one's key is its notation."""
    notations = [str(option.move) for option in options]
    if not any(map(str.isdecimal, notations)):
        return [choice_of(str(number), option) for number, option in enumerate(options, 1)]
    # A card such as Q would quit the game, so it is marked off.
    keys = (f"={each}" if each.lower() in COMMANDS else each for each in notations)
    return [choice_of(key, option) for key, option in zip(keys, options, strict=True)]


def warnings_of(choices: Sequence[Choice[Any]]) -> list[str]:
    keys: dict[str, list[str]] = {}
    for choice in choices:
        if choice.warning:
            keys.setdefault(choice.warning, []).append(choice.key)
    return [f"If you choose {listed(keys[warning], 'or')}: {warning}" for warning in keys]


def find(answer: str, choices: Sequence[Choice[T]]) -> Choice[T] | None:
    """The choice with that key, or the only one whose name starts that way."""
    word = searchable(answer).rstrip(".:")
    for choice in choices:
        if word in (choice.key.lower(), *choice.also):
            return choice
    if word.isdecimal() or (len(word) < 3 and word.isascii()):
        return None
    # A number must be whole: `bid $5` is not the start of `Bid $50`.
    start = re.compile(re.escape(word) + r"(?!,?\d)" * word[-1].isdecimal())
    named = [choice for choice in choices if searchable(choice.label) == word]
    named = named or [
        choice
        for choice in choices
        if any(start.match(searchable(name)) for name in (choice.label, *choice.also))
    ]
    return named[0] if len(named) == 1 else None


def move_meant(answer: str, choices: Sequence[Choice[Move]], state: State) -> Move:
    """By its key or its name, though the notation of a legal move outranks a name."""
    text, chosen = plain(answer), find(answer, choices)
    if chosen is not None and chosen.key == text:
        return chosen.value
    if not text:
        raise not_a_choice(answer, choices)
    try:
        typed = state.parse(text)
    except ValueError as nonsense:  # a game's `parse` may let that of `int` through
        if chosen is not None:
            return chosen.value
        why = f" {nonsense}" if isinstance(nonsense, IllegalMove) else ""
        raise BadInput(f"{not_a_choice(answer, choices)}{why}") from None
    return chosen.value if chosen is not None and state.refusal(typed) else typed


def not_a_choice(answer: str, choices: Sequence[Choice[Any]]) -> BadInput:
    keys = listed([choice.key for choice in choices], "or") if len(choices) < 10 else "its number"
    typed = f"{quoted(answer.strip())} is not one of the choices. " if answer.strip() else ""
    return BadInput(f"{typed}Enter {keys or 'a move'}.")
