"""A record that grows as its game is played, and that only one process may write."""

import codecs
import os
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble, try_lock
from rollick.core.game import Game
from rollick.core.record import header_line, step_lines
from rollick.core.replay import Replay
from rollick.storage.saves import new_save_path, remember

_TAKEN = "another file has taken its name"


class Journal:
    """Where a game is saved. The file is made at the first write, and locked until `close`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None  # why the file is behind the game, if it is
        self._file: FileIO | None = None
        # Bytes and steps. They change as one, so that Ctrl-C cannot come between them.
        self._written = (0, 0)

    def write(self, game: Game) -> None:
        """Bring the file up to date. What a failed write leaves out, the next one includes."""
        size, steps = self._written
        lines = (b"" if size else header_line(game.setup)) + step_lines(game.steps[steps:])
        if not lines:
            return
        try:
            file = self._file or self._create()
            file.seek(size)
            rest = lines
            while rest:
                rest = rest[file.write(rest) :]
        except (OSError, ValueError) as error:
            self.trouble = trouble(error)
        else:
            self._written = (size + len(lines), len(game.steps))
            self.trouble = None

    def claim(self, game: Game) -> None:
        """Make the file. Raises BadInput if another has just been made with its name."""
        self.write(game)
        if self.trouble == _TAKEN:
            raise _in_use(self.path)

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                os.fsync(self._file.fileno())
            with suppress(OSError):
                self._file.close()

    def _create(self) -> FileIO:
        if not self.path.parent.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
        file = FileIO(self.path, "w", opener=_open_without_emptying)
        if not try_lock(file.fileno()) or os.fstat(file.fileno()).st_size:
            file.close()
            raise FileExistsError(_TAKEN)
        self._file = file
        remember(self.path)
        return file

    def _take_over(self, file: FileIO, loaded: Replay) -> bool:
        """Append to `file` from the end of its last good line. False if it cannot take more."""
        content = file.readall()
        if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return False
        size = content.rfind(b"\n") + 1 if loaded.notice else len(content)
        try:
            if loaded.notice:
                file.truncate(size)
            elif not content.endswith(b"\n"):
                size += file.write(b"\n")
        except OSError:
            return False
        self._file = file
        self._written = (size, len(loaded.game.steps))
        remember(self.path)
        return True


def check_unused(path: Path) -> None:
    """Raise BadInput if saving a new game as `path` would cost the user a file."""
    try:
        taken = path.is_dir() or path.is_fifo() or (path.is_file() and path.stat().st_size > 0)
    except (OSError, ValueError):  # the first write will say what is wrong with the place
        return
    if taken:
        raise _in_use(path)


def _in_use(path: Path) -> BadInput:
    return BadInput(
        f"{shown(path)} already exists, and --save never overwrites. Choose another name,"
        " or continue a saved game with 'rollick resume FILE'."
    )


def reopen(path: Path, read: Callable[[Path], Replay]) -> tuple[Replay, Journal]:
    """A saved game and the journal that continues it: a new one, if this file cannot grow."""
    file = _locked(path)  # before it is read, so that nobody adds a line in between
    try:
        loaded = read(path)
        journal = Journal(path)
        if file and file.writable() and not loaded.damage and journal._take_over(file, loaded):
            file = None
            return loaded, journal
        return loaded, Journal(new_save_path(loaded.game.setup.game))
    finally:
        if file:
            file.close()


def _locked(path: Path) -> FileIO | None:
    for mode in ("r+", "r"):
        try:
            if not path.is_file():
                break
            file = FileIO(path, mode)
        except (OSError, ValueError):
            continue
        if try_lock(file.fileno()):
            return file
        file.close()
        raise BadInput(f"{shown(path)} is being played in another window. Stop that game first.")
    return None


def _open_without_emptying(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o666)
