"""Which prices and rents are out of line with the rest of their board, and what would fit.

Payback alone cannot tell. The HKU board's slowest street takes three times as long as a usual one,
and so does its quickest at ten times the price. So a price is also held against its neighbours'.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import log
from statistics import median
from typing import Final, Literal

from rollick.core.limits import MAX_MONEY
from rollick.games.monopoly.analysis.odds import level_at
from rollick.games.monopoly.boards.cells import MAX_RENT, usual_tax
from rollick.games.monopoly.rules.board import RAILROAD, STREET, TAX, UTILITY, Cell
from rollick.games.monopoly.rules.layout import deed_on
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, figures_of
from rollick.games.monopoly.workshop.mistyping import (
    SWAPPED,
    awkwardness,
    falls,
    meant_rents,
    nearest_retyped,
    off_by,
    retyped,
    slip_in,
    transposed,
)
from rollick.games.monopoly.workshop.scale import PRICE_IN_RENTS, USUAL_PRICE, scale_of

EVEN: Final = 2.0  # a payback within this factor of the usual one is left alone
GROSS: Final = 4.0  # past this factor, a figure is a slip whatever its neighbours say
_STANDS_OUT: Final = 2.5  # a price, against its neighbours'
_NEIGHBOURS: Final = 3
_IN_ORDER: Final = 1.2  # how far a usual price is from its neighbours', where prices rise in turn

# Land that cannot be built on has to pay back sooner, as it does on the classic board.
_PACE: Final = {STREET: 1.0, RAILROAD: 0.55, UTILITY: 0.4}
_USUAL_LADDER: Final = (1, 5, 14, 37, 48, 58)  # a classic street's rents, in bare ones
# The classic railroads' and utilities' rents, in the bare rents of a street at the same price.
_USUAL_RENTS: Final = {STREET: _USUAL_LADDER, RAILROAD: (1.5, 3, 6, 12), UTILITY: (0.32, 0.8)}
_MOSTLY: Final = 0.75
_PEERS: Final = 7  # enough to outvote a slip that was copied down a whole group


@dataclass(frozen=True)
class StrayFigure:
    """One figure of one cell that does not fit."""

    cell: int
    figure: Literal["price", "rent", "house_cost", "tax"]
    now: int
    fair: int
    level: int = 0  # which of its rents
    cause: str = ""  # the slip of the hand, where one is evident

    @property
    def favours_owner(self) -> bool:
        return (self.fair < self.now) == (self.figure == "rent")


def round_price(amount: float) -> int:
    return min(_rounded(amount, 10 if amount >= 10 else 1), MAX_MONEY)


def round_rent(amount: float) -> int:
    return min(_rounded(amount, 1 if amount < 20 else 5 if amount < 200 else 10), MAX_RENT)


def _rounded(amount: float, unit: int) -> int:
    while amount >= unit * 200:
        unit *= 10
    return max(1, round(amount / unit)) * unit


def slowness(figures: ExactFigures) -> dict[int, float]:
    """By cell, how many times the usual time bare land takes to earn its price.

    Land that is unreachable, or that charges nothing, is left out.
    """
    cells = figures.design.board.cells
    at_one = _times_at_one(figures, 0)
    usual = _usual_time(figures, at_one, 0)
    return {n: time / rent / usual for n, time in at_one.items() if (rent := cells[n].rents[0])}


def _times_at_one(figures: ExactFigures, level: int) -> dict[int, float]:
    """By cell, how long land would take to earn its price if that rent were 1."""
    times = {}
    for index, land in figures.lands.items():
        cell, payback = figures.design.board.cells[index], land.payback
        if level >= len(cell.rents) or (level and cell.kind != STREET):
            continue
        if not cell.rents[0]:
            charging = figures.design.with_cells({index: replace(cell, rents=(1,))})
            deed = deed_on(charging.board, figures.design.layout.rules, index)
            payback = level_at(figures.odds, deed, 0, 1).payback_turns
        if payback:
            times[index] = payback * (cell.rents[0] or 1) / _PACE[cell.kind]
    return times


def _usual_time(figures: ExactFigures, at_one: dict[int, float], level: int) -> float:
    cells = figures.design.board.cells
    times = [time / rent for n, time in at_one.items() if (rent := cells[n].rents[level])]
    if not times:  # the board sets no pace of its own
        return PRICE_IN_RENTS * len(cells) / _USUAL_LADDER[level]
    rough = sorted(times)[len(times) // 2]
    return median(time for time in times if off_by(time / rough) < GROSS)


def slips(figures: ExactFigures) -> list[StrayFigure]:
    """In board order. Each figure is judged as if those before it were already mended."""
    found: list[StrayFigure] = []
    for check in (_swapped_prices, _price_slips, _mistyped_rents, _gross_rents, _house_cost_slips):
        if more := list(check(figures)):
            found += more
            figures = figures_of(mended(figures.design, more))
    return sorted([*found, *_tax_slips(figures.design)], key=lambda slip: slip.cell)


def _gross_rents(figures: ExactFigures) -> list[StrayFigure]:
    # Of only two lands neither is the usual one, so they may be twice as far apart.
    return rent_slips(figures, GROSS * (1 if len(figures.lands) > 2 else EVEN), 1.0)


def rent_slips(figures: ExactFigures, tolerance: float, aim: float) -> list[StrayFigure]:
    """Rents that are off by more than `tolerance`, and what would leave them off by `aim`."""
    cells = figures.design.board.cells
    found = []
    for level in range(max((len(cell.rents) for cell in cells if cell.kind == STREET), default=1)):
        at_one = _times_at_one(figures, level)
        usual = _usual_time(figures, at_one, level)
        for cell, time in at_one.items():
            now, even = cells[cell].rents[level], time / usual
            fair = round_rent(even * (1 / aim if even > now else aim))
            if fair != now and (not now or off_by(even / now) > tolerance):
                found.append(StrayFigure(cell, "rent", now, fair, level))
    return found


def mended(design: Design, found: Iterable[StrayFigure]) -> Design:
    cells = list(design.board.cells)
    for slip in found:
        cell = cells[slip.cell]
        if slip.figure == "price":
            cell = replace(cell, price=slip.fair)
        elif slip.figure == "house_cost":
            cell = replace(cell, house_cost=slip.fair)
        elif slip.figure == "tax":
            cell = replace(cell, tax=slip.fair)
        elif cell.kind == STREET or slip.cause:
            rents = (*cell.rents[: slip.level], slip.fair, *cell.rents[slip.level + 1 :])
            cell = replace(cell, rents=rents)
        elif slip.now:
            cell = with_rents_scaled(cell, slip.fair / slip.now)
        else:
            cell = with_rents_filled(replace(cell, rents=(slip.fair, *cell.rents[1:])))
        cells[slip.cell] = cell
    return design.with_cells(dict(enumerate(cells)))


def with_rents_scaled(cell: Cell, factor: float) -> Cell:
    return replace(cell, rents=tuple(rent and round_rent(rent * factor) for rent in cell.rents))


def with_rents_filled(cell: Cell) -> Cell:
    """Each rent of 0 after the first becomes twice the one before."""
    rents = accumulate(cell.rents, lambda before, rent: rent or min(2 * before, MAX_RENT))
    return replace(cell, rents=tuple(rents))


def _nearest(cell: int, among: Iterable[int], count: int = _NEIGHBOURS) -> list[int]:
    # Not round the corner at Go, where the dearest land meets the cheapest.
    others = (other for other in among if other != cell)
    return sorted(others, key=lambda other: abs(other - cell))[:count]


def _price_slips(figures: ExactFigures) -> list[StrayFigure]:
    cells = figures.design.board.cells
    slow = slowness(figures)
    sound = {cell: cells[cell].price for cell in slow if off_by(slow[cell]) <= EVEN}
    if len(sound) < 2:
        return []

    def going_price(cell: int) -> float:
        alike = [other for other in sound if cells[other].kind == cells[cell].kind]
        return median(sound[other] for other in _nearest(cell, alike) or sound)

    # Where prices follow no order round the board, any within its range is the designer's choice.
    in_order = median(off_by(price / going_price(n)) for n, price in sound.items()) < _IN_ORDER
    least, most = min(sound.values()) / EVEN, max(sound.values()) * EVEN
    purse = scale_of(figures.design).purse
    found = []
    for cell in slow:
        price, going = cells[cell].price, going_price(cell)
        # Rents that were worked out from a slipped price agree with it.
        is_past_paying = in_order and price > max(purse, GROSS * going)
        if is_past_paying and cell in sound:
            fair = nearest_retyped(price, going)
            if off_by(fair / going) <= EVEN:
                found.append(StrayFigure(cell, "price", price, fair, cause=slip_in(price, fair)))
        if cell in sound or (not in_order and least <= price <= most):
            continue
        if off_by(price / going) > _STANDS_OUT and (price > going) == (slow[cell] > 1):
            fair = _fair_price(price, slow[cell], going)
            found.append(StrayFigure(cell, "price", price, fair, cause=slip_in(price, fair)))
    return found


def _fair_price(price: int, slow: float, going: float) -> int:
    """A price that pays back evenly and suits its neighbours. A slipped zero is put right."""

    def misfit(candidate: int) -> float:
        return log(off_by(candidate / going) * off_by(slow * candidate / price))

    even = round_price(min(max(price / slow, going / 1.5), going * 1.5))
    shifted = min(retyped(price), key=lambda candidate: misfit(candidate) + awkwardness(candidate))
    return shifted if shifted <= MAX_MONEY and misfit(shifted) < misfit(even) + 1 else even


def _swapped_prices(figures: ExactFigures) -> Iterator[StrayFigure]:
    """A price that breaks the order of its neighbours', and with two digits swapped would not."""
    cells = figures.design.board.cells
    streets = [n for n in figures.lands if cells[n].kind == STREET and cells[n].rents[0]]
    rising = sum(cells[a].price <= cells[b].price for a, b in pairwise(streets))
    if rising < _MOSTLY * (len(streets) - 1):
        return
    for before, cell, after in zip(streets, streets[1:], streets[2:], strict=False):
        price, low, high = cells[cell].price, cells[before].price, cells[after].price
        going = median(cells[n].price / cells[n].rents[0] for n in (before, after))
        fair = going * cells[cell].rents[0]
        for meant in transposed(price) if not low <= price <= high else ():
            if low <= meant <= high and off_by(meant / fair) < _IN_ORDER < off_by(price / fair):
                yield StrayFigure(cell, "price", price, meant, cause=SWAPPED)
                break


