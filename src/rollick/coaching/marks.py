"""The decisions that a review marks, and trying one again. The real game is never touched."""

from typing import Literal

import msgspec

from rollick import catalog
from rollick.coaching.figures import percent, points
from rollick.core.definition import load
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.progress import Progress

Unit = Literal["points", "chance"]  # of a loss: the mean score, or the chance of winning


class Verdict(msgspec.Struct, frozen=True, kw_only=True):
    """A move beside the best one."""

    move: str  # its notation
    label: str  # the same for people, to go in a sentence: `keep 3 4`
    best: str  # `move` itself, if nothing is better
    best_label: str
    loss: float
    unit: Unit
    grade: str  # best, good, inaccuracy, mistake or blunder
    reason: str = ""  # sentences on why `best` is best

    def marked(self, place: int, seat: int, round: int) -> "Mark":
        return Mark(place=place, seat=seat, round=round, **msgspec.structs.asdict(self))


class Mark(Verdict, frozen=True, kw_only=True):
    """A decision worth a second look. The seat was to move when it made it."""

    place: int  # of the move in the game's history
    seat: int
    round: int


def cost(loss: float, unit: Unit) -> str:
    """`14.54 points`, or `6.2% in winning chance`."""
    return f"{points(loss)} points" if unit == "points" else f"{percent(loss)} in winning chance"


def game_at(game: Game, place: int) -> Game:
    """A new game, as `game` stood before the step at `place` in its history."""
    earlier = catalog.begin(game.setup)
    for step in game.history[:place]:
        earlier.redo(step)
    return earlier


def grade_move(game: Game, move: object, progress: Progress | None = None) -> Verdict:
    """What `move`, or its notation, would give up. Raises IllegalMove if it is not legal now."""
    grader = load(catalog.definition(game.setup.game).grader)
    if grader is None:
        raise BadInput(f"Moves in {game.setup.game} cannot be graded.")
    trial = game.copy()
    trial.decide(move)
    state = game.state.copy()
    verdict: Verdict = grader(state, state.parse(str(move)), progress)
    return verdict
