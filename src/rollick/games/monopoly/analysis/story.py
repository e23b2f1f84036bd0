"""A game of Monopoly in outline: everyone's assets by round, and the moments that decided it."""

from collections.abc import Iterator

import msgspec

from rollick.coaching.figures import percent
from rollick.coaching.marks import Mark
from rollick.core.events import Event
from rollick.core.text import listed
from rollick.games.monopoly.analysis.earnings import whole_groups
from rollick.games.monopoly.rules import events
from rollick.games.monopoly.rules.rulebook.building import is_hotel
from rollick.games.monopoly.rules.state import MonopolyState

_RENTS_NAMED = 3
_HEAVY_RENT = 0.1  # of the payer's assets; a lighter one turns nothing
_GROUPS_NAMED = 6
_CHOSEN = ("group", "hotel", "bankruptcy")  # the turning points that a player decides on


class Decision(Mark, frozen=True, kw_only=True):
    times: int  # the turns in a row that left it undone, of which this one cost most


class Landlord(msgspec.Struct):
    name: str
    assets: list[int]  # where the record starts, and after each round, the last one so far included
    score: int = 0  # the last of them
    rent_collected: int = 0
    rent_paid: int = 0
    bankrupt: bool = False
    # Of the chance of winning: the first + luck + play = the last.
    luck: float = 0.0
    play: float = 0.0  # everyone's decisions, good and bad
    mistakes: float = 0.0  # what their own `decisions` gave up
    decisions: list[Decision] = []  # only those beyond the judge's error


class TurningPoint(msgspec.Struct, frozen=True):
    round: int
    seat: int
    kind: str  # group, hotel, rent, lead or bankruptcy
    text: str


class Story:
    """Watches a replay, one step at a time, and never looks back."""

    def __init__(self, state: MonopolyState) -> None:
        self.state = state
        self.first_round = self.round = state.round
        self.players = [Landlord(name, [state.score(s)]) for s, name in enumerate(state.names)]
        self.by_stand_in = [False] * len(self.players)  # was the seat's latest move
        self.steps_this_round = 0
        self.told = 0
        # Each point is kept beside its place in the story.
        self.points: list[tuple[int, TurningPoint]] = []
        self.rents: list[tuple[float, int, TurningPoint]] = []
        self.lead: tuple[int, TurningPoint] | None = None
        self.leaders = state.leaders(state.live_seats())
        self.transfer = state.last_transfer
        self.groups = set(self._whole_groups())
        self.groups_named = 0
        self.has_hotel = any(is_hotel(state, houses) for houses in state.houses)

    def follow(self, happened: list[Event]) -> None:
        """Take the events of the step that the state has just made."""
        self.steps_this_round += 1
        for event in happened:
            self._note(event)
        if self.state.last_transfer is not self.transfer:
            self.transfer = self.state.last_transfer
            self._note_groups(happened)
        while self.round < self.state.round:  # twice, if everyone misses a turn
            self._end_round()

    def close(self) -> None:
        if self.steps_this_round or self.state.over:
            self._end_round()
        for seat, player in enumerate(self.players):
            player.score = self.state.score(seat)
            player.bankrupt = self.state.players[seat].bankrupt

    def turning_points(self) -> list[TurningPoint]:
        chosen = self.points + [(place, point) for _, place, point in self.rents]
        return [point for _, point in sorted([*chosen, self.lead] if self.lead else chosen)]

    def _note(self, event: Event) -> None:
        state = self.state
        match event:
            case events.Paid(seat, int(owner), amount, "rent"):
                self._count_rent(seat, owner, amount)
                self._weigh_rent(seat, owner, amount)
            case events.WentBankrupt(seat):
                self.points.append(self._point(seat, "bankruptcy", state.narrate(event)))
            case events.Built(seat, cell, houses) if is_hotel(state, houses) and not self.has_hotel:
                self.has_hotel = True
                text = f"{state.names[seat]} builds the first hotel, on {state.deed(cell).name}."
                self.points.append(self._point(seat, "hotel", text))

    def _count_rent(self, seat: int, owner: int, amount: int) -> None:
        self.players[seat].rent_paid += amount
        self.players[owner].rent_collected += amount

    def _weigh_rent(self, seat: int, owner: int, amount: int) -> None:
        """Keep it if it is among the largest that took a real share of the payer's assets."""
        state = self.state
        share = amount / (state.score(seat) + amount)
        if share >= _HEAVY_RENT:
            text = (
                f"{state.names[seat]} pays {state.names[owner]} {state.board.money(amount)} at"
                f" {state.board.cells[state.players[seat].position].name},"
                f" {percent(share, 0)} of their assets."
            )
            self.rents.append((-amount, *self._point(seat, "rent", text)))
            self.rents = sorted(self.rents)[:_RENTS_NAMED]

    def _note_groups(self, happened: list[Event]) -> None:
        state = self.state
        if any(isinstance(event, events.WentBankrupt) for event in happened):
            self.groups.update(self._whole_groups())  # the bankruptcy is the story
        how = ""
        for event in happened:
            if isinstance(event, events.Accepted):
                traders = listed(state.names[seat] for seat in (event.proposer, event.seat))
                how = f" in a trade between {traders}"
            elif isinstance(event, events.AuctionWon):
                how = " at auction"
        for seat, group in self._whole_groups():
            if (seat, group) not in self.groups and self.groups_named < _GROUPS_NAMED:
                self.groups.add((seat, group))
                self.groups_named += 1
                text = f"{state.names[seat]} completes the {group} group{how}."
                self.points.append(self._point(seat, "group", text))

    def _whole_groups(self) -> Iterator[tuple[int, str]]:
        for seat in self.state.live_seats():
            yield from ((seat, group) for group in whole_groups(self.state, seat))

    def _end_round(self) -> None:
        state = self.state
        for seat, player in enumerate(self.players):
            player.assets.append(state.score(seat))
        leaders = state.leaders(state.live_seats())
        if leaders != self.leaders:
            self.leaders, seat = leaders, leaders[0]
            text = f"{state.names[seat]} takes the lead in assets, and keeps it."
            self.lead = self._point(seat, "lead", text) if len(leaders) == 1 else None
        self.round, self.steps_this_round = self.round + 1, 0

    def _point(self, seat: int, kind: str, text: str) -> tuple[int, TurningPoint]:
        self.told += 1
        if kind in _CHOSEN and self.by_stand_in[seat]:
            text += f" A bot was playing for {self.state.names[seat]}."
        return self.told, TurningPoint(self.round, seat, kind, text)
