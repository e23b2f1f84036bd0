"""The news under the ring: a paragraph to a turn, short enough for the bots' turns to fit."""

from typing import cast

from msgspec.structs import replace

from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.text import listed
from rollick.games.monopoly.rules import events
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.table import Table
from rollick.terminal.display import Transcript

_ALONE = (events.GameEnded, events.WentBankrupt, events.MissedTurn, events.TimeCalled)


class News:
    def __init__(self, game: Game, display: Transcript) -> None:
        self._game = game
        self._display = display
        self._built: list[events.Built] = []  # by a bot, and not yet told
        self._dealt: dict[int, list[str]] = {}  # by seat, likewise
        self._offer: events.Offered | None = None  # from a bot to a bot, and still open
        self._hagglers: dict[frozenset[int], tuple[int, int]] = {}  # who have come to no deal

    def tell(self, event: Event) -> None:
        table = cast(Table, self._game.state)
        if isinstance(event, events.Built) and self._are_bots(event.seat):
            self._built.append(event)
            return
        if isinstance(event, events.Dealt):
            self._dealt.setdefault(event.seat, []).append(table.deed(event.cell).name)
            return
        if self._is_haggling(event):
            return
        self.flush()
        if isinstance(event, events.Accepted) and self._offer:
            self._display.tell(self._game.narrate(replace(self._offer, counter=False)))
        self._offer = None
        # An auction's question shows how the bidding stands, and its result is told.
        bidding = isinstance(event, events.BidMade | events.Passed)
        auctioned = isinstance(event, events.Declined) and table.rules.auctions
        if isinstance(event, events.TurnBegan):
            self._display.part()
        elif not (bidding or auctioned):
            self._display.tell(self._game.narrate(event), fresh=isinstance(event, _ALONE))

    def flush(self) -> None:
        """Tell each hand of deeds in one sentence, and a run of building or haggling too."""
        names = self._game.setup.names
        hagglers, self._hagglers = self._hagglers, {}
        for seat, other in hagglers.values():
            self._display.tell(f"{names[seat]} haggles with {names[other]} in vain.")
        dealt, self._dealt = self._dealt, {}
        for seat, hand in dealt.items():
            self._display.tell(f"{names[seat]} is dealt {listed(hand)}.", fresh=True)
        built, self._built = self._built, []
        if not built:
            return
        table = cast(Table, self._game.state)
        levels = {each.cell: describe_buildings(each.houses, table.layout) for each in built}
        sites = listed(f"{table.deed(cell).name} to {level}" for cell, level in levels.items())
        cost = sum(each.cost for each in built)
        price = f" for {table.board.money(cost)}" if cost else ""
        self._display.tell(f"{table.names[built[0].seat]} builds {sites}{price}.")

    def _is_haggling(self, event: Event) -> bool:
        """Between two bots, of which only a deal's terms are news."""
        match event:
            case events.Offered(seat, other) if self._are_bots(seat, other):
                self._offer = event
                self._hagglers.pop(frozenset((seat, other)), None)
            case events.Rejected(other, seat) if self._are_bots(seat, other):
                self._hagglers[frozenset((seat, other))] = seat, other
            case _:
                return False
        return True

    def _are_bots(self, *seats: int) -> bool:
        return all(self._game.setup.players[seat].bot for seat in seats)
