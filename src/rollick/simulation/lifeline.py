"""Ending a worker when its parent ends, however that comes about and whatever a bot is doing."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress


class Lifeline:
    """The parent's side. A bot in one long C call lets no thread of its own process run.

    So a shell waits on a pipe that only the parent holds, and then kills the worker's process
    group: the worker, whatever its bots have started, and itself.
    """

    def __init__(self, group: int) -> None:
        self._shell: subprocess.Popen[bytes] | None = None
        if sys.platform != "win32":
            with suppress(OSError):  # then there is still `end_with`
                self._shell = subprocess.Popen(
                    ["/bin/sh", "-c", "trap '' HUP TERM; read line; kill -s KILL 0"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    process_group=group,
                )

    def cut(self) -> None:
        shell, self._shell = self._shell, None
        if shell is not None:
            # A line as well, since a fork of the parent may be holding the pipe open.
            shell.communicate(b"\n")


def end_with(parent: int) -> None:
    """The worker's side, for where there is no shell.

    It must not wait on the worker's input: on Windows, a read that blocks on that pipe hangs any
    import of NumPy (numpy/numpy#24290).
    """

    def watch() -> None:
        if sys.platform == "win32":
            import _winapi

            with suppress(OSError):  # it has gone already
                handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
                _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
        else:
            started_by = os.getppid()
            while os.getppid() == started_by:
                time.sleep(1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
