"""The rules of the seats: who may take, give up or hand over which, and who is the host."""

import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from rollick import catalog
from rollick.core.errors import RollickError
from rollick.core.setup import BOT_PREFIX, Seat, checked_name, seats_for
from rollick.core.text import counted, quoted
from rollick.web import protocol
from rollick.web.plan import Bequest, Chair, RoomPlan
from rollick.web.refusals import Refusal
from rollick.web.tokens import Member

Asks = Mapping[str, Member]  # who has asked for a seat, by its name, since a lobby's numbers shift


@dataclass(frozen=True)
class Reseating:
    """What a change leads to."""

    plan: RoomPlan
    asks: Asks
    notices: Mapping[Member, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Seating:
    """A room at one moment. Nothing here changes it."""

    plan: RoomPlan
    version: int | None  # of the game, once it has started
    present: tuple[Member, ...]  # in order of arrival
    asks: Asks
    host_overdue: bool  # no host has been here for a while
    overdue_seat: int | None  # the table has run out of patience with its holder
    last_deputy: Member | None  # who acted as host in the game that this is a rematch of

    @cached_property
    def deputy(self) -> Member | None:
        """Who acts as the host while none is here."""
        if not self.host_overdue:
            return None
        holders = [chair.holder for chair in self.plan.chairs]
        holders.sort(key=lambda holder: holder != self.last_deputy)
        any_open = any(chair.open for chair in self.plan.chairs)
        hopefuls = [each for each in self.present if any_open or each in self.asks.values()]
        return next((each for each in (*holders, *hopefuls) if each in self.present), None)

    @cached_property
    def hosts_here(self) -> list[Member]:
        return [member for member in self.present if self.has_powers(member)]

    @cached_property
    def host_name(self) -> str | None:
        away = [] if self.deputy else [self.plan.host, *self.plan.heirs]
        chairs = (c for host in (*self.hosts_here, *away) for c in self.plan.chairs_of(host))
        return next((chair.name for chair in chairs), None)

    def has_powers(self, member: Member) -> bool:
        return self.plan.is_host(member) or member == self.deputy

    def require_host(self, member: Member, deed: str) -> None:
        if not self.has_powers(member):
            raise Refusal("forbidden", f"Only the host can {deed}.")

    def offers(self, member: Member, seat: int) -> list[str]:
        """The types of the messages about `seat` that `member` may send, and that do something."""
        chair = self.plan.chairs[seat]
        changes: list[protocol.SeatChange] = [
            protocol.Claim(seat=seat),
            protocol.Ask(seat=seat),
            protocol.Grant(seat=seat),
            protocol.Refuse(seat=seat),
            protocol.StandIn(seat=seat, bot=chair.stand_in),
            protocol.Free(seat=seat),
            protocol.Remove(name=chair.name),
        ]
        offers = []
        for change in changes:
            with suppress(RollickError):
                after = self.after(member, change)
                if (after.plan, after.asks) != (self.plan, self.asks):
                    offers.append(str(change.__struct_config__.tag))
        return offers

    def after(self, member: Member, change: protocol.SeatChange) -> Reseating:
        """What follows if `member` makes `change`. Raises a RollickError if they may not."""
        if isinstance(change, protocol.Sit | protocol.AddBot | protocol.Remove):
            if self.version is not None:
                raise Refusal("illegal", "The game has started, so its players are settled.")
        elif (chair := self.plan.chair(change.seat)).bot:
            raise Refusal("illegal", f"{chair.name} is a bot, and keeps its seat.")
        match change:
            case protocol.Sit():
                return self._sit(member, change.name)
            case protocol.AddBot():
                return self._add_bot(member, change.bot)
            case protocol.Remove():
                return self._remove(member, change.name)
            case protocol.Claim():
                return self._claim(member, change.seat)
            case protocol.Ask():
                return self._ask(member, change.seat)
            case protocol.Grant():
                return self._grant(member, change.seat)
            case protocol.Refuse():
                return self._refuse(member, change.seat)
            case protocol.StandIn():
                return self._stand_in(member, change.seat, change.bot)
            case protocol.Free():
                return self._free(member, change.seat)

    def _sit(self, member: Member, typed: str) -> Reseating:
        if not typed.strip():
            raise Refusal("invalid", "Type a name first.")
        name = checked_name(typed)
        seat = self._seat_called(name)
        if seat is None:
            return self._add(Chair(name, holder=member))
        chair = self.plan.chairs[seat]
        if chair.open:
            return self._claim(member, seat)
        raise Refusal("invalid", f"The name {quoted(chair.name)} is taken. Choose another.")

    def _add_bot(self, member: Member, bot: str) -> Reseating:
        self.require_host(member, "add a bot")
        catalog.new_bot(self.plan.game, bot)
        seats: tuple[Seat, ...] = ()
        while not seats or self._seat_called(seats[-1].name) is not None:
            seats = seats_for([*seats, BOT_PREFIX + bot])  # Steady, Steady 2, and so on
        return self._add(Chair(seats[-1].name, bot))

    def _add(self, chair: Chair) -> Reseating:
        plan = self.plan
        most = catalog.definition(plan.game).seats[-1]
        if len(plan.chairs) >= most:
            raise Refusal("limit", f"The table is full: this game seats {counted(most, 'player')}.")
        return Reseating(replace(plan, chairs=(*plan.chairs, chair)), self.asks)

    def _remove(self, member: Member, name: str) -> Reseating:
        chair = next((chair for chair in self.plan.chairs if chair.name == name), None)
        if chair is None:
            raise Refusal("invalid", f"Nobody here is called {quoted(name)}.")
        if chair.holder != member:
            self.require_host(member, "remove another player")
        chairs = tuple(other for other in self.plan.chairs if other is not chair)
        notices = _tell(chair.holder, member, f"The host has removed {name} from the table.")
        return Reseating(replace(self.plan, chairs=chairs), self._asks_but(chair), notices)

    def _claim(self, member: Member, seat: int) -> Reseating:
        chair = self.plan.chairs[seat]
        if chair.holder not in (None, member):
            raise Refusal("forbidden", f"{chair.name}'s seat is taken. You can ask for it.")
        return Reseating(self._seated(member, seat, chair.bequest), self.asks)

    def _ask(self, member: Member, seat: int) -> Reseating:
        chair = self.plan.chairs[seat]
        if chair.holder == member:
            raise Refusal("illegal", f"{chair.name}'s seat is already yours.")
        if chair.open:
            raise Refusal("illegal", f"{chair.name}'s seat is open, so you can just take it.")
        if self.asks.get(chair.name, member) != member:
            raise Refusal("illegal", f"Someone else has asked for {chair.name}'s seat.")
        return Reseating(self.plan, {**self.asks, chair.name: member})

    def _grant(self, member: Member, seat: int) -> Reseating:
        chair = self.plan.chairs[seat]
        plan = self._seated(self._asker(member, chair), seat, self._bequest(member, chair))
        news = f"The host has moved {chair.name}'s seat to another device."
        return Reseating(plan, self._asks_but(chair), _tell(chair.holder, member, news))

    def _refuse(self, member: Member, seat: int) -> Reseating:
        chair = self.plan.chairs[seat]
        news = f"Your request for {chair.name}'s seat was turned down."
        notices = _tell(self._asker(member, chair), member, news)
        return Reseating(self.plan, self._asks_but(chair), notices)

    def _stand_in(self, member: Member, seat: int, bot: str | None) -> Reseating:
        chair, version = self.plan.chairs[seat], self._started_version()
        if chair.holder != member:
            if not (self.plan.chairs_of(member) and self._hosts_are_idle(seat)):
                self.require_host(member, "hand over another player's seat")
            if seat != self.overdue_seat:
                self._require_away(chair)
        bot = catalog.usual_bot(self.plan.game) if bot is None else bot
        catalog.new_bot(self.plan.game, bot)
        plan = self.plan.with_chair(seat, replace(chair, stand_in=bot), version)
        news = f"A bot is playing for {chair.name}. You can take the seat back at any time."
        return Reseating(plan, self.asks, _tell(chair.holder, member, news))

    def _free(self, member: Member, seat: int) -> Reseating:
        chair, version = self.plan.chairs[seat], self._started_version()
        if chair.holder != member:
            self.require_host(member, "hand over another player's seat")
            self._require_away(chair)
        opened = replace(chair, holder=None, bequest=self._bequest(member, chair))
        notices = _tell(chair.holder, member, f"The host has opened {chair.name}'s seat to others.")
        return Reseating(
            self.plan.with_chair(seat, opened, version), self._asks_but(chair), notices
        )

    def _bequest(self, member: Member, chair: Chair) -> Bequest | None:
        """The role that goes with `chair` when `member` lets it go."""
        plan, giver = self.plan, chair.holder
        if giver is None or not plan.is_host(giver) or len(plan.chairs_of(giver)) > 1:
            return chair.bequest
        # Anyone with the link can come to act as host, so that is no right to delete the room.
        return Bequest(giver, may_close=plan.may_close(giver) and plan.may_close(member))

    def _seated(self, member: Member, seat: int, bequest: Bequest | None) -> RoomPlan:
        chair = Chair(self.plan.chairs[seat].name, holder=member)
        plan = self.plan.with_chair(seat, chair, self.version or 0)
        if bequest is None or plan.chairs_of(bequest.giver):
            return plan
        heirs = {heir: closes for heir, closes in plan.heirs.items() if heir != bequest.giver}
        return replace(plan, heirs={**heirs, member: bequest.may_close or plan.may_close(member)})

    def _asker(self, member: Member, chair: Chair) -> Member:
        """Who waits for `member` to answer about `chair`."""
        if chair.holder != member:
            self.require_host(member, "answer for another player's seat")
        if chair.name not in self.asks:
            raise Refusal("illegal", f"Nobody is asking for {chair.name}'s seat.")
        return self.asks[chair.name]

    def _asks_but(self, chair: Chair) -> Asks:
        return {name: asker for name, asker in self.asks.items() if name != chair.name}

    def _hosts_are_idle(self, seat: int) -> bool:
        """Whether each host here has walked away: from this seat, or from one that a bot took."""
        idler = self.plan.chairs[seat].holder if seat == self.overdue_seat else None
        replaced = [chair.holder for chair in self.plan.chairs if chair.stand_in]
        return bool(self.hosts_here) and (
            idler in self.hosts_here or all(host in replaced for host in self.hosts_here)
        )

    def _require_away(self, chair: Chair) -> None:
        if chair.holder in self.present:
            raise Refusal("forbidden", f"{chair.name} is here, so the seat stays theirs.")

    def _started_version(self) -> int:
        if self.version is None:
            raise Refusal("illegal", "The game has not started yet.")
        return self.version

    def _seat_called(self, name: str) -> int | None:
        names = [_as_heard(chair.name) for chair in self.plan.chairs]
        return names.index(_as_heard(name)) if _as_heard(name) in names else None


def _as_heard(name: str) -> list[str]:
    """Names that differ only in case, width or spacing are one name across a table."""
    return unicodedata.normalize("NFKC", name).casefold().split()


def _tell(affected: Member | None, actor: Member, news: str) -> dict[Member, str]:
    return {} if affected is None or affected == actor else {affected: news}
