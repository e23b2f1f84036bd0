"""Dice and board games to play, solve and redesign.

The names here, `rollick.classroom` and `rollick.envs` are the public API. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rollick.catalog import load_game, new_bot, new_game
from rollick.core.bots import Bot
from rollick.core.errors import BadInput, IllegalMove, OutOfDraws, RollickError
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.state import Move, State

if TYPE_CHECKING:
    from rollick.lab.simulation import simulate
    from rollick.lab.user_bots import BotFailed

__version__ = "1.0.0"

__all__ = [
    "BadInput",
    "Bot",
    "BotFailed",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "OutOfDraws",
    "RollickError",
    "State",
    "load_game",
    "new_bot",
    "new_game",
    "simulate",
]

# Imported on first use, so that starting a game does not pay for them.
_LATER = {"simulate": "rollick.lab.simulation", "BotFailed": "rollick.lab.user_bots"}


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(f"module 'rollick' has no attribute {name!r}")
    return getattr(import_module(_LATER[name]), name)