def _mistyped_rents(figures: ExactFigures) -> Iterator[StrayFigure]:
    lands = {n: cell for n in figures.lands if all((cell := figures.design.board.cells[n]).rents)}
    shares = [cell.rents[0] / cell.price for cell in lands.values() if cell.kind == STREET]
    share = median(shares) if shares else 1 / PRICE_IN_RENTS
    # Where rents were guessed with no regard to prices, a lone one shows nothing of what was meant.
    in_step = not shares or median(off_by(one / share) for one in shares) < 1.5
    slow = slowness(figures)
    for index, cell in lands.items():
        typed, count = cell.rents, len(cell.rents)
        alike = [n for n, one in lands.items() if (one.kind, len(one.rents)) == (cell.kind, count)]
        peers = [lands[n] for n in _nearest(index, alike, _PEERS)]
        twins = [peer.rents for peer in peers if peer.price == cell.price]
        options = (meant_rents(typed, run, twins) for run in _expected_rents(cell, peers, share))
        meant = next((rents for rents in options if rents != typed), typed)
        changed = [level for level in range(count) if meant[level] != typed[level]]
        pays_evenly = off_by(slow.get(index, 1)) <= EVEN
        is_choice = len(changed) == count and not falls(typed) and (pays_evenly or not in_step)
        if is_choice or max(meant) > MAX_RENT:
            continue
        for level in changed:
            cause = slip_in(typed[level], meant[level]) if sorted(typed) != list(meant) else ""
            yield StrayFigure(index, "rent", typed[level], meant[level], level, cause or SWAPPED)


