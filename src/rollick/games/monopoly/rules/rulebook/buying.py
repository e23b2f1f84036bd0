"""Buying land from the bank, at its price or at auction."""

from rollick.games.monopoly.rules.events import Bought, Declined
from rollick.games.monopoly.rules.rulebook import auction, money
from rollick.games.monopoly.rules.table import Table


def may_buy(table: Table, seat: int) -> bool:
    return not table.rules.lap_before_buying or table.players[seat].lapped


def buy_refusal(table: Table) -> str | None:
    player = table.players[table.current]
    deed = table.deed(player.position)
    return money.shortfall(table, deed.price, deed.name) if player.cash < deed.price else None


def buy(table: Table) -> None:
    player = table.players[table.current]
    deed = table.deed(player.position)
    table.for_sale = False
    player.cash -= deed.price
    table.hand_over(deed.cell, table.current)
    if table.events is not None:
        table.events.append(Bought(table.current, deed.cell, deed.price))


def decline(table: Table) -> None:
    cell = table.players[table.current].position
    table.for_sale = False
    if table.events is not None:
        table.events.append(Declined(table.current, cell))
    put_up_for_auction(table, cell, table.current)


def put_up_for_auction(table: Table, cell: int, first: int) -> None:
    if table.rules.auctions:
        bidders = [seat for seat in table.live_seats(first) if may_buy(table, seat)]
        auction.open_for_land(table, cell, bidders)
