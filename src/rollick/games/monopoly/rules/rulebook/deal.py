"""The short game's opening: deeds are dealt free, one at a time round the table."""

from rollick.core.errors import BadInput
from rollick.core.state import NOBODY, Need
from rollick.core.text import counted
from rollick.games.monopoly.rules.events import Dealt
from rollick.games.monopoly.rules.house_rules import DEEDS_DEALT
from rollick.games.monopoly.rules.rulebook import turn
from rollick.games.monopoly.rules.table import DEALING, Table


def begin(table: Table) -> None:
    players, lands = len(table.players), len(table.layout.lands)
    if players * DEEDS_DEALT > lands:
        raise BadInput(
            f"The rule short_game cannot apply: it deals {players * DEEDS_DEALT} deeds to"
            f" {players} players, and this board has {counted(lands, 'deed')}."
        )
    _reach_for_deed(table, 0)


def take(table: Table, cell: int) -> None:
    seat = table.to_move
    table.hand_over(cell, seat)
    if table.events is not None:
        table.events.append(Dealt(seat, cell))
    following = (seat + 1) % len(table.players)
    if len(table.deeds_of(following)) < DEEDS_DEALT:
        _reach_for_deed(table, following)
    else:
        turn.begin(table, following)


def _reach_for_deed(table: Table, seat: int) -> None:
    table.ask(seat, DEALING)
    unsold = [deed.cell for deed in table.layout.lands if table.owner[deed.cell] == NOBODY]
    table.need = Need("card", 1, tuple(unsold))
