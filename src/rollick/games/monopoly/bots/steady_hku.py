"""`steady` in the HKU edition: it buys and builds while it keeps 200, two houses a visit."""

from typing import Final

from rollick.core.state import Move
from rollick.games.monopoly.bots.steady import Steady
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.rulebook import building
from rollick.games.monopoly.rules.table import Table

_RESERVE: Final = 200
_HOUSES_A_VISIT: Final = 2


class HkuSteady(Steady):
    def reserve(self, table: Table) -> int:
        return _RESERVE

    def on_unowned_land(self, table: Table, deed: Deed) -> Move:
        return moves.BUY if self.spare_cash(table) >= deed.price else self.leave_land(table)

    def manage(self, table: Table) -> Move:
        seat = table.to_move
        spare = self.spare_cash(table)
        if table.rules.mortgages:
            move = self.lift_mortgage(table, spare)
            if move is not None:
                return move
        deed = table.layout.deeds[table.players[seat].position]
        if (
            deed is not None
            and table.owner[deed.cell] == seat
            and table.built < _HOUSES_A_VISIT
            and deed.house_cost <= spare
            and building.build_refusal(table, deed) is None
        ):
            return moves.on_land("build", deed.cell)
        return moves.END
