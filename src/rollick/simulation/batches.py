"""The unit of work, which is the same in this process, in a worker and on a cluster."""

import pickle
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from rollick.core.errors import RollickError
from rollick.core.state import Move
from rollick.simulation.guard import OnMove
from rollick.simulation.playing import GameRunner, Outcome
from rollick.simulation.process_state import users_code_isolated
from rollick.simulation.tally import Tally
from rollick.simulation.warm_up import bots_called_on, warm_up
from rollick.simulation.worker_process import Hire

if TYPE_CHECKING:
    from rollick.simulation.watch import Slate


@dataclass(frozen=True)
class Batch:
    games: range
    keeps_outcomes: bool = False
    journal: Path | None = None  # takes the users' moves as they come, in case the process dies
    seconds_per_move: float | None = None


@dataclass(frozen=True)
class Failure:
    """Why a batch stopped short."""

    game: int
    error: RollickError
    users_moves: list[str]  # in that game, up to the fault


@dataclass(frozen=True)
class BatchResult:
    tally: Tally
    outcomes: list[Outcome]
    seconds: float
    failure: Failure | None


class Halted(RollickError):
    """A timed bot ended its worker, or was ended. Its one argument is the `Halt`."""


def play_batch(runner: GameRunner, batch: Batch) -> BatchResult:
    began = time.perf_counter()
    outcomes: list[Outcome] = []
    moves: list[Move | str] = []
    failure = None
    with ExitStack() as stack:
        on_move = _watch_users(stack, batch, moves) if runner.plan.has_user_bots else None
        if runner.slate:  # whose notes outlive the process
            on_move = partial(_tell_both, moves.append, runner.slate.note)
        for index in batch.games:
            moves.clear()
            try:
                outcomes.append(runner.play(index, on_move))
            except RollickError as error:
                failure = Failure(index, error, [str(move) for move in moves])
                break
    tally = Tally(len(runner.plan.bots))
    tally.extend(outcomes)
    kept = outcomes if batch.keeps_outcomes else []
    return BatchResult(tally, kept, time.perf_counter() - began, failure)


def play_packed(plan: bytes, batch: Batch) -> BatchResult:
    """`play_batch` for a plan that was pickled by the process that asks."""
    return play_batch(_runner(plan), batch)


def play_apart(hire: Hire, plan: bytes, batch: Batch) -> BatchResult:
    """`play_packed` in a worker process."""
    if batch.seconds_per_move is None:
        return hire().call(play_packed, plan, batch)
    from rollick.simulation.watch import BotLimits, Halt, Watch

    with Watch(BotLimits(batch.seconds_per_move)) as watch:
        played = watch.call(hire(), _play_timed, plan, batch)
    if isinstance(played, Halt):
        raise Halted(played)
    return played


def _play_timed(slate: "Slate", plan: bytes, batch: Batch) -> BatchResult:
    runner = _warm_runner(plan)
    runner.slate = slate
    return play_batch(runner, batch)


@lru_cache(maxsize=4)
def _warm_runner(packed: bytes) -> GameRunner:
    runner = GameRunner(pickle.loads(packed))
    game = runner.plan.setup.game
    for bot in bots_called_on(game, packed):
        warm_up(game, runner.plan.begin(0).state, bot)
    return runner


@lru_cache(maxsize=4)
def _runner(plan: bytes) -> GameRunner:
    return GameRunner(pickle.loads(plan))


def _tell_both(one: OnMove, other: OnMove, move: Move | str) -> None:
    one(move)
    other(move)


def _watch_users(stack: ExitStack, batch: Batch, moves: list[Move | str]) -> OnMove:
    stack.enter_context(users_code_isolated())
    if batch.journal is None or not batch.journal.parent.is_dir():  # as on another machine
        return moves.append
    journal = stack.enter_context(batch.journal.open("w", encoding="utf-8"))

    def note(move: Move | str) -> None:
        moves.append(move)
        print(move, file=journal, flush=True)

    return note
