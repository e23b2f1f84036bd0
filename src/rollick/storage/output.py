"""The one writer of the files that commands make, and what it will not replace."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.record import is_record
from rollick.core.writing import cannot_write, real_path, replace_file

# Why an existing file takes --force, as in `is a board`; or None if it does not.
Objection = Callable[[Path], str | None]


class OutputFile:
    """A file to be written. Make it before the work: it raises BadInput if it is not to be.

    A record is never replaced, and neither is any of the files that the command is `reading`.
    """

    def __init__(
        self,
        path: Path,
        objection: Objection,
        *,
        force: bool = False,
        reading: Iterable[Path | str | None] = (),
    ) -> None:
        self.path = path
        self._objection = None if force else objection
        with self._reported():
            self._place = path.absolute()  # a bot may change the working folder
            self._sources = [Path(source).absolute() for source in reading if source]
            self._check_old_file()
            self._check_place()

    def write(self, content: bytes) -> None:
        """Write it whole, or leave what was there."""
        with self._reported():
            if self._is_stream():
                with self._open_stream() as file:
                    file.write(content)
            else:
                self._replace(io.BytesIO(content))

    @contextmanager
    def growing(self) -> Iterator[BinaryIO]:
        """Write it a part at a time. An old file is replaced only if the block ends well."""
        with self._reported():
            if self._is_stream():
                with self._open_stream() as file:
                    yield file
            elif self._place.exists():
                with self._spool() as file:
                    yield file
                    self._replace(file)
            else:  # with nothing to lose, it can be watched as it grows
                place = real_path(self._place)
                file = place.open("xb")
                try:
                    with file:
                        yield file
                except OSError:
                    place.unlink(missing_ok=True)
                    raise

    def _replace(self, content: BinaryIO) -> None:
        self._check_old_file()  # again, since the work may have taken hours
        replace_file(self._place, content)

    def _check_old_file(self) -> None:
        if not self._place.is_file():
            return
        name = shown(self.path)
        if is_record(self._place):
            raise BadInput(
                f"{name} is a saved game, which is never replaced. Choose another --output."
            )
        if any(_is_same(self._place, source) for source in self._sources):
            raise BadInput(
                f"{name} is the input: a file that is also being read is never changed."
                " Name another file."
            )
        if self._objection and (reason := self._objection(self._place)):
            raise BadInput(f"{name} {reason}. Name another file, or add --force to replace it.")

    def _check_place(self) -> None:
        folder = real_path(self._place).parent
        if self._place.is_dir():
            raise cannot_write(self.path, "it is a folder")
        if self._place.exists() and os.access(self._place, os.W_OK):
            return
        if not folder.is_dir():
            raise cannot_write(self.path, f"there is no folder {shown(folder)}")
        if not os.access(folder, os.W_OK):
            raise cannot_write(self.path, "permission denied")

    def _is_stream(self) -> bool:
        """Whether it is to be written into, and not replaced."""
        return self._place.exists() and (not self._place.is_file() or self._is_standard_output())

    def _is_standard_output(self) -> bool:
        """As /dev/stdout is, when the shell has sent that to a file."""
        try:
            return self._place.is_file() and os.path.samestat(self._place.stat(), os.fstat(1))
        except OSError:
            return False

    def _open_stream(self) -> BinaryIO:
        if not self._is_standard_output():
            return self._place.open("wb")
        sys.stdout.flush()
        file = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # whatever else the command says would spoil the file
        return file

    def _spool(self) -> BinaryIO:
        """A file with no name, of which not even a killed process leaves anything behind."""
        from tempfile import TemporaryFile  # slow to import, and seldom needed

        with suppress(OSError):
            return TemporaryFile(dir=real_path(self._place).parent)
        return TemporaryFile()

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:  # the reader has seen enough
            raise
        except OSError as error:
            raise cannot_write(self.path, error) from None


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
