"""A state is a function that brings a `Visitor` to one screen. The modules in states/ hold them."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from tests.gallery import states

_STATES = {}


@dataclass(frozen=True)
class State:
    name: str
    reach: Callable
    needs: tuple[str, ...]
    reaches: tuple[str, ...]


def state(reach=None, *, each=None, needs=(), reaches=()):
    """Add a state to the gallery, named after its function.

    `each` makes one for every value, which is passed on and ends the name. `needs` are selectors
    of what must be in sight, beyond what the checker always asks for. `reaches` are those of what
    may take scrolling, even a dialog's primary button.
    """

    def add(reach):
        stem = reach.__name__.replace("_", "-")
        ways = {f"{stem}-{v}": lambda visitor, v=v: reach(visitor, v) for v in each or ()}
        for name, way in (ways or {stem: reach}).items():
            assert name not in _STATES, f"Two states are called {name}."
            _STATES[name] = State(name, way, tuple(needs), tuple(reaches))
        return reach

    return add(reach) if reach else add


def all_states():
    for module in pkgutil.iter_modules(states.__path__):
        importlib.import_module(f"{states.__name__}.{module.name}")
    return dict(_STATES)
