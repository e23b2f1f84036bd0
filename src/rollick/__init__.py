"""Dice and board games to play, solve and redesign.

The names here and in `rollick.classroom`, `rollick.envs` and `rollick.kit` are the public API.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rollick.catalog import load_game, new_bot, new_game
    from rollick.core.bots import Bot
    from rollick.core.errors import BadInput, IllegalMove, OutOfDraws, RollickError
    from rollick.core.events import Event
    from rollick.core.game import Game
    from rollick.core.state import Move, State
    from rollick.games.monopoly.workshop.api import board_report
    from rollick.notebook.api import advise, odds, review
    from rollick.simulation import simulate
    from rollick.simulation.guard import BotFailed
    from rollick.simulation.league.api import tournament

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
    "advise",
    "board_report",
    "load_game",
    "new_bot",
    "new_game",
    "odds",
    "review",
    "simulate",
    "tournament",
]

# Each is imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "catalog": ("load_game", "new_bot", "new_game"),
    "core.bots": ("Bot",),
    "core.errors": ("BadInput", "IllegalMove", "OutOfDraws", "RollickError"),
    "core.events": ("Event",),
    "core.game": ("Game",),
    "core.state": ("Move", "State"),
    "games.monopoly.workshop.api": ("board_report",),
    "notebook.api": ("advise", "odds", "review"),
    "simulation": ("simulate",),
    "simulation.league.api": ("tournament",),
    "simulation.guard": ("BotFailed",),
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"rollick.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'rollick' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
