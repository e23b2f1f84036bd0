"""Moving a token, and what the cell that it reaches does."""

from rollick.core.state import NOBODY, TWO_DICE
from rollick.games.monopoly.rules.board import (
    CARD,
    FREE_PARKING,
    GO_TO_JAIL,
    NEAREST_RAILROAD,
    NEAREST_UTILITY,
    TAX,
    Card,
    Cell,
)
from rollick.games.monopoly.rules.events import LapNeeded, Moved, RentWaived
from rollick.games.monopoly.rules.pieces import BANK
from rollick.games.monopoly.rules.rulebook import buying, jail, money, rent
from rollick.games.monopoly.rules.table import DRAWING_CARD, ROLLING_FOR_RENT, Table


def advance(table: Table, steps: int, card: Card | None = None) -> None:
    """Move the current player's token, backwards if `steps` is negative, and land.

    The `card` that sent it may multiply the rent, or have it be a multiple of a fresh roll.
    """
    seat = table.current
    player = table.players[seat]
    reach = player.position + steps
    cell = reach % len(table.owner)
    if table.events is not None:
        table.events.append(Moved(seat, player.position, cell, steps < 0))
    player.position = cell
    if reach > cell:
        player.lapped = True
        money.collect(table, seat, table.rules.salary, "salary")
        if cell == 0:
            money.collect(table, seat, table.rules.go_landing_bonus, "go_bonus")

    deed = table.layout.deeds[cell]
    if deed is None:
        _visit(table, table.board.cells[cell])
    elif table.owner[cell] == NOBODY:
        table.for_sale = buying.may_buy(table, seat)
        if table.events is not None and not table.for_sale:
            table.events.append(LapNeeded(seat, cell))
    elif table.owner[cell] == seat:
        return
    elif (waiver := rent.waiver(table, cell)) is not None:
        if table.events is not None:
            table.events.append(RentWaived(seat, cell, waiver))
    elif card is not None and card.effect == NEAREST_UTILITY:
        table.rent_multiplier = card.multiplier
        table.ask(seat, ROLLING_FOR_RENT)
        table.need = TWO_DICE
    else:
        amount = rent.usual_rent(table, deed, table.dice[0] + table.dice[1])
        if card is not None and card.effect == NEAREST_RAILROAD:
            amount *= card.multiplier
        money.charge(table, seat, table.owner[cell], amount, "rent")


def pay_rolled_rent(table: Table, roll: int) -> None:
    owner = table.owner[table.players[table.current].position]
    money.charge(table, table.current, owner, table.rent_multiplier * roll, "rent")


def _visit(table: Table, place: Cell) -> None:
    kind = place.kind
    if kind == CARD:
        table.ask(table.current, DRAWING_CARD)
    elif kind == TAX:
        money.charge(table, table.current, BANK, place.tax, "tax")
    elif kind == GO_TO_JAIL:
        jail.arrest(table)
    elif kind == FREE_PARKING and table.pot:
        money.collect(table, table.current, table.pot, "pot")
        table.pot = 0
