"""What is exactly known of a board: where rolls end, and how soon land pays for itself."""

from dataclasses import dataclass
from statistics import median
from typing import Any

from rollick.core.state import TWO_DICE
from rollick.games.monopoly.analysis.odds import Level, Odds, level_at, levels, solve
from rollick.games.monopoly.rules.board import CARD, GO, GO_TO_JAIL, JAIL
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.workshop.design import Design

_BUILT_UP = 3  # houses, where a second payback is quoted
_TOTALS = {first + second for first in TWO_DICE.choices for second in TWO_DICE.choices}


@dataclass(frozen=True)
class LandFigures:
    """Paybacks are in opponents' turns, and one of None never comes."""

    deed: Deed
    bare: Level  # just bought, and the only one of its group
    developed: Level  # with the whole group, and three houses where they can be built

    @property
    def payback(self) -> float | None:
        return self.bare.payback_turns


@dataclass(frozen=True)
class GroupFigures:
    name: str
    cells: tuple[int, ...]
    landing: float
    price: int
    payback: float | None  # of the whole group, bare
    developed_payback: float | None


@dataclass(frozen=True)
class ExactFigures:
    design: Design
    odds: Odds
    lands: dict[int, LandFigures]  # by cell
    groups: list[GroupFigures]
    unreachable: list[int]

    @property
    def paybacks(self) -> list[float]:
        return [land.payback for land in self.lands.values() if land.payback is not None]

    @property
    def typical_payback(self) -> float | None:
        return median(self.paybacks) if self.paybacks else None

    @property
    def spread(self) -> float | None:
        """The slowest payback over the quickest, among land that can be reached."""
        return max(self.paybacks) / min(self.paybacks) if self.paybacks else None

    def as_data(self) -> dict[str, Any]:
        return {
            "cells": [self._cell_data(cell) for cell in range(len(self.odds.landing))],
            "in_jail": self.odds.in_jail,
            "groups": [
                {
                    "name": group.name,
                    "cells": list(group.cells),
                    "landing": group.landing,
                    "price": group.price,
                    "payback_turns": group.payback,
                    "developed_payback_turns": group.developed_payback,
                }
                for group in self.groups
            ],
            "payback_spread": self.spread,
        }

    def _cell_data(self, index: int) -> dict[str, Any]:
        cell = self.design.board.cells[index]
        data = {"name": cell.name, "type": cell.kind, "landing": self.odds.landing[index]}
        if land := self.lands.get(index):
            data |= {
                "price": cell.price,
                "rent": land.bare.rent,
                "payback_turns": land.payback,
                "developed_payback_turns": land.developed.payback_turns,
            }
        return data


def figures_of(design: Design) -> ExactFigures:
    odds = solve(design.layout)
    lands = {
        deed.cell: LandFigures(
            deed,
            bare=levels(odds, deed)[0],
            developed=level_at(odds, deed, min(_BUILT_UP, deed.max_houses), len(deed.group)),
        )
        for deed in design.layout.lands
    }
    groups = [_group(group.name, design, odds, lands) for group in design.board.groups]
    return ExactFigures(design, odds, lands, groups, _unreachable(odds))


def _group(name: str, design: Design, odds: Odds, lands: dict[int, LandFigures]) -> GroupFigures:
    members = [land for cell, land in lands.items() if design.board.cells[cell].group == name]
    bare = [level_at(odds, land.deed, 0, len(land.deed.group)) for land in members]
    return GroupFigures(
        name=name,
        cells=tuple(land.deed.cell for land in members),
        landing=sum(odds.landing[land.deed.cell] for land in members),
        price=sum(land.deed.price for land in members),
        payback=_joint_payback(bare),
        developed_payback=_joint_payback([land.developed for land in members]),
    )


def _joint_payback(held: list[Level]) -> float | None:
    earned = sum(level.rent_per_turn for level in held)
    return sum(level.cost for level in held) / earned if earned > 0 else None


def _unreachable(odds: Odds) -> list[int]:
    """Cells that play never comes back to. Nobody stays on some, so odds of 0 do not settle it."""
    layout = odds.layout
    cells = layout.board.cells
    stops = {cell for cell, share in enumerate(odds.landing) if share > 0}
    stops |= {cell for cell, one in enumerate(cells) if one.kind == JAIL and odds.in_jail > 0}
    passed = {(stop + total) % len(cells) for stop in stops for total in _TOTALS}
    waiting = [cell for cell in passed if layout.decks[cell] >= 0]
    while waiting:  # a card may lead to another card
        cell = waiting.pop()
        for card in layout.board.decks[layout.decks[cell]].cards:
            there = layout.board.destination(card, cell)
            if there is not None and there not in passed:
                passed.add(there)
                waiting += [there] * (layout.decks[there] >= 0)
    return [
        index
        for index, cell in enumerate(cells)
        if index not in (passed if cell.kind in (CARD, GO_TO_JAIL) else stops) and cell.kind != GO
    ]
