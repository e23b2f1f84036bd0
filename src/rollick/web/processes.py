"""Work that is done in a process of its own, and awaited on the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import TypeVar

from rollick.simulation.worker_process import WorkerProcess

T = TypeVar("T")


async def call_apart(
    function: Callable[..., T],
    *arguments: object,
    on_progress: Callable[[float], None],
    low_priority: bool = False,
) -> T:
    """As `WorkerProcess.call`. However this ends, the process has ended first."""
    loop, process = asyncio.get_running_loop(), WorkerProcess(low_priority=low_priority)
    answer: Future[T] = Future()
    answer.set_running_or_notify_cancel()  # so that only its thread can end it

    def tell(share: float) -> None:
        loop.call_soon_threadsafe(on_progress, share)

    def follow() -> None:
        try:
            with closing(process):
                result = process.call(function, *arguments, on_progress=tell)
            answer.set_result(result)
        except Exception as error:
            answer.set_exception(error)

    # A pool's thread would hold up a server that is forced to quit.
    threading.Thread(target=follow, daemon=True).start()
    following = asyncio.wrap_future(answer)
    try:
        await asyncio.wait([following])  # unlike a plain await, this never cancels it
    finally:
        process.kill()
        await asyncio.gather(following, return_exceptions=True)
    return following.result()
