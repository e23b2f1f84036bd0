"""The expert's trades. It offers only what it would itself accept in the other's seat."""

from typing import Final

from rollick.core.state import NOBODY
from rollick.games.monopoly.bots import steady_deals
from rollick.games.monopoly.bots.expert_odds import Tract
from rollick.games.monopoly.bots.expert_values import Appraisal, funds_of
from rollick.games.monopoly.bots.steady_values import values_for
from rollick.games.monopoly.rules.moves import Goods, Offer, offer
from rollick.games.monopoly.rules.rulebook import mortgage
from rollick.games.monopoly.rules.table import Table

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
        self, table: Table, appraisal: Appraisal, strengths: list[float], seat: int, swap: Swap
    ) -> None:
        self._table = table
        self._appraisal = appraisal
        self._seat = seat
        other = self._other = swap.other
        self._mine = appraisal.estate(table, seat, swap.give, swap.get)
        self._theirs = appraisal.estate(table, other, swap.get, swap.give)
        self._my_funds = funds_of(table, seat)
        self._their_funds = funds_of(table, other)
        if table.mortgages:
            club = values_for(table.layout)
            taken_on = club.mortgages_on(table, swap.get) - club.mortgages_on(table, swap.give)
            # Interest is paid on receiving mortgaged land, and again on freeing it later.
            self._my_funds -= 2 * mortgage.interest_on(table, swap.get) + taken_on
            self._their_funds -= 2 * mortgage.interest_on(table, swap.give) - taken_on
        self._my_lead = appraisal.lead(strengths, seat)
        self._their_lead = appraisal.lead(strengths, other)
        self._after = strengths.copy()

    def set_cash(self, cash: int) -> None:
        table, appraisal = self._table, self._appraisal
        self._after[self._seat] = appraisal.strength(table, self._mine, self._my_funds - cash)
        self._after[self._other] = appraisal.strength(table, self._theirs, self._their_funds + cash)

    def my_gain(self) -> float:
        return self._appraisal.lead(self._after, self._seat) - self._my_lead

    def their_gain(self) -> float:
        return self._appraisal.lead(self._after, self._other) - self._their_lead


class Lot:
    """All that one seat holds of a group, and roughly what the two sides gain if it moves."""

    __slots__ = ("cells", "completes", "surplus", "tract")

    def __init__(self, tract: Tract, cells: tuple[int, ...], surplus: float, whole: bool) -> None:
        self.tract = tract
        self.cells = cells
        self.surplus = surplus
        self.completes = whole


