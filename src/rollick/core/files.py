"""Reading files as people save them."""

import codecs
import json
import os
import re
import sys
from pathlib import Path
from typing import Any

from rollick.core.errors import BadInput, NotText
from rollick.core.limits import MAX_FILE_BYTES
from rollick.core.nesting import STRING_OR_COMMENT, excess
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


def read_opening(path: Path) -> bytes:
    """Enough of a file to tell its kind by."""
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES)


def encoding_of(content: bytes) -> str:
    """The Unicode encoding that text is in, if it is in one."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by a zero in every other byte. A run of zeros is damage.
    opening = content[:4096]
    even, odd = opening[::2].count(0), opening[1::2].count(0)
    if abs(even - odd) > max(1, len(opening) // 8):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def rough_text(content: bytes) -> str:
    """What can be made of any content: good enough to recognise a file by, and not to use."""
    return _with_plain_ends(content.decode(encoding_of(content), "replace"))


def decode_text(content: bytes, source: str) -> str:
    """Text from any Unicode encoding, or Western Windows text, with `\\n` for its line ends."""
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        text = content.decode("cp1252", "replace")
        if encoding != "utf-8" or not _reads_as_western(text):
            line = content.count(b"\n", 0, error.start) + 1
            raise NotText(source, line) from None
    return _with_plain_ends(text)


def _with_plain_ends(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _reads_as_western(text: str) -> bool:
    # Accents come one or two at a time. A longer run is Chinese, Cyrillic or the like, in an
    # old encoding that could only be guessed.
    return not re.search(r"[^\0-\x7f]{3}|([^\0-\x7f][@-~]){2}[^\0-\x7f]|[\0\ufffd]", text)


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), shown(path))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    import tomllib  # slow to import, and most commands do without it

    _check_nesting(text, source)
    try:
        return tomllib.loads(text, parse_float=_number)
    except (ValueError, RecursionError) as error:
        fault = printable(str(error)[:200])
        raise BadInput(f"{source} is not valid TOML: {fault}.{_look_alike(text)}") from None


def parse_json(text: str, source: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise ValueError(f"the key {quoted(key)} is given twice")
            table[key] = value
        return table

    _check_nesting(text, source)
    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        fault = f"not valid JSON ({error.msg}).{_look_alike(text)}"
        raise BadInput(f"{source}, line {error.lineno}: {fault}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source} is not valid JSON: {str(error)[:200]}.") from None


def _number(text: str) -> int | float:
    """A spreadsheet or a data frame writes 1500 as 1500.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _look_alike(text: str) -> str:
    """A hint at what a word processor or a web page has put in, which the eye would miss."""
    for found in re.finditer(rf"{STRING_OR_COMMENT}|([“”‘’])|([^\S \t\n]|\u200b)", text):
        if found.lastindex:
            what = "a curly quote" if found[1] else "an unusual space"
            line = text.count("\n", 0, found.start()) + 1
            return f" Line {line} has {what}: type a plain one."
    return ""


def _check_nesting(text: str, source: str) -> None:
    if found := excess(text):
        raise BadInput(f"{source}, line {found.line}: {found.trouble}")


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
