"""Reports and balancing, each in a process of its own, so that no game waits for one.

A few run at a time, and the rest wait in a line where those who ask take turns.
"""

import asyncio
import time
from bisect import insort
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rollick.core.errors import RollickError
from rollick.games.monopoly.workshop.web.pages import Pages
from rollick.games.monopoly.workshop.web.shelf import Shelf
from rollick.games.monopoly.workshop.web.simulator import Order, carry_out
from rollick.simulation.worker_process import WorkerDied
from rollick.web.limits import Asker, Limits
from rollick.web.processes import call_apart
from rollick.web.refusals import Refusal
from rollick.web.tokens import new_id

_NO_ANSWER = "The simulation ended before it had an answer. Try again."


@dataclass
class Status:
    progress: float = 0
    result: dict[str, Any] | None = None
    failure: str | None = None
    place: int | None = None  # in the line, from 1, while it waits


@dataclass(eq=False)
class _Job:
    asker: Asker
    order: Order
    turn: int  # each asker has one job to a turn
    asked_about: float
    id: str = field(default_factory=new_id)
    status: Status = field(default_factory=Status)


class Simulations:
    def __init__(self, limits: Limits, pages: Pages) -> None:
        self._limits = limits
        self._pages = pages
        self._line: list[_Job] = []
        self._running: dict[_Job, asyncio.Task[None]] = {}
        self._ended = Shelf[Status](limits.workshop_pages)
        self._turn = 0  # of the job that started last

    def start(self, asker: Asker, order: Order) -> str:
        self._drop_abandoned()
        self._require_room(asker)
        own = [job.turn + 1 for job in (*self._running, *self._line) if job.asker == asker]
        job = _Job(asker, order, max([self._turn, *own]), time.monotonic())
        insort(self._line, job, key=lambda each: each.turn)
        self._advance()
        return job.id

    def status(self, id: str) -> Status:
        if job := self._unfinished(id):
            job.asked_about = time.monotonic()
            self._drop_abandoned()
            place = None if job in self._running else self._line.index(job) + 1
            return Status(job.status.progress, place=place)
        if status := self._ended.get(id):
            return status
        raise Refusal("missing", "The server no longer has that simulation. Ask for it again.")

    async def cancel(self, id: str) -> None:
        job = self._unfinished(id)
        if job in self._running:
            self._running[job].cancel()
            await asyncio.wait([self._running[job]])
        elif job:
            self._line.remove(job)
        self._ended.drop(id)

    async def stop(self) -> None:
        self._line.clear()
        await asyncio.gather(*(self.cancel(job.id) for job in self._running))

    def _unfinished(self, id: str) -> _Job | None:
        return next((job for job in (*self._running, *self._line) if job.id == id), None)

    def _require_room(self, asker: Asker) -> None:
        limits, askers = self._limits, [job.asker for job in self._line]
        neighbours = sum(other.address == asker.address for other in askers)
        for waiting, most, whose in (
            (askers.count(asker), limits.line_a_browser, "one browser or program"),
            (neighbours, limits.line_an_address, "one address"),
            (len(askers), limits.line, "this server"),
        ):
            if waiting >= most:
                raise Refusal(
                    "limit",
                    f"The line of simulations is at its limit of {most} for {whose}."
                    " Try again in a minute.",
                )

    def _drop_abandoned(self) -> None:
        seconds, now = self._limits.line_seconds, time.monotonic()
        for job in [job for job in self._line if now - job.asked_about > seconds]:
            self._line.remove(job)
            failure = (
                "The simulation lost its place in line, since nobody asked about it for"
                f" {seconds:g} seconds. Try again, and keep this page open."
            )
            self._ended.keep(job.id, job.asker, Status(failure=failure))

    def _advance(self) -> None:
        while self._line and len(self._running) < self._limits.simulations:
            job = self._line.pop(0)
            self._turn = job.turn
            self._running[job] = asyncio.create_task(self._run(job))
            self._running[job].add_done_callback(partial(self._finish, job))

    def _finish(self, job: _Job, _: object) -> None:
        del self._running[job]
        self._ended.keep(job.id, job.asker, job.status)
        self._drop_abandoned()
        self._advance()

    async def _run(self, job: _Job) -> None:
        seconds, status = self._limits.simulation_seconds, job.status

        def note(share: float) -> None:
            status.progress = share

        try:
            async with asyncio.timeout(seconds):
                result = await call_apart(carry_out, job.order, on_progress=note, low_priority=True)
        except TimeoutError:
            status.failure = (
                f"The simulation was stopped at the limit of {seconds:g} seconds."
                " Try again when the computer is less busy."
            )
        except (OSError, WorkerDied):  # it could not start, or it was killed
            status.failure = _NO_ANSWER
        except RollickError as error:
            status.failure = str(error)
        except Exception:
            status.failure = _NO_ANSWER
            raise  # for the log
        else:
            if "page" in result:
                result["page"] = self._pages.keep(job.asker, result["page"])
            status.progress, status.result = 1, result
