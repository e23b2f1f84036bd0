"""The file of rooms: opened, checked, rebuilt if it is damaged, and closed whole."""

import logging
import os
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble
from rollick.core.text import counted
from rollick.core.writing import sync_folder
from rollick.web.salvage import rows_in

# Script N takes a database from version N to N + 1. Add to the list, and never edit it.
_MIGRATIONS = (
    """
    CREATE TABLE rooms (id TEXT PRIMARY KEY, visited REAL NOT NULL, plan BLOB NOT NULL);
    -- A room's rows, in order, are its record. The row of version 0 begins with the header.
    CREATE TABLE lines (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        version INTEGER NOT NULL,
        text BLOB NOT NULL,
        UNIQUE (room, version)
    );
    """,
)
_EVERY_COLUMN = "SELECT id, visited, plan, room, version, text FROM rooms, lines LIMIT 0"
_BUSY_SECONDS = 5
# Our statements are fixed, so a plain error, such as a missing column, is the file's fault too.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)

logger = logging.getLogger(__name__)


class Snapshot(NamedTuple):
    """A room as it is in memory."""

    id: str
    plan: bytes
    record: bytes


def connect(path: Path) -> sqlite3.Connection:
    """The database, made if need be. One that is damaged is first rebuilt."""
    with closing(_connection(path)) as database:
        try:
            _prepare(database, path)
            database.execute(_EVERY_COLUMN)
            sound = database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        except (sqlite3.Error, UnicodeError) as error:
            if not is_damage(error):
                raise
            sound = False
        if not sound:
            return rebuild(database, path)
    return _prepare(_connection(path), path)


def close(database: sqlite3.Connection, path: Path) -> None:
    """Move the log into the one file, which closing alone skips if another program has it open."""
    try:
        whole = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
    except sqlite3.Error:
        whole = False
    database.close()
    if not whole and _beside(path, "-wal").exists():
        logger.warning("Keep %s-wal with the database: it has the latest moves.", shown(path))


def is_damage(error: Exception) -> bool:
    # Python fails to decode SQLite's complaint when that quotes a damaged schema.
    return isinstance(error, UnicodeError) or _code(error) in _DAMAGE


def explained(error: Exception) -> str:
    """What is wrong and what to do, to follow a colon."""
    if _code(error) in _LOCKED:
        return "another program has locked the database. Close that program, and try again."
    cause = trouble(error) if isinstance(error, OSError) else str(error)
    if is_damage(error):
        return f"{cause}. Start the server again, and it saves what it can."
    return f"{cause}. Check that the disk has room, and that the database may be written."


def rebuild(
    damaged: sqlite3.Connection, path: Path, in_memory: Iterable[Snapshot] = ()
) -> sqlite3.Connection:
    """Replace the file with all that can be saved, once a copy of it is safely on the disk."""
    draft = _beside(path, "-rebuilt")
    try:
        draft.unlink(missing_ok=True)
        with closing(_connection(draft)) as database:
            rooms = _refill(_prepare(database, draft), path, in_memory)
        if not rooms:
            raise BadInput(
                f"{shown(path)} is damaged, and no room can be read from it."
                " Move it aside to start with no rooms, or put a backup in its place."
            )
        files = [file for file in (path, _beside(path, "-wal")) if file.exists()]
        kept = set_aside(path, {file.name: file for file in files})
        damaged.close()
        for ending in ("-wal", "-shm"):
            _beside(path, ending).unlink(missing_ok=True)
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)
    logger.warning(
        "%s was damaged, and has been rebuilt with the %s that could be found. Some may have lost"
        " moves. The damaged file is kept in %s. To go back to a backup, stop the server and put"
        " the backup in the database's place.",
        shown(path),
        counted(rooms, "room"),
        shown(kept),
    )
    return _prepare(_connection(path), path)


def set_aside(path: Path, files: dict[str, Path | bytes]) -> Path:
    """Keep these in a new folder beside the database at `path`, which only its owner can read."""
    folder = Path(mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=path.parent))
    try:
        for name, content in files.items():
            if isinstance(content, Path):
                shutil.copyfile(content, folder / name)
            else:
                (folder / name).write_bytes(content)
            with (folder / name).open("ab") as file:
                os.fsync(file.fileno())
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    sync_folder(folder)
    sync_folder(path.parent)
    return folder


def _refill(database: sqlite3.Connection, damaged: Path, in_memory: Iterable[Snapshot]) -> int:
    """Returns how many rooms there are. Each is checked, and mended, when it is next opened."""
    add_room = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?)"
    add_lines = "INSERT OR IGNORE INTO lines VALUES (?, ?, ?)"
    now = time.time()  # a damaged date must not make a room expire
    with database:
        database.execute("BEGIN")
        database.execute("PRAGMA defer_foreign_keys = ON")
        known = {}
        for room in in_memory:
            database.execute(add_room, (room.id, now, room.plan))
            if room.record:
                database.execute(add_lines, (room.id, 0, room.record))
                known[room.id] = room.record.count(b"\n") - 1
        for row in rows_in(damaged, _beside(damaged, "-wal")):
            match row:
                case [bytes(id), _, bytes(plan)] if plan.startswith(b'{"game"'):
                    database.execute(add_room, (id.decode(errors="replace"), now, plan))
                case [bytes(id), int(version), bytes(text)]:
                    name = id.decode(errors="replace")
                    if version > known.get(name, -1):
                        database.execute(add_lines, (name, version, text))
        # A record whose plan is lost is still a game. Moves with neither are not.
        database.execute(
            "INSERT OR IGNORE INTO rooms SELECT room, ?, x'' FROM lines WHERE version = 0", (now,)
        )
        database.execute("DELETE FROM lines WHERE room NOT IN (SELECT id FROM rooms)")
    return int(database.execute("SELECT count(*) FROM rooms").fetchone()[0])


def _connection(path: Path) -> sqlite3.Connection:
    if not path.exists():  # the links of all rooms are in it, so other users may not read it
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    return sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)


def _prepare(database: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(_MIGRATIONS):
        raise BadInput(f"{shown(path)} is from a later Rollick. Upgrade to open it.")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")  # NORMAL would not sync each WAL commit
    database.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA secure_delete = ON")  # so that no rebuilding brings a closed room back
    for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    return database


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)
