"""Solving a game for a room, in a process of its own, so that it holds up no other room.

The process leaves its tables in the cache folder, where the server then finds them.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

import msgspec

from rollick import catalog
from rollick.core.definition import Solver
from rollick.core.game import Game
from rollick.core.setup import Setup
from rollick.web.lanes import Lanes
from rollick.web.limits import Limits
from rollick.web.processes import call_apart
from rollick.web.refusals import Refusal
from rollick.web.room import Room

COACH = (None,)  # in place of the names of bots
_STEPS = 20  # in which progress is told

logger = logging.getLogger(__name__)


@dataclass
class _Job:
    user: str | None  # who asked first
    is_long: bool
    task: asyncio.Task[bool] = field(init=False)  # whether it was solved
    rooms: list[Room] = field(default_factory=list)  # once for each that waits in it
    share: float | None = None  # that is done; None while it is in line

    def tell(self, share: float) -> None:
        self.share = share
        for room in set(self.rooms):
            room.show_solving(share)


class Solves:
    """Long solves and short ones have a line each, and rooms that want the same one share it."""

    def __init__(self, limits: Limits, lanes: Lanes) -> None:
        self._limits = limits
        self._lanes = lanes
        self._jobs: dict[bytes, _Job] = {}
        self._places = {
            False: asyncio.Semaphore(limits.short_solves),
            True: asyncio.Semaphore(limits.long_solves),
        }

    async def ready(self, room: Room, users: Iterable[str | None]) -> None:
        """Wait until those bots, or the COACH, have all that they need for the room's game."""
        game = room.started_game()
        solver = catalog.definition(game.setup.game).solver
        if solver is None:
            return
        for user in set(users):
            prepare = partial(solver.prepare, game.state, user)
            while not await self._lanes.needs_no_solve(prepare):
                job = self._job(solver, game, user)
                await self._wait(room, job)
                if job.task.cancelled() or not job.task.result():
                    raise Refusal("unavailable", "The server could not solve this game just now.")
                if job.user == user:  # should the cache not have kept it, this solves it again
                    await self._lanes.consult(prepare)
                    break

    async def stop(self) -> None:
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _job(self, solver: Solver, game: Game, user: str | None) -> _Job:
        setup = game.setup
        key = msgspec.json.encode((setup.game, setup.rules, setup.board))
        if key not in self._jobs:
            job = _Job(user, solver.is_long(game.state))
            alike = sum(other.is_long == job.is_long for other in self._jobs.values())
            if alike >= self._limits.solves_in_line:
                raise Refusal("limit", "The server is solving other games. Try again in a minute.")
            job.task = asyncio.create_task(self._run(job, setup))
            job.task.add_done_callback(lambda _: self._jobs.pop(key))
            self._jobs[key] = job
        return self._jobs[key]

    async def _wait(self, room: Room, job: _Job) -> None:
        job.rooms.append(room)
        room.show_solving(job.share)
        try:
            await asyncio.wait([job.task])
        finally:
            job.rooms.remove(room)
            if room not in job.rooms:
                room.end_solving()
            if not job.rooms:
                job.task.cancel()

    async def _run(self, job: _Job, setup: Setup) -> bool:
        async with self._places[job.is_long]:
            job.tell(0)
            try:
                await call_apart(_solve, setup, job.user, on_progress=job.tell)
            except Exception:
                logger.exception("A solve failed.")
                return False
        return True


def _solve(setup: Setup, user: str | None, on_progress: Callable[[float], None]) -> None:
    told = 0.0

    def report(done: int, total: int) -> None:
        nonlocal told
        if (share := done * _STEPS // max(total, 1) / _STEPS) != told:
            on_progress(told := share)

    solver = catalog.definition(setup.game).solver
    assert solver is not None
    solver.prepare(catalog.begin(setup).state, user, report)
