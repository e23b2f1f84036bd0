"""Auctions: of land, and of a house or hotel when there are too few to go round."""

from rollick.core.limits import MAX_MONEY
from rollick.core.state import NOBODY
from rollick.games.monopoly.rules.events import (
    AuctionOpened,
    AuctionUnsold,
    AuctionWon,
    BidMade,
    Passed,
)
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.pieces import Auction
from rollick.games.monopoly.rules.rulebook import building
from rollick.games.monopoly.rules.table import TO_BID, TO_PLACE, Table


def open_for_land(table: Table, cell: int, bidders: list[int]) -> None:
    _open(table, Auction("land", cell, bidders))


def ask_for_piece(table: Table, deed: Deed) -> None:
    """Build, unless more players could than there are pieces left. Then it is an opening bid."""
    seat = table.to_move
    if seat == table.current:
        table.built += 1
    left = building.pieces_left(table, deed.cell)
    if left < table.standing and table.rules.builds_by_group:
        piece = building.next_piece(table, deed.cell)
        builders = [
            rival
            for rival in table.live_seats(seat)
            if building.sites(table, rival, piece, table.players[rival].cash)
        ]
        if len(builders) > left:
            auction = Auction(piece, deed.cell, builders)
            auction.asker = seat
            _open(table, auction)
            make_bid(table, deed.house_cost)
            return
    building.build(table, seat, deed, deed.house_cost)


def under_way(table: Table) -> Auction:
    assert table.auction is not None
    return table.auction


def least_bid(table: Table) -> int:
    """The lowest bid that the seat to move could make, given the cash and a site."""
    auction = under_way(table)
    if auction.lot == "land":
        return auction.bid + 1
    costs = [deed.house_cost for deed in _sites(table, auction)]
    return max(auction.bid + 1, min(costs) if costs else 0)


def bid_refusal(table: Table, amount: int) -> str | None:
    auction = under_way(table)
    if auction.lot != "land" and not _sites(table, auction):
        return f"You have nowhere left to put a {auction.lot}."
    least = least_bid(table)
    cash = table.players[table.to_move].cash
    if least <= amount <= cash:
        return None
    money = table.board.money
    if amount > cash:
        return f"A bid is limited to your cash, {money(cash)}."
    if least > auction.bid + 1:
        return f"A bid must reach your own cost for a {auction.lot}, {money(least)}."
    if auction.bidder == NOBODY:
        return f"The lowest bid is {money(least)}."
    return f"A bid must beat the last one, {money(auction.bid)}."


def make_bid(table: Table, amount: int) -> None:
    auction = under_way(table)
    auction.bid = amount
    auction.bidder = auction.bidders.pop(0)
    auction.bidders.append(auction.bidder)
    if table.events is not None:
        table.events.append(BidMade(auction.bidder, amount))


def drop_out(table: Table) -> None:
    seat = under_way(table).bidders.pop(0)
    if table.events is not None:
        table.events.append(Passed(seat))


def place_refusal(table: Table, deed: Deed) -> str | None:
    auction = under_way(table)
    refusal = building.site_refusal(table, table.to_move, deed)
    if refusal is not None:
        return refusal
    if building.next_piece(table, deed.cell) != auction.lot:
        return f"You won a {auction.lot}, and {deed.name} cannot take one now."
    if deed.house_cost > auction.bid:
        return f"A {auction.lot} on {deed.name} costs more than your bid."
    return None


def place(table: Table, deed: Deed) -> None:
    building.build(table, under_way(table).bidder, deed, 0)
    table.auction = None


def _sites(table: Table, auction: Auction) -> list[Deed]:
    """Those of the seat to move, who may have mortgaged some since the auction opened."""
    return building.sites(table, table.to_move, auction.lot, MAX_MONEY)


def _open(table: Table, auction: Auction) -> None:
    table.auction = auction
    if table.events is not None:
        table.events.append(AuctionOpened(auction.lot, auction.cell))


def call_next(table: Table, auction: Auction) -> None:
    """Ask the next bidder, or close."""
    if not auction.bidders:
        table.auction = None
        if table.events is not None:
            table.events.append(AuctionUnsold(auction.cell))
    elif auction.bidders[0] != auction.bidder:
        table.ask(auction.bidders[0], TO_BID)
    else:  # it has come round to the high bidder, so everyone else has passed
        _close(table, auction)


def _close(table: Table, auction: Auction) -> None:
    table.players[auction.bidder].cash -= auction.bid
    if table.events is not None:
        table.events.append(AuctionWon(auction.bidder, auction.lot, auction.cell, auction.bid))
    if auction.lot == "land":
        table.hand_over(auction.cell, auction.bidder)
        table.auction = None
    elif (
        auction.bidder == auction.asker
        and building.site_refusal(table, auction.asker, table.deed(auction.cell)) is None
    ):
        place(table, table.deed(auction.cell))
    else:
        table.ask(auction.bidder, TO_PLACE)
