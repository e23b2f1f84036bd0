"""The folder of saved games. A game saved elsewhere leaves a note of its path there."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from rollick.core.errors import BadInput
from rollick.core.files import try_lock
from rollick.core.game import Game
from rollick.core.replay import Replay
from rollick.storage.folders import data_folder


@dataclass(frozen=True)
class Save:
    path: Path
    modified: datetime
    game: Game | None  # as far as the record is valid; None if not even its header is
    damage: str | None
    in_play: bool  # another process is writing it

    @property
    def can_resume(self) -> bool:
        return self.game is not None and not self.game.over and not self.in_play


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_save_path(game: str) -> Path:
    return saves_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}.jsonl"


def remember(path: Path) -> None:
    """Have `saved_games` list `path`, wherever it is."""
    with suppress(OSError):  # the game is saved all the same, and can be resumed by its name
        path = path.resolve()
        if path.is_file() and path.parent != saves_folder().resolve():
            saves_folder().mkdir(parents=True, exist_ok=True)
            spelt = os.fsencode(path)
            (saves_folder() / f"{zlib.crc32(spelt):08x}.path").write_bytes(spelt)


def saved_games(read: Callable[[Path], Replay]) -> Iterator[Save]:
    """Every saved game, the latest first. Each is read only when its turn comes."""
    for modified, path in sorted(_records(), reverse=True):
        try:
            loaded = read(path)
            game, damage = loaded.game, loaded.damage
        except BadInput as error:
            game, damage = None, str(error)
        when = datetime.fromtimestamp(modified, UTC).astimezone()
        yield Save(path, when, game, damage, _in_play(path))


def _records() -> set[tuple[float, Path]]:
    found = set()
    with suppress(OSError):
        for entry in saves_folder().iterdir():
            with suppress(OSError, ValueError):
                path = Path(os.fsdecode(entry.read_bytes())) if entry.suffix == ".path" else entry
                if entry.suffix in (".path", ".jsonl") and path.is_file() and path.stat().st_size:
                    found.add((path.stat().st_mtime, path))
    return found


def _in_play(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return not try_lock(file.fileno())
    except OSError:
        return False
