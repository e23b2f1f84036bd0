"""Dice and board games to play, solve and redesign.

The names here, `rollick.classroom` and `rollick.envs` are the public API. All else is private.
"""

from rollick.catalog import load_game, new_bot, new_game
from rollick.core.bots import Bot
from rollick.core.errors import BadInput, IllegalMove, OutOfDraws, RollickError
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.state import Move, State

__version__ = "1.0.0"

__all__ = [
    "BadInput",
    "Bot",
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
]
