"""A pool of worker processes on this machine."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from rollick.core.errors import RollickError
from rollick.simulation.batches import Batch, BatchResult, play_packed
from rollick.simulation.cores import usable_cores
from rollick.simulation.plan import SimulationPlan, whole
from rollick.simulation.stacks import Frame
from rollick.simulation.worker_process import WorkerDied, WorkerProcess

MAX_WORKERS = 1024
_MOST_ASKED = 3  # since one that does not answer keeps Ctrl-C waiting


class Workers:
    """A pool for any number of runs, one at a time. It starts only once that would save time."""

    def __init__(self, count: int | None = None, *, patience: float = 1.0) -> None:
        self.count = usable_cores() if count is None else whole(count, "Workers", 1, MAX_WORKERS)
        self._patience = patience  # seconds of work that are not worth starting processes for
        self._threads: ThreadPoolExecutor | None = None
        self._idle: SimpleQueue[WorkerProcess] = SimpleQueue()
        self._all: set[WorkerProcess] = set()
        self._busy: list[WorkerProcess] = []  # the longest at its batch first
        self._lock = threading.Lock()
        self._folder: Path | None = None  # where they start, wherever a bot here has moved to
        with suppress(OSError):
            self._folder = Path.cwd()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.abandon()

    def worth_using(self, plan: SimulationPlan, spent: float, left: float) -> bool:
        """Whether to take over a run that just `spent` seconds here, with about `left` to go."""
        self._patience -= spent
        # A user's bot could bring a process down, and that should not be the user's own.
        wanted = self._threads is not None or plan.has_user_bots or left >= self._patience
        return self.count > 1 and wanted

    def start(self, plan: SimulationPlan, games: int) -> None:
        if self._threads is None:
            self._threads = ThreadPoolExecutor(self.count, "rollick-worker")
        while len(self._all) < min(self.count, games):
            self._idle.put(self._hire(self._threads))

    def submit(self, plan: bytes, batch: Batch) -> Future[BatchResult]:
        assert self._threads is not None
        return self._threads.submit(self._play, self._threads, plan, batch)

    def stacks(self) -> Iterator[list[Frame]]:
        """Where the busy workers are, the slowest first. Ask only before `abandon`."""
        return (worker.stack() for worker in self._busy[:_MOST_ASKED])

    def abandon(self) -> None:
        """End the processes, and any batches under way. Another run would start new ones."""
        with self._lock:
            threads, self._threads = self._threads, None
            workers, self._all = self._all, set()
        for worker in workers:
            worker.kill()
        if threads:
            threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()
        self._idle = SimpleQueue()

    def _hire(self, threads: ThreadPoolExecutor) -> WorkerProcess:
        with self._lock:
            if threads is not self._threads:
                raise WorkerDied("The workers were stopped.")
            try:
                worker = WorkerProcess(self._folder)
            except OSError as error:
                raise RollickError(f"Cannot start a worker ({error}). Ask for fewer.") from None
            self._all.add(worker)
            return worker

    def _play(self, threads: ThreadPoolExecutor, plan: bytes, batch: Batch) -> BatchResult:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._hire(threads)
        self._busy.append(worker)
        try:
            return worker.call(play_packed, plan, batch)
        finally:
            self._busy.remove(worker)
            with self._lock:
                if worker.is_alive:
                    self._idle.put(worker)
                else:
                    self._all.discard(worker)
