"""One thing that the seat to move could do, and what comes of it."""

from dataclasses import dataclass

from rollick.core.state import Move
from rollick.games.monopoly.judge.rows import Doubles


@dataclass(frozen=True)
class Choice:
    plan: tuple[Move, ...]  # such as a mortgage, and then three houses
    chances: Doubles  # every seat's, after the plan
    limit: int | None = None  # at auction, the most that is worth bidding
    # Of an offer. Its `chances` allow for a refusal.
    acceptance: float | None = None
    if_accepted: Doubles | None = None

    @property
    def move(self) -> Move:
        """The one to make now."""
        return self.plan[0]
