"""Dealing a plan's games out in batches, and adding them up in order."""

import io
import marshal
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import islice
from random import SystemRandom
from types import CodeType
from typing import Any, Protocol, TypeVar

from rollick.core.bots import BuiltInBot
from rollick.core.document import Row
from rollick.core.errors import BadInput
from rollick.simulation.batches import Batch, BatchResult, Halted, play_batch
from rollick.simulation.comparison import PairedTally
from rollick.simulation.failures import explain, explain_halt, find_killer
from rollick.simulation.plan import SimulationPlan, whole
from rollick.simulation.playing import GameRunner, Outcome
from rollick.simulation.result import Result, summarise
from rollick.simulation.rows import rows_of
from rollick.simulation.stacks import Frame
from rollick.simulation.tally import Tally
from rollick.simulation.user_bots import thinker
from rollick.simulation.worker_process import WorkerDied
from rollick.simulation.workers import Workers

T = TypeVar("T")
OnPace = Callable[[float, int], None]  # hears the share of a run that is done, and its turns

MAX_GAMES = 10**12
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 5000
QUEUED_PER_WORKER = 4  # enough that one slow batch leaves nobody idle


class Pool(Protocol):
    """Somewhere else to play batches: this machine's `Workers`, or a `Cluster`."""

    @property
    def count(self) -> int: ...
    def worth_using(self, plan: SimulationPlan, spent: float, left: float) -> bool: ...
    def start(self, plan: SimulationPlan, games: int) -> None: ...
    def submit(self, plan: bytes, batch: Batch) -> Future[BatchResult]: ...
    def stacks(self) -> Iterator[list[Frame]]: ...
    def abandon(self) -> None: ...


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `result` covers games 0 to n - 1, as if n had been asked for.

    Its message names the user's bot that was thinking, if one was.
    """

    def __init__(self, result: Any, message: str = "") -> None:
        super().__init__(message)
        self.result: Result = result  # or a tournament's League


def run(
    plan: SimulationPlan,
    games: int,
    pool: Pool | None = None,
    *,
    against: SimulationPlan | None = None,
    on_game: Callable[[Outcome], None] | None = None,
    keep_games: bool = False,
    on_row: Callable[[Row], None] | None = None,
    on_progress: Callable[[int], None] | None = None,
    on_pace: OnPace | None = None,
) -> Result:
    """Play games 0 to `games` - 1, each also by the plan `against` if there is one.

    `on_game` hears each in order, `on_row` the same as a row, and `on_progress` how many so far.
    """
    games = whole(games, "Games", 1, MAX_GAMES)
    runner, tally = GameRunner(plan), Tally(len(plan.bots))
    paired = against and PairedTally(plan, against)
    kept: list[Row] = []
    on_row = kept.append if keep_games else on_row

    def result(interrupted: bool) -> Result:
        found = summarise(plan, tally, interrupted)
        if paired:
            found["against"] = paired.summary(interrupted)
        if keep_games:
            found._keep(kept)
        return found

    with ExitStack() as stack:
        pool = pool or stack.enter_context(Workers())
        others = _outcomes(against, games, pool) if against else iter(())
        try:
            for played in _Schedule(runner, games, pool, any((on_game, on_row, against))).play():
                twins = list(islice(others, played.tally.games))
                with uninterrupted():  # so that the rows and the totals cover the same games
                    tally.merge(played.tally)
                    if paired:
                        paired.extend(played.outcomes, twins)
                    _tell(on_game, played.outcomes)
                    _tell(on_row, rows_of(plan, played.outcomes, twins))
                if played.failure:
                    raise explain(runner, played.failure)
                if on_progress:
                    on_progress(tally.games)
                if on_pace:
                    on_pace(tally.games / games, tally.turns)
        except KeyboardInterrupt as stop:
            with uninterrupted():
                message = str(stop) or _thinker_in(pool, plan)
                pool.abandon()
            raise Interrupted(result(interrupted=True), message) from None
        except BaseException:
            with uninterrupted():
                pool.abandon()
            raise
    return result(interrupted=False)


def _tell(listener: Callable[[T], None] | None, news: Iterable[T]) -> None:
    if listener:
        for each in news:
            listener(each)


def _outcomes(plan: SimulationPlan, games: int, pool: Pool) -> Iterator[Outcome]:
    """Played only as they are wanted, so that two sides keep pace and memory stays flat."""
    runner = GameRunner(plan)
    for played in _Schedule(runner, games, pool, keeps_outcomes=True).play():
        yield from played.outcomes
        if played.failure:
            raise explain(runner, played.failure)


def _thinker_in(pool: Pool, plan: SimulationPlan) -> str:
    stacks = pool.stacks() if plan.has_user_bots else ()
    return next(filter(None, (thinker(stack, plan.bots) for stack in stacks)), "")


class _Schedule:
    """Cuts the games into batches of about a fifth of a second. No result depends on the cuts."""

    def __init__(self, runner: GameRunner, games: int, pool: Pool, keeps_outcomes: bool) -> None:
        self._runner, self._games, self._pool = runner, games, pool
        self._keeps_outcomes = keeps_outcomes
        self._dealt = self._timed = 0
        self._seconds = 0.0

    def play(self) -> Iterator[BatchResult]:
        spent = 0.0
        while self._dealt < self._games:
            left = self._seconds / self._timed * (self._games - self._dealt) if self._timed else 0
            if self._pool.worth_using(self._runner.plan, spent, left):
                try:
                    yield from self._play_elsewhere()
                except Halted as halted:
                    raise explain_halt(self._runner, halted.args[0]) from None
                return
            batch = self._deal(sharing=1)
            played = self._time(batch, play_batch(self._runner, batch))
            spent = played.seconds if self._timed else 0.0
            yield played

    def _play_elsewhere(self) -> Iterator[BatchResult]:
        pool, plan = self._pool, packed(self._runner.plan)
        pool.start(self._runner.plan, self._games - self._dealt)
        queue: deque[tuple[Batch, Future[BatchResult]]] = deque()
        first_alone = self._dealt == 0  # so that a table which bots need is solved only once
        while queue or self._dealt < self._games:
            workers = pool.count
            room = 1 if first_alone else workers * QUEUED_PER_WORKER
            while len(queue) < room and self._dealt < self._games:
                batch = self._deal(sharing=2 * workers)
                queue.append((batch, pool.submit(plan, batch)))
            batch, future = queue.popleft()
            try:
                yield self._time(batch, awaited(future))
            except WorkerDied:
                yield from self._play_singly(plan, batch)
            first_alone = False

    def _play_singly(self, plan: bytes, batch: Batch) -> Iterator[BatchResult]:
        """Play a lost batch again a game at a time, to see whether one of them is to blame."""
        for index in batch.games:
            single = replace(batch, games=range(index, index + 1))
            yield find_killer(self._runner, single, lambda b: awaited(self._pool.submit(plan, b)))

    def _deal(self, sharing: int) -> Batch:
        """The next batch. They grow as the pace is learnt, and shrink so that all end together."""
        by_pace = _BATCH_SECONDS * self._timed / self._seconds if self._seconds else 1
        by_share = (self._games - self._dealt) / sharing
        size = int(min(by_pace, 4 * self._timed, max(by_share, by_pace / 10), _LARGEST_BATCH))
        first, self._dealt = self._dealt, min(self._dealt + max(1, size), self._games)
        seconds = self._runner.plan.seconds_per_move
        return Batch(range(first, self._dealt), self._keeps_outcomes, seconds_per_move=seconds)

    def _time(self, batch: Batch, played: BatchResult) -> BatchResult:
        if batch.games.start:  # the first game also pays for loading and solving
            self._timed += len(batch.games)
            self._seconds += played.seconds
        return played


def awaited(future: Future[T]) -> T:
    """In short waits, since on Windows Ctrl-C does not end a wait, and a bot may never answer."""
    while not future.done():
        wait([future], timeout=_BATCH_SECONDS)
    return future.result()


def packed(bots: object) -> bytes:
    # Unlike pickle, it can send a class that was typed into a script or a notebook.
    import cloudpickle  # type: ignore[import-untyped]

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        # Its own way drops the name of the code's file, which a fault is to give.
        dispatch_table = cloudpickle.Pickler.dispatch_table.new_child({CodeType: _whole_code})

        def reducer_override(self, thing: object) -> Any:
            return _made_afresh(thing) or super().reducer_override(thing)

    file = io.BytesIO()
    try:
        Pickler(file).dump(bots)
    except Exception as error:
        raise BadInput(
            f"A bot cannot be sent to other processes ({error})."
            " Put it in a file, or simulate with one worker."
        ) from error
    return file.getvalue()


def _made_afresh(thing: object) -> tuple[Any, ...] | None:
    """For what `new_bot` gives: a compiled bot has no pickle, nor has the system's generator."""
    if type(thing) is SystemRandom:
        return SystemRandom, ()
    if isinstance(thing, BuiltInBot) and type(thing).__module__.startswith("rollick.games."):
        return type(thing), (thing.generator,)  # as it is copied
    return None


def _whole_code(code: CodeType) -> tuple[Any, ...]:
    return marshal.loads, (marshal.dumps(code),)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the block ends."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return
    held: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        usual(signal.SIGINT, None)
