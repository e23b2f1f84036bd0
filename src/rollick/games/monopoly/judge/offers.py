"""Finding the offers worth making: first which land to exchange, and then at what price."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

import numpy as np

from rollick.core.state import Move
from rollick.games.monopoly.judge import plans, tastes
from rollick.games.monopoly.judge.deals import Deals
from rollick.games.monopoly.judge.manners import Exchange, Manners, exchange_of, price_of
from rollick.games.monopoly.judge.rows import Doubles, row_of
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.rulebook import mortgage, trade
from rollick.games.monopoly.rules.table import Table

_MOST_EXCHANGES: Final = 80
# The exchanges that are priced: the best few by one's own gain plus each share of the other's.
_SHARES: Final = (0.0, 0.6, 1.2)
_BEST_FEW: Final = 3
# The prices tried, above the printed ones, in mean prices of land.
_PREMIUMS: Final = (-4, -2.5, -1.5, -0.8, -0.3, 0.1, 0.4, 0.8, 1.3, 2, 3, 4.5, 7, 11, 16)
_NUDGES: Final = (-0.6, -0.45, -0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.35)  # and then about the best
_LADDER: Final = tuple(step / 4 for step in range(40))  # and those to find the most worth paying
_HOPE_TO_BORROW: Final = 0.5  # since mortgaging for an offer is wasted if it is refused
# A person is not advised to try the long shots that a bot may, unless a group is the prize.
_HOPE_TO_ADVISE: Final = 0.6
_HOPE_FOR_A_GROUP: Final = 0.35
_CAUTION: Final = 0.75  # the power of its hope that an offer is weighed by: it can be bettered


@dataclass(frozen=True)
class Proposal:
    offer: Offer
    first: tuple[Move, ...]  # the mortgages that pay for it
    acceptance: float
    before: Doubles  # every seat's chance
    if_accepted: Doubles


def proposals(table: Table, found: list[Exchange], as_advice: bool) -> list[Proposal]:
    """The seat's best offer for each of a few of those exchanges, where it gains beyond doubt."""
    seat, manners = table.to_move, Manners(table)
    found = [each for each in found if manners.may_ask(each[0]) and not manners.is_worn_out(each)]
    if len(found) > _MOST_EXCHANGES:  # a different part each round
        stride = -(-len(found) // _MOST_EXCHANGES)
        found = found[table.round % stride :: stride]
    if len(found) > _BEST_FEW + 1:
        deals = Deals(table, row_of(table), seat, [priced(e, at_face(table, e)) for e in found])
        mine, theirs = deals.proposer.gain, deals.replier.gain
        best = [np.argsort(-mine - share * theirs, kind="stable")[:_BEST_FEW] for share in _SHARES]
        found = [found[index] for index in np.concatenate(best)]
    offers = [
        offer
        for each in dict.fromkeys(found)
        for offer in _at_prices(table, manners, each, at_face(table, each), _PREMIUMS)
    ]
    rough = _best_prices(table, manners, offers, as_advice)
    if not rough:
        return []
    first = rough[0].offer
    offers = _at_prices(table, manners, exchange_of(first), price_of(first), _NUDGES)
    return (_best_prices(table, manners, offers, as_advice) or rough[:1]) + rough[1:]


def _best_prices(
    table: Table, manners: Manners, offers: list[Offer], as_advice: bool
) -> list[Proposal]:
    """The best of `offers` for each exchange, best first."""
    if not offers:
        return []
    deals = Deals(table, row_of(table), table.to_move, offers)
    surplus = deals.surplus(deals.proposer, deals.replier)
    if surplus.max() <= 0:
        return []
    hopes = tastes.acceptance(table, deals)
    if as_advice:
        for_a_group = [completes(table, table.to_move, offer.get.cells) for offer in offers]
        floors = np.where(for_a_group, _HOPE_FOR_A_GROUP, _HOPE_TO_ADVISE)
    else:
        floors = np.array([manners.least_hope(offer.seat) for offer in deals.offers])
    worth = surplus * hopes**_CAUTION * (hopes >= floors)
    cash = table.players[table.to_move].cash
    best: dict[Exchange, Proposal] = {}
    for index in np.argsort(-worth, kind="stable")[: (worth > 0).sum()]:
        offer, hope = deals.offers[index], float(hopes[index])
        if exchange_of(offer) in best:
            continue
        due = price_of(offer) + mortgage.interest_on(table, offer.get.cells)
        first: list[Move] = []
        if due > cash:
            if hope < _HOPE_TO_BORROW:
                continue
            plans.raise_to(table.copy(), due, offer.give.cells, first)
        best[exchange_of(offer)] = Proposal(
            offer, tuple(first), hope, deals.before, deals.chances[index]
        )
    return list(best.values())


def most_to_pay(table: Table) -> Offer | None:
    """For the land that would best complete a group: the dearest offer that loses nothing."""
    seat, manners = table.to_move, Manners(table)
    if trade.trading_refusal(table) is not None:
        return None
    faces = {
        each: at_face(table, each)
        for each in exchanges(table)
        if not each[1] and completes(table, seat, each[2])
    }
    offers = [
        offer
        for each, face in faces.items()
        for offer in _at_prices(table, manners, each, face, _LADDER)
        if face <= price_of(offer) <= table.players[seat].cash
    ]
    if not offers:
        return None
    gains = Deals(table, row_of(table), seat, offers).proposer.gain
    land = offers[gains.argmax()].get
    sound = [o for o, gain in zip(offers, gains, strict=True) if o.get == land and gain >= 0]
    return max(sound, key=price_of, default=None)


def exchanges(table: Table) -> Iterator[Exchange]:
    """The seat's purchases, sales and swaps. Each moves all that its giver holds of a group."""
    mine = _lots(table, table.to_move)
    for rival in table.live_seats(table.to_move)[1:]:
        theirs = _lots(table, rival)
        for group, get in theirs.items():
            yield rival, (), get
            if group in mine:
                whole = len(get) + len(mine[group]) == len(group)
                for other, give in mine.items():
                    if other != group and (whole or other in theirs):
                        yield rival, give, get
        for group, give in mine.items():
            if group in theirs or len(give) == len(group):
                yield rival, give, ()


def counters(table: Table) -> list[Exchange]:
    """The exchange on offer, and others with its proposer over some of the same land."""
    offer, rival = table.offer, table.proposers[-1]
    assert offer is not None
    land = set(offer.give.cells + offer.get.cells)
    same = [(rival, offer.get.cells, offer.give.cells)] if land else []
    return same + [e for e in exchanges(table) if e[0] == rival and land.intersection(e[1] + e[2])]


def completes(table: Table, taker: int, cells: tuple[int, ...]) -> bool:
    """Whether `cells`, which are of one group, would let `taker` build on it."""
    if not cells or not table.rules.builds_by_group:
        return False
    deed = table.deed(cells[0])
    return deed.max_houses > 0 and table.held(taker, deed.group) + len(cells) == len(deed.group)


def _lots(table: Table, seat: int) -> dict[tuple[int, ...], tuple[int, ...]]:
    """By group, the cells that `seat` could trade."""
    lots: dict[tuple[int, ...], tuple[int, ...]] = {}
    for deed in table.deeds_of(seat):
        if not table.is_built_on(deed.group):
            lots[deed.group] = (*lots.get(deed.group, ()), deed.cell)
    return lots


def priced(exchange: Exchange, price: int) -> Offer:
    rival, give, get = exchange
    return moves.offer(rival, Goods(give, max(0, price)), Goods(get, max(0, -price)))


def at_face(table: Table, exchange: Exchange) -> int:
    """The price that leaves the rival's assets as they are."""
    _, give, get = exchange
    price = mortgage.interest_on(table, give)
    for cell in give + get:
        deed = table.deed(cell)
        worth = deed.mortgage if table.mortgaged[cell] else deed.price
        price += worth if cell in get else -worth
    return price


def price_range(table: Table, exchange: Exchange, borrows: bool) -> tuple[int, int]:
    """From all that the rival could pay, to all that the seat to move could."""
    rival, give, get = exchange
    least = mortgage.interest_on(table, give) - table.players[rival].cash
    most = table.players[table.to_move].cash - mortgage.interest_on(table, get)
    return least, most + (plans.loans(table, give) if borrows else 0)


def _at_prices(
    table: Table, manners: Manners, exchange: Exchange, centre: int, steps: tuple[float, ...]
) -> list[Offer]:
    """The exchange at round prices about `centre`, of those that both sides could meet."""
    least, most = price_range(table, exchange, borrows=table.offer is None)
    to_better = manners.least_price(exchange)
    if to_better is not None:
        least = max(least, to_better)
    unit = table.layout.usual_price
    coin = 10 ** max(0, len(str(unit)) - 2)
    least, most = least + -least % coin, most - most % coin
    if least > most:
        return []
    prices = {min(most, max(least, round((centre + step * unit) / coin) * coin)) for step in steps}
    # Nobody gives land away, or adds cash to land for nothing in return.
    _, give, get = exchange
    return [priced(exchange, p) for p in sorted(prices) if (get or p < 0) and (give or p > 0)]
