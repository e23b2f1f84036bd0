"""The puzzles that have been solved: a key to a line, so that two windows can both add to it."""

from contextlib import suppress
from pathlib import Path

from rollick.core.errors import BadInput
from rollick.core.files import read_bytes
from rollick.core.limits import MAX_RECORD_BYTES
from rollick.core.writing import cannot_write
from rollick.storage.folders import data_folder


def solved_keys() -> set[str]:
    with suppress(OSError, BadInput):
        if _file().is_file():
            return set(read_bytes(_file(), MAX_RECORD_BYTES).decode(errors="replace").split())
    return set()


def note_solved(key: str) -> None:
    """Raises BadInput if it cannot be kept."""
    try:
        _file().parent.mkdir(parents=True, exist_ok=True)
        with _file().open("a", encoding="ascii") as file:
            file.write(f"\n{key}")  # which also ends a line that was cut short
    except OSError as error:
        raise cannot_write(_file(), error) from None


def _file() -> Path:
    return data_folder() / "solved-puzzles.txt"
