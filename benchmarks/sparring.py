"""Rivals of other styles, for the judge to learn from and for `master` to be measured against."""

from collections.abc import Callable
from random import Random

import numpy as np

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.state import Move
from rollick.games.monopoly.bots import expert_deals
from rollick.games.monopoly.bots.expert import Expert
from rollick.games.monopoly.judge import offers, plans
from rollick.games.monopoly.judge.deals import Deals
from rollick.games.monopoly.judge.manners import exchange_of, price_of
from rollick.games.monopoly.judge.rows import row_of
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.rulebook import auction, legality
from rollick.games.monopoly.rules.table import TO_BID, TO_BUY, TO_END, TO_REPLY, Table

BotMaker = Callable[[Random], BuiltInBot]


class Hermit(BuiltInBot):
    """Plays as `expert`, but makes no offer and takes none."""

    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.inner = Expert(generator)

    def choose(self, table: Table) -> Move:
        if table.phase == TO_REPLY:
            return moves.ACCEPT if self.accepts(table, table.offer) else moves.REJECT
        if table.phase == TO_END:
            table = table.copy()
            table.proposers.append(table.to_move)  # `expert` makes one offer a turn at most
        return self.inner.choose(table)

    def accepts(self, table: Table, offer: Offer) -> bool:
        return False


class Grocer(Hermit):
    """Makes no offer, and takes any that beats the printed prices by its own mark-up."""

    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.mark_up = generator.uniform(0, 1.5)

    def accepts(self, table: Table, offer: Offer) -> bool:
        sold = sum(table.deed(cell).price for cell in offer.get.cells)
        return price_of(offer) - offers.at_face(table, exchange_of(offer)) > self.mark_up * sold


class Plunger(Grocer):
    """Buys all that it can, bids up to twice the price, and builds with its last coin."""

    def choose(self, table: Table) -> Move:
        cash = table.players[table.to_move].cash
        if table.phase == TO_BUY and table.refusal(moves.BUY) is None:
            return moves.BUY
        if table.phase == TO_BID:
            sale = auction.under_way(table)
            price = table.deed(sale.cell).price
            amount = max(auction.least_bid(table), sale.bid + price // 10)
            return moves.bid(amount) if amount <= min(cash, 2 * price) else moves.PASS
        if table.phase == TO_END and (plan := next(plans.building_plans(table), None)):
            return plan.moves[0]
        return super().choose(table)


class Haggler(BuiltInBot):
    """Hunts for `master`'s blind spots.

    It plays as `expert`, but knows what `master` accepts. Each turn it tries out many trades at
    many prices, and of those that would be taken, offers the best by `expert`'s own reckoning.
    """

    PREMIUMS = (-6, -4, -3, -2, -1.2, -0.6, 0, 0.5, 1, 1.6, 2.4, 3.5, 5)
    EXCHANGES = 16

    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.inner = Expert(generator)

    def choose(self, table: Table) -> Move:
        if table.phase == TO_END and not table.built and not legality.offering_refusal(table):
            took = table.answers and table.answers[-1].accepted
            offer = self.bargain(table) if took or not table.proposers else None
            if offer is not None:
                return offer
        return self.inner.choose(table)

    def bargain(self, table: Table) -> Offer | None:
        seat = table.to_move
        found = list(offers.exchanges(table))
        tried = []
        for exchange in self.generator.sample(found, min(len(found), self.EXCHANGES)):
            least, most = offers.price_range(table, exchange, borrows=False)
            face = offers.at_face(table, exchange)
            prices = {face + int(more * table.layout.usual_price) for more in self.PREMIUMS}
            tried += [offers.priced(exchange, p) for p in sorted(prices) if least <= p <= most]
        if not tried:
            return None
        taken = np.flatnonzero(Deals(table, row_of(table), seat, tried).are_fair())
        cheapest = {exchange_of(tried[index]): tried[index] for index in reversed(taken)}
        valuation = self.inner.valuation(table)
        strengths = valuation.strengths(table)
        best, most_gained = None, valuation.weights.margin * valuation.unit
        for exchange, offer in cheapest.items():
            scales = expert_deals.Scales(
                table, valuation, strengths, seat, expert_deals.Swap(*exchange)
            )
            scales.set_cash(price_of(offer))
            if scales.my_gain() > most_gained and table.refusal(offer) is None:
                best, most_gained = offer, scales.my_gain()
        return best


PARTNERS: dict[str, BotMaker] = {
    "hermit": Hermit,
    "grocer": Grocer,
    "plunger": Plunger,
    "haggler": Haggler,
}


def maker(game: str, name: str) -> BotMaker:
    """One of the game's own bots, or in the classic game one of those above."""
    return PARTNERS.get(name) or catalog.definition(game).bots[name]
