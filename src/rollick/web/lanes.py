"""Work that is done off the event loop, in lanes, so that long work never holds up short."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from rollick.core.progress import Progress
from rollick.web.refusals import Refusal

T = TypeVar("T")

_LONG_RECORD = 10_000  # lines, which take about a tenth of a second to replay
_MOST_LONG_JOBS = 32


class _WouldSolve(Exception):
    pass


class Lanes:
    """The slow lanes have one thread each: more would only take turns, and slow the loop."""

    def __init__(self) -> None:
        self._quick = ThreadPoolExecutor(4, "quick")
        self._solver = ThreadPoolExecutor(1, "solver")
        self._long = ThreadPoolExecutor(1, "long")
        self._long_jobs = 0

    async def replay(self, lines: int, work: Callable[[], T]) -> T:
        """Work that takes as long as replaying so many lines of a record."""
        return await (self._run_long(work) if lines > _LONG_RECORD else _run(self._quick, work))

    async def review(self, lines: int, work: Callable[[], T]) -> T:
        """The same, for work that may have to solve the game as well."""
        return await (self._run_long(work) if lines > _LONG_RECORD else _run(self._solver, work))

    async def consult(self, work: Callable[[Progress | None], T]) -> T:
        """Work that is quick unless it reports progress, as a first solve does."""
        try:
            return await _run(self._quick, lambda: work(_give_up))
        except _WouldSolve:
            return await _run(self._solver, lambda: work(None))

    async def needs_no_solve(self, work: Callable[[Progress], object]) -> bool:
        """Do the work, unless it reports progress."""
        try:
            await _run(self._quick, lambda: work(_give_up))
        except _WouldSolve:
            return False
        return True

    def stop(self) -> None:
        for lane in (self._quick, self._solver, self._long):
            lane.shutdown(wait=False, cancel_futures=True)

    async def _run_long(self, work: Callable[[], T]) -> T:
        if self._long_jobs >= _MOST_LONG_JOBS:
            raise Refusal("limit", "The server is busy with long games. Try again in a moment.")
        self._long_jobs += 1
        try:
            return await _run(self._long, work)
        finally:
            self._long_jobs -= 1


async def _run(lane: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(lane, work)


def _give_up(done: int, total: int) -> None:
    raise _WouldSolve
