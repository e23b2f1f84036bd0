"""The expert's trades. It offers only what it would itself accept in the other's seat."""

from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots import steady_deals
from rollick.games.monopoly.bots.expert_odds import GroupOdds
from rollick.games.monopoly.bots.expert_values import Valuation, funds_of
from rollick.games.monopoly.bots.steady_values import values_for
from rollick.games.monopoly.rules.moves import Goods, Offer, offer
from rollick.games.monopoly.rules.rulebook import mortgage
from rollick.games.monopoly.rules.table import Table, Transfer, TurnedDown

_SHORTLIST: Final = 6
_WEIGHED_A_TURN: Final = 3
_PRICES_TRIED: Final = 8
# Whoever accepts must gain at least this much of what the proposer does.
_FAIR_SHARE: Final = 0.5


class Swap:
    """Land to get from `other`, perhaps for land."""

    __slots__ = ("get", "give", "other")

    def __init__(self, other: int, give: tuple[int, ...], get: tuple[int, ...]) -> None:
        self.other = other
        self.give = give
        self.get = get


class Scales:
    """What a swap does for each side, at any cash that `seat` adds. Negative cash is asked for."""

    def __init__(
        self, table: Table, valuation: Valuation, strengths: list[float], seat: int, swap: Swap
    ) -> None:
        self._table = table
        self._valuation = valuation
        self._seat = seat
        other = self._other = swap.other
        self._mine = valuation.estate(table, seat, swap.give, swap.get)
        self._theirs = valuation.estate(table, other, swap.get, swap.give)
        self._my_funds = funds_of(table, seat)
        self._their_funds = funds_of(table, other)
        if table.mortgages:
            usual = values_for(table.layout)
            taken_on = usual.mortgages_on(table, swap.get) - usual.mortgages_on(table, swap.give)
            # Interest is paid on receiving mortgaged land, and again on freeing it later.
            self._my_funds -= 2 * mortgage.interest_on(table, swap.get) + taken_on
            self._their_funds -= 2 * mortgage.interest_on(table, swap.give) - taken_on
        self._my_lead = valuation.lead(strengths, seat)
        self._their_lead = valuation.lead(strengths, other)
        self._after = strengths.copy()

    def set_cash(self, cash: int) -> None:
        table, valuation = self._table, self._valuation
        self._after[self._seat] = valuation.strength(table, self._mine, self._my_funds - cash)
        self._after[self._other] = valuation.strength(table, self._theirs, self._their_funds + cash)

    def my_gain(self) -> float:
        return self._valuation.lead(self._after, self._seat) - self._my_lead

    def their_gain(self) -> float:
        return self._valuation.lead(self._after, self._other) - self._their_lead


class Lot:
    """All that one seat holds of a group, and roughly what the two sides gain if it moves."""

    __slots__ = ("cells", "completes", "group", "surplus")

    def __init__(
        self, group: GroupOdds, cells: tuple[int, ...], surplus: float, whole: bool
    ) -> None:
        self.group = group
        self.cells = cells
        self.surplus = surplus
        self.completes = whole


