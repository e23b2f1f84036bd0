"""The trades that `steady` proposes: fair ones, that bring colour groups together."""

from typing import Final

from rollick.games.monopoly.bots.steady_values import SteadyValues
from rollick.games.monopoly.rules.moves import Goods, Offer, offer
from rollick.games.monopoly.rules.rulebook import mortgage
from rollick.games.monopoly.rules.table import Table

# A person who has turned down this many offers for some land is not asked for it again.
_PATIENCE: Final = 2


class Deal:
    """Land to get from `other`, perhaps for land, and the cash that would go with it."""

    __slots__ = ("get", "give", "least", "most", "other")

    def __init__(
        self, other: int, give: tuple[int, ...], get: tuple[int, ...], least: int, most: int
    ) -> None:
        self.other = other
        self.give = give
        self.get = get
        # What the other side needs, and what it is worth paying, if nothing is mortgaged.
        # A negative amount is cash asked for.
        self.least = least
        self.most = most


def find_deals(
    table: Table, seat: int, shared: list[tuple[int, ...]], values: SteadyValues
) -> list[Deal]:
    """Within the groups that `seat` shares: swaps that complete one each, then purchases."""
    swaps: list[Deal] = []
    purchases: list[Deal] = []
    margin = values.margin
    mine = table.holdings[seat]
    for group in shared:
        first = group[0]
        held = mine[first]
        for other in range(len(table.players)):
            theirs = table.holdings[other]
            if not theirs[first] or other == seat:
                continue
            get = _cells_of(table, other, group)
            least, most = values.prices(get, held)
            least += margin
            most -= margin
            if least <= most:
                purchases.append(Deal(other, (), get, least, most))
            if held + len(get) < len(group):
                continue
            for spare in shared:
                if mine[spare[0]] + theirs[spare[0]] == len(spare) and spare is not group:
                    give = _cells_of(table, seat, spare)
                    costs, pays = values.prices(give, theirs[spare[0]])
                    if least - pays <= most - costs:
                        swaps.append(Deal(other, give, get, least - pays, most - costs))
    return swaps + purchases


def as_offer(
    table: Table, seat: int, deal: Deal, values: SteadyValues, reserve: int
) -> Offer | None:
    """The deal at a price that suits both and leaves each a reserve, if there is one."""
    spare = table.players[seat].cash - reserve - mortgage.interest_on(table, deal.get)
    theirs = table.players[deal.other].cash - reserve - mortgage.interest_on(table, deal.give)
    discount = values.mortgages_on(table, deal.get) - values.mortgages_on(table, deal.give)
    asked = deal.least - discount + mortgage.interest_on(table, deal.give)
    worth = deal.most - discount - mortgage.interest_on(table, deal.get)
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


def _cells_of(table: Table, seat: int, group: tuple[int, ...]) -> tuple[int, ...]:
    cells = []
    for cell in group:
        if table.owner[cell] == seat:
            cells.append(cell)
    return tuple(cells)
