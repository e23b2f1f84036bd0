"""Limits on users' code that hold whatever it does, even inside one long call to C.

A worker writes on a `Slate` of shared memory whose code it is running, and the moves so far. Its
parent's `Watch` reads that, and ends the worker when a limit is passed.
"""

import gc
import mmap
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, Literal, Self, TypeVar

import psutil

from rollick.simulation import process_state
from rollick.simulation.stacks import Frame
from rollick.simulation.worker_process import WorkerDied, WorkerProcess

T = TypeVar("T")
Cause = Literal["time", "memory", "crash"]

LOADING_SECONDS = 10.0  # to run a file, or to make a bot, unless a move may take longer still
_LOOK_SECONDS = 0.02
_MOST_PATIENCE = 3  # times its limit by the clock, for a bot that has to share a core
_WORTH_WEIGHING = 0.00025  # seconds: a quicker call cannot have filled much memory
_WORTH_COLLECTING = 2**23  # bytes

_CALLS, _WHO, _LOADING, _GAME, _NOTED, _CEILING, _OVERFED = range(7)  # the slate's figures
_FIGURE_BYTES = 64
_SLATE_BYTES = 16 * 2**20
_NOBODY = -1


@dataclass(frozen=True)
class BotLimits:
    seconds: float  # for a move
    megabytes: int | None = None  # for each bot


@dataclass(frozen=True)
class Halt:
    """How a bot's code came to end its worker."""

    who: int
    cause: Cause
    deed: str  # as in `passed its time limit of 1 s for a move`
    loading: bool
    game: int
    notes: list[str]
    frames: list[Frame]


class Slate:
    """The worker's side. Each watched call is given one as its first argument."""

    def __init__(self, folder: Path, limits: BotLimits) -> None:
        process_state.is_watched = True
        self.folder = folder
        self._memory = _mapped(folder)
        self._figures = memoryview(self._memory)[:_FIGURE_BYTES].cast("q")
        self._allowance = limits.megabytes * 2**20 if limits.megabytes else 2**62
        self._process = psutil.Process()
        self._size = self._process.memory_info().rss
        self._eaten: dict[int, int] = {}

    def new_game(self, game: int) -> None:
        self._figures[_GAME], self._figures[_NOTED] = game, 0
        self._memory.seek(_FIGURE_BYTES)
        if any(eaten > _WORTH_COLLECTING for eaten in self._eaten.values()):
            gc.collect()  # the last game's bots
        self._charge(_NOBODY)

    def note(self, line: object) -> None:
        try:
            self._figures[_NOTED] += self._memory.write(f"{line}\n".encode())
        except ValueError:  # it is full, and must take no shorter line after this one
            self._memory.seek(0, os.SEEK_END)

    def notes(self) -> list[str]:
        return _notes(self._memory, self._figures[_NOTED])

    def run(self, who: int, loading: bool, code: Callable[..., T], *arguments: object) -> T:
        """Call `code`, on the time and the memory of the bot `who`."""
        figures = self._figures
        figures[_CALLS] += 1
        figures[_LOADING] = loading
        figures[_CEILING] = self._size + self._allowance - self._eaten.get(who, 0)
        figures[_WHO] = who
        began = perf_counter()
        try:
            return code(*arguments)
        finally:
            if perf_counter() - began > _WORTH_WEIGHING and self._charge(who) > self._allowance:
                figures[_OVERFED] = True
                os._exit(1)
            figures[_WHO] = _NOBODY

    def _charge(self, who: int) -> int:
        """Put the growth since the last time down to `who`, and say how much is theirs in all."""
        before, self._size = self._size, self._process.memory_info().rss
        eaten = self._eaten
        own = eaten.pop(who, 0) + self._size - before
        if own < 0 and eaten:  # more was freed than was theirs, so it was another's garbage
            most = max(eaten, key=eaten.__getitem__)
            eaten[most] = max(0, eaten[most] + own)
        elif own > 0 and who != _NOBODY:
            eaten[who] = own
        return own


