"""Users' own bots: finding them, and keeping them away from the real game.

This guards against mistakes and is no sandbox: a bot is Python code, run with the user's rights.
"""

import copy
import hashlib
import os
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from rollick import catalog
from rollick.core.bots import BuiltInBot, RelayBot
from rollick.core.draws import seat_stream
from rollick.core.errors import BadInput, IllegalMove, RollickError
from rollick.core.files import read_bytes, shown
from rollick.core.limits import MAX_LINE_BYTES
from rollick.core.state import Move, State
from rollick.core.text import listed, printable, quoted, suggestion
from rollick.simulation import players
from rollick.simulation.players import WHAT_PLAYS, can_play, fresh_bot, is_bot_class
from rollick.simulation.process_state import seed_shared_generators, users_code_isolated
from rollick.storage.folders import anchor_home

ENTRY_POINTS = "rollick.bots"
MOVES_A_TURN = 10_000  # room for an auction that rises a dollar at a time
_MOST_BYTES = 64 * 2**20  # a bot's file may hold its weights
_MOVES_SHOWN = 8
_LONGEST_COMPLAINT = 300
_OURS = (__file__, players.__file__, copy.__file__)  # frames that are never the bot's fault

OnMove = Callable[[Move], None]


class BotFailed(RollickError):
    """A user's bot raised, exited, moved illegally or would not end its turn."""

    bot: str = ""  # as it was named, without `bot:`
    position: dict[str, Any] | None = None  # the view that it failed on
    record: Path | None = None  # a simulation saves the game up to that position


@dataclass(frozen=True)
class BotSource:
    """Where a bot comes from. It holds a file's code, so that it can go to another machine."""

    label: str
    built_in: bool = False
    path: str = ""
    code: bytes = b""
    given: Any = None  # a class, partial, instance or function
    name: str | None = None  # the seat's, as in `Alice=bot:alice.py`

    def make(
        self, game_name: str, seed: int | str | None, seat: int, on_move: OnMove | None = None
    ) -> BuiltInBot:
        """A bot for one game. `on_move` hears each move, if the bot is a user's."""
        if self.built_in:
            return catalog.new_bot(game_name, self.label, seed=seed, seat=seat)
        generator = seat_stream(seed, seat)
        return RelayBot(generator, _Guard(self.label, loaded(self), generator, on_move).choose)


def load_bot(
    game_name: str, bot: str | BotSource, *, seed: int | str | None = None, seat: int = 0
) -> BuiltInBot:
    """The bot for one game: `steady`, an installed bot's name, or `my_file.py:MyBot`.

    Its `choose` may be handed the real state, and returns a legal move or raises BotFailed.
    """
    source = find_bot(game_name, bot) if isinstance(bot, str) else bot
    if seed is not None and not source.built_in:
        loaded(source)  # before the seeding, since its file may import NumPy
        seed_shared_generators(seed)
    return source.make(game_name, seed, seat)


def find_bot(game_name: str, label: str) -> BotSource:
    """Find a bot without running its code. Raises BadInput if there is none."""
    built_in = catalog.definition(game_name).bots
    if label in built_in:
        return BotSource(label, built_in=True)
    # The last colon, because a Windows path has one of its own.
    file = label if label.lower().endswith(".py") else label.rpartition(":")[0]
    if file.lower().endswith(".py"):
        path = Path(os.path.expanduser(file))  # noqa: PTH111 - never raises
        return BotSource(label, code=read_bytes(path, _MOST_BYTES), path=str(path.resolve()))
    installed = _installed()
    if label not in installed:
        raise BadInput(
            f"{game_name} has no bot {quoted(label)}. {suggestion(label, [*built_in, *installed])}"
            " Name your own as bot:my_file.py:MyBot."
        )
    return BotSource(label)


class _Guard:
    """Stands between a user's bot and the game: copies go in, and checked moves come out."""

    def __init__(
        self, label: str, player: object, generator: random.Random, on_move: OnMove | None
    ) -> None:
        self.label = label
        self.on_move = on_move
        self._turn = -1
        self._moves_this_turn = 0
        self._bot = self._call(lambda: fresh_bot(player, generator), None)

    def choose(self, state: State) -> Move:
        if state.turns != self._turn:
            self._turn, self._moves_this_turn = state.turns, 0
        self._moves_this_turn += 1
        if self._moves_this_turn > MOVES_A_TURN:
            raise failure(self.label, f"made {MOVES_A_TURN:,} moves and did not end a turn.", state)
        twin = state.copy()
        move = self._checked(self._call(lambda: _notation(self._bot.choose(twin)), state), state)
        if self.on_move:
            self.on_move(move)
        return move

    def _checked(self, answer: object, state: State) -> Move:
        if not isinstance(answer, str):
            raise failure(
                self.label,
                f"returned {'nothing' if answer is None else quoted(answer)}, which is not a move."
                f" Return one of state.moves(), or its notation. {_on_offer(state)}",
                state,
            )
        try:
            move = state.parse(answer[:MAX_LINE_BYTES])
            refusal = state.refusal(move)
        except IllegalMove as error:
            refusal = str(error)
        if refusal is not None:
            deed = f"made the illegal move {quoted(answer)}: {refusal} {_on_offer(state)}"
            raise failure(self.label, deed, state)
        return move

    def _call(self, code: Callable[[], Any], state: State | None) -> Any:
        stdout, sys.stdout = sys.stdout, sys.stderr  # as redirect_stdout, at a tenth of the cost
        try:
            return code()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise failure(self.label, f"{_complaint(error)}.", state) from error
        finally:
            sys.stdout = stdout


