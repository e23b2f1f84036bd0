"""Bots playing a state out at full speed, with no history and no events."""

from collections.abc import Callable
from typing import Any

from rollick.core.bots import BuiltInBot, Interjections, interjections_among
from rollick.core.draws import Draws
from rollick.core.errors import IllegalMove
from rollick.core.state import State


def play_out(state: State, bots: list[BuiltInBot], draws: Draws, last_round: int) -> None:
    """Play `state` until it is over, or has completed `last_round`. Every move is still checked."""
    _play(state, bots, interjections_among(bots), draws, last_round)


def play_to_knockout(
    state: State,
    bots: list[BuiltInBot],
    draws: Draws,
    last_round: int,
    players_left: Callable[[Any], int],
) -> int | None:
    """As `play_out`, but stop after the round in which someone is knocked out, and return it."""
    interjections = interjections_among(bots)
    at_first = players_left(state)
    for round_ in range(state.round, last_round + 1):
        _play(state, bots, interjections, draws, round_)
        if players_left(state) < at_first:
            return round_
        if state.over:
            break
    return None


def _play(
    state: State,
    bots: list[BuiltInBot],
    interjections: Interjections | None,
    draws: Draws,
    last_round: int,
) -> None:
    if interjections is None:
        state.run_on(bots, draws, last_round)
        return
    while state.round <= last_round and not state.over:
        if state.need is not None:
            state.resolve(draws.draw(state.need))
            continue
        early = interjections.next(state)
        if early is None:
            refusal = state.attempt(bots[state.to_move].choose(state))
        else:
            refusal = state.attempt_as(early[0], early[1])
        if refusal is not None:
            raise IllegalMove(refusal)
