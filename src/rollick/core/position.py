"""What all games' starting positions share."""

from collections.abc import Sized
from typing import Annotated, Any

import msgspec

from rollick.core.decoding import Shape
from rollick.core.errors import BadInput
from rollick.core.setup import Setup
from rollick.core.text import counted, quoted


class PlayerShape(Shape, kw_only=True):
    name: str | None = None


class PositionShape(Shape, kw_only=True):
    """A view is a position too, so its own keys are allowed."""

    game: str | None = None
    over: bool = False
    winners: Any = None
    to_move: int | None = None
    # Released positions may have an empty one in any game. A game with land declares its own.
    deeds: Annotated[dict[str, Any], msgspec.Meta(max_length=0)] | None = None


def impossible(reason: str) -> BadInput:
    return BadInput(f"The position is impossible: {reason}.")


def check_seats(position: PositionShape, players: Sized, setup: Setup) -> None:
    """Raise BadInput unless `position`, which lists `players`, fits the game being set up."""
    seats = len(setup.players)
    if position.game not in (None, setup.game):
        raise BadInput(f"The position is for {quoted(position.game)}, not {setup.game}.")
    if position.over:
        raise impossible("that game is over")
    if len(players) > seats:
        raise impossible(f"it lists {counted(len(players), 'player')} for {counted(seats, 'seat')}")
    if position.to_move is not None and not 0 <= position.to_move < seats:
        raise impossible(f"to_move is {quoted(position.to_move)}, but seats are 0 to {seats - 1}")
