"""A game looked back on, finished or not. Moves that were undone count for nothing."""

from collections.abc import Set

import msgspec

from rollick import catalog
from rollick.coaching.chances import Curve
from rollick.coaching.marks import Mark, Unit
from rollick.core.definition import load
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.progress import Progress


class _Optional(msgspec.Struct, frozen=True, kw_only=True):
    """What a review may add, by keyword, for front ends to draw without knowing the game."""

    curve: Curve | None = None
    marks: list[Mark] = []  # in the order that they were made
    losses: list[float] = []  # by seat: all that its own decisions gave up, in `unit`
    unit: Unit = "points"


class Review(_Optional, frozen=True):
    """What every review has. Each game's module extends it, and all are ready for JSON."""

    game: str
    over: bool
    winners: list[int]
    summary: list[str]  # plain sentences, for a front end that shows nothing else


def review(
    game: Game, progress: Progress | None = None, stand_in_moves: Set[int] = frozenset()
) -> Review:
    """The review of `game` so far. The game is left as it was.

    `stand_in_moves` are the places in its history of the moves that a bot made for a person.
    """
    reviewer = load(catalog.definition(game.setup.game).review)
    if reviewer is None:
        raise BadInput(f"There is no review for {game.setup.game}. Try: rollick replay")
    found: Review = reviewer(game, progress, stand_in_moves)
    return found
