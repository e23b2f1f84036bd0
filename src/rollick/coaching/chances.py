"""Each seat's chance of winning: now, and through a game."""

import msgspec

from rollick import catalog
from rollick.core.definition import load
from rollick.core.game import Game
from rollick.core.progress import Progress


class Chances(msgspec.Struct, frozen=True):
    win_chances: list[float]  # by seat
    note: str  # sentences on whose play they assume, and on why they are rough, if they are
    rough: bool = False


class Point(msgspec.Struct, frozen=True):
    place: int  # how many steps of the game's history had been made
    round: int
    win_chances: list[float]  # by seat


class Curve(msgspec.Struct, frozen=True):
    points: list[Point]  # in order, from the start to the game's present
    note: str  # as in `Chances`


def chances(game: Game, progress: Progress | None = None) -> Chances | None:
    """As the game stands, or None if it has no such estimate. The game is left as it was."""
    estimate = load(catalog.definition(game.setup.game).chances)
    found: Chances | None = estimate and estimate(game.state, progress)
    return found
