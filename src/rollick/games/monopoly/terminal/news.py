"""The news under the ring: a paragraph to a turn, short enough for the bots' turns to fit."""

from typing import cast

from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.text import listed
from rollick.games.monopoly.rules import events
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.table import Table
from rollick.terminal.display import Transcript


class News:
    def __init__(self, game: Game, display: Transcript) -> None:
        self._game = game
        self._display = display
        self._built: list[events.Built] = []  # by a bot, and not yet told

    def tell(self, event: Event) -> None:
        table = cast(Table, self._game.state)
        if isinstance(event, events.Built) and self._game.setup.players[event.seat].bot:
            self._built.append(event)
            return
        self.flush()
        # An auction's question shows how the bidding stands, and its result is told.
        bidding = isinstance(event, events.BidMade | events.Passed)
        auctioned = isinstance(event, events.Declined) and table.rules.auctions
        if isinstance(event, events.TurnBegan):
            self._display.part()
        elif not (bidding or auctioned):
            alone = isinstance(event, events.GameEnded | events.WentBankrupt | events.MissedTurn)
            self._display.tell(self._game.narrate(event), fresh=alone)

    def flush(self) -> None:
        """Tell a run of building in one sentence."""
        built, self._built = self._built, []
        if not built:
            return
        table = cast(Table, self._game.state)
        levels = {each.cell: describe_buildings(each.houses, table.layout) for each in built}
        sites = listed(f"{table.deed(cell).name} to {level}" for cell, level in levels.items())
        cost = sum(each.cost for each in built)
        price = f" for {table.board.money(cost)}" if cost else ""
        self._display.tell(f"{table.names[built[0].seat]} builds {sites}{price}.")
