"""Monopoly's bids and trades, too many to list, cut down to a ladder and a few templates."""

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.rulebook import auction, trade
from rollick.games.monopoly.rules.table import TO_BID, Table

# A figure is a percentage of the printed price, or for a jail card, of the fine.
LADDER = ("least", "+10%", "25%", "50%", "75%", "100%", "125%", "150%", "200%", "300%", "all")
LAND_TRADES = (("buy", 100), ("buy", 150), ("buy", 250), ("sell", 100), ("sell", 200), ("swap", 0))
CARD_TRADES = (("buy", 80), ("sell", 80))


def bid(table: Table, rung: str) -> Move | None:
    if table.phase != TO_BID:
        return None
    if rung == "least":
        return moves.bid(auction.least_bid(table))
    if rung == "all":
        return moves.bid(table.players[table.to_move].cash)
    sale = auction.under_way(table)
    deed = table.deed(sale.cell)
    price = deed.price if sale.lot == "land" else deed.house_cost
    amount = price * int(rung.rstrip("%")) // 100
    return moves.bid(sale.bid + amount if rung.startswith("+") else amount)


def land_trade(table: Table, cell: int, template: str, percent: int) -> Move | None:
    seat, owner, deed = table.to_move, table.owner[cell], table.deed(cell)
    if owner == NOBODY or (owner == seat) != (template == "sell"):
        return None
    land, cash = Goods((cell,)), Goods(cash=deed.price * percent // 100)
    if template == "buy":
        return moves.offer(owner, cash, land)
    if template == "sell":
        buyer = max(_rivals(table), key=lambda rival: table.held(rival, deed.group))
        return moves.offer(buyer, land, cash)
    spare = [table.deed(own) for own in trade.tradable(table, seat) if own not in deed.group]
    if not spare:
        return None
    # The land that brings its new owner nearest to a whole group, and of those the cheapest.
    given = min(spare, key=lambda d: (len(d.group) - table.held(owner, d.group), d.price, d.cell))
    return moves.offer(owner, Goods((given.cell,)), land)


def card_trade(table: Table, template: str, percent: int) -> Move:
    """With the rival who holds the most cards, or the fewest."""
    card, cash = Goods(cards=1), Goods(cash=table.board.jail_fine * percent // 100)
    cards = {rival: len(table.players[rival].jail_cards) for rival in _rivals(table)}
    if template == "buy":
        return moves.offer(max(cards, key=cards.__getitem__), cash, card)
    return moves.offer(min(cards, key=cards.__getitem__), card, cash)


def _rivals(table: Table) -> list[int]:
    """In the order of play, which settles ties."""
    return [seat for seat in table.live_seats(table.to_move) if seat != table.to_move]
