"""When an offer would be pestering. It goes by the game's history, so it survives a resume."""

from typing import Final

from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.table import Table

OFFERS_A_TURN: Final = 2
# An offer less likely than this to be accepted is a nuisance, except as a counter or after a
# long silence.
_LEAST_HOPE: Final = 0.15
_LONG_SHOT: Final = 0.02
_LONG_SILENCE: Final = 12  # rounds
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

    def least_hope(self, rival: int) -> float:
        silence = self._table.round - self._last_round.get(rival, _LONG_SILENCE)
        invited = self._table.offer is not None
        return _LONG_SHOT if invited or silence >= _LONG_SILENCE else _LEAST_HOPE

    def is_worn_out(self, exchange: Exchange) -> bool:
        """Whether it was refused so long ago that the terms to better are forgotten."""
        turned_down = (self._table.to_move, *exchange) in self._table.offers_turned_down
        return turned_down and exchange not in self._refused

    def least_price(self, exchange: Exchange) -> int | None:
        """What it takes to better the terms already refused: more after each refusal."""
        refused = self._refused.get(exchange)
        if not refused:
            return None
        return max(refused) + 1 + self._table.layout.usual_price * len(refused) ** 2 // 8


def is_own_offer(table: Table, offer: Offer) -> bool:
    """Whether the open offer is one that its replier made this round, with nothing traded since."""
    for answer in reversed(table.answers):
        if answer.round != table.round or answer.owner != table.owner:
            return False
        made = answer.proposer, answer.offer.seat, answer.offer.give, answer.offer.get
        if made == (offer.seat, table.proposers[-1], offer.get, offer.give):
            return True
    return False


def exchange_of(offer: Offer) -> Exchange:
    return offer.seat, offer.give.cells, offer.get.cells


def price_of(offer: Offer) -> int:
    """The cash that the proposer adds. Cash asked for is negative."""
    return offer.give.cash - offer.get.cash
