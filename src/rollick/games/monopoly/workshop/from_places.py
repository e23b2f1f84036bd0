"""A complete board from a list of places, laid out and priced after the edition's bundled one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from rollick.core.errors import BadInput
from rollick.games.monopoly.boards import board_from_data, bundled_board
from rollick.games.monopoly.boards.cells import MAX_CELLS, MIN_CELLS, cell_to_data
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Cell

MIN_NAMES: Final = 2
MAX_NAMES: Final = MAX_CELLS - 1  # Go takes a cell

_SIDES: Final = 4
_NAMES_TO_A_FURTHER_CARD: Final = 4
_RAILROADS: Final = ("South Station", "West Station", "North Station", "East Station")
_UTILITIES: Final = ("Power Plant", "Reservoir")

# The bundled board's cells that are not streets, the one that a board needs most first.
_FIXTURES: Final = {
    model.HKU: (0, 10, 30, 7, 22, 4, 33, 17, 38, 36, 2),
    model.CLASSIC: (0, 10, 30, 20, 7, 17, 5, 25, 4, 33, 22, 12, 15, 35, 28, 38, 36, 2),
}


class _Deed(NamedTuple):
    price: int
    rents: tuple[int, ...]
    house_cost: int


def board_from_names(names: Sequence[str], edition: str) -> Board:
    """Each name becomes a street, in order, from the cheapest to the dearest."""
    if not MIN_NAMES <= len(names) <= MAX_NAMES:
        raise BadInput(
            f"A board takes {MIN_NAMES} to {MAX_NAMES} names, one to a line, since its limit is"
            f" {MAX_CELLS} cells. This list has {len(names):,}."
        )
    pattern = bundled_board(edition)
    classic = pattern.edition == model.CLASSIC
    size = _size(len(names), pattern)
    fixtures = _fixtures(size - len(names), size, pattern)
    streets = iter(_classic_streets(names) if classic else _hku_streets(names))
    cells = [cell_to_data(fixtures.get(index) or next(streets)) for index in range(size)]
    return board_from_data({"edition": pattern.edition, "cells": cells}, "The new board")


def _size(names: int, pattern: Board) -> int:
    """Room for the bundled board's share of other cells, and for four equal sides."""
    others = len(_FIXTURES[pattern.edition])
    usual = len(pattern.cells) - others
    if names <= usual:
        size = names + max(round(names * others / usual), 6)
    else:
        size = names + others + (names - usual) // _NAMES_TO_A_FURTHER_CARD
    return min(max(-(-size // _SIDES) * _SIDES, MIN_CELLS), MAX_CELLS)


def _fixtures(count: int, size: int, pattern: Board) -> dict[int, Cell]:
    """Where the cells that are not streets go: as far round as on the bundled board."""
    wanted = [(n / len(pattern.cells), pattern.cells[n]) for n in _FIXTURES[pattern.edition]]
    cards = [cell for _, cell in wanted if cell.kind == model.CARD]
    # The golden ratio spreads any number of further cards evenly.
    wanted += [((0.3 + n * 0.618) % 1, cards[n % 2]) for n in range(count - len(wanted))]
    free = set(range(size)) - _card_targets(size, pattern)
    placed: dict[int, Cell] = {}
    for share, cell in wanted[:count]:
        index = min(free, key=lambda n: (abs(n - share * size), n))
        free.remove(index)
        placed[index] = cell
    return _renamed(dict(sorted(placed.items())))


def _card_targets(size: int, pattern: Board) -> set[int]:
    """The HKU deck is the same on every board, so the cell that it leads to is kept for land."""
    if pattern.edition != model.HKU:
        return set()
    targets = {card.cell * size // len(pattern.cells) for card in pattern.decks[0].cards}
    return targets - {0}


def _renamed(fixtures: dict[int, Cell]) -> dict[int, Cell]:
    """Railroads and utilities with names that suit any town."""
    names = {model.RAILROAD: iter(_RAILROADS), model.UTILITY: iter(_UTILITIES)}
    return {
        index: replace(cell, name=next(names[cell.kind])) if cell.kind in names else cell
        for index, cell in fixtures.items()
    }


def _hku_streets(names: Sequence[str]) -> list[Cell]:
    deeds = _deeds(len(names))
    return [
        Cell(model.STREET, name, deed.price, deed.rents[:1])
        for name, deed in zip(names, deeds, strict=True)
    ]


def _classic_streets(names: Sequence[str]) -> list[Cell]:
    streets: list[Cell] = []
    deeds = _deeds(len(names))
    sizes = _group_sizes(len(names))
    for group, size in zip(_group_names(len(sizes)), sizes, strict=True):
        start = len(streets)
        house_cost = deeds[start + (size - 1) // 2].house_cost
        streets += [
            Cell(model.STREET, names[n], deeds[n].price, deeds[n].rents, house_cost, group)
            for n in range(start, start + size)
        ]
    return streets


def _group_sizes(count: int) -> list[int]:
    """Threes, with the cheapest and the dearest a pair where the count calls for pairs."""
    pairs = -count % 3
    threes = [3] * ((count - 2 * pairs) // 3)
    return [2] * (pairs > 0) + threes + [2] * (pairs > 1)


def _group_names(count: int) -> list[str]:
    board = bundled_board(model.CLASSIC)
    usual = list(dict.fromkeys(cell.group for cell in board.cells if cell.kind == model.STREET))
    if count > len(usual):
        return [f"Group {number}" for number in range(1, count + 1)]
    return [usual[round(n * (len(usual) - 1) / max(count - 1, 1))] for n in range(count)]


def _deeds(count: int) -> list[_Deed]:
    """Figures that rise as the classic streets' do, stretched over `count` streets."""
    usual = [cell for cell in bundled_board(model.CLASSIC).cells if cell.kind == model.STREET]
    usual[0] = usual[1]  # the same price, without a rent too low ever to pay it back
    deeds = []
    for index in range(count):
        step, part = divmod(index * (len(usual) - 1), count - 1)
        low, high = usual[step], usual[min(step + 1, len(usual) - 1)]
        share = part / (count - 1)
        price = _between(low.price, high.price, share, 10)
        rents = tuple(
            _between(a, b, share, 5 if level else 1)
            for level, (a, b) in enumerate(zip(low.rents, high.rents, strict=True))
        )
        deeds.append(_Deed(price, rents, (high if share > 0.5 else low).house_cost))
    return deeds


def _between(low: int, high: int, share: float, unit: int) -> int:
    return round((low + (high - low) * share) / unit) * unit
