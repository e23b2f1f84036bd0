"""Mending prices and rents by the exact odds alone."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise
from typing import Final

from rollick.core.limits import MAX_MONEY
from rollick.games.monopoly.boards.cells import MAX_RENT
from rollick.games.monopoly.rules.board import Cell
from rollick.games.monopoly.workshop import price_check
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.mistyping import falls
from rollick.games.monopoly.workshop.price_check import (
    StrayFigure,
    mended,
    round_price,
    round_rent,
    with_rents_filled,
    with_rents_scaled,
)
from rollick.games.monopoly.workshop.scale import scale_of

# Just inside what is left alone, so that a street keeps its character and rounding has room.
_AIM: Final = 1.9
_MOST_PASSES: Final = 5


def with_even_paybacks(design: Design, pins: Collection[int] = ()) -> Design:
    """Put the slips right, then nudge the rents of land that still pays back unevenly."""
    # Mending much of a board moves its usual payback, so it may take more than one pass.
    for _ in range(_MOST_PASSES):
        before, design = design, _mended_once(design, pins)
        if design == before:
            break
    return design


def _mended_once(design: Design, pins: Collection[int]) -> Design:
    design = _in_step(design, pins)
    found = slips_to_mend(design, pins)
    # What was meant stands as it is, even a list of rents that does not rise.
    before = mended(design, (slip for slip in found if slip.cause)).board.cells
    design = mended(design, found)
    uneven = price_check.rent_slips(figures_of(design), price_check.EVEN, _AIM)
    design = mended(design, (slip for slip in uneven if slip.cell not in pins))
    return design.with_cells(
        {
            n: _rising(cell)
            for n, cell in enumerate(design.board.cells)
            if n not in pins and (cell.rents != before[n].rents or falls(cell.rents))
        }
    )


def slips_to_mend(design: Design, pins: Collection[int]) -> list[StrayFigure]:
    return [slip for slip in price_check.slips(figures_of(design)) if slip.cell not in pins]


def _in_step(design: Design, pins: Collection[int]) -> Design:
    """With the prices, rents or house costs that are out of step all round brought into it."""
    for figure, factor in scale_of(design).factors.items():
        free = {n: cell for n, cell in enumerate(design.board.cells) if n not in pins}
        moved = design.with_cells({n: _times(cell, figure, factor) for n, cell in free.items()})
        if figure not in scale_of(moved).factors:  # pins may hold most of the board where it is
            design = moved
    return design


def _times(cell: Cell, figure: str, factor: float) -> Cell:
    def times(amount: int, rounded: Callable[[float], int], most: int) -> int:
        exact = round(amount * factor)
        is_zeros = str(exact).rstrip("0") == str(amount).rstrip("0")
        return exact if is_zeros and exact <= most else rounded(amount * factor)

    if figure == "rent":
        return replace(cell, rents=tuple(times(rent, round_rent, MAX_RENT) for rent in cell.rents))
    if figure == "price":
        return replace(cell, price=times(cell.price, round_price, MAX_MONEY))
    return replace(cell, house_cost=times(cell.house_cost, round_price, MAX_MONEY))


def scaled(design: Design, factor: float, pins: Collection[int]) -> Design:
    """Every rent that is not pinned, multiplied by `factor` and rounded."""
    cells = enumerate(design.board.cells)
    return design.with_cells(
        {n: _rising(with_rents_scaled(cell, factor)) for n, cell in cells if n not in pins}
    )


def _rising(cell: Cell) -> Cell:
    if all(before < after for before, after in pairwise(cell.rents)):
        return cell
    rents = sorted(with_rents_filled(cell).rents)
    for level in range(1, len(rents)):
        if rents[level] <= rents[level - 1]:
            rents[level] = round_rent(rents[level - 1] * 1.2 + 1)
    return replace(cell, rents=tuple(rents))
