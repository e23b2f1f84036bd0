"""Advice for the seat to move: the game's adviser's, or failing that its coach's hints."""

from typing import Any

import msgspec

from rollick import catalog
from rollick.coaching.hints import hints
from rollick.core.definition import load
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.progress import Progress


class Hints(msgspec.Struct, frozen=True):
    game: str
    to_move: int | None
    hints: list[str]


def advise(game: Game, progress: Progress | None = None, **options: Any) -> object:
    """Plain data, ready for JSON. `options` are the game's own. The game is left as it was."""
    definition = catalog.definition(game.setup.game)
    if definition.adviser:
        return load(definition.adviser)(game, progress, **options)
    if not definition.coach:
        raise BadInput(f"There is no coach for {definition.name}. Try: rollick simulate")
    return Hints(definition.name, game.to_move, hints(game, progress, **options))
