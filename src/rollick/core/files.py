"""Reading files as people save them, and writing so that nothing is lost."""

import codecs
import json
import os
import re
import stat
import sys
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_FILE_BYTES
from rollick.core.text import printable, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shown(path: Path | str) -> str:
    """A path, for a message."""
    return printable(str(path))


def trouble(error: OSError | ValueError) -> str:
    """What the system said went wrong: `no such file or directory`."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The file's content, or BadInput if it cannot be read or is over `limit`."""
    try:
        with path.open("rb") as file:
            # The size refuses a big file unread; the bounded read stops an endless pipe.
            size = os.fstat(file.fileno()).st_size
            too_big = size > limit
            content = b"" if too_big else file.read(size + 1)
            if len(content) > size:  # only now, since a read sets aside all that it asks for
                content += file.read(limit + 1 - len(content))
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot read {shown(path)}: {trouble(error)}.") from None
    if too_big or len(content) > limit:
        raise BadInput(f"{shown(path)} is over the limit of {limit // 2**20} MB for such a file.")
    return content


def decode_text(content: bytes, source: str) -> str:
    """Text from any Unicode encoding, or Western Windows text, with `\\n` for its line ends."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and content.count(0) > len(content) // 8:  # UTF-16 with no mark
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        text = content.decode("cp1252", "replace")
        if encoding != "utf-8" or not _reads_as_western(text):
            line = content.count(b"\n", 0, error.start) + 1
            raise BadInput(
                f"{source}, line {line}: this is not UTF-8 text. Save the file as UTF-8."
            ) from None
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _reads_as_western(text: str) -> bool:
    # Accents come one or two at a time. A longer run is Chinese, Cyrillic or the like, in an
    # old encoding that could only be guessed.
    return not re.search(r"[^\0-\x7f]{3}|([^\0-\x7f][@-~]){2}[^\0-\x7f]|[\0\ufffd]", text)


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), shown(path))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source} is not valid TOML: {printable(str(error)[:200])}.") from None


def parse_json(text: str, source: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise ValueError(f"the key {quoted(key)} is given twice")
            table[key] = value
        return table

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise BadInput(f"{source}, line {error.lineno}: not valid JSON ({error.msg}).") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source} is not valid JSON: {str(error)[:200]}.") from None


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file whole or not at all. Raises BadInput if it cannot be written."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(content)
        else:
            _replace(real_path(path), content)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot write {shown(path)}: {trouble(error)}.") from None


def real_path(path: Path) -> Path:
    """Where `path` leads. Links that go round in a circle are an OSError, in every Python."""
    with suppress(FileNotFoundError):
        path.stat()
    return path.resolve()


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # Windows has only a read-only flag, with which a refused draft could not be removed.
        if sys.platform != "win32" and path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def try_lock(descriptor: int) -> bool:
    """Take the open file's lock, held until it is closed or its process dies. False if taken."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows locks bar readers too, so lock a byte far beyond any content.
            here = os.lseek(descriptor, 0, os.SEEK_CUR)
            os.lseek(descriptor, 2**30, os.SEEK_SET)
            try:
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            finally:
                os.lseek(descriptor, here, os.SEEK_SET)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # some network drives have no locks, which is no reason to stop a game
        pass
    return True
