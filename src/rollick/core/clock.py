"""The clock of a game with a limit in `minutes`. A front end runs it while people are playing."""

from collections.abc import Callable
from time import monotonic

from rollick.core.events import Event
from rollick.core.game import Game


def calling_refusal(game: Game) -> str | None:
    """Why there is no asking the table to call time."""
    if game.over:
        return "The game is over."
    return "Time has been called." if game.state.time_called else game.state.time_refusal()


class Clock:
    """It starts stopped, at the time that the record holds. With no limit it does nothing."""

    def __init__(self, game: Game, now: Callable[[], float] = monotonic) -> None:
        minutes = None if game.state.time_refusal() else game.setup.minutes
        self._limit = None if minutes is None else 60 * minutes
        self._now = now
        self._before = float(game.seconds_played)
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def played(self) -> float:
        return self._before + (0 if self._since is None else self._now() - self._since)

    @property
    def left(self) -> float | None:
        """In seconds, or None with no limit."""
        return None if self._limit is None else max(0.0, self._limit - self.played)

    def run(self) -> None:
        self._before, self._since = self.played, self._now()

    def stop(self) -> None:
        self._before, self._since = self.played, None

    def tick(self, game: Game, every: int = 1) -> list[Event]:
        """Call time once it is up, and note it in the record if that is `every` seconds behind."""
        if self._limit is None or game.over or game.state.time_called:
            return []
        played = min(int(self.played), self._limit)
        if played - game.seconds_played >= (1 if played == self._limit else every):
            game.note_time(played)
        return game.call_time() if played == self._limit else []
