"""Moving a token, and what the cell that it reaches does."""

from rollick.core.state import NOBODY, TWO_DICE
from rollick.games.monopoly.board import CARD, FREE_PARKING, GO_TO_JAIL, TAX
from rollick.games.monopoly.events import LapNeeded, Moved, RentWaived
from rollick.games.monopoly.layout import Deed
from rollick.games.monopoly.pieces import BANK
from rollick.games.monopoly.rulebook import buying, jail, money, rent
from rollick.games.monopoly.table import DRAWING_CARD, ROLLING_FOR_RENT, Table


def advance(table: Table, steps: int) -> int:
    """Move the current player's token, backwards if `steps` is negative. Returns its cell."""
    seat = table.current
    player = table.players[seat]
    start = player.position
    size = len(table.owner)
    cell = player.position = (start + steps) % size
    if table.events is not None:
        table.events.append(Moved(seat, start, cell, steps < 0))
    if start + steps >= size:
        player.lapped = True
        money.collect(table, seat, table.rules.salary, "salary")
        if cell == 0:
            money.collect(table, seat, table.rules.go_landing_bonus, "go_bonus")
    return cell


def land(table: Table, cell: int) -> None:
    deed = table.layout.deeds[cell]
    if deed is not None:
        land_with_multiplier(table, deed, 1)
        return
    place = table.board.cells[cell]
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


def land_with_multiplier(table: Table, deed: Deed, multiplier: int) -> None:
    if _owes_rent(table, deed.cell):
        amount = multiplier * rent.usual_rent(table, deed, table.dice[0] + table.dice[1])
        money.charge(table, table.current, table.owner[deed.cell], amount, "rent")


def land_to_roll_for_rent(table: Table, cell: int, multiplier: int) -> None:
    if _owes_rent(table, cell):
        table.rent_multiplier = multiplier
        table.ask(table.current, ROLLING_FOR_RENT)
        table.need = TWO_DICE


def pay_rolled_rent(table: Table, roll: int) -> None:
    owner = table.owner[table.players[table.current].position]
    money.charge(table, table.current, owner, table.rent_multiplier * roll, "rent")


def _owes_rent(table: Table, cell: int) -> bool:
    """Arrive on land: it is offered for sale, or it is free to stay on, or rent is owed."""
    seat = table.current
    owner = table.owner[cell]
    if owner == seat:
        return False
    if owner == NOBODY:
        if buying.may_buy(table, seat):
            table.for_sale = True
        elif table.events is not None:
            table.events.append(LapNeeded(seat, cell))
        return False
    waiver = rent.waiver(table, cell)
    if waiver is not None and table.events is not None:
        table.events.append(RentWaived(seat, cell, waiver))
    return waiver is None