class Watch:
    """The parent's side, for any number of calls, one at a time. `folder` lasts as long."""

    def __init__(self, limits: BotLimits) -> None:
        self._limits = limits
        self._scratch = tempfile.TemporaryDirectory(prefix="rollick-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        with (self.folder / "slate").open("wb") as file:
            file.truncate(_SLATE_BYTES)
        self._memory = _mapped(self.folder)
        self._figures = memoryview(self._memory)[:_FIGURE_BYTES].cast("q")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._figures.release()
        self._memory.close()
        self._scratch.cleanup()

    def call(
        self,
        worker: WorkerProcess,
        function: Callable[..., T],
        *arguments: object,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> T | Halt:
        """Raises WorkerDied only if no bot's code was running at the time."""
        self._figures[_WHO], self._figures[_OVERFED] = _NOBODY, False
        done, halts = threading.Event(), list[Halt]()
        looking = threading.Thread(
            target=self._look, args=(worker, done, halts, meanwhile), daemon=True
        )
        looking.start()
        try:
            try:
                answer: T = worker.call(_on_slate, self.folder, self._limits, function, *arguments)
            finally:
                done.set()
                looking.join()
        except WorkerDied as death:
            if halts:
                return halts[0]
            if self._figures[_WHO] == _NOBODY:
                raise
            cause: Cause = "memory" if self._figures[_OVERFED] else "crash"
            return self._halt(self._figures.tolist(), cause, [*death.frames], str(death))
        if halts:  # it answered just as it was being ended
            worker.close()
        return halts[0] if halts else answer

    def _look(
        self,
        worker: WorkerProcess,
        done: threading.Event,
        halts: list[Halt],
        meanwhile: Callable[[], None],
    ) -> None:
        seconds = self._limits.seconds
        with suppress(psutil.Error):  # it has died, as the caller is about to hear
            process = psutil.Process(worker.pid)
            stopwatch, figures = _Stopwatch(process), list[int]()
            while not done.wait(min(_LOOK_SECONDS, max(seconds / 4, 0.001))):
                meanwhile()
                before, figures = figures, self._figures.tolist()
                if figures[_WHO] == _NOBODY or figures != before:  # most calls are over at once
                    continue
                allowed = max(seconds, LOADING_SECONDS) if figures[_LOADING] else seconds
                late = stopwatch.read(figures[_CALLS]) > allowed
                overfed = process.memory_info().rss > figures[_CEILING]
                if (late or overfed) and self._figures.tolist() == figures:
                    halts.append(self._halt(figures, "memory" if overfed else "time", []))
                    halts[0].frames.extend(worker.stack())
                    worker.kill()
                    return

    def _halt(self, figures: list[int], cause: Cause, frames: list[Frame], death: str = "") -> Halt:
        seconds, loading = self._limits.seconds, bool(figures[_LOADING])
        if cause == "crash":
            deed = f"brought its process down with {death}"
        elif cause == "memory":
            deed = f"used more than {self._limits.megabytes:,} MB of memory"
        elif loading:
            deed = f"took more than {max(seconds, LOADING_SECONDS):g} s to load"
        else:
            deed = f"passed its time limit of {seconds:g} s for a move"
        notes = _notes(self._memory, figures[_NOTED])
        return Halt(figures[_WHO], cause, deed, loading, figures[_GAME], notes, frames)


class _Stopwatch:
    """The time of one call. Waiting for a core, or on a suspended machine, is not thinking."""

    def __init__(self, process: psutil.Process) -> None:
        self._process = process
        self._call = -1
        self._clock = self._work = self._elapsed = self._counted = 0.0

    def read(self, call: int) -> float:
        clock, work = perf_counter(), sum(self._process.cpu_times()[:2])
        if call != self._call:
            self._call, self._elapsed, self._counted = call, 0.0, 0.0
        else:
            passed = min(clock - self._clock, 10 * _LOOK_SECONDS)
            # Windows says that of a sleeping process too.
            running = sys.platform != "win32" and self._process.status() == psutil.STATUS_RUNNING
            self._elapsed += passed
            self._counted += work - self._work if running else passed
        self._clock, self._work = clock, work
        return max(min(self._counted, self._elapsed), self._elapsed / _MOST_PATIENCE)


def _notes(memory: mmap.mmap, length: int) -> list[str]:
    return memory[_FIGURE_BYTES : _FIGURE_BYTES + length].decode().split("\n")[:-1]


def _mapped(folder: Path) -> mmap.mmap:
    with (folder / "slate").open("r+b") as file:
        return mmap.mmap(file.fileno(), 0)


_slate: Slate | None = None


def _on_slate(folder: Path, limits: BotLimits, function: Callable[..., T], *arguments: Any) -> T:
    global _slate
    if _slate is None or _slate.folder != folder:
        _slate = Slate(folder, limits)
    return function(_slate, *arguments)