def is_worth_taking(table: Table, valuation: Valuation, proposal: Offer) -> bool:
    """It must gain by the odds, and by prices and groups too unless it completes a group."""
    seat, give, get = proposal.seat, proposal.get, proposal.give
    swap = Swap(table.proposers[-1], give.cells, get.cells)
    fair = values_for(table.layout).gain(table, seat, swap.other, give, get) > 0
    if not fair and not _completes_a_group(table, seat, swap):
        return False
    scales = Scales(table, valuation, valuation.strengths(table), seat, swap)
    # A jail card is sold for the fine that it saves, and bought for half that.
    cards = get.cards - give.cards
    scales.set_cash(give.cash - get.cash - cards * table.board.jail_fine // (2 if cards > 0 else 1))
    risks_something = give.cells or (give.cash and get.cells)
    margin = valuation.weights.margin * valuation.unit if risks_something else 0.0
    return scales.my_gain() > max(margin, _FAIR_SHARE * scales.their_gain())


def _completes_a_group(table: Table, seat: int, swap: Swap) -> bool:
    for cell in swap.get:
        deed = table.deed(cell)
        kept = [c for c in deed.group if table.owner[c] == seat and c not in swap.give]
        gained = [c for c in deed.group if c in swap.get]
        if deed.max_houses and len(kept) + len(gained) == len(deed.group):
            return True
    return False


def shortlist(table: Table, valuation: Valuation, seat: int) -> list[Swap]:
    """The swaps that add most to what the two sides hold between them."""
    ranked: list[tuple[float, int, tuple[int, ...], tuple[int, ...]]] = []
    mine, banks = table.holdings[seat], table.holdings[NOBODY]
    begun = [group for group in valuation.odds.groups if mine[group.first]]
    sold_out = [group for group in begun if not banks[group.first]]
    for other in range(len(table.players)):
        wanted = [] if other == seat else _lots(table, valuation, sold_out, other, seat)
        spare = _lots(table, valuation, begun, seat, other) if wanted else []
        for get in wanted:
            ranked.append((get.surplus, other, (), get.cells))
            for give in spare:
                if give.group is not get.group and (get.completes or give.surplus > 0):
                    ranked.append((get.surplus + give.surplus, other, give.cells, get.cells))
    ranked.sort(reverse=True)
    found: list[Swap] = []
    for surplus, other, given, gained in ranked:
        if surplus <= valuation.weights.margin * valuation.unit or len(found) == _SHORTLIST:
            break
        if not steady_deals.would_pester(table, seat, other, given, gained):
            found.append(Swap(other, given, gained))
    return found


def best_offer(table: Table, valuation: Valuation, swaps: list[Swap], budget: int) -> Offer | None:
    """The best of a few of `swaps`, taken in turn by the round, at a fair price within `budget`."""
    seat = table.to_move
    strengths: list[float] = []
    best: Offer | None = None
    best_gain = valuation.weights.margin * valuation.unit
    for index in range(min(len(swaps), _WEIGHED_A_TURN)):
        swap = swaps[(index + table.round * _WEIGHED_A_TURN) % len(swaps)]
        least, most = _least_price(table, swap), _most_payable(table, swap, budget)
        if least > most:
            continue
        strengths = strengths or valuation.strengths(table)
        scales = Scales(table, valuation, strengths, seat, swap)
        cash = _fair_price(scales, valuation, least, most, best_gain)
        if cash is not None:
            best = offer(swap.other, Goods(swap.give, max(0, cash)), Goods(swap.get, max(0, -cash)))
            best_gain = scales.my_gain()
    return best


def _least_price(table: Table, swap: Swap) -> int:
    """It must look fair by prices and groups too, and leave the other some cash in hand."""
    usual = values_for(table.layout)
    gain = usual.gain(table, swap.other, table.to_move, Goods(swap.get), Goods(swap.give))
    cash = table.players[swap.other].cash - mortgage.interest_on(table, swap.give)
    return max(usual.margin - gain, min(table.layout.usual_price - cash, max(0, -cash)))


def _most_payable(table: Table, swap: Swap, budget: int) -> int:
    """`budget` counts on mortgaging all odd land, but what is given away cannot be."""
    for cell in swap.give:
        if table.rules.mortgages and not table.mortgaged[cell]:
            budget -= table.deed(cell).mortgage
    return budget - mortgage.interest_on(table, swap.get)


def _fair_price(
    scales: Scales, valuation: Valuation, least: int, most: int, to_beat: float
) -> int | None:
    """About the lowest round price that gives the other their share and still tops `to_beat`."""
    step = 10 if valuation.unit >= 100 else 1
    margin = valuation.weights.margin * valuation.unit
    cash = least
    for _ in range(_PRICES_TRIED):
        cash += -cash % step
        scales.set_cash(cash)
        mine = scales.my_gain()
        if cash > most or mine <= to_beat:
            return None
        lacking = max(margin, _FAIR_SHARE * mine) - scales.their_gain()
        if lacking < 0:
            return cash
        scales.set_cash(cash + step)
        then = max(margin, _FAIR_SHARE * scales.my_gain()) - scales.their_gain()
        cash += 1 + int(lacking / max(1.0, (lacking - then) / step))
    return None


def _lots(
    table: Table, valuation: Valuation, groups: list[GroupOdds], giver: int, taker: int
) -> list[Lot]:
    """What `giver` could hand over of `groups`, short of a whole group of streets."""
    lots = []
    givers, takers = table.holdings[giver], table.holdings[taker]
    for group in groups:
        moved, held = givers[group.first], takers[group.first]
        if not moved or (moved == group.size and group.buildable):
            continue
        whole = moved + held == group.size and group.buildable
        surplus = 0.0
        if held:
            blocked = moved + held + table.holdings[NOBODY][group.first] < group.size
            joined = valuation.part_worth(group, moved + held, blocked)
            surplus = valuation.prize(group) if whole else joined
            surplus -= valuation.part_worth(group, moved, True)
            surplus -= valuation.part_worth(group, held, True)
        cells = tuple([deed.cell for deed in group.deeds if table.owner[deed.cell] == giver])
        lots.append(Lot(group, cells, surplus, whole))
    return lots


class Shortlist:
    """Keeps a seat's shortlist for as long as what it was drawn from stays the same."""

    def __init__(self) -> None:
        self._swaps: list[Swap] = []
        self._valuation: Valuation | None = None
        self._transfer: Transfer = ()
        self._seat = NOBODY
        self._turned_down: set[TurnedDown] = set()

    def swaps(self, table: Table, valuation: Valuation) -> list[Swap]:
        if (
            table.last_transfer is not self._transfer
            or valuation is not self._valuation
            or table.to_move != self._seat
            or table.offers_turned_down != self._turned_down
        ):
            self._swaps = shortlist(table, valuation, table.to_move)
            self._valuation, self._transfer = valuation, table.last_transfer
            self._seat, self._turned_down = table.to_move, table.offers_turned_down.copy()
        return self._swaps
