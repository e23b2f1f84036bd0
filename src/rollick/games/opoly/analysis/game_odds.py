"""What `rollick odds` says of Opoly."""

from typing import cast

from rollick.coaching.odds import GameOdds, Rows
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.games.opoly.rules.state import OpolyState


class OpolyGameOdds(GameOdds, frozen=True):
    size: int
    win: float
    loss: float
    mean_turns: float  # among won games
    mean_reward: float  # among won games
    mean_length: float  # among all games
    lengths: tuple[float, ...]  # the chance of ending on exactly that move, from move 0
    won_in: tuple[float, ...]
    lost_in: tuple[float, ...]

    def rows(self) -> Rows:
        yield "turns", "won", "lost"
        yield from zip(range(len(self.won_in)), self.won_in, self.lost_in, strict=True)


def odds(game: Game, progress: Progress | None) -> OpolyGameOdds:
    from rollick.games.opoly.analysis.solved import load_odds  # it brings in NumPy

    found = load_odds(cast(OpolyState, game.state).size)
    return OpolyGameOdds(
        game=game.setup.game,
        rules=game.setup.rules,
        size=found.size,
        win=found.win,
        loss=found.loss,
        mean_turns=found.mean_turns,
        mean_reward=found.mean_reward,
        mean_length=found.mean_length,
        lengths=found.lengths,
        won_in=found.won_in,
        lost_in=found.lost_in,
    )
