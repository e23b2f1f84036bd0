"""What a room does when its time comes: it answers for a player, calls time, or notes the clock."""

import asyncio

from rollick.web.refusals import Refusal
from rollick.web.room import RETRY_SECONDS, Room


async def keep_time(room: Room) -> None:
    """Until cancelled."""
    while True:
        try:
            async with room.lock:
                await _do_what_is_due(room)
        except Refusal:  # the store failed, and has said so
            await asyncio.sleep(RETRY_SECONDS)
        else:
            await room.next_change(_seconds_to_spare(room))


async def _do_what_is_due(room: Room) -> None:
    if room.game is None or room.closed:
        return
    while room.holdups.seconds_left() == 0:
        await room.answer_by_default()
    if room.closing.is_agreed(room.seating(), room.game):
        await room.call_time()
    await room.tick(room.limits.clock_note_seconds if room.clients else 1)


def _seconds_to_spare(room: Room) -> float | None:
    waits, clock = [room.holdups.seconds_left()], room.closing.clock
    if clock is not None and clock.running:
        next_note = room.started_game().seconds_played + room.limits.clock_note_seconds
        waits += [clock.left, next_note - clock.played]
    return min((wait for wait in waits if wait is not None), default=None)
