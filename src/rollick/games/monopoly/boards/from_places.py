"""A complete board round a list of places or deeds, laid out after the edition's bundled one."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from rollick.core.errors import BadInput
from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards import board_from_data, bundled_board
from rollick.games.monopoly.boards.cells import MAX_CELLS, MIN_CELLS, cell_to_data
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.vocabulary import is_go, land_named, type_named
from rollick.games.monopoly.boards.words import folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Cell

MIN_NAMES: Final = 2
MAX_NAMES: Final = MAX_CELLS - 1  # Go takes a cell

_PRICED: Final = re.compile(r"\s[$£€¥]\s?[\d,.]+$|\s[\d,.]+\s?[$£€¥]$")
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


def board_from_names(names: Sequence[str], edition: str, title: str = "") -> Board:
    """Each name becomes a street, in order, from the cheapest to the dearest."""
    if not MIN_NAMES <= len(names) <= MAX_NAMES:
        raise BadInput(
            f"A board takes {MIN_NAMES} to {MAX_NAMES} names, one to a line, since its limit is"
            f" {MAX_CELLS} cells. This list has {len(names):,}."
        )
    edition = bundled_board(edition).edition
    streets = _classic_streets(names) if edition == model.CLASSIC else _hku_streets(names)
    cells, _ = cells_round([*map(cell_to_data, streets)], [], edition, [])
    return board_from_data({"name": title, "edition": edition, "cells": cells}, "The new board")


def notes_on_names(names: Sequence[str]) -> list[str]:
    """What a street's name may be, but in a list of places is mostly a slip."""
    notes = []
    counts = Counter(map(folded, names))
    repeats = {folded(name): quoted(name) for name in names if counts[folded(name)] > 1}
    if repeats:
        notes.append(f"More than one street has the same name: {listed(repeats.values())}.")
    if priced := next(filter(_PRICED.search, names), None):
        notes.append(
            f"A price stays part of the name, as in {quoted(priced)}. A list is priced by its"
            " order, and the prices can be changed on the board."
        )
    return notes


def places_data(names: Sequence[str], faults: Faults) -> dict[str, Any]:
    """A classic board's data. A list that begins with Go is taken for all of its cells."""
    if not MIN_NAMES <= len(names) <= MAX_NAMES:
        raise faults.fatal(
            f"This reads as a list of places, of which a board takes {MIN_NAMES} to {MAX_NAMES},"
            f" but it has {len(names):,}."
        )
    faults.notes.append(
        "This was read as a list of places, with no figures. They were priced from 60 to 400 and"
        " grouped, in their order."
    )
    is_whole = is_go(names[0]) and len(names) >= MIN_CELLS
    others = _named_cells(names) if is_whole else {}
    places = [name for index, name in enumerate(names) if index not in others]
    faults.notes += notes_on_names(places)
    streets = map(cell_to_data, _classic_streets(places))
    cells = [others.get(index) or next(streets) for index in range(len(names))]
    if not is_whole:
        cells, _ = cells_round(cells, [], model.CLASSIC, faults.notes)
    return {"edition": model.CLASSIC, "cells": cells}


def _named_cells(names: Sequence[str]) -> dict[int, dict[str, Any]]:
    """The cells whose names show that they are no streets."""
    usual = {cell.kind: cell for cell in bundled_board(model.CLASSIC).cells}
    cells = {}
    for index, name in enumerate(names):
        kind, deck = type_named(name) or (land_named(name), "")
        if kind:
            cell = usual[kind] if kind in model.LAND else Cell(kind, name, deck=deck)
            cells[index] = cell_to_data(replace(cell, name=name))
    return cells


