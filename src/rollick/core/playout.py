"""Bots playing a state out at full speed, with no history and no events."""

from rollick.core.bots import BuiltInBot, Interjections
from rollick.core.draws import Draws
from rollick.core.errors import IllegalMove
from rollick.core.state import State


def play_out(state: State, bots: list[BuiltInBot], draws: Draws, last_round: int) -> None:
    """Play `state` until it is over, or has completed `last_round`. Every move is still checked."""
    interjections = None
    for bot in bots:
        if bot.acts_out_of_turn:
            interjections = Interjections(bots)
            break
    while not state.over and state.round <= last_round:
        need = state.need
        if need is None:
            early = None if interjections is None else interjections.next(state)
            if early is None:
                refusal = state.attempt(bots[state.to_move].choose(state))
            else:
                refusal = state.attempt_as(early[0], early[1])
            if refusal is not None:
                raise IllegalMove(refusal)
            need = state.need
        if need is not None:
            state.resolve(draws.draw(need))
