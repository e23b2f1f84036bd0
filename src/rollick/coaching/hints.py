"""The coach: a few true sentences for the seat to move, in any game and at any moment."""

from rollick import catalog
from rollick.coaching.caution import Caution
from rollick.core.definition import load
from rollick.core.game import Game
from rollick.core.progress import Progress


def hints(game: Game, progress: Progress | None = None, most: int | None = None) -> list[str]:
    """Plain sentences, the most useful first, and never none. The game is left as it was.

    After the first `most`, only the cautions are kept.
    """
    if game.over:
        return ["The game is over."]
    if game.state.need is not None:
        return [f"There is nothing to decide: the game waits for a {game.state.need.kind}."]
    coach = load(catalog.definition(game.setup.game).coach)
    if coach is None:
        return ["This game has no coach."]
    return [
        str(sentence)
        for place, sentence in enumerate(coach(game.state, progress))
        if most is None or place < most or isinstance(sentence, Caution)
    ]
