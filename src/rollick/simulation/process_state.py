"""What a user's code shares with its process: the global random numbers, and standard output."""

import os
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar

# Users' bots share `random` and standard output, so threads must take turns with them.
_users_turn = threading.RLock()
_in_users_code = ContextVar("in_users_code", default=False)
# Whether this is a worker whose bots are timed.
is_watched = False


def may_start_workers() -> bool:
    """Not for a bot that tries itself out: they could not import it, or each would start more."""
    return not (is_watched or _in_users_code.get())


def seed_shared_generators(seed: int | str) -> None:
    """Make a bot repeatable even if it uses `random` or `numpy.random` directly."""
    random.seed(f"{seed}/shared")
    numpy_seed = random.getrandbits(32)  # drawn in any case, so that importing NumPy shifts nothing
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(numpy_seed)


@contextmanager
def users_code_isolated() -> Iterator[None]:
    """Run users' bots without their touching this process's output or its random numbers."""
    with _users_turn, _shared_generators_kept(), _output_diverted():
        before = _in_users_code.set(True)
        try:
            yield
        finally:
            _in_users_code.reset(before)


@contextmanager
def _shared_generators_kept() -> Iterator[None]:
    """Leave `random` and `numpy.random` as the caller had them."""
    numpy = sys.modules.get("numpy")
    ours, numpys = random.getstate(), numpy.random.get_state() if numpy else None
    try:
        yield
    finally:
        random.setstate(ours)
        if numpy:
            numpy.random.set_state(numpys)


@contextmanager
def _output_diverted() -> Iterator[None]:
    """Send to standard error even what a bot's C libraries and subprocesses print."""
    with ExitStack() as stack:
        with suppress(OSError, ValueError):  # there may be no standard output to protect
            sys.stdout.flush()
            real = os.dup(1)
            stack.callback(os.close, real)
            os.dup2(2, 1)
            stack.callback(os.dup2, real, 1)
            stack.callback(sys.stdout.flush)
        yield