def _on_offer(state: State) -> str:
    moves = [quoted(move) for move in state.moves()]
    if more := len(moves[_MOVES_SHOWN:]):
        moves[_MOVES_SHOWN:] = [f"{more} more"]
    return f"It could have played {listed(moves, 'or')}."


def failure(label: str, deed: str, state: State | None) -> BotFailed:
    """The error for a bot that did `deed` when it was to move in `state`."""
    where = f", in seat {state.to_move} in round {state.round}," if state else ", as it started,"
    error = BotFailed(f"The bot {printable(label)}{where} {deed}")
    error.bot = label
    error.position = state.view() if state else None
    return error


def loaded(source: BotSource) -> Any:
    """A user's class, partial, instance or function. This runs its file, once in each process."""
    anchor_home()
    return _load(source) if source.given is None else source.given


@cache
def _load(source: BotSource) -> Any:
    found: Any
    try:
        with users_code_isolated(), redirect_stdout(sys.stderr):
            seed_shared_generators("import")
            found = _run_file(source) if source.path else _installed()[source.label].load()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        reason = _complaint(error)
        raise BadInput(f"Cannot load the bot {printable(source.label)}: it {reason}.") from error
    if source.path:
        found = _pick_bot(found, source)
    if not can_play(found):
        raise BadInput(f"{printable(source.label)} is not a bot. {WHAT_PLAYS}")
    return found


def _run_file(source: BotSource) -> ModuleType:
    # Named by its content, so that an edited file runs afresh and `random.py` shadows nothing.
    name = "_rollick_bot_" + hashlib.sha256(source.path.encode() + source.code).hexdigest()[:16]
    if name not in sys.modules:
        # Tracebacks ask a module's loader for its source lines.
        spec = ModuleSpec(name, SourceFileLoader(name, source.path))
        module = sys.modules[name] = module_from_spec(spec)
        module.__file__ = source.path
        folder = str(Path(source.path).parent)
        if folder not in sys.path:
            sys.path.append(folder)  # for the files beside it
        try:
            exec(compile(source.code, source.path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _pick_bot(module: ModuleType, source: BotSource) -> Any:
    bots = [
        name
        for name, thing in vars(module).items()
        if is_bot_class(thing) and thing.__module__ == module.__name__
    ]
    if not bots and callable(getattr(module, "choose", None)):
        bots = ["choose"]
    if not source.label.lower().endswith(".py"):
        file, _, wanted = source.label.rpartition(":")
        if hasattr(module, wanted):
            return getattr(module, wanted)
        fault = f"{shown(file)} has no class {quoted(wanted)}."
    elif len(bots) == 1:
        return getattr(module, bots[0])
    else:
        wanted, fault = "", f"Name the class or function, as in bot:{shown(source.label)}:MyBot."
    remedy = suggestion(wanted, bots) if bots else WHAT_PLAYS
    raise BadInput(f"{fault} {remedy}")


def _installed() -> dict[str, Any]:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}


def _notation(answer: object) -> object:
    """Even a Move goes through its notation: it may have been made by hand."""
    return str(answer) if isinstance(answer, Move | str) else answer


def _complaint(error: BaseException) -> str:
    """What went wrong, and the last line of the user's own code that led to it."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"has a syntax error ({shown(error.filename)}, line {error.lineno}): {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if f.filename not in _OURS and "importlib" not in f.filename]
    last = [frame for frame in theirs if frame.filename == theirs[0].filename][-1:]
    where = "".join(f" ({shown(frame.filename)}, line {frame.lineno})" for frame in last)
    if isinstance(error, SystemExit):
        return f"tried to exit{where}"
    what = traceback.format_exception_only(error)[0].strip().rstrip(".")
    return f"raised {printable(what[:_LONGEST_COMPLAINT])}{where}"
