"""Where a user's code is: from an error's traceback, or from a worker that is still at it."""

import copy
import faulthandler
import os
import re
import select
import signal
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from rollick.core.files import shown

_HERE = str(Path(__file__).parent) + os.sep
_ROLLICK, _PYTHON = Path(__file__).parents[1], Path(os.__file__).parent
_NOT_USERS = (f"{_ROLLICK}{os.sep}", f"{_PYTHON}{os.sep}", "<string>", "<frozen")
_DUMPED = re.compile(r'File "(.*)", line (\d+) in (.*)')
_NOTEBOOK_CELL = re.compile(r"ipykernel_\d+[/\\]\d+\.py$|^<ipython-input")
_FIRST_WAIT, _NEXT_WAIT = 1.0, 0.1  # seconds


class Frame(NamedTuple):
    file: str
    line: int
    function: str


def frames_of(error: BaseException) -> list[Frame]:
    """Outermost first, as every stack here is."""
    steps = traceback.walk_tb(error.__traceback__)
    return [Frame(step.f_code.co_filename, line, step.f_code.co_name) for step, line in steps]


def users_line(frames: list[Frame]) -> str:
    """` (alice.py, line 12)`: the last line in the first file that is the user's, if any is."""
    theirs = [frame for frame in frames if not _is_machinery(frame.file)]
    if not theirs:
        return ""
    file, line, function = [frame for frame in theirs if frame.file == theirs[0].file][-1]
    if _NOTEBOOK_CELL.search(file):
        return f" (in {function}, line {line} of its cell)"
    return f" ({shown(file)}, line {line})"


def is_users(file: str) -> bool:
    """Whether the file is neither Python's, Rollick's nor a library's."""
    return not (file.startswith(_NOT_USERS) or "site-packages" in file)


def _is_machinery(file: str) -> bool:
    return file.startswith(_HERE) or file == copy.__file__ or "importlib" in file


class StackPipe:
    """The parent's side. A worker answers even from inside a long C call, though not on Windows."""

    _ends: tuple[int, ...] = ()

    def __init__(self) -> None:
        self._reading = threading.Lock()  # another thread may close it, when the worker dies
        if sys.platform != "win32":
            self._ends = os.pipe()

    @property
    def far_end(self) -> tuple[int, ...]:
        """For the worker to inherit, and to hand to `answer_on`."""
        return self._ends[1:]

    def ask(self, pid: int) -> list[Frame]:
        """The stack of that worker's main thread. It is empty if there is no answer."""
        if sys.platform != "win32" and self._ends:
            with suppress(OSError):
                os.kill(pid, signal.SIGUSR1)
        return self._read(_FIRST_WAIT, _NEXT_WAIT)

    def last_words(self) -> list[Frame]:
        """Where a worker was as it crashed or exited."""
        return self._read(0, 0)

    def _read(self, first_wait: float, next_wait: float) -> list[Frame]:
        dump = b""
        with self._reading, suppress(OSError, ValueError):
            while (
                self._ends
                and select.select(self._ends[:1], [], [], next_wait if dump else first_wait)[0]
            ):
                dump += os.read(self._ends[0], 2**16)
        dump = dump.partition(b"\nExtension modules:")[0]
        main_thread = dump.decode("unicode_escape", "replace").strip().rpartition("\n\n")[2]
        found = _DUMPED.findall(main_thread)
        return [Frame(file, int(line), function) for file, line, function in reversed(found)]

    def close(self) -> None:
        with self._reading:
            ends, self._ends = self._ends, ()
        for end in ends:
            os.close(end)

    __del__ = close  # for a worker that could not be started


def answer_on(pipe: int) -> None:
    """The worker's side."""
    if sys.platform != "win32":
        os.set_inheritable(pipe, False)
        faulthandler.register(signal.SIGUSR1, pipe)
        faulthandler.enable(pipe, all_threads=False)
        worker, really_exit = os.getpid(), os._exit

        def exit_telling(status: int) -> NoReturn:
            if os.getpid() == worker:  # and not a fork of it
                faulthandler.dump_traceback(pipe, all_threads=False)
            really_exit(status)

        os._exit = exit_telling
