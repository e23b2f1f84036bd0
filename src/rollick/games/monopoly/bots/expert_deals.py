"""The expert's trades. It offers only what it would itself accept in the other's seat."""

from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots import club_deals
from rollick.games.monopoly.bots.club_values import values_for
from rollick.games.monopoly.bots.expert_survey import Tract
from rollick.games.monopoly.bots.expert_values import Appraisal, funds_of
from rollick.games.monopoly.moves import Goods, Offer, offer
from rollick.games.monopoly.rulebook import mortgage
from rollick.games.monopoly.table import Table

_SHORTLIST: Final = 6
_PRICES_TRIED: Final = 8


class Exchange:
    """Land for land between two seats, weighed at any cash. Negative cash is asked for."""

    def __init__(
        self,
        table: Table,
        appraisal: Appraisal,
        seat: int,
        other: int,
        give: tuple[int, ...],
        get: tuple[int, ...],
    ) -> None:
        self.appraisal = appraisal
        self.seat = seat
        self.other = other
        self.give = give
        self.get = get
        self._mine = appraisal.estate_after(table, seat, give, get)
        self._theirs = appraisal.estate_after(table, other, get, give)
        self._my_funds = self._their_funds = 0
        self._my_lead = self._their_lead = 0.0
        self._strengths: list[float] = []

    def start_from(self, table: Table, strengths: list[float]) -> None:
        club = values_for(table.layout)
        taken_on = club.mortgages_on(table, self.get) - club.mortgages_on(table, self.give)
        # Interest is paid on receiving mortgaged land, and again on freeing it later.
        mine = 2 * mortgage.interest_on(table, self.get)
        theirs = 2 * mortgage.interest_on(table, self.give)
        self._my_funds = funds_of(table, self.seat) - taken_on - mine
        self._their_funds = funds_of(table, self.other) + taken_on - theirs
        self._my_lead = self.appraisal.lead(strengths, self.seat)
        self._their_lead = self.appraisal.lead(strengths, self.other)
        self._strengths = strengths.copy()

    def my_gain(self, cash: int) -> float:
        return self.appraisal.lead(self._after(cash), self.seat) - self._my_lead

    def their_gain(self, cash: int) -> float:
        return self.appraisal.lead(self._after(cash), self.other) - self._their_lead

    def _after(self, cash: int) -> list[float]:
        strengths = self._strengths
        strengths[self.seat] = self.appraisal.strength(self._mine, self._my_funds - cash)
        strengths[self.other] = self.appraisal.strength(self._theirs, self._their_funds + cash)
        return strengths


class Lot:
    """All that one seat holds of a group, and roughly what the two sides gain if it moves."""

    def __init__(self, tract: Tract, cells: tuple[int, ...], surplus: float, whole: bool) -> None:
        self.tract = tract
        self.cells = cells
        self.surplus = surplus
        self.completes = whole


def is_worth_taking(table: Table, appraisal: Appraisal, proposal: Offer) -> bool:
    seat, other = proposal.seat, table.proposers[-1]
    give, get = proposal.get, proposal.give
    exchange = Exchange(table, appraisal, seat, other, give.cells, get.cells)
    exchange.start_from(table, appraisal.strengths(table))
    # A jail card is sold for the fine that it saves, and bought for half that.
    cards = get.cards - give.cards
    cash = give.cash - get.cash - cards * table.board.jail_fine // (2 if cards > 0 else 1)
    margin = appraisal.weights.margin * appraisal.unit if give.cells or get.cells else 0.0
    if not (give.cells or give.cash or give.cards):
        margin = 0.0
    return exchange.my_gain(cash) > margin


