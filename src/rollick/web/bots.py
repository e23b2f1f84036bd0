"""The bots of a room: they think off the event loop, at a pace that people can follow."""

import asyncio
import logging
from concurrent.futures import Executor
from contextlib import suppress

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.errors import IllegalMove
from rollick.core.game import Game
from rollick.core.state import Move
from rollick.web.frames import undo_seat
from rollick.web.protocol import Pace
from rollick.web.refusals import Refusal
from rollick.web.room import Room
from rollick.web.solves import Solves
from rollick.web.table import web_table

_PAUSE_SECONDS: dict[Pace, float] = {"slow": 1.4, "normal": 0.7, "fast": 0.1}
_AFTER_A_DRAW = 2.5  # times as long, since the dice and the token take a while to watch
_RETRY_SECONDS = 2

logger = logging.getLogger(__name__)


async def play_bots(room: Room, thinkers: Executor, solves: Solves) -> None:
    """Move for the room's bots until cancelled. They wait while nobody is there to watch."""
    bots: dict[tuple[int, str], BuiltInBot] = {}
    while True:
        room.changed.clear()
        game, kind = room.game, _bot_to_move(room)
        if game is None or kind is None:
            await room.changed.wait()
            continue
        try:
            await solves.ready(room, [kind])
        except Refusal:  # too many are in line
            await asyncio.sleep(_RETRY_SECONDS)
            continue
        key = (game.state.to_move, kind)
        if key not in bots:
            bots[key] = catalog.new_bot(game.setup.game, kind)
        thought = asyncio.get_running_loop().run_in_executor(thinkers, _choose, bots[key], game)
        await _pause(room, game, kind)
        move = await thought
        try:
            async with room.lock:
                if _still_to_move(room, game, kind):
                    await room.advance(move)
        except Refusal:  # the store failed, and has said so
            await asyncio.sleep(_RETRY_SECONDS)


async def _pause(room: Room, game: Game, kind: str) -> None:
    """Give people time to follow the last move, unless the bot's turn goes, as by an undo."""
    drew = bool(game.history) and not game.can_undo
    seconds = _PAUSE_SECONDS[room.plan.pace] * (_AFTER_A_DRAW if drew else 1)
    mover = undo_seat(game)
    by_a_person = mover is not None and not room.plan.chairs[mover].played_by
    if by_a_person and web_table(game.setup.game).easily_mistapped:
        seconds = max(seconds, room.limits.take_back_seconds)
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while _still_to_move(room, game, kind):
                await room.changed.wait()
                room.changed.clear()


def _still_to_move(room: Room, game: Game, kind: str) -> bool:
    return room.game is game and _bot_to_move(room) == kind


def _bot_to_move(room: Room) -> str | None:
    if room.game is None or room.game.to_move is None or room.closed or not room.clients:
        return None
    return room.plan.chairs[room.game.to_move].played_by


def _choose(bot: BuiltInBot, game: Game) -> Move:
    try:
        move = bot.choose(game.state.copy())
        if refusal := game.state.refusal(move):
            raise IllegalMove(refusal)
    except Exception:  # a fault in a bot must not stall the people at its table
        logger.exception("A bot failed, and makes the first move on offer instead.")
        return game.moves()[0]
    return move
