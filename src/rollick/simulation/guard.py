"""Keeping a user's bot away from the real game, and saying where it went wrong.

This guards against mistakes and is no sandbox: a bot is Python code, run with the user's rights.
"""

import hashlib
import random
import re
import sys
import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from types import FunctionType
from typing import Any

from rollick.core.bots import BuiltInBot
from rollick.core.errors import IllegalMove, RollickError
from rollick.core.files import shown
from rollick.core.limits import MAX_LINE_BYTES
from rollick.core.state import Move, State
from rollick.core.text import listed, printable, quoted
from rollick.simulation.players import fresh_bot
from rollick.simulation.stacks import Frame, frames_of, is_users, users_line

MOVES_A_TURN = 10_000  # room for an auction that rises a dollar at a time
_MOVES_SHOWN = 8
_LONGEST_COMPLAINT = 300
_TEXT_INDEX = re.compile("indices must be integers.*not str")
_COMPILED_TEXT_INDEX = "int object expected; got str"

# Hears all that users' bots answer. Out of turn that is `asked(seat)`, and then a move or `WAITS`.
OnMove = Callable[[Move | str], None]
WAITS = "@"


def asked(seat: int) -> str:
    return f"@{seat}"


class BotFailed(RollickError):
    """A user's bot raised, exited, moved illegally or would not end its turn."""

    bot: str = ""  # as it was named, without `bot:`
    position: dict[str, Any] | None = None  # the view that it failed on
    record: Path | None = None  # a simulation saves the game up to that position


class BotGuard:
    """Stands between a user's bot and the game: copies go in, and checked moves come out."""

    def __init__(
        self, label: str, player: object, generator: random.Random, on_move: OnMove | None
    ) -> None:
        self.label = label
        self.on_move = on_move
        self._run = caller_for(label)
        self._turn = -1
        self._moves_this_turn = 0
        self._bot = self._call(lambda: fresh_bot(player, generator), None)
        self.acts_out_of_turn: bool = self._call(lambda: _opts_in(self._bot), None)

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

    def out_of_turn(self, state: State) -> Move | None:
        """For a bot that `acts_out_of_turn`. `state` is the game as its seat sees it."""
        if self.on_move:
            self.on_move(asked(state.to_move))
        twin = state.copy()
        answer = self._call(lambda: _notation(self._bot.out_of_turn(twin)), state)
        move = None if answer is None else self._checked(answer, state, out_of_turn=True)
        if self.on_move:
            self.on_move(WAITS if move is None else move)
        return move

    def _checked(self, answer: object, state: State, out_of_turn: bool = False) -> Move:
        if not isinstance(answer, str):
            raise failure(
                self.label,
                f"returned {_described(answer)}, which is not a move."
                f" Return one of state.moves(), or its notation. {_on_offer(state, out_of_turn)}",
                state,
            )
        try:
            move = state.parse(answer[:MAX_LINE_BYTES])
            refusal = state.refusal(move)
        except IllegalMove as error:
            refusal = str(error)
        if refusal is not None:
            deed = f"made the illegal move {quoted(answer)}{' out of turn' * out_of_turn}:"
            deed += f" {refusal} {_on_offer(state, out_of_turn)}"
            raise failure(self.label, deed, state)
        return move

    def _call(self, code: Callable[[], Any], state: State | None) -> Any:
        stdout, sys.stdout = sys.stdout, sys.stderr  # as redirect_stdout, at a tenth of the cost
        try:
            return self._run(code)
        except KeyboardInterrupt as stop:
            stop.args = (was_thinking(self.label, frames_of(stop)),)
            raise
        except BaseException as error:
            raise failure(
                self.label, f"{complaint(error)}.{_remedy(error, state)}", state
            ) from error
        finally:
            sys.stdout = stdout


def _described(answer: object) -> str:
    return "nothing" if answer is None else f"the {type(answer).__name__} {quoted(answer)}"


def _remedy(error: BaseException, state: State | None) -> str:
    """For the slips of a first bot that Python's own words do not explain."""
    if isinstance(error, AttributeError) and isinstance(error.obj, State):
        return " What is on the table is in the dict state.view()."
    if isinstance(error, TypeError) and _gave_text_for_a_number(error):
        return " The state takes numbers, but a view's keys are text, as in JSON: use int(key)."
    if not isinstance(error, TypeError) or users_line(frames_of(error)):
        return ""
    if state is None:
        return " Rollick makes a bot with no arguments but rng, so give the others defaults."
    return " A bot is given only the state: choose(self, state) in a class, or else choose(state)."


def _gave_text_for_a_number(error: TypeError) -> bool:
    """Told afterwards, since a check in the rules would slow every game."""
    if _TEXT_INDEX.search(str(error)):
        return not is_users(frames_of(error)[-1].file)
    return str(error) == _COMPILED_TEXT_INDEX


def _opts_in(bot: object) -> bool:
    if isinstance(bot, BuiltInBot):  # all of which have the method
        return bot.acts_out_of_turn
    return callable(getattr(bot, "out_of_turn", None))


def _on_offer(state: State, out_of_turn: bool) -> str:
    moves = [quoted(move) for move in state.moves()]
    if more := len(moves[_MOVES_SHOWN:]):
        moves[_MOVES_SHOWN:] = [f"{more} more"]
    if out_of_turn:
        return f"It could have returned {listed([*moves, 'None'], 'or')}."
    return f"It could have played {listed(moves, 'or')}."


def failure(label: str, deed: str, state: State | None) -> BotFailed:
    """The error for a bot that did `deed` when it was to move in `state`."""
    where = f", in seat {state.to_move} in round {state.round}," if state else ", as it started,"
    error = BotFailed(f"The bot {printable(label)}{where} {deed}")
    error.bot = label
    error.position = state.view() if state else None
    return error


def _notation(answer: object) -> object:
    """Even a Move goes through its notation: it may have been made by hand."""
    return str(answer) if isinstance(answer, Move | str) else answer


def complaint(error: BaseException) -> str:
    """What went wrong, and the last line of the user's own code that led to it."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"has a syntax error ({shown(error.filename)}, line {error.lineno}): {error.msg}"
    where = users_line(frames_of(error))
    if isinstance(error, SystemExit):
        return f"tried to exit{where}"
    what = traceback.format_exception_only(error)[0].strip().rstrip(".")
    return f"raised {printable(what[:_LONGEST_COMPLAINT])}{where}"


def was_thinking(label: str, frames: list[Frame]) -> str:
    """What Ctrl-C says. `frames` are those that the call to the bot led to."""
    return f"The bot {printable(label)} was thinking{users_line(frames)}."


def frame_name(label: str) -> str:
    """The function under which that bot's code runs, by which a bare stack tells whose it is."""
    return "bot_" + hashlib.sha256(ascii(label).encode()).hexdigest()[:12]


@lru_cache(maxsize=256)
def caller_for(label: str) -> Callable[[Callable[[], Any]], Any]:
    return FunctionType(_run.__code__.replace(co_name=frame_name(label)), {})


def _run(code: Callable[[], Any]) -> Any:
    return code()
