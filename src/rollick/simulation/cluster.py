"""The same batches on a Dask cluster."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import cache, partial
from importlib import metadata
from typing import Any, Self, TypeVar

from rollick.core.errors import BadInput, RollickError
from rollick.core.text import printable, quoted
from rollick.simulation.batches import Batch, BatchResult, play_apart, play_packed
from rollick.simulation.plan import SimulationPlan
from rollick.simulation.stacks import Frame
from rollick.simulation.worker_process import Hire, WorkerDied, WorkerProcess

T = TypeVar("T")

_RECOUNT_SECONDS = 2.0

_this_thread = threading.local()


class Cluster:
    """A connection to a scheduler. Dask itself plays a batch again if its worker is lost."""

    def __init__(self, address: str, *, timeout: float = 10, patience: float = 60) -> None:
        """Seconds to wait: `timeout` for the scheduler, and `patience` for its first worker."""
        try:
            from distributed import Client
        except ImportError:
            raise BadInput(
                "A scheduler needs Dask, which is in Rollick's cluster extra:"
                ' pip install ".[cluster]" in its folder, or pip install "dask[distributed]".'
            ) from None
        self._address, self._patience = address, patience
        self._apart = False
        self._pending: set[Any] = set()
        self._count, self._counted = 1, float("-inf")
        try:
            if not address.strip():  # Dask would start a cluster of its own
                raise ValueError
            self._client: Any = Client(address, timeout=timeout, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, RuntimeError):
            raise BadInput(
                f"Cannot reach a Dask scheduler at {quoted(address)}."
                " Check that it is running, and that the address reads like tcp://host:8786."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    @property
    def count(self) -> int:
        """How many workers it has, which may change during a run."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            with suppress(Exception):  # a lost scheduler is reported by the batches
                self._count = max(1, len(self._client.nthreads()))
            self._counted = time.monotonic()
        return self._count

    def worth_using(self, plan: SimulationPlan, spent: float, left: float) -> bool:
        return True

    def start(self, plan: SimulationPlan, games: int) -> None:
        self._apart = plan.has_user_bots
        self.open(games)

    def open(self, errands: int) -> None:
        try:
            self._client.wait_for_workers(1, timeout=self._patience)
        except TimeoutError:
            raise BadInput(
                f"The scheduler at {quoted(self._address)} has no workers."
                " Start one with 'dask worker ADDRESS'."
            ) from None

    def submit(self, plan: bytes, batch: Batch) -> Future[BatchResult]:
        # Users' bots get a process of their own, because Dask's threads draw from `random` too.
        return self.call(play_apart if self._apart else _play_in_dask, plan, batch)

    def call(self, errand: Callable[..., T], *arguments: object) -> Future[T]:
        """Run `errand` in a Dask worker. Its first argument is a `Hire`."""
        answer: Future[T] = Future()
        answer.set_running_or_notify_cancel()  # only `abandon` can take it back

        def pass_on(task: Any) -> None:
            self._pending.discard(task)
            try:
                answer.set_result(task.result())
            except BaseException as error:
                answer.set_exception(self._translated(error))

        try:
            task = self._client.submit(
                partial(run_there, _version(), errand, arguments), pure=False
            )
        except Exception as error:
            raise self._translated(error) from error
        self._pending.add(task)
        task.add_done_callback(pass_on)
        return answer

    def stacks(self) -> Iterator[list[Frame]]:
        return iter(())  # its workers cannot be asked

    def abandon(self) -> None:
        with suppress(Exception):  # the scheduler may be what went wrong
            self._client.cancel(list(self._pending))

    def _translated(self, error: BaseException) -> RollickError:
        from distributed import KilledWorker

        if isinstance(error, RollickError):
            return error
        if isinstance(error, KilledWorker):
            return WorkerDied("on the cluster")
        lost = isinstance(error, CancelledError) or self._client.status != "running"
        cause = "the connection was lost" if lost else printable(repr(error)[:200])
        return RollickError(
            f"The cluster at {quoted(self._address)} failed: {cause}."
            " Check that it is running, with this version of Rollick on the scheduler and workers."
        )


@cache
def _version() -> str:
    return metadata.version("rollick")


def run_there(version: str, errand: Callable[..., T], arguments: tuple[object, ...]) -> T:
    """What a Dask worker runs."""
    if version != _version():  # its bots might play differently, and nothing would show it
        raise BadInput(f"A worker has Rollick {_version()}. Install {version} on every machine.")
    return errand(_hire, *arguments)


def _hire() -> WorkerProcess:
    worker: WorkerProcess | None = getattr(_this_thread, "worker", None)
    if worker is None or not worker.is_alive:
        worker = _this_thread.worker = WorkerProcess(repeatable=True)
    return worker


def _play_in_dask(_: Hire, plan: bytes, batch: Batch) -> BatchResult:
    return play_packed(plan, batch)
