"""Worker processes on this machine.

Each is a fresh interpreter on a pair of pipes. Unlike multiprocessing's, they never run the user's
script again, so it needs no `__main__` guard; and one that dies takes only its own batch with it.
"""

import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from rollick.core.errors import RollickError
from rollick.simulation.batches import Batch, BatchResult, play_packed
from rollick.simulation.cores import usable_cores
from rollick.simulation.lifeline import Lifeline, end_with
from rollick.simulation.plan import SimulationPlan, whole

MAX_WORKERS = 1024
_START = (
    f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve(int(sys.argv[1]))"
)
# Each worker has one core, so NumPy's own threads would only get in each other's way.
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class WorkerDied(RollickError):
    """A worker process ended in the middle of a batch."""


class Workers:
    """A pool for any number of runs, one at a time. It starts only once that would save time."""

    def __init__(self, count: int | None = None, *, patience: float = 1.0) -> None:
        self.count = usable_cores() if count is None else whole(count, "Workers", 1, MAX_WORKERS)
        self._patience = patience  # seconds of work that are not worth starting processes for
        self._threads: ThreadPoolExecutor | None = None
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._all: set[Worker] = set()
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

    def abandon(self) -> None:
        """End the processes, and any batches under way. Another run would start new ones."""
        with self._lock:
            threads, self._threads = self._threads, None
            workers, self._all = self._all, set()
        for worker in workers:
            worker.process.kill()
        if threads:
            threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.dismiss()
        self._idle = SimpleQueue()

    def _hire(self, threads: ThreadPoolExecutor) -> "Worker":
        with self._lock:
            if threads is not self._threads:
                raise WorkerDied("The workers were stopped.")
            worker = Worker(self._folder)
            self._all.add(worker)
            return worker

    def _play(self, threads: ThreadPoolExecutor, plan: bytes, batch: Batch) -> BatchResult:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._hire(threads)
        try:
            return worker.play(plan, batch)
        finally:
            with self._lock:
                if worker.is_alive:
                    self._idle.put(worker)
                else:
                    self._all.discard(worker)


class Worker:
    """One process, which plays one batch at a time."""

    def __init__(self, folder: Path | None = None) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-c", _START, str(os.getpid()), *map(str, sys.path)],
                cwd=folder if folder and folder.is_dir() else None,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_ONE_THREAD | dict(os.environ),
                # In a group of its own, so that Ctrl-C goes to the parent alone.
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise RollickError(f"Cannot start a worker ({error}). Ask for fewer.") from None
        self._lifeline = Lifeline(self.process.pid)

    @property
    def is_alive(self) -> bool:
        return self.process.returncode is None

    def play(self, plan: bytes, batch: Batch) -> BatchResult:
        assert self.process.stdin
        assert self.process.stdout
        try:
            pickle.dump((plan, batch), self.process.stdin)
            self.process.stdin.flush()
            answer: BatchResult | Exception = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(1)  # for the status that it chose
            raise WorkerDied(f"exit status {self.dismiss()}") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def dismiss(self) -> int:
        self.process.kill()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._lifeline.cut()
        return self.process.wait()


def serve(parent: int) -> None:
    """A worker's whole life: it answers batches until its parent lets go of the pipe, or dies."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # whatever a bot prints, and however, stays out of the answers
    end_with(parent)
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            plan, batch = pickle.load(requests)
            answer: BatchResult | Exception
            try:
                answer = play_packed(plan, batch)
            except Exception as error:
                answer = error
            sys.stdout.flush()
            sys.stderr.flush()
            pickle.dump(answer, answers)
            answers.flush()
    os._exit(0)
