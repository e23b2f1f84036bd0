"""A record that grows as its game is played, and that only one process may write.

The lock binds only Rollick. A sync tool, an editor or a person may still replace the file, so each
write first makes sure that it is as it was left. Nothing in it is ever written over.
"""

import errno
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

from rollick.core.errors import BadInput
from rollick.core.files import encoding_of, shown, trouble, try_lock
from rollick.core.game import Game
from rollick.core.record import parse_step, step_lines
from rollick.core.replay import Replay, record_lines
from rollick.core.writing import sync_folder, write_atomically
from rollick.storage.saves import Stamp, new_save_path, remember, stamp_of

_LINE_ENDS = (b"\n", b"\r")


class _NameTaken(FileExistsError):
    pass


class Journal:
    """Where a game is saved. The file is made at the first write, and locked until `close`."""

    def __init__(self, path: Path) -> None:
        self._error: OSError | ValueError | None = None
        self.news: list[str] = []  # what was done to keep the game, which its players should hear
        self._file: FileIO | None = None
        self._move_to(path)

    def _move_to(self, path: Path) -> None:
        self._let_go()
        self.path = path  # as the user spelt it
        self._place = path.absolute()  # a bot may change the working folder
        self._spelt = str(self._place)  # which is quicker to look at, twice a move
        self._was_made = False
        self._is_device = False  # such as /dev/null, for a game that is not worth keeping
        self._header = b""  # of a resumed record, as that spells it
        self._stamp: Stamp | None = None  # of the file as it was left; None if that is in doubt
        self._inode = self._size = 0  # of the open file
        self._steps = 0  # that are in the file, or among the bytes that are due
        self._due = bytearray()

    def write(self, game: Game) -> None:
        """Bring the file up to date. What a failed write leaves out, the next one includes."""
        # Unset meanwhile, so that after Ctrl-C at any point the next write takes stock.
        stamp, self._stamp = self._stamp, None
        try:
            if self._is_device or (stamp is not None and stamp == self._look()):
                self._due += step_lines(game.steps[self._steps :])
            else:
                self._due = bytearray(self._take_stock(game))
            self._steps = len(game.steps)
            self._append()
        except (OSError, ValueError) as error:
            self._error = error
        else:
            self._error = None

    def claim(self, game: Game) -> None:
        """Make the file. Raises BadInput if another has just been made with its name."""
        self.write(game)
        if isinstance(self._error, _NameTaken):
            raise _in_use(self.path)

    def sync(self) -> None:
        """Force what is written onto the disk, where a power cut cannot take it."""
        try:
            if self._file is not None and not self._is_device:
                os.fsync(self._file.fileno())
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some drives cannot
                self._stamp, self._error = None, self._error or error

    def close(self, game: Game) -> None:
        """The last write. A quick edit can leave the stamp as it was, so this takes stock."""
        if not self._due:  # or the file may end in a torn line of its own
            self._stamp = None
        self.write(game)
        self.sync()
        self._let_go()

    @property
    def trouble(self) -> str | None:
        """Why the file is behind the game, if it is."""
        return trouble(self._error) if self._error else None

    @property
    def is_saved(self) -> bool:
        return not self.trouble and not self._is_device

    def rescue(self, game: Game) -> Path | None:
        """Put a game that could not be saved elsewhere among the saves, if that can be done."""
        path = new_save_path(game.setup.game)
        if path.parent.absolute() != self._place.parent:
            with suppress(OSError, BadInput):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, game.record())
                return path
        return None

    def _look(self) -> Stamp | None:
        try:
            return stamp_of(os.stat(self._spelt))  # noqa: PTH116
        except OSError:
            return None

    def _append(self) -> None:
        assert self._file is not None
        try:
            while self._due:
                written = self._file.write(self._due)
                self._size += written
                del self._due[:written]
        except OSError:
            self._take_stamp()
            raise
        self._take_stamp()

    def _take_stamp(self) -> None:
        stamp = self._look()
        if stamp is not None and stamp[2:] == (self._inode, self._size):
            self._stamp = stamp

    def _take_stock(self, game: Game) -> bytes:
        """Open whatever now has the journal's name, and return what it lacks of the game."""
        if not self._was_made or not self._place.exists():
            self._create()
            return game.record()
        lacking = None
        with suppress(PermissionError):
            if self._place.is_file() and (file := self._open()):
                lacking = self._lacking(file, game)
        if lacking is not None:
            return lacking
        changed = self.path
        self._move_to(new_save_path(game.setup.game))
        self.news.append(
            f"Something else has changed {shown(changed)}, so that is left as it is."
            f" This game continues in {shown(self.path)}."
        )
        return self._take_stock(game)

    def _create(self) -> None:
        if not self._place.parent.exists():
            self._place.parent.mkdir(parents=True, exist_ok=True)
        if self._open() is None or self._size:
            self._let_go()
            raise _NameTaken("another file has taken its name")
        if self._was_made:
            self.news.append(f"{shown(self.path)} was moved or deleted, so it is written again.")
        self._was_made = True
        sync_folder(self._place.parent)
        remember(self._place)

    def _open(self) -> FileIO | None:
        """The file, locked. None if another process has it."""
        file = self._file
        if file is None or not self._place.exists() or self._place.stat().st_ino != self._inode:
            self._let_go()
            file = FileIO(self._place, "a+")
            self._is_device = not stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            if not (self._is_device or try_lock(file.fileno())):
                file.close()
                return None
        self._hold(file)
        return file

    def _hold(self, file: FileIO) -> None:
        status = os.fstat(file.fileno())
        self._file, self._inode, self._size = file, status.st_ino, status.st_size

    def _let_go(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            with suppress(OSError):
                file.close()

    def _lacking(self, file: FileIO, game: Game) -> bytes | None:
        """What must follow the file's content to make it the game's record. None if nothing can."""
        record = game.record()
        file.seek(0)
        content = file.readall()
        if record.startswith(content):
            return record[len(content) :]
        # It may be the same game in another spelling, as with other line ends.
        lines = (line.strip() for line in record_lines(content) if not line.isspace())
        headers = (self._header, record[: record.index(b"\n")])
        if encoding_of(content) != "utf-8" or next(lines, None) not in headers:
            return None
        steps = iter(game.steps)
        try:
            if any(parse_step(line) != next(steps, None) for line in lines):
                return None
        except BadInput:
            return None
        return b"\n" * (not content.endswith(_LINE_ENDS)) + step_lines(list(steps))

    def _take_over(self, file: FileIO, stamp: Stamp | None, loaded: Replay) -> bool:
        """Append to `file` from the end of its last good line. False if it cannot take more."""
        content = file.readall()
        if not file.writable() or encoding_of(content) != "utf-8" or stamp != self._look():
            return False
        try:
            if loaded.notice:
                copy = _keep_copy(self.path, content)
                file.truncate(max(map(content.rfind, _LINE_ENDS)) + 1)
                self.news.append(f"The record as it was is kept in {shown(copy)}.")
            elif not content.endswith(_LINE_ENDS):
                file.write(b"\n")
        except (OSError, BadInput):
            return False
        self._hold(file)
        self._take_stamp()
        self._header = next(line.strip() for line in record_lines(content) if not line.isspace())
        self._steps, self._was_made = len(loaded.game.steps), True
        remember(self._place)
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
    journal = Journal(path)
    file = _locked(path)  # before it is read, so that nobody adds a line in between
    try:
        stamp = journal._look()
        loaded = read(path)
        if file and not loaded.damage and journal._take_over(file, stamp, loaded):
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
            file = FileIO(path, mode, opener=lambda name, flags: os.open(name, flags | os.O_APPEND))
        except (OSError, ValueError):
            continue
        if try_lock(file.fileno()):
            return file
        file.close()
        raise BadInput(f"{shown(path)} is being played in another window. Stop that game first.")
    return None


def _keep_copy(path: Path, content: bytes) -> Path:
    names = (f"{path.name}{f'.{number}' if number > 1 else ''}.bak" for number in count(1))
    copy = next(copy for copy in map(path.with_name, names) if not os.path.lexists(copy))
    write_atomically(copy, content)
    return copy
