"""Mending prices and rents by the exact odds alone."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from typing import Final

from rollick.games.monopoly.rules.board import Cell
from rollick.games.monopoly.workshop import price_check
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.price_check import (
    mended,
    round_rent,
    with_rents_filled,
    with_rents_scaled,
)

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
    before = design.board.cells
    design = mended(
        design, (s for s in price_check.slips(figures_of(design)) if s.cell not in pins)
    )
    if (factor := price_check.rent_level(figures_of(design))) != 1:
        design = scaled(design, factor, pins)
    uneven = price_check.rent_slips(figures_of(design), price_check.EVEN, _AIM)
    design = mended(design, (slip for slip in uneven if slip.cell not in pins))
    return design.with_cells(
        {
            n: _rising(cell)
            for n, cell in enumerate(design.board.cells)
            if n not in pins and cell.rents != tuple(sorted(before[n].rents))
        }
    )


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
