"""Reading and writing rooms. A write returns only once it is on the disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble, try_lock
from rollick.web import database
from rollick.web.refusals import Refusal

T = TypeVar("T")

_HOUR = 3600
_MOST_REBUILDS = 3  # in one run, since each keeps a copy, and a failing disk would never stop

Statement = tuple[str, tuple[Any, ...]]

logger = logging.getLogger(__name__)


class StoredLines(NamedTuple):
    version: int
    text: bytes


@dataclass(frozen=True)
class Stored:
    plan: bytes
    rows: list[StoredLines]  # none until the game starts

    @property
    def record(self) -> bytes:
        return b"".join(row.text for row in self.rows)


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
                self._database = database.connect(path)
            except OSError as error:
                raise BadInput(f"Cannot open {shown(path)}: {trouble(error)}.") from None
            except sqlite3.Error as error:
                raise BadInput(f"Cannot open {shown(path)}: {database.explained(error)}") from None
            resources.callback(lambda: database.close(self._database, path))
            self._thread = resources.enter_context(ThreadPoolExecutor(1, "store"))
            self._resources = resources.pop_all()
        # The rooms that are loaded, which are whole whatever has become of the file.
        self.in_memory: Callable[[], Iterable[database.Snapshot]] = list
        self._path = path
        self._rebuilds = 0
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    def close(self) -> None:
        """Finish the writes under way, and leave everything in the one file."""
        self._resources.close()

    async def add_room(self, room: str, plan: bytes, record: bytes) -> None:
        row: Statement = ("INSERT INTO rooms VALUES (?, ?, ?)", (room, time.time(), plan))
        await self._write([row, _lines(room, 0, record)] if record else [row])

    async def save_plan(self, room: str, plan: bytes) -> None:
        await self._write([_plan(room, plan)])

    async def upgrade_plan(self, room: str, old: bytes, new: bytes) -> None:
        """For a room that is not loaded. If it has been changed since, nothing is done."""
        await self._write(
            [("UPDATE rooms SET plan = ? WHERE id = ? AND plan = ?", (new, room, old))]
        )

    async def add_lines(
        self, room: str, version: int, lines: bytes, plan: bytes | None = None
    ) -> None:
        """Extend the record with the lines that bring it to `version`, and save any new plan."""
        row = _lines(room, version, lines)
        await self._write([row, _plan(room, plan)] if plan else [row])

    async def replace(self, room: str, damaged: Stored, plan: bytes, record: bytes) -> None:
        """Store a mended room, once what it replaces is safe."""
        files: dict[str, Path | bytes] = {"plan.json": damaged.plan, "record.jsonl": damaged.record}
        try:
            kept = await asyncio.to_thread(database.set_aside, self._path, files)
        except OSError as error:
            reason = f"This room is damaged, and cannot be mended: {database.explained(error)}"
            raise Refusal("unavailable", reason) from None
        await self._write(
            [
                ("DELETE FROM lines WHERE room = ?", (room,)),
                _plan(room, plan),
                _lines(room, 0, record),
            ]
        )
        logger.warning("A damaged room has been mended. What it held is kept in %s.", shown(kept))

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

    async def load_plan(self, room: str) -> bytes | None:
        plans = await self._read("SELECT CAST(plan AS BLOB) FROM rooms WHERE id = ?", room)
        return (plans[0][0] or b"") if plans else None

    async def load(self, room: str) -> Stored | None:
        lines = """SELECT CAST(version AS INTEGER), CAST(text AS BLOB) FROM lines
            WHERE room = ? ORDER BY version"""
        plan = await self.load_plan(room)
        if plan is None:
            return None
        rows = await self._read(lines, room)
        return Stored(plan, [StoredLines(version or 0, text or b"") for version, text in rows])

    async def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return await self._run(lambda: self._database.execute(query, values).fetchall())
        except (sqlite3.Error, UnicodeError) as error:
            reason = f"The server cannot read its rooms: {database.explained(error)}"
            logger.error(reason)
            raise Refusal("unavailable", reason) from None

    async def _run(self, work: Callable[[], T]) -> T:
        def despite_damage() -> T:
            try:
                return work()
            except (sqlite3.Error, UnicodeError) as error:
                if not (database.is_damage(error) and self._rebuild()):
                    raise
            return work()

        return await asyncio.get_running_loop().run_in_executor(self._thread, despite_damage)

    def _rebuild(self) -> bool:
        if self._rebuilds == _MOST_REBUILDS:
            return False
        self._rebuilds += 1
        try:
            self._database = database.rebuild(self._database, self._path, self.in_memory())
        except BadInput as error:
            logger.error("%s", error)
        except (OSError, sqlite3.Error) as error:
            logger.error("Cannot rebuild %s: %s", shown(self._path), database.explained(error))
        else:
            return True
        return False

    async def _write(self, statements: list[Statement]) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await done

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            statements = [statement for group, _ in batch for statement in group]
            reason = None
            try:
                await self._run(partial(self._commit, statements))
            except Exception as error:  # whatever it is, those who wait must hear of it
                cause = database.explained(error)
                logger.error("Cannot save: %s", cause)
                reason = f"The server could not save that, so nothing has changed: {cause}"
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


def _plan(room: str, plan: bytes) -> Statement:
    return ("UPDATE rooms SET plan = ? WHERE id = ?", (plan, room))


def _lines(room: str, version: int, lines: bytes) -> Statement:
    return ("INSERT INTO lines VALUES (?, ?, ?)", (room, version, lines))
