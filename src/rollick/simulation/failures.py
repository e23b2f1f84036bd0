"""When a game goes wrong: which bot it was, where, and a record that leads there."""

import hashlib
import json
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rollick.core.errors import BadInput, IllegalMove, RollickError
from rollick.core.files import shown, trouble
from rollick.core.game import Game
from rollick.core.text import printable
from rollick.simulation.batches import Batch, BatchResult, Failure
from rollick.simulation.guard import BotFailed, failure
from rollick.simulation.playing import GameRunner, last_asked
from rollick.simulation.stacks import is_users, users_line
from rollick.simulation.worker_process import WorkerDied
from rollick.storage.folders import data_folder

if TYPE_CHECKING:
    from rollick.simulation.watch import Halt


def explain(runner: GameRunner, failure: Failure) -> RollickError:
    """The error to raise. A bot's failure gains its game, its position and a saved record."""
    error = failure.error
    if isinstance(error, IllegalMove):  # a fault of an installed game's
        return IllegalMove(
            f"In game {failure.game} of seed {runner.plan.seed}, the rules refused a move by one"
            f" of the game's own bots: {error}\nrollick.kit.check_game looks for the cause."
        )
    if not isinstance(error, BotFailed):
        return error
    lines = [str(error), f"It happened in game {failure.game} of seed {runner.plan.seed}."]
    if error.position is not None:
        game = runner.retrace(failure.game, failure.users_moves)
        error.position = game.view()
        lines.append(f"The position: {printable(json.dumps(error.position, ensure_ascii=False))}")
        try:
            error.record = save_failure(game)
            lines.append(f"The record that leads to it: {shown(error.record)}")
        except (OSError, BadInput) as refusal:
            lines.append(f"Its record could not be saved: {trouble(refusal)}")
    error.args = ("\n".join(lines),)
    return error


def explain_halt(runner: GameRunner, halt: "Halt") -> RollickError:
    """The same for a bot that was stopped in a worker."""
    state = None if halt.loading else last_asked(runner.retrace(halt.game, halt.notes), halt.notes)
    line = users_line([frame for frame in halt.frames if is_users(frame.file)])
    error = failure(runner.plan.bots[halt.who].label, f"{halt.deed}{line}.", state)
    return explain(runner, Failure(halt.game, error, halt.notes))


def recorded(runner: GameRunner, index: int) -> Game:
    """Game `index` with its history, or the same error as a run would give for it."""
    moves: list[str] = []
    try:
        return runner.record(index, lambda move: moves.append(str(move)))
    except BotFailed as error:
        raise explain(runner, Failure(index, error, moves)) from error.__cause__


def find_killer(
    runner: GameRunner, single: Batch, play: Callable[[Batch], BatchResult]
) -> BatchResult:
    """Play one game of a batch whose worker died. Two more deaths are the game's own doing."""
    with suppress(WorkerDied):
        return play(single)
    index = single.games.start
    with tempfile.TemporaryDirectory(prefix="rollick-", ignore_cleanup_errors=True) as folder:
        journal = Path(folder, "moves")
        try:
            return play(replace(single, journal=journal))
        except WorkerDied as death:
            if journal.exists():
                moves = journal.read_text(encoding="utf-8").splitlines()
                game = runner.retrace(index, moves)
                state = last_asked(game, moves)
                label = game.setup.players[state.to_move].bot or ""
                error = failure(label, f"brought its process down ({death}).", state)
                raise explain(runner, Failure(index, error, moves)) from None
            raise RollickError(
                f"Workers keep dying ({death}) on game {index} of seed {runner.plan.seed}."
                " Check their memory, or use one worker to see the cause."
            ) from None


def save_failure(game: Game) -> Path:
    # Named by its content, so that the same failure again adds no file and replaces no other.
    digest = hashlib.sha256(game.record()).hexdigest()[:8]
    path = data_folder() / "failures" / f"{game.setup.game}-{digest}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    game.save(path)
    return path
