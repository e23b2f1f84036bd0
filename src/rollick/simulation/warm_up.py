"""A user's bot may call on one of Rollick's, whose first moves solve tables. That is not timed."""

from rollick import catalog
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.core.state import State

_ROUNDS = 3


def bots_called_on(game: str, code: bytes) -> frozenset[str]:
    """Those that `code`, which is source or a pickle, may ask `new_bot` for."""
    names = catalog.definition(game).bots if b"new_bot" in code else ()
    return frozenset(name for name in names if name.encode() in code)


def warm_up(game: str, start: State, bot: str) -> None:
    bots = [catalog.new_bot(game, bot, seed=0) for _ in start.names]
    play_out(start.copy(), bots, RandomDraws(0), start.round + _ROUNDS)
