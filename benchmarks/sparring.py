"""Rivals of other styles, for the judge to learn from and for `master` to be measured against."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.state import Move
from rollick.games.monopoly.bots import expert_deals
from rollick.games.monopoly.bots.expert import Expert
from rollick.games.monopoly.bots.master import Master
from rollick.games.monopoly.judge import offers, plans
from rollick.games.monopoly.judge.deals import Deals
from rollick.games.monopoly.judge.manners import Exchange, exchange_of, price_of
from rollick.games.monopoly.judge.rows import row_of
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.rulebook import auction, legality, trade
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


class Miser(Grocer):
    """Seldom trades: it wants four to ten times the printed price."""

    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.mark_up = generator.uniform(3, 9)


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
    """Plays as `master`, but has no manners, and knows just what `master` accepts.

    Each turn it tries hundreds of trades, odd bundles among them. Of those that would be taken it
    offers the best, going by the judge as far as it trusts it, and by `expert` for the rest. So it
    seeks out the trades that the two disagree about, where the judge may be blind.
    """

    PREMIUMS = (-7, -4, -2.5, -1.2, -0.4, 0.4, 1.2, 2.5, 4.5)
    NUDGES = (-2, -1.5, -1.1, -0.8, -0.6, -0.4, -0.25, -0.1, 0)
    EXCHANGES, BUNDLES, BEST_FEW = 14, 6, 3
    LEAST_GAIN = 0.03  # in log odds

    def __init__(self, generator: Random, trust: float = 0.5) -> None:
        super().__init__(generator)
        self.trust = trust
        self.master, self.expert = Master(generator), Expert(generator)
        self.acts_out_of_turn = True

    def out_of_turn(self, table: Table) -> Move | None:
        return self.master.out_of_turn(table)

    def choose(self, table: Table) -> Move:
        if table.phase == TO_END and not table.built and not legality.offering_refusal(table):
            took = table.answers and table.answers[-1].accepted
            offer = self.bargain(table) if took or not table.proposers else None
            if offer is not None:
                return offer
        return self.master.choose(table)

    def bargain(self, table: Table) -> Offer | None:
        found = list(offers.exchanges(table))
        self.generator.shuffle(found)
        found.sort(key=lambda each: not offers.completes(table, table.to_move, each[2]))
        found = found[: self.EXCHANGES] + [self.bundle(table) for _ in range(self.BUNDLES)]
        centres = {each: offers.at_face(table, each) for each in found if each[1] or each[2]}
        rough = self.taken(table, centres, self.PREMIUMS)[: self.BEST_FEW]
        centres = {exchange_of(offer): price_of(offer) for _, offer in rough}
        for gain, offer in self.taken(table, centres, self.NUDGES):
            if gain > self.LEAST_GAIN and table.refusal(offer) is None:
                return offer
        return None

    def bundle(self, table: Table) -> Exchange:
        """Any land for any land, as `master` itself would never propose."""
        rival = self.generator.choice(table.live_seats(table.to_move)[1:])
        give, get = (
            tuple(sorted(self.generator.sample(land, min(len(land), self.generator.randrange(4)))))
            for land in (trade.tradable(table, table.to_move), trade.tradable(table, rival))
        )
        return rival, give, get

    def taken(
        self, table: Table, centres: dict[Exchange, int], steps: tuple[float, ...]
    ) -> list[tuple[float, Offer]]:
        """Each exchange at the lowest of those prices that would do, and its gain. Best first."""
        tried = []
        for exchange, centre in centres.items():
            least, most = offers.price_range(table, exchange, borrows=False)
            prices = {centre + int(step * table.layout.usual_price) for step in steps}
            prices = {min(most, max(least, price)) for price in prices if least <= most}
            tried += [offers.priced(exchange, price) for price in sorted(prices)]
        if not tried:
            return []
        deals = Deals(table, row_of(table), table.to_move, tried)
        cheapest = {exchange_of(tried[at]): at for at in np.flatnonzero(deals.are_fair())[::-1]}
        valuation = self.expert.valuation(table)
        strengths = valuation.strengths(table)
        found = []
        for exchange, at in cheapest.items():
            swap = expert_deals.Swap(*exchange)
            scales = expert_deals.Scales(table, valuation, strengths, table.to_move, swap)
            scales.set_cash(price_of(tried[at]))
            by_expert = scales.my_gain() / (valuation.weights.spread * valuation.unit)
            gain = self.trust * deals.proposer.gain[at] + (1 - self.trust) * by_expert
            found.append((gain, tried[at]))
        return sorted(found, key=lambda each: -each[0])


PARTNERS: dict[str, BotMaker] = {
    "hermit": Hermit,
    "grocer": Grocer,
    "miser": Miser,
    "plunger": Plunger,
    "haggler": Haggler,
    "shark": partial(Haggler, trust=1),
}


def maker(game: str, name: str) -> BotMaker:
    """One of the game's own bots, or in the classic game one of those above."""
    return PARTNERS.get(name) or catalog.definition(game).bots[name]
