"""Files in the cache folder, any of which may be missing, damaged or unwritable without harm.

A file is a checksum and then its content. It is replaced whole, so two processes that write at once
both leave a good one.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rollick.core.errors import BadInput
from rollick.core.files import read_bytes
from rollick.core.writing import write_atomically
from rollick.storage.folders import cache_folder

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Numbers = NDArray[np.float64]

_DOUBLES = "<f8"
_MOST_BYTES = 64 * 2**20
_LEAST_BYTES = 2**18  # what a small file counts as, so that their number is bounded too
_CHECKSUM_BYTES = 32


def cached_numbers(name: str, work_out: Callable[[], "Numbers"]) -> "Numbers":
    """The flat array in the file of that name, worked out and kept there if need be."""
    import numpy as np  # slow to import, and listing saved games does without it

    path = cache_folder() / name
    if (content := read_cached(path)) is not None:
        with suppress(OSError):
            path.touch()  # so that `trim_cache` knows it is in use
        return np.frombuffer(content, _DOUBLES)
    numbers = work_out()
    write_cached(path, numbers.astype(_DOUBLES).tobytes())
    return numbers


def trim_cache(pattern: str, most_bytes: int) -> None:
    """Of the files that match, delete the longest unused until the rest fit."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in cache_folder().glob(pattern)]
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            most_bytes -= max(status.st_size, _LEAST_BYTES)
            if most_bytes < 0:
                path.unlink(missing_ok=True)


def read_cached(path: Path) -> bytes | None:
    with suppress(OSError, BadInput):
        stored = read_bytes(path, _MOST_BYTES) if path.is_file() else b""
        checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum == _checksum(path, content):
            return content
    return None


def write_cached(path: Path, content: bytes) -> None:
    with suppress(OSError, BadInput):  # the next process only has to work it out again
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.is_fifo():
            write_atomically(path, _checksum(path, content) + content)


def _checksum(path: Path, content: bytes) -> bytes:
    """It covers the name too, so that one set of rules never gets the table of another."""
    from hashlib import sha256  # it loads OpenSSL, which starting a game does without

    return sha256(path.name.encode() + content).digest()
