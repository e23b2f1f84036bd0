"""Collecting and paying. Cash is never negative: what cannot be paid becomes a debt."""

from rollick.games.monopoly.rules.events import Collected, Paid
from rollick.games.monopoly.rules.pieces import BANK, Debt
from rollick.games.monopoly.rules.table import Table


def collect(table: Table, seat: int, amount: int, reason: str) -> None:
    table.players[seat].cash += amount
    if table.events is not None and amount:
        table.events.append(Collected(seat, amount, reason))


def charge(table: Table, seat: int, creditor: int, amount: int, reason: str) -> None:
    """Pay now if possible, or else make it the next business."""
    if table.players[seat].cash >= amount:
        pay(table, seat, creditor, amount, reason)
    else:
        table.agenda.insert(0, Debt(seat, creditor, amount, reason))


def pay(table: Table, seat: int, creditor: int, amount: int, reason: str) -> None:
    transfer(table, seat, creditor, amount, reason)
    if table.events is not None and amount:
        table.events.append(Paid(seat, None if creditor == BANK else creditor, amount, reason))


def transfer(table: Table, seat: int, creditor: int, amount: int, reason: str) -> None:
    table.players[seat].cash -= amount
    if creditor != BANK:
        table.players[creditor].cash += amount
    elif table.rules.parking_pot and reason not in ("interest", "resigned"):
        table.pot += amount


def shortfall(table: Table, cost: int, what: str) -> str:
    """The refusal for a seat to move who cannot afford `what`."""
    cash = table.players[table.to_move].cash
    money = table.board.money
    return f"Not enough cash: {what} costs {money(cost)}, and you have {money(cash)}."
