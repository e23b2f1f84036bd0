"""Running the application on Uvicorn."""

import gc
import socket
import sys
from pathlib import Path

import uvicorn

from rollick.core.limits import MAX_LINE_BYTES
from rollick.storage.folders import data_folder
from rollick.web.addresses import Reach
from rollick.web.app import make_app
from rollick.web.limits import Limits
from rollick.web.rooms import Rooms
from rollick.web.store import Store


def database_path() -> Path:
    return data_folder() / "rooms.sqlite3"


def make_server(store: Store, reach: Reach, limits: Limits) -> uvicorn.Server:
    rooms = Rooms(store, limits, next(iter(reach.shared), None))
    config = uvicorn.Config(
        make_app(rooms, reach.hosts),
        ws="websockets-sansio",
        # Up to here a long message gets a refusal in words. Past it, the socket closes with 1009.
        ws_max_size=4 * MAX_LINE_BYTES,
        ws_per_message_deflate=False,  # it would compress each broadcast once for every client
        limit_concurrency=2 * limits.connections,
        timeout_graceful_shutdown=3,
        proxy_headers=False,
        server_header=False,
        access_log=False,  # paths hold rooms' links
        log_level="error",
    )
    return uvicorn.Server(config)


def run(store: Store, listener: socket.socket, reach: Reach) -> None:
    """Serve until interrupted."""
    limits = Limits()
    _allow_open_files(4 * limits.connections)
    # The loop waits this long for a thinking thread at each system call; the default is 5 ms.
    sys.setswitchinterval(0.0005)
    # Commands collect garbage seldom, for speed. A server needs shorter pauses.
    gc.freeze()
    gc.set_threshold(20_000)
    make_server(store, reach, limits).run([listener])


def _allow_open_files(count: int) -> None:
    """macOS starts a program with 256, which is fewer than the connections allowed."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < count else count, hard))
