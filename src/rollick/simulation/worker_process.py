"""Calling functions in another process, for the simulator and for the server alike.

It is a fresh interpreter on a pair of pipes. Unlike multiprocessing's, it never runs the user's
script again, so that needs no `__main__` guard; and if it dies, it takes only its own call with it.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from rollick.core.errors import RollickError
from rollick.simulation.lifeline import Lifeline, end_with
from rollick.simulation.stacks import Frame, StackPipe, answer_on

T = TypeVar("T")

# The priority drops before the imports, which are work too. Windows has a flag for it.
_START = (
    "import os, sys; sys.path[:] = sys.argv[4:]; hasattr(os, 'nice') and os.nice(int(sys.argv[2]));"
    f" from {__name__} import serve; serve(int(sys.argv[1]), int(sys.argv[3]))"
)
_LOW_PRIORITY = 10
# Each process has one core, so NumPy's own threads would only get in each other's way.
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_PROGRESS, _RETURNED, _RAISED = range(3)  # what a process may say


class WorkerDied(RollickError):
    """A worker process ended in the middle of a call."""

    frames: Sequence[Frame] = ()  # where it was, if it could say


class WorkerProcess:
    """One process, which makes one call at a time, and ends with this one at the latest."""

    def __init__(
        self, folder: Path | None = None, *, low_priority: bool = False, repeatable: bool = False
    ) -> None:
        """Raises OSError if it cannot be started. If `repeatable`, its sets have a fixed order."""
        niceness = _LOW_PRIORITY if low_priority else 0
        flags = ["CREATE_NEW_PROCESS_GROUP"] + ["IDLE_PRIORITY_CLASS"] * low_priority
        self._stacks = StackPipe()
        arguments = (os.getpid(), niceness, *(self._stacks.far_end or [-1]), *sys.path)
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *map(str, arguments)],
            pass_fds=self._stacks.far_end,
            cwd=folder if folder and folder.is_dir() else None,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ONE_THREAD | dict(os.environ) | ({"PYTHONHASHSEED": "0"} if repeatable else {}),
            # In a group of its own, so that Ctrl-C goes to the parent alone.
            process_group=0,
            creationflags=sum(getattr(subprocess, flag, 0) for flag in flags),
        )
        self._lifeline = Lifeline(self._process.pid)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        on_progress: Callable[[float], None] | None = None,
    ) -> T:
        """Return or raise what `function` does there. It gets any `on_progress` by that name."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        try:
            pickle.dump((function, arguments, on_progress is not None), requests)
            requests.flush()
            kind, value = pickle.load(answers)
            while on_progress and kind == _PROGRESS:
                on_progress(value)
                kind, value = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)  # for the status that it chose
            frames = self._stacks.last_words()
            status = self.close()
            cause = f", {signal.strsignal(-status)}".lower() if status < 0 else ""
            death = WorkerDied(f"exit status {status}{cause}")
            death.frames = frames
            raise death from None
        if kind == _RAISED:
            raise value
        return cast(T, value)

    def stack(self) -> list[Frame]:
        """Where it is now, outermost first. One that is still starting is ended by the question."""
        return self._stacks.ask(self._process.pid) if self._process.poll() is None else []

    def kill(self) -> None:
        """From any thread, and without waiting. A call under way raises WorkerDied."""
        self._process.kill()

    def close(self) -> int:
        """End it, tidy up and give its exit status."""
        self.kill()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._lifeline.cut()
        self._stacks.close()
        return self._process.wait()


# Gives an errand its worker: the same each time, or a new one if that has died.
Hire = Callable[[], WorkerProcess]


def serve(parent: int, stack_pipe: int) -> None:
    """The process's whole life: it answers calls until its parent lets go of the pipes, or dies.

    Its input is read only between calls. `end_with` says why.
    """
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # whatever a bot prints, and however, stays out of the answers
    if sys.platform != "win32":  # a bot's fork must not hold the pipe open when this has died
        os.register_at_fork(after_in_child=lambda: os.dup2(0, answers.fileno()))
    end_with(parent)
    answer_on(stack_pipe)

    def say(kind: int, value: object) -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        pickle.dump((kind, value), answers)
        answers.flush()

    progress: dict[str, Any] = {"on_progress": lambda share: say(_PROGRESS, share)}
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            function, arguments, tells_progress = pickle.load(requests)
            try:
                returned = function(*arguments, **progress if tells_progress else {})
            except Exception as error:
                say(_RAISED, _sendable(error))
            else:
                say(_RETURNED, returned)
    os._exit(0)


def _sendable(error: Exception) -> Exception:
    """Pickle drops an error's traceback, and cannot rebuild every kind of error."""
    trace = "".join(traceback.format_exception(error))
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        error = RuntimeError(f"{type(error).__name__}: {error}")
    if not isinstance(error, RollickError):
        error.add_note(f"In the worker process:\n{trace}")
    return error
