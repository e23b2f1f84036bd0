"""The coach: a few true sentences for the seat to move, in any game and at any moment."""

from importlib import import_module

from rollick.coaching.caution import Caution
from rollick.core.game import Game
from rollick.core.progress import Progress

# By name, so that one game's coach never waits for the imports of another's.
_COACHES = {
    "opoly": "opoly",
    "hku-monopoly": "monopoly",
    "monopoly": "monopoly",
    "yahtzee-duel": "duel",
    "yahtzee": "yahtzee",
}


def hints(game: Game, progress: Progress | None = None, most: int | None = None) -> list[str]:
    """Plain sentences, the most useful first, and never none. The game is left as it was.

    After the first `most`, only the cautions are kept.
    """
    if game.over:
        return ["The game is over."]
    if game.state.need is not None:
        return [f"There is nothing to decide: the game waits for a {game.state.need.kind}."]
    if game.setup.game not in _COACHES:
        return ["This game has no coach."]
    coach = import_module(f"{__name__}.{_COACHES[game.setup.game]}")
    return [
        str(sentence)
        for place, sentence in enumerate(coach.hints(game.state, progress))
        if most is None or place < most or isinstance(sentence, Caution)
    ]
