"""How long, and how often, the other players may keep a turn from going on."""

import math
import time
from collections import Counter

from rollick.core.game import Game
from rollick.core.state import Move, State
from rollick.core.text import counted
from rollick.web.limits import Limits
from rollick.web.refusals import Refusal
from rollick.web.table import web_table


def default_answer(game: Game) -> Move | None:
    """What is said for the seat to move if it holds up another's turn for too long."""
    return None if game.over else web_table(game.setup.game).default_answer(game.state)


class Holdups:
    """None of this is stored: it begins afresh when a room is loaded."""

    def __init__(self, limits: Limits) -> None:
        # Counts the moves and undos of the seat to move. No wait for it restarts on another's.
        self.beat = 0
        self.bots_held_until = 0.0
        self._limits = limits
        self._spent = 0.0  # on others' answers, since the player whose turn it is last moved
        self._asked_since: float | None = None
        self._interruptions: Counter[int] = Counter()  # by seat, in this turn
        self._first_hold: float | None = None  # in this turn

    def require_leave(self, before: State, seat: int, after: State) -> None:
        """Refuse a move or an undo that would stop the seat to move once too often."""
        if not _interrupts(before, seat, after):
            return
        name, most = before.names[before.to_move], self._limits.interruptions
        if self._spent >= self._limits.answer_seconds:
            raise Refusal("limit", f"{name} has waited long enough. Try again after their move.")
        if self._interruptions[seat] >= most:
            times = counted(most, "time")
            raise Refusal("limit", f"You have stopped {name}'s turn {times}. Wait for the next.")

    def note_move(self, before: Game, seat: int, after: Game) -> None:
        if seat == before.to_move:
            self.beat += 1
            if default_answer(before) is None:
                self._spent = 0
        elif _interrupts(before.state, seat, after.state):
            self._interruptions[seat] += 1
        if after.state.turns != before.state.turns:
            self._interruptions.clear()
            self._first_hold = None

    def note_undo(self, before: Game, seat: int, after: Game) -> None:
        self.beat += seat == after.to_move
        self._interruptions[seat] += _interrupts(before.state, seat, after.state)

    def hold_bots(self) -> None:
        """Someone is busy with a move out of turn, which a bot's roll would cut short."""
        limits, now = self._limits, time.monotonic()
        self._first_hold = self._first_hold or now
        latest = self._first_hold + limits.hold_seconds
        self.bots_held_until = min(now + limits.take_back_seconds, latest)

    def set_clock(self, game: Game | None, keeps_others_waiting: bool) -> None:
        awaited = keeps_others_waiting and game is not None and default_answer(game) is not None
        now = time.monotonic()
        if self._asked_since is not None:
            self._spent += now - self._asked_since
        self._asked_since = now if awaited else None

    def seconds_left(self) -> float | None:
        """Until the default answer is given, if one is on its way."""
        if self._asked_since is None:
            return None
        spent = self._spent + time.monotonic() - self._asked_since
        return max(0, self._limits.answer_seconds - spent)

    def described(self, game: Game | None) -> dict[str, int] | None:
        left = self.seconds_left()
        if game is None or left is None:
            return None
        return {"seat": game.state.to_move, "seconds": math.ceil(left)}


def _interrupts(before: State, seat: int, after: State) -> bool:
    """Whether a waiting seat's move or undo has put a question before the turn can go on."""
    if seat == before.to_move or before.waiting_refusal(seat) or after.over:
        return False
    return after.waiting_refusal(seat) is not None
