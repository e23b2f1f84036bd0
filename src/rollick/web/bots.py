"""The bots of a room: they think off the event loop, at a pace that people can follow."""

import asyncio
import logging
import time
from concurrent.futures import Executor
from typing import NamedTuple

from rollick import catalog
from rollick.core.bots import BuiltInBot, Interjections
from rollick.core.errors import IllegalMove
from rollick.core.game import Game
from rollick.core.state import Move
from rollick.web.crossed_moves import is_open
from rollick.web.frames import undo_seat
from rollick.web.protocol import Pace
from rollick.web.refusals import Refusal
from rollick.web.room import RETRY_SECONDS, Room
from rollick.web.solves import Solves
from rollick.web.table import web_table

_PAUSE_SECONDS: dict[Pace, float] = {"slow": 1.4, "normal": 0.7, "fast": 0.1}
_AFTER_A_DRAW = 2.5  # times as long, since the dice and the token take a while to watch

logger = logging.getLogger(__name__)


class _Decision(NamedTuple):
    seat: int
    move: Move
    remark: str | None = None


class _Cue(NamedTuple):
    """What the bots act on. A move out of turn leaves it as it is, so no run of them stalls one."""

    kinds: list[str | None]  # of bot, by seat
    to_move: int
    beat: int


class _Team:
    """The bots at one table."""

    def __init__(self, game: str, kinds: list[str | None]) -> None:
        self.kinds = kinds
        self._bots = [catalog.new_bot(game, kind) if kind else None for kind in kinds]
        self._interjections = Interjections(self._bots)

    def decide(self, game: Game) -> _Decision | None:
        try:
            if found := self._interjections.next(game.state.copy()):
                game.copy().decide(found[1], seat=found[0])
                return _Decision(*found)
        except Exception:  # a fault in a bot must not stall the people at its table
            logger.exception("A bot failed out of turn, and is passed over.")
        bot = self._bots[game.state.to_move]
        return None if bot is None else _choose(bot, game)


async def play_bots(room: Room, thinkers: Executor, solves: Solves) -> None:
    """Move for the room's bots until cancelled. They wait while nobody is there to watch."""
    loop, team = asyncio.get_running_loop(), None
    while True:
        changed, game, cue, began = room.changed, room.game, _cue(room), time.monotonic()
        if game is None or cue is None:
            await changed.wait()
            continue
        try:
            await solves.ready(room, filter(None, cue.kinds))
        except Refusal:  # too many are in line
            await asyncio.sleep(RETRY_SECONDS)
            continue
        if team is None or team.kinds != cue.kinds:
            team = _Team(game.setup.game, cue.kinds)
        decision = await loop.run_in_executor(thinkers, team.decide, game)
        if decision is None:
            await changed.wait()
            continue
        due = began + _pause(room, game)
        while _cue(room) == cue and (wait := _when(room, due) - time.monotonic()) > 0:
            await room.next_change(wait)
        try:
            async with room.lock:
                if _cue(room) != cue:
                    continue
                if (latest := room.started_game()).history != game.history:
                    decision = await loop.run_in_executor(thinkers, team.decide, latest)
                if decision is not None:
                    await room.play_for_bot(*decision)
        except Refusal:  # the store failed, and has said so
            await asyncio.sleep(RETRY_SECONDS)


def _cue(room: Room) -> _Cue | None:
    game = room.game
    if game is None or game.to_move is None or room.closed or not room.clients:
        return None
    kinds = [chair.played_by for chair in room.plan.chairs]
    may_act = kinds[game.to_move] or (any(kinds) and is_open(game.state))
    return _Cue(kinds, game.to_move, room.holdups.beat) if may_act else None


def _pause(room: Room, game: Game) -> float:
    """Time for people to follow the last move, or to take their own back."""
    drew = bool(game.history) and not game.can_undo
    seconds = _PAUSE_SECONDS[room.plan.pace] * (_AFTER_A_DRAW if drew else 1)
    mover = undo_seat(game)
    by_a_person = mover is not None and not room.plan.chairs[mover].played_by
    if by_a_person and (mover == game.to_move or web_table(game.setup.game).easily_mistapped):
        seconds = max(seconds, room.limits.take_back_seconds)
    return seconds


def _when(room: Room, due: float) -> float:
    """A person who is busy out of turn is waited for, at a moment when they can act."""
    return max(due, room.holdups.bots_held_until) if is_open(room.started_game().state) else due


def _choose(bot: BuiltInBot, game: Game) -> _Decision:
    state = game.state
    try:
        move = bot.choose(state.copy())
        if refusal := state.refusal(move):
            raise IllegalMove(refusal)
        return _Decision(state.to_move, move, bot.remark(state.copy(), move))
    except Exception:
        logger.exception("A bot failed, and makes the first move on offer instead.")
        return _Decision(state.to_move, game.moves()[0])
