"""Where things are in a TOML file, so that a fault can be given with its line."""

import re
from collections import Counter
from typing import Final

from rollick.core.text import printable

# The way to a value in a file's plain data: ("cells", 3, "price").
Route = tuple[str | int, ...]

_KEY: Final = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_TOKEN: Final = re.compile(
    r'#.*|"""(?:[^\\]|\\[\s\S])*?"{3,5}|' r"'''[\s\S]*?'{3,5}|" rf"{_KEY}|[\[\]{{}},=\n]"
)


def lines_of_values(text: str) -> dict[Route, int]:
    """The line of each value in valid TOML, which neither tomllib nor tomlkit reports."""
    return _Scanner(text).scan()


def syntax_fault(error: str, text: str) -> tuple[str, int]:
    """tomllib's `error` with a hint at its cause, and its line."""
    lines = text.rstrip().split("\n")
    found = re.search(r"\(at line (\d+), column \d+\)$", error)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    hint = "Put text in quotes, and write figures in plain digits, such as 1200."
    if re.search("[“”‘’]", lines[line - 1]):
        hint = 'Use straight quotes ("), not curly ones.'
    elif re.search(r"[^\S \t]|\u200b", lines[line - 1]):
        hint = "This line has an unusual space, as web pages do. Type a plain one."
    elif re.match(r"\s*\w+( \w+)+ *=", lines[line - 1][:200]):
        hint = 'Put a key of several words in quotes, as in "Title deed" = "Titre".'
    elif "Unclosed array" in error or not found:
        hint = "A comma or a closing bracket may be missing here or on the line before."
    elif re.search("twice|overwrite|Duplicate", error):
        hint = "Give each key once."
    problem = printable(error.partition(" (at ")[0][:100])
    return f"This is not valid TOML: {problem[:1].lower()}{problem[1:]}. {hint}", line


class _Scanner:
    def __init__(self, text: str) -> None:
        self.tokens = (found[0] for found in _TOKEN.finditer(text) if found[0][0] != "#")
        self.token = ""
        self.line = 1
        self.lines: dict[Route, int] = {}
        self.repeats: Counter[Route] = Counter()  # how often each [[header]] has come

    def scan(self) -> dict[Route, int]:
        table: Route = ()
        while self._step():
            if self.token == "[":
                table = self._header()
            elif self.token not in ("\n", "]"):
                self._value((*table, *self._key()), ends=("\n",))
        return self.lines

    def _step(self) -> str:
        self.line += self.token.count("\n")
        self.token = next(self.tokens, "")
        return self.token

    def _key(self) -> list[str]:
        parts = []
        while self.token not in ("=", "]", "}", ""):
            if self.token != "\n":
                parts.append(self.token.strip("\"'"))
            self._step()
        return parts

    def _header(self) -> Route:
        repeated = self._step() == "["
        if repeated:
            self._step()
        route: Route = ()
        parts = self._key()
        for depth, part in enumerate(parts, start=1):
            route = (*route, part)
            if repeated and depth == len(parts):
                self.repeats[route] += 1
            if route in self.repeats:
                route = (*route, self.repeats[route] - 1)
        self._note(route)
        return route

    def _value(self, route: Route, ends: tuple[str, ...]) -> None:
        """Read up to and including the token that ends the value."""
        while self._step() and self.token not in ends:
            if self.token != "\n":
                self._note(route)
            if self.token == "[":
                index = 0
                while self.token not in ("]", ""):
                    self._value((*route, index), ends=(",", "]"))
                    index += 1
            elif self.token == "{":
                while self.token not in ("}", "") and self._step() != "}":
                    if key := self._key():
                        self._value((*route, *key), ends=(",", "}"))

    def _note(self, route: Route) -> None:
        for end in range(1, min(len(route), 5) + 1):  # nothing in our files lies deeper
            self.lines.setdefault(route[:end], self.line)
