"""The duel is all luck, so its review places each score among all that could have come."""

from collections.abc import Set
from typing import cast

import msgspec

from rollick.coaching.figures import percent
from rollick.coaching.review import Review
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.text import counted
from rollick.games.yahtzee.analysis.duel_odds import duel_odds
from rollick.games.yahtzee.rules.duel import DuelState


class Duellist(msgspec.Struct, frozen=True):
    """The score so far, beside the exact odds of as many rolls."""

    name: str
    rolls: int
    score: int
    expected: float
    luck: float
    lower: float  # the chance of a lower score
    higher: float


class DuelReview(Review, frozen=True):
    players: list[Duellist]


def review(game: Game, progress: Progress | None, stand_in_moves: Set[int]) -> DuelReview:
    state = cast(DuelState, game.state)
    made = {len(hand.rolls) for hand in state.hands}
    by_rolls = {rolls: duel_odds(rolls, state.ordered_straight) for rolls in made}
    players = []
    for name, hand in zip(state.names, state.hands, strict=True):
        odds, total = by_rolls[len(hand.rolls)], hand.total
        lower = sum(chance for score, chance in odds.scores.items() if score < total)
        higher = sum(chance for score, chance in odds.scores.items() if score > total)
        players.append(
            Duellist(name, odds.rolls, total, odds.mean, total - odds.mean, lower, higher)
        )
    summary = [_summary(player) for player in players]
    return DuelReview(game.setup.game, game.over, game.winners, summary, players)


def _summary(player: Duellist) -> str:
    if not player.rolls:
        return f"{player.name} has yet to roll."
    return (
        f"{player.name} scored {player.score} in {counted(player.rolls, 'roll')}, where the mean is"
        f" {player.expected:.1f}: {percent(player.lower)} of players score less, and"
        f" {percent(player.higher)} more."
    )
