"""Bots with a single idea, which the board report tries out. On a sound board they get nowhere."""

from typing import Final

from rollick.core.state import Move
from rollick.games.monopoly.bots.steady import Steady
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.rulebook import building
from rollick.games.monopoly.rules.table import Table

_POCKET_MONEY: Final = 100
_PILES: Final = 3


class Miser(Steady):
    """Never buys land."""

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        return self.leave_land(table)

    def bid_limit(self, table: Table) -> int:
        return 0

    def accepts(self, table: Table, offer: Offer) -> bool:
        return False


class Piler(Steady):
    """Where a street can be built on alone: piles up houses until one visit ruins anyone."""

    def reserve(self, table: Table) -> int:
        return _POCKET_MONEY

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        wanted = len(table.deeds_of(table.to_move)) < _PILES and deed.max_houses > 0
        if wanted and self.spare_cash(table) >= deed.price:
            return moves.BUY
        return self.leave_land(table)

    def manage(self, table: Table) -> Move:
        deed = table.layout.deeds[table.players[table.to_move].position]
        if (
            deed is not None
            and table.owner[deed.cell] == table.to_move
            and deed.house_cost <= self.spare_cash(table)
            and deed.rents[table.houses[deed.cell]] <= _most_cash_of_rivals(table)
            and building.build_refusal(table, deed) is None
        ):
            return moves.on_land("build", deed.cell)
        return moves.END


def _most_cash_of_rivals(table: Table) -> int:
    return max([table.players[seat].cash for seat in table.live_seats(table.to_move)[1:]])
