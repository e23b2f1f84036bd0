"""A room's plan: its game, its settings and who sits where. Each change makes a new plan."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec.structs import replace

from rollick import catalog
from rollick.core.game import Game
from rollick.core.rules import RuleValue
from rollick.core.setup import BOT_PREFIX, Seat, Setup, checked_name, seats_for
from rollick.core.text import counted, quoted
from rollick.web import protocol
from rollick.web.refusals import Refusal
from rollick.web.tokens import Member


class Chair(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None
    holder: Member | None = None  # with no bot either, anyone in the room may claim the seat
    stand_in: str | None = None  # the bot that plays while a person is away

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat, if one does."""
        return self.bot or self.stand_in


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    """Stored as JSON, so a new field needs a default."""

    game: str
    host: Member
    rules: dict[str, RuleValue]
    board: dict[str, Any] | None = None
    chairs: tuple[Chair, ...] = ()
    hints: bool = False
    pace: protocol.Pace = "normal"
    rematch: str | None = None  # the room that this one has moved on to

    def begin(self) -> Game:
        return self._begin([Seat(chair.name, chair.bot) for chair in self.chairs])

    def preview(self) -> Game:
        """The game with stock players, which proves that the rules and the board go together."""
        return self._begin(None)

    def require_host(self, member: Member, deed: str) -> None:
        if member != self.host:
            raise Refusal("forbidden", f"Only the host can {deed}.")

    def require_holder(self, member: Member, seat: int) -> None:
        chair = self.chairs[seat]
        if chair.holder != member:
            raise Refusal("forbidden", f"That move is {chair.name}'s to make.")
        if chair.stand_in:
            raise Refusal("forbidden", f"A bot is playing for {chair.name}. Take the seat back.")

    def _begin(self, seats: list[Seat] | None) -> Game:
        return catalog.begin(
            catalog.make_setup(self.game, seats, rules=self.rules, board=self.board)
        )


def new_plan(wanted: protocol.NewRoom, host: Member) -> Plan:
    setup = catalog.make_setup(wanted.game, rules=wanted.rules, board=wanted.board)
    return Plan(game=setup.game, host=host, rules=setup.rules, board=setup.board)


def plan_of_record(setup: Setup, host: Member) -> Plan:
    """People's seats are open. So is that of a user's own bot, since no bot file is ever run."""
    bots = catalog.definition(setup.game).bots
    chairs = tuple(Chair(s.name, s.bot if s.bot in bots else None) for s in setup.players)
    return Plan(game=setup.game, host=host, rules=setup.rules, board=setup.board, chairs=chairs)


def reseated(
    plan: Plan,
    change: protocol.SeatChange,
    member: Member,
    *,
    started: bool,
    present: Collection[Member],
) -> Plan:
    """The plan after `member` makes `change`. Raises a RollickError if they may not."""
    chairs = list(plan.chairs)
    if isinstance(change, protocol.Sit | protocol.AddBot | protocol.Remove):
        if started:
            raise Refusal("illegal", "The game has started, so its players are settled.")
        if isinstance(change, protocol.Remove):
            chairs.remove(_leaving(plan, change.name, member))
        else:
            chairs.append(_arriving(plan, change, member))
    elif not started:
        raise Refusal("illegal", "The game has not started yet.")
    elif change.seat >= len(chairs):
        raise Refusal("invalid", f"There is no seat {change.seat}.")
    elif chairs[change.seat].bot:
        raise Refusal("illegal", f"{chairs[change.seat].name} is a bot, and keeps its seat.")
    elif isinstance(change, protocol.Claim):
        chairs[change.seat] = _claimed(chairs[change.seat], member)
    else:
        chairs[change.seat] = _handed_over(plan, change, member, present)
    return replace(plan, chairs=tuple(chairs))


def _arriving(plan: Plan, change: protocol.Sit | protocol.AddBot, member: Member) -> Chair:
    names = [chair.name for chair in plan.chairs]
    if isinstance(change, protocol.Sit):
        chair = Chair(checked_name(change.name, names), holder=member)
    else:
        plan.require_host(member, "add a bot")
        catalog.new_bot(plan.game, change.bot)
        seat = seats_for([*map(Seat, names), BOT_PREFIX + change.bot])[-1]
        chair = Chair(seat.name, seat.bot)
    most = catalog.definition(plan.game).seats[-1]
    if len(names) >= most:
        raise Refusal("limit", f"The table is full: this game seats {counted(most, 'player')}.")
    return chair


def _leaving(plan: Plan, name: str, member: Member) -> Chair:
    for chair in plan.chairs:
        if chair.name == name:
            if chair.holder != member:
                plan.require_host(member, "remove another player")
            return chair
    raise Refusal("invalid", f"Nobody here is called {quoted(name)}.")


def _claimed(chair: Chair, member: Member) -> Chair:
    if chair.holder not in (None, member):
        raise Refusal("forbidden", f"{chair.name}'s seat is taken. The host can open it.")
    return Chair(chair.name, holder=member)


def _handed_over(
    plan: Plan,
    change: protocol.StandIn | protocol.Free,
    member: Member,
    present: Collection[Member],
) -> Chair:
    chair = plan.chairs[change.seat]
    if chair.holder != member:
        plan.require_host(member, "hand over another player's seat")
        if chair.holder in present:
            raise Refusal("forbidden", f"{chair.name} is here, so the seat stays theirs.")
    if isinstance(change, protocol.Free):
        return replace(chair, holder=None)
    catalog.new_bot(plan.game, change.bot)
    return replace(chair, stand_in=change.bot)
