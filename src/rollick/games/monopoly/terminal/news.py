"""The news under the ring: a paragraph to a turn, short enough for the bots' turns to fit."""

from typing import cast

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

    def tell(self, event: Event) -> None:
        table = cast(Table, self._game.state)
        if isinstance(event, events.Built) and self._game.setup.players[event.seat].bot:
            self._built.append(event)
            return
        if isinstance(event, events.Dealt):
            self._dealt.setdefault(event.seat, []).append(table.deed(event.cell).name)
            return
        self.flush()
        # An auction's question shows how the bidding stands, and its result is told.
        bidding = isinstance(event, events.BidMade | events.Passed)
        auctioned = isinstance(event, events.Declined) and table.rules.auctions
        if isinstance(event, events.TurnBegan):
            self._display.part()
        elif not (bidding or auctioned):
            self._display.tell(self._game.narrate(event), fresh=isinstance(event, _ALONE))

    def flush(self) -> None:
        """Tell each hand of deeds in one sentence, and a run of building too."""
        dealt, self._dealt = self._dealt, {}
        for seat, hand in dealt.items():
            name = self._game.setup.names[seat]
            self._display.tell(f"{name} is dealt {listed(hand)}.", fresh=True)
        built, self._built = self._built, []
        if not built:
            return
        table = cast(Table, self._game.state)
        levels = {each.cell: describe_buildings(each.houses, table.layout) for each in built}
        sites = listed(f"{table.deed(cell).name} to {level}" for cell, level in levels.items())
        cost = sum(each.cost for each in built)
        price = f" for {table.board.money(cost)}" if cost else ""
        self._display.tell(f"{table.names[built[0].seat]} builds {sites}{price}.")
