"""Which prices and rents are out of line with the rest of their board, and what would fit.

Payback alone cannot tell. The HKU board's slowest street takes three times as long as a usual one,
and so does its quickest at ten times the price. So a price is also held against its neighbours'.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from math import log
from statistics import median
from typing import Final, Literal

from rollick.core.limits import MAX_MONEY
from rollick.games.monopoly.analysis.odds import level_at
from rollick.games.monopoly.boards.cells import MAX_RENT
from rollick.games.monopoly.rules.board import RAILROAD, STREET, UTILITY, Cell
from rollick.games.monopoly.rules.layout import deed_on
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, figures_of

EVEN: Final = 2.0  # a payback within this factor of the usual one is left alone
GROSS: Final = 4.0  # past this factor, a figure is a slip whatever its neighbours say
_STANDS_OUT: Final = 2.5  # a price, against its neighbours'
_NEIGHBOURS: Final = 3
_IN_ORDER: Final = 1.2  # how far a usual price is from its neighbours', where prices rise in turn

# Land that cannot be built on has to pay back sooner, as it does on the classic board.
_PACE: Final = {STREET: 1.0, RAILROAD: 0.55, UTILITY: 0.4}
_USUAL_PRICE_IN_RENTS: Final = 12  # of a street on either bundled board
_USUAL_LADDER: Final = (1, 5, 14, 37, 48, 58)  # a classic street's rents, in bare ones
_OFF_ALL_ROUND: Final = 5.0


@dataclass(frozen=True)
class Slip:
    """One figure of one land that does not fit."""

    cell: int
    figure: Literal["price", "rent", "house_cost"]
    now: int
    fair: int
    level: int = 0  # which of its rents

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


def off_by(ratio: float) -> float:
    """The factor between two figures, whichever is the greater."""
    return max(ratio, 1 / ratio)


def slowness(figures: ExactFigures, level: int = 0) -> dict[int, float]:
    """By cell, how many times the usual time land takes to earn its price at that level of rent.

    Above the first level it is for streets that list one. Land that is unreachable, or that
    charges nothing there, is left out.
    """
    cells = figures.design.board.cells
    at_one = _times_at_one(figures, level)
    usual = _usual_time(figures, at_one, level)
    return {n: time / rent / usual for n, time in at_one.items() if (rent := cells[n].rents[level])}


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
        return _USUAL_PRICE_IN_RENTS * len(cells) / _USUAL_LADDER[level]
    rough = sorted(times)[len(times) // 2]
    return median(time for time in times if off_by(time / rough) < GROSS)


def slips(figures: ExactFigures) -> list[Slip]:
    """In board order. Rents are judged as if the prices were already mended."""
    prices = _price_slips(figures)
    repriced = figures_of(mended(figures.design, prices)) if prices else figures
    found = [*prices, *rent_slips(repriced, GROSS, 1.0), *_house_cost_slips(figures)]
    return sorted(found, key=lambda slip: slip.cell)


def rent_slips(figures: ExactFigures, tolerance: float, aim: float) -> list[Slip]:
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
                found.append(Slip(cell, "rent", now, fair, level))
    return found


def rent_level(figures: ExactFigures) -> float:
    """What to multiply every rent by: 1, unless rents are far out of step with prices all round."""
    streets = [land for land in figures.lands.values() if land.deed.kind == STREET]
    ratios = [land.deed.price / land.bare.rent for land in streets if land.bare.rent]
    factor = median(ratios) / _USUAL_PRICE_IN_RENTS if ratios else 1.0
    return factor if off_by(factor) > _OFF_ALL_ROUND else 1.0


def mended(design: Design, found: Iterable[Slip]) -> Design:
    cells = list(design.board.cells)
    for slip in found:
        cell = cells[slip.cell]
        if slip.figure == "price":
            cell = replace(cell, price=slip.fair)
        elif slip.figure == "house_cost":
            cell = replace(cell, house_cost=slip.fair)
        elif cell.kind == STREET:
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


def _nearest(cell: int, among: Iterable[int]) -> list[int]:
    # Not round the corner at Go, where the dearest land meets the cheapest.
    others = (other for other in among if other != cell)
    return sorted(others, key=lambda other: abs(other - cell))[:_NEIGHBOURS]


def _price_slips(figures: ExactFigures) -> list[Slip]:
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
    found = []
    for cell in slow:
        price, going = cells[cell].price, going_price(cell)
        if cell in sound or (not in_order and least <= price <= most):
            continue
        if off_by(price / going) > _STANDS_OUT and (price > going) == (slow[cell] > 1):
            found.append(Slip(cell, "price", price, _fair_price(price, slow[cell], going)))
    return found


def _fair_price(price: int, slow: float, going: float) -> int:
    """A price that pays back evenly and suits its neighbours. A slipped zero is put right."""

    def misfit(candidate: int) -> float:
        return log(off_by(candidate / going) * off_by(slow * candidate / price))

    even = round_price(min(max(price / slow, going / 1.5), going * 1.5))
    shifted = min((round_price(price * 10.0**zeros) for zeros in (-3, -2, -1, 1, 2, 3)), key=misfit)
    return shifted if misfit(shifted) < misfit(even) + 1 else even


def _house_cost_slips(figures: ExactFigures) -> list[Slip]:
    costs = {
        cell: land.deed.house_cost
        for cell, land in figures.lands.items()
        if land.deed.max_houses and land.deed.house_cost
    }
    found = []
    for cell, cost in costs.items():
        near = [costs[other] for other in _nearest(cell, costs)]
        if len(near) == _NEIGHBOURS and off_by(cost / median(near)) > GROSS:
            mates = [costs[other] for other in figures.lands[cell].deed.group if other != cell]
            fair = [mate for mate in mates if off_by(mate / median(near)) <= GROSS] or near
            found.append(Slip(cell, "house_cost", cost, round_price(median(fair))))
    return found
