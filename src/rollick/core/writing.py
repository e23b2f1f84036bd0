"""Writing a file so that nothing is lost: whole, or not at all."""

import errno
import io
import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble

_NAME_IS_FIXED = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EROFS)


def cannot_write(path: Path, why: OSError | ValueError | str) -> BadInput:
    return BadInput(f"Cannot write {shown(path)}: {why if isinstance(why, str) else trouble(why)}.")


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file whole or not at all. Raises BadInput if it cannot be written."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(content)
        else:
            replace_file(path, io.BytesIO(content))
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from None


def replace_file(path: Path, content: BinaryIO) -> None:
    """Give the file that `path` leads to new content. It keeps its permissions and its owner."""
    path = real_path(path)
    try:
        _swap(path, content)
    except OSError as error:
        # Its folder may be read-only, or the file mounted by itself in a container.
        if error.errno not in _NAME_IS_FIXED or not path.is_file():
            raise
        _overwrite(path, content)


def real_path(path: Path) -> Path:
    """Where `path` leads. Links that go round in a circle are an OSError, in every Python."""
    with suppress(FileNotFoundError):
        path.stat()
    return path.resolve()


def sync_folder(folder: Path) -> None:
    """Or a power cut could take a new file's name, and so all that was synced to it."""
    with suppress(OSError):  # Windows has no need, and no way
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _swap(path: Path, content: BinaryIO) -> None:
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    file = draft.open("xb")
    try:
        with file:
            # Windows has only a read-only flag, with which a refused draft could not be removed.
            if sys.platform != "win32" and path.exists():
                old = path.stat()
                for owner in (-1, old.st_gid), (old.st_uid, -1):
                    with suppress(OSError):
                        os.fchown(file.fileno(), *owner)
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
            content.seek(0)
            shutil.copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _overwrite(path: Path, content: BinaryIO) -> None:
    """In place. The file grows first, so that a lack of room shows before anything is lost."""
    size = path.stat().st_size
    try:
        with path.open("ab") as file:
            content.seek(size)
            shutil.copyfileobj(content, file)
    except OSError:
        os.truncate(path, size)
        raise
    with path.open("r+b") as file:
        content.seek(0)
        shutil.copyfileobj(content, file)
        file.truncate()
