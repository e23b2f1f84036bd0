"""A Monopoly board as the page draws it, with the lines of each title deed."""

from typing import Any

from rollick.core.text import counted
from rollick.games.monopoly.board import HOTEL, STREET, UTILITY
from rollick.games.monopoly.layout import Deed, Layout
from rollick.games.monopoly.narration import describe_buildings

_LEVELS_SHOWN = 7  # an HKU street may take thirty houses


def board_scene(layout: Layout) -> dict[str, Any]:
    board = layout.board
    colours = {group.name: group.colour for group in board.groups}
    cells = []
    for cell, deed in zip(board.cells, layout.deeds, strict=True):
        figure = cell.price or cell.tax
        cells.append(
            {
                "kind": cell.kind,
                "name": cell.name,
                "group": cell.group,
                "colour": colours.get(cell.group),
                "figure": board.money(figure) if figure else None,
                "deck": cell.deck,
                "deed": deed and _deed_lines(deed, layout),
            }
        )
    return {
        "name": board.name,
        "money": board.money(0).replace("0", "#"),
        "hotel": HOTEL if layout.rules.builds_by_group else None,
        "decks": [deck.name for deck in board.decks],
        "cells": cells,
    }


def _deed_lines(deed: Deed, layout: Layout) -> list[tuple[str, str]]:
    money = layout.board.money
    if deed.kind == STREET:
        lines = [("Rent", money(deed.rents[0]))]
        if layout.rules.builds_by_group:
            lines.append(("Whole group", money(deed.whole_group_rent)))
        for houses in range(1, min(deed.max_houses + 1, _LEVELS_SHOWN)):
            lines.append((f"With {describe_buildings(houses, layout)}", money(deed.rents[houses])))
        if deed.max_houses:
            lines.append(("A house costs", money(deed.house_cost)))
    else:
        lines = [
            (
                f"With {counted(held, 'deed')}",
                f"{rent} × roll" if deed.kind == UTILITY else money(rent),
            )
            for held, rent in enumerate(deed.rents[: len(deed.group)], start=1)
        ]
    if layout.rules.mortgages:
        lines.append(("Mortgage value", money(deed.mortgage)))
    return lines
