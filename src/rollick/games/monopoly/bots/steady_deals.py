"""The trades that `steady` proposes: fair ones, that bring colour groups together."""

from typing import Final

from rollick.games.monopoly.bots.steady_values import Deal, Stake, SteadyValues
from rollick.games.monopoly.rules.moves import Goods, Offer, offer
from rollick.games.monopoly.rules.rulebook import mortgage
from rollick.games.monopoly.rules.table import Table

# A person who has turned down this many offers for some land is not asked for it again.
_PATIENCE: Final = 2


def find_deals(stakes: list[Stake]) -> list[Deal]:
    """Swaps that complete a group for each side, then purchases."""
    deals: list[Deal] = []
    for stake in stakes:
        buyout = stake.buyout
        if buyout is None:
            continue
        for spare in stakes:
            sale = spare.sale
            if sale is not None and sale.other == buyout.other and spare is not stake:
                least, most = buyout.least + sale.least, buyout.most + sale.most
                if least <= most:
                    deals.append(Deal(sale.other, sale.give, buyout.get, least, most))
    for stake in stakes:
        deals += stake.purchases
    return deals


def as_offer(
    table: Table, seat: int, deal: Deal, values: SteadyValues, reserve: int
) -> Offer | None:
    """The deal at a price that suits both and leaves each a reserve, if there is one."""
    interest = mortgage.interest_on(table, deal.get)
    their_interest = mortgage.interest_on(table, deal.give)
    spare = table.players[seat].cash - reserve - interest
    theirs = table.players[deal.other].cash - reserve - their_interest
    discount = values.mortgages_on(table, deal.get) - values.mortgages_on(table, deal.give)
    asked = deal.least - discount + their_interest
    worth = deal.most - discount - interest
    least, most = max(asked, -max(0, theirs)), min(worth, max(0, spare))
    if least > most:
        return None
    cash = max(least, min(most, (asked + worth) // 20 * 10))
    return offer(deal.other, Goods(deal.give, max(0, cash)), Goods(deal.get, max(0, -cash)))


def would_pester(
    table: Table, seat: int, other: int, give: tuple[int, ...], get: tuple[int, ...]
) -> bool:
    """Whether `other` has turned down this exchange of land, or enough others for `get`."""
    refusals = 0
    for proposer, refuser, gave, wanted in table.offers_turned_down:
        if proposer == seat and refuser == other and wanted == get:
            refusals += _PATIENCE if gave == give else 1
    return refusals >= _PATIENCE
