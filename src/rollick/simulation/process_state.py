"""What a user's code shares with its process: the global random numbers, and standard output."""

import os
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

# Users' bots share `random` and standard output, so threads must take turns with them.
_users_turn = threading.RLock()
# Whether this is a worker whose bots are timed. One that tries itself out must start no others.
is_watched = False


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
        yield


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