def shortlist(table: Table, appraisal: Appraisal, seat: int) -> list[Exchange]:
    """The exchanges that add most to what the two sides hold between them."""
    ranked: list[tuple[float, int, tuple[int, ...], tuple[int, ...]]] = []
    for other in range(len(table.players)):
        if other == seat:
            continue
        wanted = _lots(table, appraisal, other, seat, True)
        if not wanted:
            continue
        spare = _lots(table, appraisal, seat, other, False)
        for get in wanted:
            ranked.append((get.surplus, other, (), get.cells))
            for give in spare:
                if give.tract is not get.tract and (get.completes or give.surplus > 0):
                    ranked.append((get.surplus + give.surplus, other, give.cells, get.cells))
    ranked.sort(reverse=True)
    found: list[Exchange] = []
    for surplus, other, mine, theirs in ranked:
        if surplus <= 0 or len(found) == _SHORTLIST:
            break
        if not club_deals.would_pester(table, seat, other, mine, theirs):
            found.append(Exchange(table, appraisal, seat, other, mine, theirs))
    return found


def best_offer(
    table: Table, appraisal: Appraisal, exchanges: list[Exchange], budget: int, kept: int
) -> Offer | None:
    """The best of `exchanges` at a fair price within `budget`, leaving the other `kept`."""
    strengths = appraisal.strengths(table)
    margin = appraisal.weights.margin * appraisal.unit
    best: Offer | None = None
    best_gain = margin
    for exchange in exchanges:
        other, give, get = exchange.other, exchange.give, exchange.get
        most = budget - mortgage.interest_on(table, get)
        for cell in give:
            if table.rules.mortgages and not table.mortgaged[cell]:
                most -= table.deed(cell).mortgage
        spare = table.players[other].cash - mortgage.interest_on(table, give)
        least = max(_club_price(table, exchange), min(-spare + kept, max(0, -spare)))
        if least > most:
            continue
        exchange.start_from(table, strengths)
        cash = _fair_price(exchange, least, most, margin, best_gain)
        if cash is not None:
            best = offer(other, Goods(give, max(0, cash)), Goods(get, max(0, -cash)))
            best_gain = exchange.my_gain(cash)
    return best


def _fair_price(
    exchange: Exchange, least: int, most: int, margin: float, to_beat: float
) -> int | None:
    """About the lowest round price that gains the other `margin`, if it still beats `to_beat`."""
    step = 10 if exchange.appraisal.unit >= 100 else 1
    cash = least
    for _ in range(_PRICES_TRIED):
        cash += -cash % step
        if cash > most or exchange.my_gain(cash) <= to_beat:
            return None
        gain = exchange.their_gain(cash)
        if gain > margin:
            return cash
        slope = (exchange.their_gain(cash + step) - gain) / step
        cash += 1 + int((margin - gain) / max(1.0, slope))
    return None


def _club_price(table: Table, exchange: Exchange) -> int:
    """What someone who goes by prices and groups, and not by the odds, would want as well."""
    club = values_for(table.layout)
    give, get = Goods(exchange.give), Goods(exchange.get)
    return club.margin - club.gain(table, exchange.other, exchange.seat, get, give)


def _lots(table: Table, appraisal: Appraisal, giver: int, taker: int, shared: bool) -> list[Lot]:
    """What `giver` could hand over: with `shared`, only from groups that `taker` has begun."""
    lots = []
    givers, takers = table.holdings[giver], table.holdings[taker]
    for tract in appraisal.survey.tracts:
        moved, held = givers[tract.first], takers[tract.first]
        if not moved or (shared and not held) or (moved == tract.size and tract.buildable):
            continue
        blocked = moved + held + table.holdings[NOBODY][tract.first] < tract.size
        whole = moved + held == tract.size and tract.buildable
        surplus = (
            appraisal.prize(tract)
            if whole
            else appraisal.part_worth(table, tract, moved + held, blocked)
        )
        surplus -= appraisal.part_worth(table, tract, moved, blocked or held > 0)
        surplus -= appraisal.part_worth(table, tract, held, True)
        cells = tuple([deed.cell for deed in tract.deeds if table.owner[deed.cell] == giver])
        lots.append(Lot(tract, cells, surplus, whole))
    return lots