def _expected_rents(cell: Cell, peers: list[Cell], share: float) -> Iterator[list[float]]:
    """By its peers' rents, and then by the classic board's, in case they all share a slip."""
    levels = range(len(cell.rents))
    if len(peers) > 1:
        run = [cell.price * median(peer.rents[n] / peer.price for peer in peers) for n in levels]
        if not falls(run):
            yield run
    if len(cell.rents) > 1 or len(peers) < 2:
        usual = list(_USUAL_RENTS[cell.kind])
        while len(usual) < len(cell.rents):
            usual.append(2 * usual[-1] - usual[-2])
        yield [cell.price * share * usual[n] for n in levels]


def _house_cost_slips(figures: ExactFigures) -> Iterator[StrayFigure]:
    deeds = {n: land.deed for n, land in figures.lands.items() if land.deed.max_houses}
    if len(deeds) <= _NEIGHBOURS:
        return
    share = median(deed.house_cost / deed.price for deed in deeds.values())
    sound = [n for n, deed in deeds.items() if off_by(deed.house_cost / deed.price / share) < 3]
    for cell, deed in deeds.items():
        cost, near = deed.house_cost, [deeds[n].house_cost for n in _nearest(cell, sound)]
        mates = [deeds[n].house_cost for n in deed.group if n != cell and n in sound]
        if len(set(mates)) == 1 < len(mates) and mates[0] in transposed(cost):
            yield StrayFigure(cell, "house_cost", cost, mates[0], cause=SWAPPED)
        elif near and off_by(cost / median(near)) > GROSS:
            going = median(mates or near)
            if mates or cost not in near:
                meant = nearest_retyped(cost, going)
                is_evident = meant in mates or (not mates and off_by(meant / going) <= EVEN)
                fair = meant if is_evident else round_price(going)
                yield StrayFigure(cell, "house_cost", cost, fair, cause=slip_in(cost, fair))


def _tax_slips(design: Design) -> Iterator[StrayFigure]:
    """Only a tax that is too high: a low one harms no game, and may well be meant."""
    board, scale = design.board, scale_of(design)
    taxes = {n: cell for n, cell in enumerate(board.cells) if cell.kind == TAX}
    sound = [cell.tax for cell in taxes.values() if cell.tax <= scale.most_to_pay]
    for index, cell in taxes.items():
        if cell.tax > scale.most_to_pay:
            usual = usual_tax(cell.name, board.edition) * scale.price / USUAL_PRICE
            fair = nearest_retyped(cell.tax, median([*sound, usual]))
            if fair > scale.most_to_pay or cell.tax < 5 * fair or off_by(fair / usual) > 10:
                fair = round_price(usual)
            yield StrayFigure(index, "tax", cell.tax, fair, cause=slip_in(cell.tax, fair))
