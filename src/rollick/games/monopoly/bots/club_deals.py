"""The trades that a club player proposes: fair ones, that bring colour groups together."""

from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots.club_values import ClubValues
from rollick.games.monopoly.moves import Goods, Offer, offer
from rollick.games.monopoly.rulebook import mortgage
from rollick.games.monopoly.table import Table

# A person who has turned down this many offers for some land is not asked for it again.
_PATIENCE: Final = 2


class Deal:
    """An exchange of land, and the cash that would suit both sides. Negative cash is asked for."""

    def __init__(self, other: int, give: tuple[int, ...], get: tuple[int, ...]) -> None:
        self.other = other
        self.give = give
        self.get = get
        self.least = 0  # what the other side needs to agree
        self.most = 0  # what it is worth paying


def find_deals(table: Table, seat: int, values: ClubValues) -> list[Deal]:
    """Swaps that complete a group for both sides, then purchases that bring one nearer."""
    swaps: list[Deal] = []
    purchases: list[Deal] = []
    for group in table.layout.groups:
        held = table.held(seat, group)
        if not 0 < held < len(group) or not table.deed(group[0]).max_houses:
            continue
        if table.held(NOBODY, group):
            continue
        for other in range(len(table.players)):
            if other == seat or not 0 < table.held(other, group) <= held + 1:
                continue
            get = tuple([cell for cell in group if table.owner[cell] == other])
            purchases.append(Deal(other, (), get))
            if held + len(get) == len(group):
                for give in _completions(table, seat, other, group):
                    swaps.append(Deal(other, give, get))
    deals = swaps + purchases
    for deal in deals:
        price(table, seat, values, deal)
    return deals


def price(table: Table, seat: int, values: ClubValues, deal: Deal) -> None:
    edge = margin(values)
    deal.most = int(values.land_gain(table, seat, deal.other, deal.give, deal.get)) - edge
    deal.least = edge + 1 - int(values.land_gain(table, deal.other, seat, deal.get, deal.give))


def margin(values: ClubValues) -> int:
    """A trade must gain at least this to be worth the bother."""
    return values.usual_price // 10


def as_offer(table: Table, seat: int, deal: Deal, reserve: int) -> Offer | None:
    """The deal at a price that suits both and leaves each a reserve, if there is one."""
    spare = table.players[seat].cash - reserve - mortgage.interest_on(table, deal.get)
    theirs = table.players[deal.other].cash - reserve - mortgage.interest_on(table, deal.give)
    least, most = max(deal.least, -max(0, theirs)), min(deal.most, max(0, spare))
    if least > most:
        return None
    cash = max(least, min(most, (deal.least + deal.most) // 20 * 10))
    return offer(deal.other, Goods(deal.give, max(0, cash)), Goods(deal.get, max(0, -cash)))


def would_pester(table: Table, seat: int, deal: Deal) -> bool:
    refusals = 0
    for proposer, refuser, give, get in table.rejected:
        if proposer == seat and refuser == deal.other and get == deal.get:
            refusals += _PATIENCE if give == deal.give else 1
    return refusals >= _PATIENCE


def _completions(
    table: Table, seat: int, other: int, besides: tuple[int, ...]
) -> list[tuple[int, ...]]:
    """The sets of `seat`'s streets that would each complete a group for `other`."""
    found = []
    for group in table.layout.groups:
        theirs = table.held(other, group)
        if (
            0 < theirs < len(group)
            and theirs + table.held(seat, group) == len(group)
            and group[0] != besides[0]
            and table.deed(group[0]).max_houses
        ):
            found.append(tuple([cell for cell in group if table.owner[cell] == seat]))
    return found
