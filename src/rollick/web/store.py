"""The database of rooms. A write returns only once it is on the disk."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble, try_lock
from rollick.web.refusals import Refusal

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
_HOUR = 3600

Statement = tuple[str, tuple[Any, ...]]

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Stored:
    plan: bytes
    record: bytes  # empty until the game starts


class Store:
    """One thread owns the connection. Writes that arrive during a commit share the next one."""

    def __init__(self, path: Path) -> None:
        with ExitStack() as resources:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = resources.enter_context(path.with_suffix(".lock").open("ab"))
                if not try_lock(lock.fileno()):
                    raise BadInput(
                        f"Another 'rollick serve' is using {shown(path)}. Use that one, stop it,"
                        " or set ROLLICK_HOME to another folder."
                    )
                # The links of all rooms are in it, so other users of the machine may not read it.
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
                connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
                self._database = resources.enter_context(closing(connection))
                self._prepare(path)
            except OSError as error:
                raise BadInput(f"Cannot open {shown(path)}: {trouble(error)}.") from None
            except sqlite3.Error as error:
                raise BadInput(
                    f"Cannot open {shown(path)}: {error}. Move it aside to start with no rooms."
                ) from None
            self._thread = resources.enter_context(ThreadPoolExecutor(1, "store"))
            self._resources = resources.pop_all()
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._resources.close()

    async def add_room(self, room: str, plan: bytes, record: bytes) -> None:
        row: Statement = ("INSERT INTO rooms VALUES (?, ?, ?)", (room, time.time(), plan))
        await self._write([row, _lines(room, 0, record)] if record else [row])

    async def save_plan(self, room: str, plan: bytes) -> None:
        await self._write([("UPDATE rooms SET plan = ? WHERE id = ?", (plan, room))])

    async def add_lines(self, room: str, version: int, lines: bytes) -> None:
        """Extend the record with the lines that bring it to `version`."""
        await self._write([_lines(room, version, lines)])

    async def delete(self, room: str) -> None:
        await self._write([("DELETE FROM rooms WHERE id = ?", (room,))])

    async def tidy(self, in_use: Iterable[str], lobby_age: float, game_age: float) -> None:
        """Note a visit to the rooms `in_use`, and delete those unvisited for so many seconds."""
        now = time.time()
        visit = "UPDATE rooms SET visited = ? WHERE id = ? AND visited < ?"
        expire = """DELETE FROM rooms WHERE visited <
            CASE WHEN EXISTS (SELECT 1 FROM lines WHERE room = id) THEN ? ELSE ? END"""
        visits: list[Statement] = [(visit, (now, room, now - _HOUR)) for room in in_use]
        await self._write([*visits, (expire, (now - game_age, now - lobby_age))])

    async def count(self) -> int:
        return int((await self._read("SELECT count(*) FROM rooms"))[0][0])

    async def has(self, room: str) -> bool:
        return bool(await self._read("SELECT 1 FROM rooms WHERE id = ?", room))

    async def load(self, room: str) -> Stored | None:
        plans = await self._read("SELECT plan FROM rooms WHERE id = ?", room)
        if not plans:
            return None
        rows = await self._read("SELECT text FROM lines WHERE room = ? ORDER BY version", room)
        return Stored(plans[0][0], b"".join(row[0] for row in rows))

    def _prepare(self, path: Path) -> None:
        database = self._database
        version = database.execute("PRAGMA user_version").fetchone()[0]
        if version > len(_MIGRATIONS):
            raise BadInput(f"{shown(path)} is from a later Rollick. Upgrade to open it.")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # NORMAL would not sync each WAL commit
        database.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache
        database.execute("PRAGMA foreign_keys = ON")
        for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
            database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")

    async def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, lambda: self._database.execute(query, values).fetchall()
            )
        except sqlite3.Error as error:
            raise Refusal("unavailable", f"The server cannot read its rooms: {error}.") from None

    async def _write(self, statements: list[Statement]) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await done

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            statements = [statement for group, _ in batch for statement in group]
            reason = None
            try:
                await loop.run_in_executor(self._thread, self._commit, statements)
            except Exception as error:  # whatever it is, those who wait must hear of it
                logger.error("Cannot save: %s.", error)
                reason = f"The server could not save that ({error}), so nothing has changed."
            for _, done in batch:
                if done.cancelled():
                    continue
                if reason:
                    done.set_exception(Refusal("unavailable", reason))
                else:
                    done.set_result(None)

    def _commit(self, statements: list[Statement]) -> None:
        with self._database:  # commits, or rolls back if a statement or the commit fails
            self._database.execute("BEGIN IMMEDIATE")
            for query, values in statements:
                self._database.execute(query, values)


def _lines(room: str, version: int, lines: bytes) -> Statement:
    return ("INSERT INTO lines VALUES (?, ?, ?)", (room, version, lines))
