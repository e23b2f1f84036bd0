"""Moves that cross in the post. A late one stands only if it does just what its sender saw."""

from collections import deque

from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.state import State
from rollick.web.refusals import Refusal

_MOMENTS_KEPT = 64


def is_open(state: State) -> bool:
    """Whether anyone may act out of turn just now."""
    others = (seat for seat in range(len(state.names)) if seat != state.to_move)
    return not state.over and any(state.waiting_refusal(seat) is None for seat in others)


def is_current(game: Game, version: int) -> bool:
    """The clock's lines count in a version, but change nothing that a player looks at."""
    steps = game.steps
    return version <= len(steps) and all(step.played is not None for step in steps[version:])


def stale(game: Game, version: int, seat: int | None = None) -> Refusal:
    first = next((step.seat for step in game.steps[version:] if step.seat is not None), seat)
    if first is None or seat in (None, first):
        return Refusal("stale", "The game has moved on since then. This is how it stands now.")
    name = game.setup.names[first]
    return Refusal("stale", f"{name} moved just before you, so that was not done. Try again.")


class CrossedMoves:
    def __init__(self) -> None:
        self._open: deque[tuple[int, State]] = deque(maxlen=_MOMENTS_KEPT)  # with their versions

    def note(self, game: Game) -> None:
        if self._open and any(step.draw is not None for step in game.steps[self._open[-1][0] :]):
            self._open.clear()  # no move stands across a roll or a card
        if is_open(game.state):
            self._open.append((len(game.steps), game.state))

    def require_in_time(self, game: Game, version: int, seat: int, move: str) -> None:
        if not (is_current(game, version) or self._is_unaffected(game, version, seat, move)):
            raise stale(game, version, seat)

    def _is_unaffected(self, game: Game, version: int, seat: int, move: str) -> bool:
        """Only others' business came between, and it is settled, and no price or term differs."""
        then, now = dict(self._open).get(version), game.state
        if then is None or then.to_move != now.to_move or not is_open(now):
            return False
        if any(step.draw is not None or step.seat == seat for step in game.steps[version:]):
            return False
        meant = _outcome(then, seat, move)
        return meant is not None and meant == _outcome(now, seat, move)


def _outcome(state: State, seat: int, move: str) -> list[Event] | None:
    happened: list[Event] = []
    trial = state.copy()
    trial.events = happened
    return None if trial.attempt_as(seat, trial.parse(move)) else happened
