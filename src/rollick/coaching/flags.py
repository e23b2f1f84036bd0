"""The options that only one game's odds or advice have. Each is a keyword of its function:

    def odds(game, progress, *, depth: Annotated[int, Flag("N", "How far to look.")] = 3): ...

That gives the command `--depth N`.
"""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from rollick.core.definition import Definition, load
from rollick.core.errors import BadInput
from rollick.core.text import listed


@dataclass(frozen=True)
class Flag:
    metavar: str | None  # None for a switch
    help: str
    elsewhere: str = "{flags} cannot go with {game}."  # the refusal in a game that lacks it
    sets_up: bool = False  # it describes the game so far, and so cannot go with a saved one


class Keyword(NamedTuple):
    type: Any
    flag: Flag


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


def refuse(options: Mapping[str, object], reason: str) -> None:
    """Raises BadInput if any of `options` is given."""
    given = [option for option, value in options.items() if value is not None]
    if given:
        raise BadInput(f"{listed(given)} cannot go with {reason}.")
