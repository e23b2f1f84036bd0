"""A long run on the pure Python engine says once how to get the compiled one."""

import time
from collections.abc import Callable, Iterable

from rollick import catalog
from rollick.core.compiling import is_compiled

HINT = (
    "The compiled engine would play this faster: run 'make fast' in Rollick's clone,"
    " or install it from source with ROLLICK_COMPILE=1 set."
)
_LONG_SECONDS = 10
_SECONDS_TO_JUDGE = 3
# The engine's share of a turn is far less, so a user's bot that takes longer would gain little.
_SLOWEST_TURN = 0.0005


class EngineHint:
    """Hears how a run goes, and speaks as soon as it is plainly a long one."""

    def __init__(
        self,
        game: str,
        bots: Iterable[str],
        users_workers: int,
        say: Callable[[str], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`bots` are those of the game's own that play, or that a user's may call on.

        `users_workers` is how many processes play, or 0 if no user's bot does.
        """
        sped_up = catalog.definition(game).compiled_bots
        self._is_due = bool(sped_up) and set(bots) <= set(sped_up) and not is_compiled()
        self._users_workers, self._say, self._clock = users_workers, say, clock
        self._first: tuple[float, float, int] | None = None

    def __call__(self, share: float, turns: int) -> None:
        """That share of the run is done, in so many turns."""
        if not self._is_due:
            return
        now = self._clock()
        # From the first news on, since until then it may have been loading and solving.
        began, first_share, first_turns = self._first = self._first or (now, share, turns)
        spent = now - began
        is_long = spent >= _SECONDS_TO_JUDGE and spent > _LONG_SECONDS * (share - first_share)
        if is_long and spent * self._users_workers <= _SLOWEST_TURN * (turns - first_turns):
            self._is_due = False
            self._say(HINT)
