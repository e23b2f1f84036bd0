"""All the rooms: made, loaded when someone asks, and let go when idle."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from rollick import catalog
from rollick.core.errors import RollickError
from rollick.web import mending
from rollick.web.bots import play_bots
from rollick.web.database import Snapshot
from rollick.web.lanes import Lanes
from rollick.web.limits import Limits
from rollick.web.plan import RoomPlan
from rollick.web.refusals import Refusal
from rollick.web.room import Room
from rollick.web.solves import Solves
from rollick.web.store import Store, Stored
from rollick.web.timekeeper import keep_time
from rollick.web.tokens import Member, new_id

_SWEEP_SECONDS = 30


class Rooms:
    def __init__(self, store: Store, limits: Limits, address: str | None = None) -> None:
        self.store = store
        self.limits = limits
        self.address = address  # where other devices find this server, if they can
        self.connections = 0
        self.lanes = Lanes()
        self.solves = Solves(limits, self.lanes)
        self.uploading = asyncio.Semaphore(limits.record_uploads)
        self._loaded: dict[str, tuple[Room, list[asyncio.Task[None]]]] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._creating = asyncio.Lock()
        self._thinkers = ThreadPoolExecutor(4, "bot")
        store.in_memory = self._snapshots

    async def create(self, plan: RoomPlan, record: bytes = b"") -> Room:
        room = await self.lanes.replay(
            record.count(b"\n"), lambda: self._build(new_id(), plan, record)
        )
        async with self._creating:
            if await self.store.count() >= self.limits.rooms:
                raise Refusal(
                    "limit",
                    f"This server holds its limit of {self.limits.rooms:,} rooms."
                    " Close one that is no longer wanted.",
                )
            await self.store.add_room(room.id, msgspec.json.encode(room.plan), record)
        return self._keep(room)

    async def find(self, id: str) -> Room:
        if id in self._loaded:
            room = self._loaded[id][0]
        else:
            if id not in self._loading:  # everyone who comes at once must get the same room
                self._loading[id] = asyncio.create_task(self._load(id))
            room = await asyncio.shield(self._loading[id])
        if room.closed:
            raise _missing()
        room.used = time.monotonic()
        return room

    async def summary(self, id: str) -> dict[str, Any]:
        """How a room stands. Asking is no visit, and does not keep the room in memory."""
        with suppress(RollickError, ValueError):  # whatever is wrong, opening the room will say
            plan = msgspec.json.decode(await self.store.load_plan(id) or b"", type=RoomPlan)
            if plan.standing is not None:
                return plan.summary()
        stored = await self.stored(id)
        room, mended = await self._open(id, stored)
        if mended is None:
            await self.store.upgrade_plan(id, stored.plan, msgspec.json.encode(room.plan))
        return room.plan.summary()

    async def stored(self, id: str) -> Stored:
        stored = await self.store.load(id)
        if stored is None:
            raise _missing()
        return stored

    async def rematch(self, room: Room, member: Member) -> None:
        """Move the table on to a new room, so that the finished game keeps its own link."""
        plan = room.plan
        room.require_host(member, "call a rematch")
        if not room.started_game().over:
            raise Refusal("illegal", "A rematch follows the end of the game.")
        if plan.rematch is not None:
            with suppress(Refusal):  # unless that room has since gone
                await self.find(plan.rematch)
                return
        following = await self.create(plan.for_rematch())
        following.presence.follow(room.presence, room.seating().deputy)
        await room.adopt(replace(plan, rematch=following.id))

    async def sweep(self) -> None:
        """Drop empty rooms from memory, and delete those that are past keeping."""
        limits = self.limits
        await self.store.tidy(
            [*self._loaded, *self._loading], limits.lobby_seconds, limits.game_seconds
        )
        for room, tasks in list(self._loaded.values()):
            idle = time.monotonic() - room.used >= limits.memory_seconds
            if idle and not room.clients and not room.lock.locked():
                for task in tasks:
                    task.cancel()
                del self._loaded[room.id]

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            with suppress(Refusal):  # the store has said what is wrong
                await self.sweep()

    async def stop(self) -> None:
        await asyncio.gather(*(_stop(*each) for each in self._loaded.values()))
        self._thinkers.shutdown(wait=False, cancel_futures=True)
        await self.solves.stop()
        self.lanes.stop()

    async def _load(self, id: str) -> Room:
        try:
            stored = await self.stored(id)
            room, mended = await self._open(id, stored)
            if mended is not None:
                await self.store.replace(id, stored, msgspec.json.encode(room.plan), mended.record)
                room.presence.standing_notice = mended.notice
            return self._keep(room)
        finally:
            del self._loading[id]

    async def _open(self, id: str, stored: Stored) -> tuple[Room, mending.Mended | None]:
        record = stored.record

        def build() -> tuple[Room, mending.Mended | None]:
            fault = None
            try:
                room = self._build(id, mending.read_plan(stored.plan), record)
                if mending.is_sound(stored, room.plan, room.game):
                    return room, None
            except RollickError as error:
                fault = error
            try:
                mended = mending.mend(stored)
                return self._build(id, mended.plan, mended.record), mended
            except RollickError as error:
                if isinstance(fault, catalog.GameMissing):  # and the record names no other
                    raise Refusal("invalid", f"{fault} The room is kept as it is.") from None
                advice = f"What is left of its record is at /api/rooms/{id}/record"
                advice = advice if record else "Make a new one"
                raise Refusal("invalid", f"This room cannot be opened. {error} {advice}.") from None

        return await self.lanes.replay(record.count(b"\n"), build)

    def _snapshots(self) -> Iterator[Snapshot]:
        for room, _ in list(self._loaded.values()):
            if not room.closed:
                record = b"" if room.game is None else room.game.record()
                yield Snapshot(room.id, msgspec.json.encode(room.plan), record)

    def _build(self, id: str, plan: RoomPlan, record: bytes) -> Room:
        link = self.address and f"{self.address}/r/{id}"
        return Room(id, self.store, self.limits, plan, record, link)

    def _keep(self, room: Room) -> Room:
        work = (play_bots(room, self._thinkers, self.solves), keep_time(room))
        self._loaded[room.id] = (room, [asyncio.create_task(each) for each in work])
        return room


async def _stop(room: Room, tasks: list[asyncio.Task[None]]) -> None:
    async with room.lock:  # so that no write is cut short, and the clock's line follows the last
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if not room.closed:
            with suppress(Refusal):  # the store has said what is wrong
                await room.tick()


def _missing() -> Refusal:
    return Refusal("missing", "There is no such room. Check the link, or ask for a new one.")
