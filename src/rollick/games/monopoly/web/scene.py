"""A Monopoly board as the page draws it, with the lines of each title deed."""

from typing import Any

from rollick.core.guide import Entry
from rollick.core.text import listed
from rollick.games.monopoly.boards.pictures import picture_of
from rollick.games.monopoly.rules.board import CARD, HOTEL, Cell
from rollick.games.monopoly.rules.deed_rows import deed_rows
from rollick.games.monopoly.rules.guide import cell_guide, guide
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.naming import with_jail
from rollick.web.table import HINT, UNDO, page_guide


def board_scene(layout: Layout) -> dict[str, Any]:
    board, rules = layout.board, layout.rules
    colours = {group.name: group.colour for group in board.groups}
    cells = []
    for cell, deed, deck in zip(board.cells, layout.deeds, layout.decks, strict=True):
        figure = cell.price or cell.tax
        cells.append(
            {
                "kind": cell.kind,
                "picture": _picture(cell, deck),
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
        "hotel": HOTEL if rules.builds_by_group else None,
        "assets_decide": bool(rules.rounds or rules.minutes or rules.short_game),
        "decks": [deck.name for deck in board.decks],
        "cells": cells,
        "about": cell_guide(layout),
        "in_jail": with_jail("In jail", board),
        "jail_card": with_jail("jail card", board),
    }


def board_guide(layout: Layout) -> list[dict[str, Any]]:
    rules = layout.rules
    builds = ["build", "sell"] if rules.builds_by_group else ["build"]
    verbs = builds * bool(layout.street_groups) + ["mortgage"] * rules.mortgages
    return page_guide(
        guide(layout),
        Entry("Roll", "Press it on your turn. Your token moves by itself."),
        Entry("Buy", "It appears, with the price, when you stop on land that is for sale."),
        Entry("End turn", "Press it when you are done, to pass the dice on."),
        "Tap a cell to see its deed or what it does, and a player to see what they own.",
        Entry("Land", f"Lists what you own, with buttons to {listed(verbs)}.") if verbs else None,
        Entry("Trade", "Lets you put an offer to another player.") if rules.trading else None,
        "You need not wait for your turn: these work between other players' rolls too."
        if rules.builds_by_group or rules.mortgages or rules.trading
        else None,
        Entry("Odds", "Shows how often a roll ends on each cell."),
        UNDO,
        HINT,
        Entry("Room menu", "Has Call time, which makes this round the last, and Resign."),
        "A faded button cannot be used now. Press it to learn why.",
    )


def _picture(cell: Cell, deck: int) -> str:
    return "chest" if cell.kind == CARD and deck % 2 else picture_of(cell)


def _deed_lines(deed: Deed, layout: Layout) -> list[tuple[str, str]]:
    rows = deed_rows(deed, layout)
    return rows.rents + rows.costs
