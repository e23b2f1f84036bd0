"""The options that only one game's odds or advice have. Each is a keyword of its function:

    def odds(game, progress, *, depth: Annotated[int, Flag("N", "How far to look.")] = 3): ...

That gives the command `--depth N`.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from rollick.core.definition import Definition, load
from rollick.core.errors import BadInput


@dataclass(frozen=True)
class Flag:
    metavar: str | None  # None for a switch
    help: str
    elsewhere: str = "{flags} cannot go with {game}."  # the refusal in a game that lacks it
    sets_up: bool = False  # it describes the game so far, and so cannot go with a saved one


class Keyword(NamedTuple):
    type: Any
    flag: Flag


class Named(NamedTuple):
    """An option, and perhaps its value, as a message names it."""

    keyword: str
    value: object = None

    def as_flag(self) -> str:
        flag = f"--{self.keyword.replace('_', '-')}"
        return flag if self.value is None else f"{flag} {self.value}"

    def as_keyword(self) -> str:
        return self.keyword if self.value is None else f"{self.keyword}={self.value!r}"


class BadOption(BadInput):
    """Made of words and `Named` options, which the command and Python each spell their own way."""

    def worded(self, spell: Callable[[Named], str]) -> str:
        return "".join(spell(part) if isinstance(part, Named) else part for part in self.args)

    def __str__(self) -> str:
        return self.worded(Named.as_flag)


def keywords(game: Definition, part: str) -> dict[str, Keyword]:
    function = load(getattr(game, part))
    if function is None:
        return {}
    try:
        signature = inspect.signature(function, eval_str=True)
    except NameError:  # an annotation names what is imported only for a type checker
        signature = inspect.signature(function)
    found = {}
    for name, parameter in signature.parameters.items():
        match get_args(parameter.annotation):
            case (kind, Flag() as flag):
                found[name] = Keyword(kind, flag)
    return found


def refuse(options: Mapping[str, object], *reason: str | Named) -> None:
    """Raises BadOption if any of `options`, by keyword, is given."""
    given = [Named(keyword) for keyword, value in options.items() if value is not None]
    parts: list[str | Named] = [*given[:1]]
    for option in given[1:]:
        parts += [" and " if option == given[-1] else ", ", option]
    if parts:
        raise BadOption(*parts, " cannot go with ", *reason, ".")
