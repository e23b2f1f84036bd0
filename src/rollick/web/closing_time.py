"""The two ways in which time is called: by the game's clock, and by agreement."""

from typing import Any

from rollick.core.clock import Clock, calling_refusal
from rollick.core.game import Game
from rollick.web.refusals import Refusal
from rollick.web.seating import Seating
from rollick.web.table import web_table
from rollick.web.tokens import Member


class ClosingTime:
    """The time played is kept in the record. A proposal to call time is not stored."""

    def __init__(self) -> None:
        self.clock: Clock | None = None  # for as long as one counts down
        self.agreed: frozenset[Member] = frozenset()

    def set_clock(self, game: Game | None, anyone_here: bool) -> None:
        if game is None or game.setup.minutes is None or calling_refusal(game):
            self.clock = None
            return
        self.clock = self.clock or Clock(game)
        if anyone_here:
            self.clock.run()
        else:
            self.clock.stop()

    def vote(self, seating: Seating, game: Game, member: Member, agree: bool) -> None:
        if refusal := calling_refusal(game):
            raise Refusal("illegal", refusal)
        if member not in voters(seating, game):
            raise Refusal("forbidden", "Only those who are still playing can call time.")
        self.agreed = self.agreed | {member} if agree else frozenset()

    def is_agreed(self, seating: Seating, game: Game) -> bool:
        asked = voters(seating, game)
        return bool(asked) and asked.keys() <= self.agreed

    def described(self, seating: Seating, game: Game | None, member: Member) -> dict[str, Any]:
        asked = voters(seating, game)
        proposal = {
            "agreed": sorted(seat for each in asked.keys() & self.agreed for seat in asked[each]),
            "awaited": sorted(seat for each in asked.keys() - self.agreed for seat in asked[each]),
            "yours": member in self.agreed if member in asked else None,
        }
        left = self.clock and self.clock.left
        return {"clock": left and round(left, 1), "call_time": proposal if asked else None}


def voters(seating: Seating, game: Game | None) -> dict[Member, list[int]]:
    """Who must agree to call time, with their seats. It is nobody if time cannot be called.

    Where only bots play on, it is the host, so that such a game can still be brought to an end.
    """
    if game is None or calling_refusal(game):
        return {}
    is_out = web_table(game.setup.game).is_out
    playing: dict[Member, list[int]] = {}
    for seat, chair in enumerate(seating.plan.chairs):
        if chair.holder and not chair.stand_in and not is_out(game.state, seat):
            playing.setdefault(chair.holder, []).append(seat)
    return playing or {host: [] for host in seating.hosts_here}
