"""A pool of worker processes on this machine."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self, TypeVar

from rollick.core.errors import RollickError
from rollick.simulation import process_state
from rollick.simulation.batches import Batch, BatchResult, play_apart
from rollick.simulation.cores import usable_cores
from rollick.simulation.plan import SimulationPlan, whole
from rollick.simulation.stacks import Frame
from rollick.simulation.worker_process import WorkerDied, WorkerProcess

T = TypeVar("T")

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
        needed = plan.seconds_per_move is not None  # only another process can stop a bot
        return (needed or (self.count > 1 and wanted)) and process_state.may_start_workers()

    def start(self, plan: SimulationPlan, games: int) -> None:
        self.open(games)

    def open(self, errands: int) -> None:
        if self._threads is None:
            self._threads = ThreadPoolExecutor(self.count, "rollick-worker")
        while len(self._all) < min(self.count, errands):
            self._idle.put(self._hire(self._threads))

    def submit(self, plan: bytes, batch: Batch) -> Future[BatchResult]:
        return self.call(play_apart, plan, batch)

    def call(self, errand: Callable[..., T], *arguments: object) -> Future[T]:
        """Run `errand` in a thread here. Its first argument is a `Hire`."""
        assert self._threads is not None
        return self._threads.submit(self._run, self._threads, errand, arguments)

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
                worker = WorkerProcess(self._folder, repeatable=True)
            except OSError as error:
                raise RollickError(f"Cannot start a worker ({error}). Ask for fewer.") from None
            self._all.add(worker)
            return worker

    def _run(
        self, threads: ThreadPoolExecutor, errand: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        held: list[WorkerProcess] = []

        def hire() -> WorkerProcess:
            if held and not held[0].is_alive:
                self._release(held.pop())
            if not held:
                held.append(self._take(threads))
            return held[0]

        try:
            return errand(hire, *arguments)
        finally:
            if held:
                self._release(held[0])

    def _take(self, threads: ThreadPoolExecutor) -> WorkerProcess:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._hire(threads)
        self._busy.append(worker)
        return worker

    def _release(self, worker: WorkerProcess) -> None:
        self._busy.remove(worker)
        with self._lock:
            if worker.is_alive:
                self._idle.put(worker)
            else:
                self._all.discard(worker)
