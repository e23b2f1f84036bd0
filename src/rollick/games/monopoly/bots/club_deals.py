"""The trades that a club player proposes: fair ones, that bring colour groups together."""

from typing import Final

from rollick.games.monopoly.bots.club_values import ClubValues
from rollick.games.monopoly.moves import Goods, Offer, offer
from rollick.games.monopoly.rulebook import mortgage
from rollick.games.monopoly.table import Table

# A person who has turned down this many offers for some land is not asked for it again.
_PATIENCE: Final = 2


class Deal:
    """An exchange of land, and the cash that goes with it. Negative cash is asked for."""

    def __init__(self, other: int, give: tuple[int, ...], get: tuple[int, ...]) -> None:
        self.other = other
        self.give = give
        self.get = get
        self.least = 0  # what the other side needs to agree


def find_deals(
    table: Table, seat: int, shared: list[tuple[int, ...]], values: ClubValues
) -> list[Deal]:
    """Within the groups that `seat` shares: swaps that complete one each, then purchases."""
    swaps: list[Deal] = []
    purchases: list[Deal] = []
    for group in shared:
        held = table.held(seat, group)
        for other in range(len(table.players)):
            theirs = table.held(other, group)
            if other == seat or not theirs:
                continue
            get = _cells_of(table, other, group)
            purchases.append(Deal(other, (), get))
            if held + theirs < len(group):
                continue
            for spare in shared:
                between_them = table.held(seat, spare) + table.held(other, spare)
                if spare is not group and between_them == len(spare):
                    swaps.append(Deal(other, _cells_of(table, seat, spare), get))
    deals = swaps + purchases
    for deal in deals:
        deal.least = _asking_price(table, seat, deal, values)
    return deals


def margin(values: ClubValues) -> int:
    """A trade must gain at least this to be worth the bother."""
    return values.usual_price // 10


def as_offer(table: Table, seat: int, deal: Deal, values: ClubValues, reserve: int) -> Offer | None:
    """The deal at a price that suits both and leaves each a reserve, if there is one."""
    asked = deal.least = _asking_price(table, seat, deal, values)  # mortgages may have changed
    worth = int(values.land_gain(table, seat, deal.other, deal.give, deal.get)) - margin(values)
    spare = table.players[seat].cash - reserve - mortgage.interest_on(table, deal.get)
    theirs = table.players[deal.other].cash - reserve - mortgage.interest_on(table, deal.give)
    least, most = max(asked, -max(0, theirs)), min(worth, max(0, spare))
    if least > most:
        return None
    cash = max(least, min(most, (asked + worth) // 20 * 10))
    return offer(deal.other, Goods(deal.give, max(0, cash)), Goods(deal.get, max(0, -cash)))


def would_pester(table: Table, seat: int, deal: Deal) -> bool:
    refusals = 0
    for proposer, refuser, give, get in table.rejected:
        if proposer == seat and refuser == deal.other and get == deal.get:
            refusals += _PATIENCE if give == deal.give else 1
    return refusals >= _PATIENCE


def _asking_price(table: Table, seat: int, deal: Deal, values: ClubValues) -> int:
    return margin(values) + 1 - int(values.land_gain(table, deal.other, seat, deal.get, deal.give))


def _cells_of(table: Table, seat: int, group: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([cell for cell in group if table.owner[cell] == seat])
