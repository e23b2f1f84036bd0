"""Taking checked values out of plain data. A bad value is noted, and reading goes on."""

import difflib
import re
from collections.abc import Collection, Mapping
from typing import Any, Final

from rollick.core.limits import MAX_MONEY
from rollick.core.text import is_control, quoted, suggestion, tidy
from rollick.core.toml_lines import Route
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.words import figure, folded

MAX_NAME: Final = 100

# Words that people try for a key, too far from it to pass as a misspelling.
_MEANT: Final = {
    "kind": ("type", "effect"),
    "type": ("effect",),
    "action": ("effect",),
    "cost": ("price", "tax"),
    "amount": ("tax",),
    "price": ("tax",),
    "colour": ("group",),
    "color": ("colour", "group"),
    "title": ("name",),
    "game": ("edition",),
    "squares": ("cells",),
    "to": ("cell",),
}


class Fields:
    """One table of keys: the board, a cell, a group, a deck or a card."""

    def __init__(self, data: object, route: Route, subject: str, faults: Faults) -> None:
        self.route = route
        self.subject = subject  # as it stands within a sentence: `the board`, `'May Hall'`
        self.faults = faults
        self.data: Mapping[str, Any] = {}
        if isinstance(data, Mapping):
            self.data = {key: value for key, value in data.items() if value not in (None, "")}
        else:
            faults.add(route, f'Write {subject} as keys and values, such as {{ name = "..." }}.')

    def fault(self, key: str, message: str) -> None:
        self.faults.add((*self.route, key), message[:1].upper() + message[1:])

    def allow(self, keys: Collection[str]) -> None:
        """Refuse any other key, since a misspelt one would pass for a default."""
        for key in self.data:
            if key in keys:
                continue
            word = quoted(key)[1:-1].lower()
            meant = [known for known in _MEANT.get(word, ()) if known in keys]
            meant += difflib.get_close_matches(word, keys, n=1)
            hint = suggestion(meant[0] if meant else word, keys)
            self.fault(key, f"{self.subject} cannot have the key {quoted(key)}. {hint}")
            if meant and meant[0] not in self.data:
                self.faults.settle((*self.route, meant[0]))

    def text(self, key: str, default: str | None = None, longest: int = MAX_NAME) -> str:
        """With no default, the key must be there."""
        value = self.data.get(key, "")
        if type(value) is int and abs(value) <= MAX_MONEY:
            value = str(value)
        if not isinstance(value, str):
            self.fault(key, f"{self._of(key)} must be text in quotes, not {quoted(value)}.")
        elif trouble := text_trouble(value, longest):
            self.fault(key, f"{self._of(key)} {trouble}")
        elif text := tidy(value):
            return text
        elif default is None:
            self._missing(key)
        return default or ""

    def number(
        self, key: str, default: int | None = None, least: int = 1, most: int = MAX_MONEY
    ) -> int:
        """With no default, the key must be there."""
        if key in self.data:
            return self._checked(key, (*self.route, key), self.data[key], least, most)
        if default is None:
            self._missing(key)
        return default or 0

    def numbers(self, key: str, most: int) -> tuple[int, ...]:
        """A list of figures, or one alone."""
        value = self.data.get(key, [])
        values = value if isinstance(value, list | tuple) else [value]
        if not values:
            self._missing(key)
        return tuple(
            self._checked(key, (*self.route, key, index), value, 0, most)
            for index, value in enumerate(values)
        )

    def items(self, key: str) -> list[object]:
        value = self.data.get(key, [])
        if isinstance(value, list | tuple):
            return list(value)
        self.fault(key, f"{self._of(key)} must be a list, such as {key} = [{{ ... }}, {{ ... }}].")
        return []

    def _checked(self, key: str, route: Route, value: object, least: int, most: int) -> int:
        number = _whole(value)
        if number is not None and least <= number <= most:
            return number
        if value == "":
            trouble = "has a gap. Fill in every step of it."
        elif number is None:
            trouble = f"must be a whole number such as 1200, not {quoted(value)}."
            if isinstance(value, str) and re.fullmatch(r"\D*\d{1,3}\.\d{3}\D*", value):
                trouble += " Its dot could be a decimal point, so leave it out."
        elif number < least:
            trouble = f"must be at least {least:,}, not {quoted(value)}."
        else:
            trouble = f"is {quoted(value)}, over the limit of {most:,}."
        self.faults.add(route, f"{self._of(key)} {trouble}")
        return 0

    def _of(self, key: str) -> str:
        return f"The {key.replace('_', ' ')} of {self.subject}"

    def _missing(self, key: str) -> None:
        self.fault(key, f"{self.subject} has no {key.replace('_', ' ')}. Give it one.")


def _whole(value: object) -> int | None:
    if isinstance(value, str):
        return figure(value)
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


def text_trouble(text: str, longest: int = MAX_NAME) -> str | None:
    """The end of a sentence that says why `text` cannot stand on a board."""
    if len(tidy(text)) > longest:
        return f"is over the limit of {longest} characters. Shorten it."
    if not text.isprintable():
        for character in text:
            if character in "\t\r\n":  # `tidy` makes a space of it
                continue
            if is_control(character) or character in "\ufffe\uffff":
                return f"holds the control character {character!a}. Remove it."
    return None


def named(name: str, known: Collection[str]) -> str | None:
    """The one of `known` that `name` means, whatever its case and spacing."""
    if name in known:
        return name
    return next((other for other in known if folded(other) == folded(name)), None)


def likeliest(name: str, known: Collection[str]) -> str:
    """A sentence that suggests one of the board's own names."""
    by_fold = {folded(other): other for other in known}
    close = difflib.get_close_matches(folded(name), by_fold, n=1)
    return f" Did you mean {quoted(by_fold[close[0]])}?" if close else ""
