"""A board as the page's table holds it, with every field as it was typed."""

import re
from bisect import bisect_left
from contextlib import suppress
from typing import Any, Final

import msgspec

from rollick.core.decoding import Shape
from rollick.games.monopoly.boards import BadBoard, board_from_data, board_to_edit
from rollick.games.monopoly.boards.cells import KEYS, cell_to_data
from rollick.games.monopoly.boards.fields import text_trouble, tidy
from rollick.games.monopoly.boards.words import figure, folded
from rollick.games.monopoly.rules.board import LAND, Board, Cell
from rollick.games.monopoly.workshop.design import Design

_SETTINGS: Final = ("name", "currency", "jail_fine", "houses", "hotels")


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
    decks: list[DraftDeck] | None = (
        None  # None is the usual cards, which fit themselves to any cells
    )
    rules: dict[str, Any] = msgspec.field(default_factory=dict)


def draft_of(board: Board) -> Draft:
    data = board_to_edit(board)
    decks: list[DraftDeck] | None = [DraftDeck(**deck) for deck in data.pop("decks")]
    with suppress(BadBoard):
        if board_from_data(data) == board:
            decks = None
    return Draft(
        edition=board.edition,
        rows=[row_of(cell, id) for id, cell in enumerate(board.cells)],
        groups=[Colour(name=group.name, colour=group.colour) for group in board.groups],
        decks=decks,
        rules={},
        **{key: str(data[key]) for key in _SETTINGS},
    )


def row_of(cell: Cell, id: int) -> DraftRow:
    fields = {key: str(value) for key, value in cell_to_data(cell).items()}
    return DraftRow(id=id, **fields | {"rent": " ".join(map(str, cell.rents))})


def design_of(draft: Draft) -> Design:
    """Raises BadBoard with every fault, or BadInput for a rule that cannot apply."""
    data = {key: getattr(draft, key).strip() for key in ("edition", *_SETTINGS)}
    data |= {"cells": [_cell(row) for row in draft.rows], "groups": _groups(draft)}
    if draft.decks is not None:
        places = sorted((row.id, index) for index, row in enumerate(draft.rows))
        data["decks"] = [
            {"name": deck.name, "cards": [_aimed(card, places) for card in deck.cards]}
            for deck in draft.decks
        ]
    return Design.of(board_from_data(data, types_from_list=True), draft.rules)


def _cell(row: DraftRow) -> dict[str, Any]:
    data = {key: getattr(row, key).strip() for key in ("type", "name", *KEYS.get(row.type, ()))}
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
        if row.type in LAND and (name := tidy(row.group)) and not text_trouble(name):
            names.setdefault(folded(name), name)
    return [{"name": name, "colour": colours.get(key, "")} for key, name in names.items()]


def _aimed(card: dict[str, Any], places: list[tuple[int, int]]) -> dict[str, Any]:
    """A card follows its cell. If that was removed, it leads to the one that used to come next."""
    target = card.get("cell")
    if type(target) is not int:
        return card
    heir = bisect_left(places, (target, 0))
    return card | {"cell": places[heir][1] if heir < len(places) else 0}
