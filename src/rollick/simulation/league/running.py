"""Dealing a tournament's tables out to workers, and adding them up in order."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING, NamedTuple

from rollick.simulation.league.entries import with_files
from rollick.simulation.league.ledger import LeagueLedger
from rollick.simulation.league.plan import LeaguePlan
from rollick.simulation.league.refereeing import Fixture, TableResult, referee
from rollick.simulation.league.result import League, summarise
from rollick.simulation.league.schedule import STAND_IN, ScheduledTable, tables
from rollick.simulation.running import QUEUED_PER_WORKER, OnPace, awaited, uninterrupted
from rollick.simulation.workers import Workers

if TYPE_CHECKING:
    from rollick.simulation.cluster import Cluster


class _Dealt(NamedTuple):
    scheduled: ScheduledTable
    fixture: Fixture
    future: Future[TableResult]


def play_league(
    plan: LeaguePlan,
    pool: "Workers | Cluster",
    on_pace: OnPace | None = None,
) -> League:
    """On Ctrl-C, the result is `interrupted`, and covers the tables that were done."""
    ledger, interrupted = LeagueLedger(len(plan.entries)), False
    try:
        for table, played in _Fixtures(plan, pool, ledger).play():
            with uninterrupted():
                ledger.add(table, played)
            if on_pace:
                done = sum(plan.games if each.withdrawn else each.games for each in ledger.accounts)
                on_pace(done / (plan.games * len(plan.entries)), ledger.turns)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        with uninterrupted():
            pool.abandon()
    return summarise(plan, ledger, interrupted)


class _Fixtures:
    """Tables are played ahead of the ledger, and again if one of their entries is withdrawn first.

    So a withdrawal takes effect at the same table on any number of workers.
    """

    def __init__(self, plan: LeaguePlan, pool: "Workers | Cluster", ledger: LeagueLedger) -> None:
        self._plan, self._pool, self._ledger = plan, pool, ledger
        is_local = isinstance(pool, Workers)
        self._entries = plan.entries if is_local else tuple(map(with_files, plan.entries))
        self._queue: deque[_Dealt] = deque()

    def play(self) -> Iterator[tuple[ScheduledTable, TableResult]]:
        plan = self._plan
        self._pool.open(plan.games * len(plan.entries) // plan.seats**2 + 1)
        for table in tables(len(plan.entries), plan.seats, plan.games, plan.seed):
            while self._queue and self._must_wait(table):
                yield from self._next()
            self._queue.append(self._dealt(table))
        while self._queue:
            yield from self._next()

    def _must_wait(self, table: ScheduledTable) -> bool:
        """Also while it would spend more time on an entry that may be about to be withdrawn."""
        if len(self._queue) >= self._pool.count * QUEUED_PER_WORKER:
            return True
        playing = {entry for dealt in self._queue for entry in dealt.fixture.table.members}
        shared = playing.intersection(table.members) - {STAND_IN}
        return any(self._ledger.accounts[entry].is_in_doubt for entry in shared)

    def _next(self) -> Iterator[tuple[ScheduledTable, TableResult]]:
        first, withdrawn = self._queue.popleft(), self._ledger.withdrawn
        yield first.fixture.table, awaited(first.future)
        if self._ledger.withdrawn != withdrawn:
            for place, dealt in enumerate(list(self._queue)):
                if self._fixture(dealt.scheduled) != dealt.fixture:
                    dealt.future.cancel()
                    self._queue[place] = self._dealt(dealt.scheduled)

    def _dealt(self, table: ScheduledTable) -> _Dealt:
        fixture = self._fixture(table)
        return _Dealt(table, fixture, self._pool.call(referee, fixture))

    def _fixture(self, scheduled: ScheduledTable) -> Fixture:
        plan, withdrawn = self._plan, self._ledger.withdrawn
        table = scheduled.without(withdrawn, len(plan.entries), plan.seed)
        entries = tuple(None if each == STAND_IN else self._entries[each] for each in table.members)
        out = frozenset(member for member, each in enumerate(table.members) if each in withdrawn)
        return Fixture(table, entries, out, plan.setup, plan.seed, plan.limits)
