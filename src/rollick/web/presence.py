"""The people in a room: who is here, who is waited for, and how the room looks to each."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.setup import checked_name
from rollick.web import protocol
from rollick.web.client import Client
from rollick.web.limits import Limits
from rollick.web.plan import RoomPlan
from rollick.web.seating import Asks, Seating
from rollick.web.tokens import Member

_UNDELIVERED_NOTICES = 20


class Presence:
    """None of this is stored: it begins afresh when a room is loaded."""

    def __init__(self, limits: Limits) -> None:
        self.clients: set[Client] = set()
        self.names: dict[Member, str | None] = {}  # of those present, in order of arrival
        self.asks: Asks = {}
        self.standing_notice: str | None = None  # for everyone who comes
        self._limits = limits
        self._undelivered: dict[Member, str] = {}
        self._hostless_since: float | None = time.monotonic()
        self._last_deputy: Member | None = None
        self._awaited: tuple[int, int, Member] | None = None  # a beat, its seat and its holder
        self._awaited_since = 0.0

    def add(self, client: Client, name: str | None) -> None:
        self.clients.add(client)
        self.names[client.member] = _usable(name) or self.names.get(client.member)

    def remove(self, client: Client) -> None:
        self.clients.discard(client)
        if all(other.member != client.member for other in self.clients):
            self.names.pop(client.member, None)
            self.keep_asks(self.asks)

    def rename(self, member: Member, name: str) -> None:
        if member in self.names:
            self.names[member] = _usable(name)

    def keep_asks(self, asks: Asks) -> None:
        self.asks = {seat: asker for seat, asker in asks.items() if asker in self.names}

    def follow(self, earlier: "Presence", deputy: Member | None) -> None:
        """Carry on from the game before, so that a rematch does not wait for its host again."""
        self._hostless_since = earlier._hostless_since or self._hostless_since
        self._last_deputy = deputy

    def broadcast(self, message: dict[str, Any]) -> None:
        text = protocol.encode(message)
        for client in self.clients:
            client.send(text)

    def bring_up_to_date(self, client: Client) -> None:
        for text in (self.standing_notice, self._undelivered.pop(client.member, None)):
            if text is not None:
                client.send(_notice(text))

    def notify(self, notices: Mapping[Member, str]) -> None:
        """Tell each their news. Whoever is away hears the latest when they are back."""
        for client in self.clients:
            if client.member in notices:
                client.send(_notice(notices[client.member]))
        away = {member: text for member, text in notices.items() if member not in self.names}
        self._undelivered = dict([*(self._undelivered | away).items()][-_UNDELIVERED_NOTICES:])

    def set_clocks(self, plan: RoomPlan, game: Game | None, beat: int) -> None:
        """Start or stop the waits for a host and for a move, after any change."""
        now = time.monotonic()
        if any(map(plan.is_host, self.names)):
            self._hostless_since = None
        elif self._hostless_since is None:
            self._hostless_since = now
        awaited = self._keeping_others_waiting(plan, game, beat)
        if awaited != self._awaited:
            self._awaited, self._awaited_since = awaited, now

    def deadlines(self) -> list[float]:
        """The moments at which the waits that are running change what the room shows."""
        limits, moments = self._limits, []
        if self._hostless_since is not None:
            moments.append(self._hostless_since + limits.host_seconds)
        if self._awaited is not None:
            waits = (limits.nudge_seconds, limits.patience_seconds)
            moments += [self._awaited_since + seconds for seconds in waits]
        return moments

    def stalled(self) -> dict[str, int] | None:
        waited = time.monotonic() - self._awaited_since
        if self._awaited is None or waited < self._limits.nudge_seconds:
            return None
        left = max(0, math.ceil(self._limits.patience_seconds - waited))
        return {"seat": self._awaited[1], "seconds": left}

    def seating(self, plan: RoomPlan, game: Game | None) -> Seating:
        since, stalled = self._hostless_since, self.stalled()
        return Seating(
            plan=plan,
            version=None if game is None else len(game.steps),
            present=tuple(self.names),
            asks=self.asks,
            host_overdue=since is not None
            and time.monotonic() >= since + self._limits.host_seconds,
            overdue_seat=stalled["seat"] if stalled and not stalled["seconds"] else None,
            last_deputy=self._last_deputy,
        )

    def described(self, seating: Seating, member: Member) -> dict[str, Any]:
        """The part of a `room` message that is about people, as `member` sees it."""
        plan = seating.plan
        seats = [
            {
                "name": chair.name,
                "bot": chair.bot,
                "stand_in": chair.stand_in,
                "open": chair.open,
                "present": chair.holder in self.names,
                "yours": chair.holder == member,
                "offers": seating.offers(member, seat),
                "asked": self._asked(chair.name, member),
            }
            for seat, chair in enumerate(plan.chairs)
        ]
        holders = {chair.holder for chair in plan.chairs}
        unseated = [each for each in self.names if each not in holders]
        return {
            "host": seating.has_powers(member),
            "may_close": plan.may_close(member),
            "host_name": seating.host_name,
            "host_away": not seating.hosts_here,
            "seats": seats,
            "watchers": len(unseated),
            "arrivals": [self.names[each] for each in unseated if each != member],
            "stalled": self.stalled(),
        }

    def others_play(self, plan: RoomPlan, seat: int) -> bool:
        """Whether someone here, other than its holder, plays and so may be kept waiting."""
        playing = {chair.holder for chair in plan.chairs if not chair.played_by}
        return bool(playing & self.names.keys() - {plan.chairs[seat].holder})

    def _asked(self, seat: str, member: Member) -> dict[str, Any] | None:
        asker = self.asks.get(seat)
        return None if asker is None else {"name": self.names[asker], "yours": asker == member}

    def _keeping_others_waiting(
        self, plan: RoomPlan, game: Game | None, beat: int
    ) -> tuple[int, int, Member] | None:
        if game is None or game.to_move is None:
            return None
        chair = plan.chairs[game.to_move]
        if chair.holder is None or chair.holder not in self.names or chair.played_by:
            return None
        return (beat, game.to_move, chair.holder) if self.others_play(plan, game.to_move) else None


def _notice(text: str) -> str:
    return protocol.encode({"type": "notice", "text": text})


def _usable(name: str | None) -> str | None:
    with suppress(BadInput):
        return checked_name(name or "")
    return None