def cells_round(
    deeds: Sequence[dict[str, Any]], positions: Sequence[int | None], edition: str, notes: list[str]
) -> tuple[list[dict[str, Any]], list[int]]:
    """A whole board's cells, and where each deed is among them."""
    pattern = bundled_board(edition)
    given = {deed["type"] for deed in deeds} - {model.STREET}
    spare = [n for n in _FIXTURES[edition] if pattern.cells[n].kind not in given]
    if places := _own_places(positions):
        size = max(-(-(places[-1] + 1) // _SIDES) * _SIDES, MIN_CELLS)
    else:
        streets = sum(deed["type"] not in given for deed in deeds)
        size = _size(streets, pattern)
        size = (
            size
            if size - len(deeds) >= 4
            else min(-(-(len(deeds) + 4) // _SIDES) * _SIDES, MAX_CELLS)
        )
        places = _usual_places(deeds, pattern) if size == len(pattern.cells) and given else []
    fixtures = _fixtures(size - len(deeds), size, pattern, spare, places)
    places = places or [index for index in range(size) if index not in fixtures]
    cells = dict(zip(places, deeds, strict=True)) | {
        n: cell_to_data(c) for n, c in fixtures.items()
    }
    counts = Counter(cell.name for cell in fixtures.values())
    added = (f"{name} ({count})" if count > 1 else name for name, count in counts.items())
    notes.append(
        f"A board was built round the file's {len(deeds)} rows, by adding {listed(added)}."
    )
    return [cells[index] for index in range(size)], places


def _own_places(positions: Sequence[int | None]) -> list[int]:
    """The deeds' positions from 0, if they leave room for the other cells."""
    places = sorted({n for n in positions if n and 0 < n <= MAX_CELLS})
    if (
        places != list(positions)
        or not places
        or not len(places) + 3 <= places[-1] <= 3 * len(places) + _SIDES
    ):
        return []
    # The first deed follows Go, and the last closes a side.
    counts_from_one = places[0] > 1 and places[-1] % _SIDES == 0
    places = [place - counts_from_one for place in places]
    return places if places[-1] < MAX_CELLS else []


def _usual_places(deeds: Sequence[dict[str, Any]], pattern: Board) -> list[int]:
    """Where the deeds go if they are of the same kinds as the bundled board's."""
    counts = Counter(deed["type"] for deed in deeds)
    spots = {
        kind: [n for n, cell in enumerate(pattern.cells) if cell.kind == kind] for kind in counts
    }
    if any(len(spots[kind]) != count for kind, count in counts.items()):
        return []
    return [spots[deed["type"]].pop(0) for deed in deeds]


def _size(names: int, pattern: Board) -> int:
    """Room for the bundled board's share of other cells, and for four equal sides."""
    others = len(_FIXTURES[pattern.edition])
    usual = len(pattern.cells) - others
    if names <= usual:
        size = names + max(round(names * others / usual), 6)
    else:
        size = names + others + (names - usual) // _NAMES_TO_A_FURTHER_CARD
    return min(max(-(-size // _SIDES) * _SIDES, MIN_CELLS), MAX_CELLS)


def _fixtures(
    count: int, size: int, pattern: Board, spare: Sequence[int], taken: Collection[int]
) -> dict[int, Cell]:
    """Where the cells that are not streets go: as far round as on the bundled board."""
    wanted = [(n / len(pattern.cells), pattern.cells[n]) for n in spare]
    cards = [cell for _, cell in wanted if cell.kind == model.CARD]
    # The golden ratio spreads any number of further cards evenly.
    wanted += [((0.3 + n * 0.618) % 1, cards[n % 2]) for n in range(count - len(wanted))]
    free = set(range(size)) - {*taken}
    kept = _card_targets(size, pattern) & free
    free -= kept
    rest = Cell(model.FREE_PARKING, "Free Parking")
    placed = dict.fromkeys(kept if taken else (), rest)
    for share, cell in wanted[: count - len(placed)]:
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
    for group, size in Counter(usual_groups(len(names))).items():
        start = len(streets)
        house_cost = deeds[start + (size - 1) // 2].house_cost
        streets += [
            Cell(model.STREET, names[n], deeds[n].price, deeds[n].rents, house_cost, group)
            for n in range(start, start + size)
        ]
    return streets


def usual_groups(count: int) -> list[str]:
    """The group of each of `count` streets."""
    sizes = _group_sizes(count) if count > 1 else [1] * count
    names = _group_names(len(sizes))
    return [name for name, size in zip(names, sizes, strict=True) for _ in range(size)]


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
        step, part = divmod(index * (len(usual) - 1), max(count - 1, 1))
        low, high = usual[step], usual[min(step + 1, len(usual) - 1)]
        share = part / max(count - 1, 1)
        price = _between(low.price, high.price, share, 10)
        rents = tuple(
            _between(a, b, share, 5 if level else 1)
            for level, (a, b) in enumerate(zip(low.rents, high.rents, strict=True))
        )
        deeds.append(_Deed(price, rents, (high if share > 0.5 else low).house_cost))
    return deeds


def _between(low: int, high: int, share: float, unit: int) -> int:
    return round((low + (high - low) * share) / unit) * unit
