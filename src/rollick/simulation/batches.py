"""The unit of work, which is the same in this process, in a worker and on a cluster."""

import pickle
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rollick.core.errors import RollickError
from rollick.core.state import Move
from rollick.simulation.playing import Dealer, Outcome
from rollick.simulation.process_state import hosting_users
from rollick.simulation.tally import Tally
from rollick.simulation.user_bots import OnMove


@dataclass(frozen=True)
class Batch:
    games: range
    keeps_outcomes: bool = False
    journal: Path | None = None  # takes the users' moves as they come, in case the process dies


@dataclass(frozen=True)
class Mishap:
    """Why a batch stopped short."""

    game: int
    error: RollickError
    users_moves: list[str]  # in that game, up to the fault


@dataclass(frozen=True)
class Played:
    tally: Tally
    outcomes: list[Outcome]
    seconds: float
    mishap: Mishap | None


def play_batch(dealer: Dealer, batch: Batch) -> Played:
    began = time.perf_counter()
    outcomes: list[Outcome] = []
    moves: list[Move] = []
    mishap = None
    with ExitStack() as stack:
        on_move = _host_users(stack, batch, moves) if dealer.plan.has_user_bots else None
        for index in batch.games:
            moves.clear()
            try:
                outcomes.append(dealer.play(index, on_move))
            except RollickError as error:
                mishap = Mishap(index, error, [str(move) for move in moves])
                break
    tally = Tally(len(dealer.plan.bots))
    tally.extend(outcomes)
    kept = outcomes if batch.keeps_outcomes else []
    return Played(tally, kept, time.perf_counter() - began, mishap)


def play_packed(plan: bytes, batch: Batch) -> Played:
    """`play_batch` for a plan that was pickled by the process that asks."""
    return play_batch(_dealer(plan), batch)


@lru_cache(maxsize=4)
def _dealer(plan: bytes) -> Dealer:
    return Dealer(pickle.loads(plan))


def _host_users(stack: ExitStack, batch: Batch, moves: list[Move]) -> OnMove:
    stack.enter_context(hosting_users())
    if batch.journal is None or not batch.journal.parent.is_dir():  # as on another machine
        return moves.append
    journal = stack.enter_context(batch.journal.open("w", encoding="utf-8"))

    def note(move: Move) -> None:
        moves.append(move)
        print(move, file=journal, flush=True)

    return note
