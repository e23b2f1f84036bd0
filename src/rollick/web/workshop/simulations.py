"""Reports and balancing, each in a process of its own, so that no game waits for one."""

import asyncio
import os
import secrets
import subprocess
import sys
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from rollick.core.text import counted
from rollick.web.limits import Limits
from rollick.web.refusals import Refusal
from rollick.web.workshop.pages import Pages
from rollick.web.workshop.simulator import Order

# The priority drops before the imports, which are work too. Windows has a flag for it.
_START = (
    "import os, sys; sys.path[:] = sys.argv[1:]; hasattr(os, 'nice') and os.nice(10);"
    " from rollick.web.workshop.simulator import main; main()"
)
_WINDOWS_FLAGS = ("IDLE_PRIORITY_CLASS", "CREATE_NEW_PROCESS_GROUP")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_LONGEST_LINE = 16 * 2**20


@dataclass
class Status:
    progress: float = 0
    result: dict[str, Any] | None = None
    failure: str | None = None


class Simulations:
    def __init__(self, limits: Limits, pages: Pages) -> None:
        self._limits = limits
        self._pages = pages
        self._statuses: OrderedDict[str, Status] = OrderedDict()
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, order: Order) -> str:
        limits = self._limits
        if len(self._running) >= limits.simulations:
            raise Refusal(
                "limit",
                f"The server is busy with {counted(len(self._running), 'simulation')}, which is"
                " its limit. Try again in half a minute.",
            )
        id = secrets.token_urlsafe(16)
        ended = [other for other in self._statuses if other not in self._running]
        for other in ended[: -limits.workshop_pages]:
            del self._statuses[other]
        self._statuses[id] = status = Status()
        self._running[id] = task = asyncio.create_task(self._run(order, status))
        task.add_done_callback(lambda _: self._running.pop(id))
        return id

    def status(self, id: str) -> Status:
        if id not in self._statuses:
            raise Refusal("missing", "The server no longer has that simulation. Ask for it again.")
        status = self._statuses[id]
        # Not done until its process has gone, so that whoever sees the end can start another.
        return Status(status.progress) if id in self._running else status

    async def cancel(self, id: str) -> None:
        if self._statuses.pop(id, None) and (task := self._running.get(id)):
            task.cancel()
            await asyncio.wait([task])

    async def stop(self) -> None:
        for id in list(self._running):
            await self.cancel(id)

    async def _run(self, order: Order, status: Status) -> None:
        seconds = self._limits.simulation_seconds
        try:
            async with asyncio.timeout(seconds):
                await self._follow(await _launch(), order, status)
        except TimeoutError:
            status.failure = (
                f"The simulation was stopped at the limit of {seconds:g} seconds."
                " Try again when the computer is less busy."
            )
        except (OSError, ValueError):  # it could not start, or died in the middle of a line
            pass
        if status.result is None and status.failure is None:
            status.failure = "The simulation ended before it had an answer. Try again."

    async def _follow(
        self, process: asyncio.subprocess.Process, order: Order, status: Status
    ) -> None:
        assert process.stdin
        assert process.stdout
        try:
            # The pipe stays open: the process ends when it closes, as it does if the server dies.
            process.stdin.write(msgspec.json.encode(order) + b"\n")
            async for line in process.stdout:
                news = msgspec.json.decode(line)
                status.progress = news.get("progress", 1)
                status.result, status.failure = news.get("result"), news.get("failure")
                if status.result and "page" in status.result:
                    status.result["page"] = self._pages.keep(status.result["page"])
        except BaseException:
            with suppress(ProcessLookupError):
                process.kill()
            raise
        finally:
            process.stdin.close()
            await process.wait()


async def _launch() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _START, *map(str, sys.path)),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | _ONE_THREAD,
        limit=_LONGEST_LINE,
        # In a group of its own, so that Ctrl-C goes to the server alone.
        process_group=0,
        creationflags=sum(getattr(subprocess, flag, 0) for flag in _WINDOWS_FLAGS),
    )
