"""Seeing a table's games through from outside the worker, which an entry may bring down."""

import os
import pickle
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rollick.core.errors import RollickError
from rollick.core.setup import Setup
from rollick.simulation.league.entries import LeagueEntry
from rollick.simulation.league.faults import EntryFault, fault_of_halt
from rollick.simulation.league.playing import PlayedGame, get_up, log_of, play_game, sit_down
from rollick.simulation.league.schedule import ScheduledTable
from rollick.simulation.watch import BotLimits, Halt, Watch
from rollick.simulation.worker_process import Hire, WorkerDied, WorkerProcess

LOG_BYTES = 64 * 1024
_TRIES = 3  # of a game whose worker dies through no entry's doing

Result = tuple[bool, int]  # whether the game was won, and the score: the greater is the better


@dataclass(frozen=True)
class Fixture:
    """All that it takes to play a table, here or on another machine."""

    table: ScheduledTable
    entries: tuple[LeagueEntry | None, ...]  # by member. None is the stand-in
    withdrawn: frozenset[int]  # the members for whom no guest was left
    setup: Setup
    seed: int
    limits: BotLimits


class Forfeit(NamedTuple):
    member: int
    fault: EntryFault
    seating: tuple[int, ...]
    seed: str  # of the game's dice


@dataclass
class TableResult:
    contests: list[list[Result | None]] = field(default_factory=list)  # by member; None forfeits
    forfeits: list[Forfeit] = field(default_factory=list)  # but not those of the withdrawn
    logs: dict[int, bytes] = field(default_factory=dict)
    games: int = 0
    cut_off: int = 0
    turns: int = 0


def referee(hire: Hire, fixture: Fixture) -> TableResult:
    if len(fixture.table.guests) == len(fixture.entries):
        return TableResult()
    with Watch(fixture.limits) as watch:
        return _Referee(hire, watch, fixture).play()


class _Referee:
    def __init__(self, hire: Hire, watch: Watch, fixture: Fixture) -> None:
        self._hire, self._watch, self._fixture = hire, watch, fixture
        self._entries = tuple(
            entry and _within_reach(entry, watch.folder / str(member))
            for member, entry in enumerate(fixture.entries)
        )
        self._out = set(fixture.withdrawn)
        self._seated: WorkerProcess | None = None
        self._result = TableResult()

    def play(self) -> TableResult:
        table = self._fixture.table
        for game, deal in enumerate(table.deals):
            results: dict[int, Result] = {}
            for seating in table.seatings(game):
                results |= self._play(seating, f"{self._fixture.seed}/deal {deal}")
            self._result.contests.append([results.get(m) for m in range(len(table.members))])
        if self._seated and self._seated.is_alive:
            with suppress(WorkerDied):
                if self._watch.call(self._seated, get_up) is not True:
                    self._seated.close()
        return self._result

    def _play(self, seating: tuple[int, ...], seed: str) -> dict[int, Result]:
        """If a worker is lost, the next replays the game up to that move, and then goes on."""
        stops = dict.fromkeys(self._out.intersection(seating), 0)
        faults: dict[int, EntryFault] = {}
        played, deaths = None, 0
        while played is None and self._is_contested(seating, stops):
            try:
                answer = self._attempt(seating, seed, stops)
            except WorkerDied as death:
                if (deaths := deaths + 1) == _TRIES:
                    raise RollickError(
                        f"Workers keep dying ({death}). Check their memory."
                    ) from None
                continue
            if isinstance(answer, Halt):
                member, entry = answer.who, self._entries[answer.who]
                assert entry
                self._collect_logs(seating, keeping={member} - stops.keys())
                faults.setdefault(member, fault_of_halt(entry, answer))
                # The move at which memory runs out varies, and the others' game must not.
                is_exact = answer.cause != "memory" and member not in stops
                stops[member] = len(answer.notes) if is_exact else 0
            else:
                self._collect_logs(seating, keeping=set(seating) - stops.keys())
                played, faults = answer, answer.faults | faults
        self._result.games += bool(played or faults)
        self._result.cut_off += bool(played and played.cut_off)
        self._result.turns += played.turns if played else 0
        for member, fault in sorted(faults.items()):
            self._result.forfeits.append(Forfeit(member, fault, seating, seed))
            if fault.is_final:
                self._out.add(member)
        results = zip(seating, played.results, strict=True) if played else ()
        return {m: result for m, result in results if m not in stops and m not in faults}

    def _is_contested(self, seating: tuple[int, ...], stops: dict[int, int]) -> bool:
        alone = len(seating) == 1  # where even the stand-in's score is wanted
        return any(m not in stops and (alone or self._entries[m]) for m in seating)

    def _attempt(
        self, seating: tuple[int, ...], seed: str, stops: dict[int, int]
    ) -> PlayedGame | Halt:
        worker, watch = self._hire(), self._watch
        if worker is not self._seated:
            watch.call(worker, sit_down, pickle.dumps(self._fixture.setup), self._entries)
            self._seated = worker
        logs = [log_of(watch.folder, member) for member in seating]
        return watch.call(worker, play_game, seating, seed, stops, meanwhile=lambda: _trim(logs))

    def _collect_logs(self, seating: tuple[int, ...], keeping: set[int]) -> None:
        """What is not kept is printed again in the replay, or was kept before it."""
        for member in seating:
            with suppress(OSError), log_of(self._watch.folder, member).open("r+b") as log:
                if printed := log.read(LOG_BYTES + 1):
                    log.truncate(0)
                if printed and member in keeping:
                    before = self._result.logs.get(member, b"")
                    self._result.logs[member] = (before + printed)[: LOG_BYTES + 1]


def _trim(logs: list[Path]) -> None:
    for log in logs:
        with suppress(OSError):
            if log.stat().st_size > LOG_BYTES + 1:
                os.truncate(log, LOG_BYTES + 1)


def _within_reach(entry: LeagueEntry, folder: Path) -> LeagueEntry:
    """Its files are written into `folder`, unless this machine has the same in their place."""
    if not entry.files or not entry.path or not entry.root:
        return entry
    with suppress(OSError):
        if all((entry.root / name).read_bytes() == code for name, code in entry.files.items()):
            return entry
    for name, code in entry.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(code)
    return replace(entry, root=folder, path=folder / entry.path.relative_to(entry.root), files={})
