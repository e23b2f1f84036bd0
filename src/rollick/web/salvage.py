"""The rows of a damaged SQLite file, read page by page.

SQLite stops at the first bad page on its way down a table, and Python has no binding of its
recovery extension. The layout is that of https://www.sqlite.org/fileformat2.html.
"""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

Row = list[int | bytes | None]  # text comes as bytes, and so does a real number

_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = {2**power for power in range(9, 16)}
_TABLE_LEAF = b"\x0d"
_WHOLE_NUMBER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def rows_in(database: Path, log: Path) -> Iterator[Row]:
    """Every row that can be read, of whichever table. `log` is the write-ahead log, if any."""
    with ExitStack() as files:
        pages = _Pages(files.enter_context(database.open("rb")))
        with suppress(FileNotFoundError):
            pages.overlay(files.enter_context(log.open("rb")))
        # Page 1 holds the schema, and free pages may still hold what was deleted.
        for number in sorted(pages.places.keys() - {1} - pages.free()):
            page = pages.read(number)
            if page.startswith(_TABLE_LEAF):
                for cell in range(min(_number(page, 3, 2), len(page) // 2)):
                    with suppress(IndexError, ValueError):
                        yield _row(_payload(pages, page, _number(page, 8 + 2 * cell, 2)))


class _Pages:
    def __init__(self, file: BinaryIO) -> None:
        size = _number(file.read(18), 16, 2)
        self.size = size if size in _PAGE_SIZES else _USUAL_PAGE_SIZE
        starts = range(0, file.seek(0, 2), self.size)
        self.places = {number: (file, start) for number, start in enumerate(starts, start=1)}

    def overlay(self, log: BinaryIO) -> None:
        """Take the newer pages that were committed to the log."""
        salt = log.read(32)[16:24]
        pending = {}
        for start in range(32, log.seek(0, 2) - self.size, 24 + self.size):
            log.seek(start)
            frame = log.read(24)
            if frame[8:16] == salt:  # any other is left from an earlier round, or is damaged
                pending[_number(frame, 0, 4)] = (log, start + 24)
                if _number(frame, 4, 4):  # the last of a commit
                    self.places.update(pending)
                    pending = {}

    def read(self, number: int) -> bytes:
        if number not in self.places:
            return b""
        file, start = self.places[number]
        file.seek(start)
        return file.read(self.size)

    def free(self) -> set[int]:
        free: set[int] = set()
        trunk = _number(self.read(1), 32, 4)
        while trunk in self.places and trunk not in free:
            page = self.read(trunk)
            if (count := _number(page, 4, 4)) > self.size // 4:
                break
            free |= {trunk, *(_number(page, 8 + 4 * leaf, 4) for leaf in range(count))}
            trunk = _number(page, 0, 4)
        return free


def _payload(pages: _Pages, page: bytes, at: int) -> bytes:
    """A cell's content, with as much as can be found of what overflows to other pages."""
    length, at = _varint(page, at)
    _, at = _varint(page, at)  # the row's id
    most, least = pages.size - 35, (pages.size - 12) * 32 // 255 - 23
    local = length
    if length > most:
        local = least + (length - least) % (pages.size - 4)
        local = local if local <= most else least
    payload = bytearray(page[at : at + local])
    following, seen = _number(page, at + local, 4), set()
    while len(payload) < length and following in pages.places and following not in seen:
        seen.add(following)
        overflow = pages.read(following)
        payload += overflow[4:]
        following = _number(overflow, 0, 4)
    return bytes(payload[:length])


def _row(payload: bytes) -> Row:
    header, at = _varint(payload, 0)
    row: Row = []
    start = header
    while at < header:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            row.append(_CONSTANTS[kind])
            continue
        size = _WHOLE_NUMBER_BYTES.get(kind, 8 if kind < 12 else (kind - 12) // 2)
        value = payload[start : start + size]
        row.append(int.from_bytes(value, signed=True) if kind in _WHOLE_NUMBER_BYTES else value)
        start += size
    return row


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """The number that starts there, and where it ends."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | content[end] & 0x7F
        if content[end] < 0x80:
            return number, end + 1
    raise ValueError("No length or id of ours is that large.")


def _number(content: bytes, at: int, size: int) -> int:
    return int.from_bytes(content[at : at + size])
