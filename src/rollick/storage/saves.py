"""The folder of saved games. A game saved elsewhere leaves a note of its path there.

Where a game stands is known only by replaying it, so the cache keeps each record's `Outline`.
An installed game may be changed or removed at any time, so its records are always replayed.
"""

import os
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.files import try_lock
from rollick.core.game import Game
from rollick.core.replay import Replay
from rollick.core.text import printable
from rollick.storage.cache import read_cached, write_cached
from rollick.storage.folders import cache_folder, data_folder

_OUTLINES = "saves-2.outlines"  # raise its number when what an outline says of a record changes
_LONGEST_PATH = 32_768


Stamp = tuple[int, int, int, int]


class Outline(msgspec.Struct, frozen=True, array_like=True):
    """Where a game stands."""

    game: str
    title: str
    names: tuple[str, ...]
    round: int
    to_move: int | None  # None once over
    winners: tuple[int, ...]


class Save(NamedTuple):
    file: str
    modified: datetime
    outline: Outline | None  # as far as the record is valid; None if not even its header is
    damage: str | None
    in_play: bool  # another process is writing it
    missing: str | None = None  # its game, if that is not installed

    @property
    def can_resume(self) -> bool:
        return self.outline is not None and self.outline.to_move is not None and not self.in_play


_Entry = tuple[Stamp, Outline, str | None]  # and last, the damage
_Seen = dict[str, _Entry]


def stamp_of(status: os.stat_result) -> Stamp:
    """What changes when a file does. Stamps sort by the time of the last write."""
    return status.st_mtime_ns, status.st_ctime_ns, status.st_ino, status.st_size


def outline_of(game: Game) -> Outline:
    setup = game.setup
    return Outline(
        setup.game,
        catalog.title(setup),
        setup.names,
        game.state.round,
        game.to_move,
        tuple(game.winners),
    )


def of_game(game: str | None) -> Callable[[Outline], bool]:
    """The test for a game of that name, which may be a variant's. None stands for any."""
    name = game and catalog.definition(game).name
    title = catalog.title(catalog.make_setup(game)) if game in catalog.SHORT_NAMES else None
    return lambda outline: name in (None, outline.game) and title in (None, outline.title)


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
    """Every saved game, the latest first. One that is new or changed is read in its turn."""
    records, seen = _records(), _load_seen()
    is_stale = False
    try:
        for stamp, file in sorted(((stamp, file) for file, stamp in records.items()), reverse=True):
            seen_as, outline, damage = seen.get(file, (None, None, None))
            missing = None
            if seen_as != stamp or (outline and outline.game not in catalog.GAMES):
                try:
                    loaded = read(Path(file))
                except BadInput as error:  # it may be readable next time, so it is not kept
                    outline, damage = None, str(error)
                    missing = error.game if isinstance(error, catalog.GameMissing) else None
                except Exception as error:  # a fault in one game's code hides no other's saves
                    outline, damage = None, printable(f"{file}: Replaying it raised {error!r}.")
                else:
                    outline, damage = outline_of(loaded.game), loaded.damage
                    if outline.game in catalog.GAMES:
                        seen[file], is_stale = (stamp, outline, damage), True
            when = datetime.fromtimestamp(stamp[0] // 10**9, UTC).astimezone()
            yield Save(file, when, outline, damage, _in_play(file), missing)
    finally:
        if is_stale:
            _store_seen({file: entry for file, entry in seen.items() if file in records})


def _records() -> dict[str, Stamp]:
    """By plain strings, since making a Path for each would take as long as all the rest."""
    found = {}
    with suppress(OSError), os.scandir(saves_folder()) as entries:
        for entry in entries:
            if entry.name.endswith((".path", ".jsonl")):
                with suppress(OSError, ValueError):
                    file = _noted(entry) if entry.name.endswith(".path") else entry.path
                    status = os.stat(file)  # noqa: PTH116
                    if stat.S_ISREG(status.st_mode) and status.st_size:
                        found[file] = stamp_of(status)
    return found


def _noted(entry: os.DirEntry[str]) -> str:
    if not entry.is_file():
        return ""
    with open(entry, "rb", buffering=0) as note:  # noqa: PTH123
        return os.fsdecode(note.read(_LONGEST_PATH))


def _in_play(file: str) -> bool:
    try:
        descriptor = os.open(file, os.O_RDONLY)
    except OSError:
        return False
    try:
        return not try_lock(descriptor)
    finally:
        os.close(descriptor)


def _load_seen() -> _Seen:
    try:
        content = read_cached(cache_folder() / _OUTLINES) or b""
        stored = msgspec.json.decode(content, type=dict[bytes, _Entry])
    except ValueError:
        return {}
    return {os.fsdecode(file): entry for file, entry in stored.items()}


def _store_seen(seen: _Seen) -> None:
    stored = {os.fsencode(file): entry for file, entry in seen.items()}  # a name may be no text
    write_cached(cache_folder() / _OUTLINES, msgspec.json.encode(stored))
