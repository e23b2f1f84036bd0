"""When an offer would be pestering. It goes by the game's history, so it survives a resume."""

from typing import Final

from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.table import Table

OFFERS_A_TURN: Final = 2
_TRIES: Final = 3  # at one exchange of land, each on better terms
# The rounds to leave someone alone, by how many offers in a row they have refused.
_PAUSES: Final = (0, 0, 1, 2, 3, 5, 8, 13, 21, 34, 55)

Exchange = tuple[int, tuple[int, ...], tuple[int, ...]]  # the rival, the land given and got


class Manners:
    """What the seat to move may still put to each rival."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._refused: dict[Exchange, list[int]] = {}  # the cash that went with each try
        self._in_a_row: dict[int, int] = {}
        self._last_round: dict[int, int] = {}
        for answer in table.answers:
            if answer.proposer == table.to_move:
                offer = answer.offer
                self._last_round[offer.seat] = answer.round
                if answer.accepted:
                    self._in_a_row[offer.seat] = 0
                else:
                    self._in_a_row[offer.seat] = self._in_a_row.get(offer.seat, 0) + 1
                    self._refused.setdefault(exchange_of(offer), []).append(price_of(offer))

    def may_ask(self, rival: int) -> bool:
        table = self._table
        if table.proposers.count(table.to_move) >= OFFERS_A_TURN:
            return False
        pause = _PAUSES[min(self._in_a_row.get(rival, 0), len(_PAUSES) - 1)]
        return table.round >= self._last_round.get(rival, 0) + pause

    def is_worn_out(self, exchange: Exchange) -> bool:
        tries = len(self._refused.get(exchange, ()))
        long_ago = not tries and (self._table.to_move, *exchange) in self._table.offers_turned_down
        return long_ago or tries >= _TRIES

    def least_price(self, exchange: Exchange) -> int | None:
        """What it takes to better the terms already refused."""
        refused = self._refused.get(exchange)
        return max(refused) + 1 + self._table.layout.usual_price // 10 if refused else None


def exchange_of(offer: Offer) -> Exchange:
    return offer.seat, offer.give.cells, offer.get.cells


def price_of(offer: Offer) -> int:
    """The cash that the proposer adds. Cash asked for is negative."""
    return offer.give.cash - offer.get.cash