def is_worth_taking(table: Table, appraisal: Appraisal, proposal: Offer) -> bool:
    """It must gain by the odds, and by prices and groups too unless it completes a group."""
    seat, give, get = proposal.seat, proposal.get, proposal.give
    swap = Swap(table.proposers[-1], give.cells, get.cells)
    fair = values_for(table.layout).gain(table, seat, swap.other, give, get) > 0
    if not fair and not _completes_a_group(table, seat, swap):
        return False
    scales = Scales(table, appraisal, appraisal.strengths(table), seat, swap)
    # A jail card is sold for the fine that it saves, and bought for half that.
    cards = get.cards - give.cards
    scales.set_cash(give.cash - get.cash - cards * table.board.jail_fine // (2 if cards > 0 else 1))
    risks_something = give.cells or (give.cash and get.cells)
    margin = appraisal.weights.margin * appraisal.unit if risks_something else 0.0
    return scales.my_gain() > max(margin, _FAIR_SHARE * scales.their_gain())


def _completes_a_group(table: Table, seat: int, swap: Swap) -> bool:
    for cell in swap.get:
        deed = table.deed(cell)
        kept = [c for c in deed.group if table.owner[c] == seat and c not in swap.give]
        gained = [c for c in deed.group if c in swap.get]
        if deed.max_houses and len(kept) + len(gained) == len(deed.group):
            return True
    return False


def shortlist(table: Table, appraisal: Appraisal, seat: int) -> list[Swap]:
    """The swaps that add most to what the two sides hold between them."""
    ranked: list[tuple[float, int, tuple[int, ...], tuple[int, ...]]] = []
    mine, banks = table.holdings[seat], table.holdings[NOBODY]
    begun = [tract for tract in appraisal.survey.tracts if mine[tract.first]]
    sold_out = [tract for tract in begun if not banks[tract.first]]
    for other in range(len(table.players)):
        wanted = [] if other == seat else _lots(table, appraisal, sold_out, other, seat)
        spare = _lots(table, appraisal, begun, seat, other) if wanted else []
        for get in wanted:
            ranked.append((get.surplus, other, (), get.cells))
            for give in spare:
                if give.tract is not get.tract and (get.completes or give.surplus > 0):
                    ranked.append((get.surplus + give.surplus, other, give.cells, get.cells))
    ranked.sort(reverse=True)
    found: list[Swap] = []
    for surplus, other, given, gained in ranked:
        if surplus <= appraisal.weights.margin * appraisal.unit or len(found) == _SHORTLIST:
            break
        if not steady_deals.would_pester(table, seat, other, given, gained):
            found.append(Swap(other, given, gained))
    return found


def best_offer(table: Table, appraisal: Appraisal, swaps: list[Swap], budget: int) -> Offer | None:
    """The best of a few of `swaps`, taken in turn by the round, at a fair price within `budget`."""
    seat = table.to_move
    strengths: list[float] = []
    best: Offer | None = None
    best_gain = appraisal.weights.margin * appraisal.unit
    for index in range(min(len(swaps), _WEIGHED_A_TURN)):
        swap = swaps[(index + table.round * _WEIGHED_A_TURN) % len(swaps)]
        least, most = _least_price(table, swap), _most_payable(table, swap, budget)
        if least > most:
            continue
        strengths = strengths or appraisal.strengths(table)
        scales = Scales(table, appraisal, strengths, seat, swap)
        cash = _fair_price(scales, appraisal, least, most, best_gain)
        if cash is not None:
            best = offer(swap.other, Goods(swap.give, max(0, cash)), Goods(swap.get, max(0, -cash)))
            best_gain = scales.my_gain()
    return best


def _least_price(table: Table, swap: Swap) -> int:
    """It must look fair by prices and groups too, and leave the other some cash in hand."""
    club = values_for(table.layout)
    gain = club.gain(table, swap.other, table.to_move, Goods(swap.get), Goods(swap.give))
    cash = table.players[swap.other].cash - mortgage.interest_on(table, swap.give)
    return max(club.margin - gain, min(table.layout.usual_price - cash, max(0, -cash)))


def _most_payable(table: Table, swap: Swap, budget: int) -> int:
    """`budget` counts on mortgaging all odd land, but what is given away cannot be."""
    for cell in swap.give:
        if table.rules.mortgages and not table.mortgaged[cell]:
            budget -= table.deed(cell).mortgage
    return budget - mortgage.interest_on(table, swap.get)


def _fair_price(
    scales: Scales, appraisal: Appraisal, least: int, most: int, to_beat: float
) -> int | None:
    """About the lowest round price that gives the other their share and still tops `to_beat`."""
    step = 10 if appraisal.unit >= 100 else 1
    margin = appraisal.weights.margin * appraisal.unit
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
    table: Table, appraisal: Appraisal, tracts: list[Tract], giver: int, taker: int
) -> list[Lot]:
    """What `giver` could hand over of `tracts`, short of a whole group of streets."""
    lots = []
    givers, takers = table.holdings[giver], table.holdings[taker]
    for tract in tracts:
        moved, held = givers[tract.first], takers[tract.first]
        if not moved or (moved == tract.size and tract.buildable):
            continue
        whole = moved + held == tract.size and tract.buildable
        surplus = 0.0
        if held:
            blocked = moved + held + table.holdings[NOBODY][tract.first] < tract.size
            joined = appraisal.part_worth(tract, moved + held, blocked)
            surplus = appraisal.prize(tract) if whole else joined
            surplus -= appraisal.part_worth(tract, moved, True)
            surplus -= appraisal.part_worth(tract, held, True)
        cells = tuple([deed.cell for deed in tract.deeds if table.owner[deed.cell] == giver])
        lots.append(Lot(tract, cells, surplus, whole))
    return lots


class Dealer:
    """Keeps a seat's shortlist for as long as what it was drawn from stays the same."""

    def __init__(self) -> None:
        self._swaps: list[Swap] = []
        self._appraisal: Appraisal | None = None
        self._ownership: object = None
        self._seat = NOBODY
        self._rejected: set[tuple[int, int, tuple[int, ...], tuple[int, ...]]] = set()

    def swaps(self, table: Table, appraisal: Appraisal) -> list[Swap]:
        if (
            table.ownership is not self._ownership
            or appraisal is not self._appraisal
            or table.to_move != self._seat
            or table.rejected != self._rejected
        ):
            self._swaps = shortlist(table, appraisal, table.to_move)
            self._appraisal, self._ownership = appraisal, table.ownership
            self._seat, self._rejected = table.to_move, table.rejected.copy()
        return self._swaps
