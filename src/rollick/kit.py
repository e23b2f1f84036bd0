"""All that a game's author imports. docs/your-own-game.md shows how."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rollick.core.bots import BuiltInBot, RandomBot
from rollick.core.definition import Command, Definition
from rollick.core.errors import BadInput, IllegalMove, RollickError
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.guide import Entry, Guide, Section, as_text, section
from rollick.core.question import Option, Question, option_for
from rollick.core.rules import Rule
from rollick.core.setup import Seat, Setup
from rollick.core.state import NOBODY, Move, Need, State, dice

if TYPE_CHECKING:
    from rollick.coaching.chances import Chances, Curve, Point
    from rollick.coaching.marks import Mark, Verdict
    from rollick.coaching.review import Review
    from rollick.conformance import check_game
    from rollick.envs.encoding import Encoding as Encoding
    from rollick.terminal.choices import Choice
    from rollick.terminal.screen import Screen
    from rollick.web.table import WebTable

# Without Encoding, or `import *` would need the `rl` extra.
__all__ = [
    "NOBODY", "BadInput", "BuiltInBot", "Chances", "Choice", "Command", "Curve", "Definition",
    "Entry", "Event", "Game", "Guide", "IllegalMove", "Mark", "Move", "Need", "Option", "Point",
    "Question", "RandomBot", "Review", "RollickError", "Rule", "Screen", "Seat", "Section", "Setup",
    "State", "Verdict", "WebTable", "as_text", "check_game", "dice", "option_for", "section",
]  # fmt: skip

# Each is imported on first use, so that a game's rules load as fast as a bundled game's.
_HOMES = {
    "Chances": "coaching.chances",
    "Choice": "terminal.choices",
    "Curve": "coaching.chances",
    "Encoding": "envs.encoding",
    "Mark": "coaching.marks",
    "Point": "coaching.chances",
    "Review": "coaching.review",
    "Screen": "terminal.screen",
    "Verdict": "coaching.marks",
    "WebTable": "web.table",
    "check_game": "conformance",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'rollick.kit' has no attribute {name!r}")
        return getattr(import_module(f"rollick.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "Encoding"]
