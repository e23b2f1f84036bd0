"""Moving a token, and what the cell that it reaches does."""

from rollick.core.state import NOBODY, TWO_DICE
from rollick.games.monopoly.rules.board import CARD, FREE_PARKING, GO_TO_JAIL, TAX, Cell
from rollick.games.monopoly.rules.events import LapNeeded, Moved, RentWaived
from rollick.games.monopoly.rules.pieces import BANK
from rollick.games.monopoly.rules.rulebook import buying, jail, money, rent
from rollick.games.monopoly.rules.table import DRAWING_CARD, ROLLING_FOR_RENT, Table


def advance(table: Table, steps: int) -> int:
    """Move the current player's token, backwards if `steps` is negative. Returns its cell."""
    player = table.players[table.current]
    reach = player.position + steps
    cell = reach % len(table.owner)
    if table.events is not None:
        table.events.append(Moved(table.current, player.position, cell, steps < 0))
    player.position = cell
    if reach > cell:
        player.lapped = True
        money.collect(table, table.current, table.rules.salary, "salary")
        if cell == 0:
            money.collect(table, table.current, table.rules.go_landing_bonus, "go_bonus")
    return cell


def land(table: Table, cell: int, rent_multiplier: int = 1, rolls_for_rent: bool = False) -> None:
    """Arrive on `cell`. A card may multiply its rent, or have it be a multiple of a fresh roll."""
    deed = table.layout.deeds[cell]
    if deed is None:
        _visit(table, table.board.cells[cell])
        return
    seat, owner = table.current, table.owner[cell]
    if owner == seat:
        return
    if owner == NOBODY:
        table.for_sale = buying.may_buy(table, seat)
        if table.events is not None and not table.for_sale:
            table.events.append(LapNeeded(seat, cell))
    elif (waiver := rent.waiver(table, cell)) is not None:
        if table.events is not None:
            table.events.append(RentWaived(seat, cell, waiver))
    elif rolls_for_rent:
        table.rent_multiplier = rent_multiplier
        table.ask(seat, ROLLING_FOR_RENT)
        table.need = TWO_DICE
    else:
        amount = rent_multiplier * rent.usual_rent(table, deed, table.dice[0] + table.dice[1])
        money.charge(table, seat, owner, amount, "rent")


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
