"""A bot's answer to "What would you take?", found by trying deals on it. Nothing is played."""

from dataclasses import dataclass
from itertools import combinations

from rollick.core.bots import BuiltInBot
from rollick.games.monopoly.bots.player import MonopolyBot
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.narration import describe_goods
from rollick.games.monopoly.rules.rulebook import legality, mortgage, trade
from rollick.games.monopoly.rules.table import Table

Cells = tuple[int, ...]


@dataclass(frozen=True)
class Terms:
    offer: Offer | None  # legal now, in the asker's words, and the bot would accept it
    words: str


def terms(bot: BuiltInBot, table: Table, asked: Offer) -> Terms:
    """The least that `bot` would take from the seat to move for `asked.get`.

    The land and cards of `asked` stay in the deal. The bot names the cash, either way, and adds
    the asker's other land only if cash will not do.
    """
    refusal = legality.moment_refusal(table, asked) or _goods_refusal(table, asked)
    if refusal is not None:
        return Terms(None, refusal)
    if not isinstance(bot, MonopolyBot):
        return Terms(None, "I have no price: I toss a coin.")
    deal = _Search(bot, table, asked).cheapest()
    if deal is None:
        return Terms(None, "There is no deal: nothing that you can offer now would do.")
    give, get = describe_goods(deal.give, table.board), describe_goods(deal.get, table.board)
    return Terms(deal, f"I would take {give} for {get}.")


def _goods_refusal(table: Table, asked: Offer) -> str | None:
    give, get = asked.give, asked.get
    if not (give.cells or give.cards or get.cells or get.cards or get.cash):
        return "First choose what you want, or what you would sell."
    if not _is_for_cash_alone(asked):
        get = Goods(get.cells, 0, get.cards)
    bare = Offer(asked.verb, asked.seat, Goods(give.cells, 0, give.cards), get)
    return trade.goods_refusal(table, trade.addressed(table, bare))


def _is_for_cash_alone(asked: Offer) -> bool:
    return not (asked.give.cells or asked.give.cards or asked.get.cells or asked.get.cards)


class _Search:
    """`cash` is what the asker pays, and is negative if the bot does."""

    def __init__(self, bot: MonopolyBot, table: Table, asked: Offer) -> None:
        self.bot = bot
        self.table = table
        self.asked = asked
        self.other = trade.addressed(table, asked).seat
        self.most = table.players[table.to_move].cash - mortgage.interest_on(table, asked.get.cells)
        if _is_for_cash_alone(asked):
            self.most = -asked.get.cash

    def cheapest(self) -> Offer | None:
        table, put_up = self.table, self.asked.give
        spare = tuple([c for c in trade.tradable(table, table.to_move) if c not in put_up.cells])
        held = len(table.players[table.to_move].jail_cards)
        for cards in sorted({put_up.cards, held}):
            for size in range(min(2, len(spare)) + 1):
                lots = sorted(combinations(spare, size), key=self._price)
                deal = self._first_deal(lots, cards)
                if deal is not None:
                    return deal
            free = tuple([cell for cell in spare if not table.mortgaged[cell]])
            deal = self._first_deal([self._pared(free, cards), self._pared(spare, cards)], cards)
            if deal is not None:
                return deal
        return None

    def _first_deal(self, lots: list[Cells], cards: int) -> Offer | None:
        for land in lots:
            if self._accepts(land, cards, self.most):
                deal = self._deal(land, cards, self._least_cash(land, cards))
                if legality.refusal(self.table, deal) is None:
                    return deal
        return None

    def _pared(self, land: Cells, cards: int) -> Cells:
        """`land` without whatever the bot could do without, the dearest first."""
        for cell in sorted(land, key=lambda each: -self.table.deed(each).price):
            rest = tuple([kept for kept in land if kept != cell])
            if self._accepts(rest, cards, self.most):
                land = rest
        return land

    def _least_cash(self, land: Cells, cards: int) -> int:
        table, enough = self.table, self.most
        if _is_for_cash_alone(self.asked):
            return enough
        interest = mortgage.interest_on(table, self.asked.give.cells + land)
        too_little = interest - table.players[self.other].cash - 1
        while enough - too_little > 1:
            middle = (enough + too_little) // 2
            if self._accepts(land, cards, middle):
                enough = middle
            else:
                too_little = middle
        rounded = enough + -enough % (5 if table.layout.usual_price >= 100 else 1)
        return rounded if rounded <= self.most and self._accepts(land, cards, rounded) else enough

    def _accepts(self, land: Cells, cards: int, cash: int) -> bool:
        deal, due = self._deal(land, cards, cash), self.table.debt()
        if due is not None and due.seat == self.other and legality.refusal(self.table, deal):
            return False  # a debtor may not take less than the rules ask
        twin = self.table.copy()
        trade.propose(twin, deal)
        assert twin.offer is not None
        return self.bot.accepts(twin, twin.offer)

    def _deal(self, land: Cells, cards: int, cash: int) -> Offer:
        asked = self.asked
        give = Goods(tuple(sorted(asked.give.cells + land)), max(0, cash), cards)
        get = Goods(asked.get.cells, max(0, -cash), asked.get.cards)
        return Offer(asked.verb, asked.seat, give, get)

    def _price(self, land: Cells) -> int:
        return sum([self.table.deed(cell).price for cell in land])
