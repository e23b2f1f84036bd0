"""A board as the page's table holds it, with every field as it was typed."""

import re
from bisect import bisect_left
from contextlib import suppress
from typing import Any, Final

import msgspec

from rollick.core.decoding import Shape
from rollick.core.text import tidy
from rollick.core.toml_lines import Route
from rollick.games.monopoly.boards import BadBoard, board_from_data, board_to_edit
from rollick.games.monopoly.boards.cells import KEYS, cell_to_data
from rollick.games.monopoly.boards.data import SETTINGS, build
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.words import figure, folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Cell
from rollick.games.monopoly.workshop.design import Design

TYPES: Final = {
    model.STREET: "Street",
    model.RAILROAD: "Railroad",
    model.UTILITY: "Utility",
    model.CARD: "Card",
    model.TAX: "Tax",
    model.GO: "Go",
    model.JAIL: "Jail",
    model.GO_TO_JAIL: "Go to jail",
    model.FREE_PARKING: "Parking",
}
FIELDS: Final = ("group", "price", "rent", "house_cost", "tax", "deck")  # beside type and name


class DraftRow(Shape, kw_only=True):
    """One cell. It may hold fields that its type has no use for, which are passed over."""

    id: int  # stays with the row when it moves
    type: str
    name: str = ""
    group: str = ""
    price: str = ""
    rent: str = ""
    house_cost: str = ""
    tax: str = ""
    deck: str = ""


class Colour(Shape, kw_only=True):
    name: str  # of a group
    colour: str = ""


class DraftDeck(Shape, kw_only=True):
    name: str
    cards: list[dict[str, Any]]  # as in a TOML board, but `cell` is the id of a row


class Draft(Shape, kw_only=True):
    edition: str
    rows: list[DraftRow]
    name: str = ""
    currency: str = ""
    jail_fine: str = ""
    houses: str = ""
    hotels: str = ""
    groups: list[Colour] = msgspec.field(default_factory=list)
    decks: list[DraftDeck] | None = None  # None is the usual cards, which fit any cells
    rules: dict[str, Any] = msgspec.field(default_factory=dict)
    words: dict[str, str] = msgspec.field(default_factory=dict)


def draft_of(board: Board) -> Draft:
    data = board_to_edit(board)
    decks: list[DraftDeck] | None = [DraftDeck(**deck) for deck in data.pop("decks")]
    with suppress(BadBoard):
        if board_from_data(data) == board:
            decks = None
    return Draft(
        rows=[row_of(cell, id) for id, cell in enumerate(board.cells)],
        groups=[Colour(name=group.name, colour=group.colour) for group in board.groups],
        decks=decks,
        rules=dict(board.rules),
        words=dict(board.words),
        **{key: str(data[key]) for key in SETTINGS},
    )


def row_of(cell: Cell, id: int) -> DraftRow:
    fields = {key: str(value) for key, value in cell_to_data(cell).items()}
    return DraftRow(id=id, **fields | {"rent": " ".join(map(str, cell.rents))})


def design_of(draft: Draft) -> Design:
    """Raises BadBoard with every fault."""
    return Design.of(board_from_data(data_of(draft), types_from_list=True))


def appraised(draft: Draft) -> tuple[Design | None, list[tuple[Route, str]]]:
    """The design, or else every fault with its route through `data_of(draft)`."""
    faults = Faults("The board", types_from_list=True)
    try:
        return Design.of(build(data_of(draft), faults)), []
    except BadBoard:
        return None, faults.routes


def data_of(draft: Draft) -> dict[str, Any]:
    """The draft in the shape of a TOML board, unchecked."""
    data = {key: getattr(draft, key).strip() for key in SETTINGS}
    data |= {"cells": [_cell(row) for row in draft.rows], "groups": _groups(draft)}
    if draft.decks is not None:
        places = sorted((row.id, index) for index, row in enumerate(draft.rows))
        data["decks"] = [
            {"name": deck.name, "cards": [_aimed(card, places) for card in deck.cards]}
            for deck in draft.decks
        ]
    return data | {"rules": draft.rules, "words": draft.words}


def _cell(row: DraftRow) -> dict[str, Any]:
    keys = KEYS.get(row.type, ()) if row.type in TYPES else FIELDS
    data = {key: typed for key in ("type", "name", *keys) if (typed := getattr(row, key).strip())}
    return data | {"rent": _ladder(row.rent)} if "rent" in data else data


def _ladder(typed: str) -> list[str]:
    """The rents in `2 10 30`, `2, 10, 30`, `2/10/30` or `2,10,30`. `1,200` is one."""
    words = (word.strip(",") for word in re.split(r"[\s/;|，、]+", typed))
    steps = ([word] if figure(word) is not None else word.split(",") for word in words if word)
    return [rent for step in steps for rent in step]


def _groups(draft: Draft) -> list[dict[str, str]]:
    """The groups in use, so that typing a new name is all it takes to make one."""
    colours = {folded(group.name): group.colour for group in draft.groups}
    names: dict[str, str] = {}
    for row in draft.rows:
        grouped = row.type in model.LAND or row.type not in TYPES
        if grouped and (name := tidy(row.group)) and not text_trouble(name):
            names.setdefault(folded(name), name)
    return [{"name": name, "colour": colours.get(key, "")} for key, name in names.items()]


def _aimed(card: dict[str, Any], places: list[tuple[int, int]]) -> dict[str, Any]:
    """A card follows its cell. The page re-aims one whose cell it removes; else, the next id."""
    target = card.get("cell")
    if type(target) is not int:
        return card
    heir = bisect_left(places, (target, 0))
    return card | {"cell": places[heir][1] if heir < len(places) else 0}
