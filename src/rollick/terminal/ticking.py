"""A clock on the screen, which goes on while a question waits for its answer."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import ceil
from threading import Event, Thread

from rollick.core.text import counted

_BEAT = 0.25  # seconds


def time_left(seconds: float, *, exact: bool) -> str:
    """`12:05` or `1:02:05`; otherwise `13 minutes`."""
    if not exact:
        return counted(ceil(seconds / 60), "minute")
    minutes, rest = divmod(ceil(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


@contextmanager
def kept_fresh(row: int, line: Callable[[], str]) -> Iterator[None]:
    """Rewrite that row, counted from 1, when its line changes. What is being typed stays."""
    answered, size = Event(), shutil.get_terminal_size()

    def refresh(shown: str) -> None:
        with suppress(OSError):
            # A window of another size has moved its rows.
            while not answered.wait(_BEAT) and shutil.get_terminal_size() == size:
                if (now := line()) != shown:
                    shown = now
                    sys.stdout.write(f"\x1b7\x1b[{row};1H\x1b[1m{now}\x1b[K\x1b[0m\x1b8")
                    sys.stdout.flush()

    thread = Thread(target=refresh, args=[line()], daemon=True)
    thread.start()
    try:
        yield
    finally:
        answered.set()
        thread.join()
