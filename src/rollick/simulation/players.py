"""What may play in Python: a class, a partial, an instance or a function of the state."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache, partial
from numbers import Number
from random import Random
from types import SimpleNamespace
from typing import Any

from rollick.core.bots import Bot, BuiltInBot
from rollick.core.text import printable

WHAT_PLAYS = "A bot is a class with choose(self, state), or a function of the state."
MAKE_IT_PYTHON = "Unpack an archive, and save a notebook's bot with %%writefile."
_LONGEST_SETTING = 24
_MOST_SETTINGS = 6

Player = str | type | Bot | Callable[..., Any]  # a string is `bot:NAME` or `Alice=bot:NAME`


def is_bot_class(thing: object) -> bool:
    return isinstance(thing, type) and _chooses(thing)


def can_play(thing: object) -> bool:
    inner = thing.func if isinstance(thing, partial) else thing
    return is_bot_class(inner) if isinstance(inner, type) else _chooses(inner) or callable(inner)


def fresh_bot(player: Any, generator: Random) -> Any:
    """An object with `choose`, for one game. Nothing that it remembers reaches another game."""
    if not isinstance(player, type) and not inspect.isfunction(player):
        player = _copied(player, generator)
    if isinstance(player.func if isinstance(player, partial) else player, type):
        return _given(player, generator)()
    return player if _chooses(player) else SimpleNamespace(choose=_given(player, generator))


def _copied(player: Any, generator: Random) -> Any:
    """With the seat's generator for its own, or every copy would make the same "random" moves."""
    # Modules cannot be copied, and `self.rng = random` is common.
    memo: dict[int, Any] = {id(module): module for module in list(sys.modules.values())}
    own = getattr(getattr(player, "__self__", player), "rng", None)
    if isinstance(own, Random):
        memo[id(own)] = generator
    twin = deepcopy(player, memo)
    if isinstance(twin, BuiltInBot):
        twin.generator = generator
    return twin


def label_of(player: Any) -> str:
    """Its name, and the settings that tell it from the rest of a sweep: `Saver(reserve=200)`."""
    inner = player.func if isinstance(player, partial) else player
    if inspect.ismethod(inner) and inner.__name__ == "choose":
        return label_of(inner.__self__)
    name = inner.__name__ if hasattr(inner, "__qualname__") else type(inner).__name__
    settings = list(_settings(player))
    if len(settings) > _MOST_SETTINGS:
        settings[_MOST_SETTINGS:] = ["..."]
    return printable(name.strip("<>") + (f"({', '.join(settings)})" if settings else ""))


def _settings(player: Any) -> Iterator[str]:
    if isinstance(player, partial):
        yield from (_spelt(value) or "..." for value in player.args)
        yield from (f"{key}={_spelt(value) or '...'}" for key, value in player.keywords.items())
    elif not isinstance(player, type | BuiltInBot):
        for key, value in _held(player).items():
            if value is not player and not key.startswith("_") and (spelt := _spelt(value)):
                yield f"{key}={spelt}"


def _held(player: Any) -> dict[str, Any]:
    """An instance's attributes, or what a function was made with."""
    if not inspect.isfunction(player):
        names = [*getattr(player, "__dict__", ()), *getattr(player, "__slots__", ())]
        return {name: getattr(player, name, None) for name in names}
    held: dict[str, Any] = {}
    with suppress(ValueError):  # a variable that it closes over is not set yet
        held |= inspect.getclosurevars(player).nonlocals
    if "<" in player.__qualname__:  # a lambda or an inner function, so perhaps one of many
        held |= {key: each.default for key, each in inspect.signature(player).parameters.items()}
    return {key: value for key, value in held.items() if value is not inspect.Parameter.empty}


def _spelt(value: object) -> str | None:
    """A short plain value. A `repr` in general may hold an address, which differs by run."""
    text = None
    if isinstance(value, float):
        text = f"{value:.6g}"
    elif isinstance(value, Number):
        text = str(value)
    elif isinstance(value, str):
        text = repr(str(value))
    elif isinstance(value, type) or inspect.isfunction(value):
        text = value.__name__
    elif isinstance(value, list | tuple) and 0 < len(value) <= _MOST_SETTINGS:
        parts = [None if isinstance(part, list | tuple) else _spelt(part) for part in value]
        text = f"[{', '.join(map(str, parts))}]" if all(parts) else None
    return text if text and len(text) <= _LONGEST_SETTING else None


def _chooses(thing: object) -> bool:
    return callable(getattr(thing, "choose", None))


def _given(code: Any, generator: Random) -> Any:
    """`code` with its `rng`, if it asks for one and has none."""
    if isinstance(code, type) or inspect.isfunction(code):
        wanted = _always_takes_generator(code)
    else:
        wanted = _takes_generator(code) and "rng" not in getattr(code, "keywords", ())
    return partial(code, rng=generator) if wanted else code


def _takes_generator(code: Any) -> bool:
    try:
        return "rng" in inspect.signature(code).parameters
    except ValueError:
        return False


_always_takes_generator = lru_cache(maxsize=256)(_takes_generator)
