"""Running the application on Uvicorn."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

import uvicorn

from rollick.core.limits import MAX_LINE_BYTES
from rollick.storage.folders import data_folder
from rollick.web.addresses import Reach
from rollick.web.app import make_app
from rollick.web.limits import Limits
from rollick.web.rooms import Rooms
from rollick.web.store import Store

# Ctrl-C, a request to stop, a closed terminal, and Windows's Ctrl-Break.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_GRACE_SECONDS = 1


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Left to `run`, since Uvicorn would end the process before the store is closed."""
        return nullcontext()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
        cutting = asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._cut_off)
        await super().shutdown(sockets)
        cutting.cancel()

    def _cut_off(self) -> None:
        """A stalled client or a long request is no fault, and no reason to wait."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        for task in self.server_state.tasks:
            task.cancel()


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def database_path() -> Path:
    return data_folder() / "rooms.sqlite3"


def make_server(store: Store, reach: Reach, limits: Limits) -> uvicorn.Server:
    rooms = Rooms(store, limits, next(iter(reach.shared + reach.public), None))
    config = uvicorn.Config(
        make_app(rooms, reach.hosts),
        ws="websockets-sansio",
        # Up to here a long message gets a refusal in words. Past it, the socket closes with 1009.
        ws_max_size=4 * MAX_LINE_BYTES,
        ws_per_message_deflate=False,  # it would compress each broadcast once for every client
        limit_concurrency=2 * limits.connections,
        timeout_graceful_shutdown=10 * _GRACE_SECONDS,
        proxy_headers=False,  # Hosts reads those that are safe
        server_header=False,
        access_log=False,  # paths hold rooms' links
        log_level="error",
    )
    return _Server(config)


def run(store: Store, listener: socket.socket, reach: Reach, announce: Callable[[], None]) -> None:
    """Serve until a signal comes, and close the store, which leaves all its data in one file."""
    limits = Limits()
    _allow_open_files(4 * limits.connections)
    # The loop waits this long for a thinking thread at each system call; the default is 5 ms.
    sys.setswitchinterval(0.0005)
    # Commands collect garbage seldom, for speed. A server needs shorter pauses.
    gc.freeze()
    gc.set_threshold(20_000)
    server = make_server(store, reach, limits)
    with _stopped_by_signals(server), closing(store):
        announce()
        server.run([listener])


@contextmanager
def _stopped_by_signals(server: uvicorn.Server) -> Iterator[None]:
    """A signal stops the server. It has its usual effect only once the block has ended."""
    caught: list[int] = []

    def stop(number: int, _: object) -> None:
        caught.append(number)
        server.should_exit = True

    usual = {}
    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            usual[number] = signal.signal(number, stop)  # but under nohup, a hang-up is ignored
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])


def _allow_open_files(count: int) -> None:
    """macOS starts a program with 256, which is fewer than the connections allowed."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < count else count, hard))
