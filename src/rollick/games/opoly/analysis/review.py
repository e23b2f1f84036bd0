"""Opoly is all luck, so its review places the game among all that could have been played."""

from collections.abc import Set
from typing import cast

import msgspec

from rollick import catalog
from rollick.coaching.figures import percent
from rollick.coaching.review import Review
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.text import counted
from rollick.games.opoly.analysis.solved import load_odds
from rollick.games.opoly.rules.state import OpolyState


class Spinner(msgspec.Struct, frozen=True):
    name: str
    score: int
    rewards: list[int]  # where the record starts, and after each move


class OpolyReview(Review, frozen=True):
    """The odds are those of a new game of the same size, even if this one began at a position."""

    players: list[Spinner]
    turns: int
    win: float
    mean_turns: float  # among won games
    mean_reward: float
    won_sooner: float  # the chance of winning in fewer turns
    longer: float  # the chance that a game takes more turns


def review(game: Game, progress: Progress | None, stand_in_moves: Set[int]) -> OpolyReview:
    replayed = catalog.begin(game.setup)
    state = cast(OpolyState, replayed.state)
    rewards = [state.reward]
    for step in game.history:
        replayed.redo(step)
        if step.draw is not None:
            rewards.append(state.reward)

    odds = load_odds(state.size)
    name, turns = state.names[0], counted(state.turns, "turn")
    sooner, longer = sum(odds.won_in[: state.turns]), sum(odds.lengths[state.turns + 1 :])
    verb = "won" if state.winners else "lost" if state.over else "is still playing"
    summary = [
        f"{name} {verb} after {turns}, with a reward of {state.reward:,}.",
        f"On {state.size:,} cells, {percent(sooner)} of new games are won sooner, and"
        f" {percent(longer)} last longer.",
        f"{percent(odds.win)} are won, on average in {odds.mean_turns:.1f} turns and with a reward"
        f" of {odds.mean_reward:,.0f}.",
    ]
    if game.setup.position is not None:
        summary.append("This game began at a position, so its own odds were different.")
    return OpolyReview(
        game=game.setup.game,
        over=game.over,
        winners=game.winners,
        summary=summary,
        players=[Spinner(name, state.reward, rewards)],
        turns=state.turns,
        win=odds.win,
        mean_turns=odds.mean_turns,
        mean_reward=odds.mean_reward,
        won_sooner=float(sooner),
        longer=float(longer),
    )
