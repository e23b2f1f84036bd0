"""A board as plain data: the shape of a TOML file, which every format is read through.

Records embed this shape, so it may gain keys, but never lose one or change its meaning.
"""

from dataclasses import replace
from typing import Any, Final

from rollick.core.text import counted, quoted
from rollick.games.monopoly.boards.bundled import usual_decks
from rollick.games.monopoly.boards.cards import card_to_data, card_to_edit, read_decks
from rollick.games.monopoly.boards.cells import MAX_CELLS, MIN_CELLS, cell_to_data, read_cells
from rollick.games.monopoly.boards.checks import check_playable
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import Fields, named
from rollick.games.monopoly.boards.groups import groups_of, listed_colours
from rollick.games.monopoly.boards.own_rules import read_rules, read_words, refuse_loose_rules
from rollick.games.monopoly.boards.targets import following_renames, with_named_targets
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST, edition_named
from rollick.games.monopoly.rules.board import Board, Cell

UNNAMED: Final = "Custom board"
SETTINGS: Final = ("name", "edition", "currency", "jail_fine", "houses", "hotels")
SIZE_LIMIT: Final = f"a board has {MIN_CELLS} to {MAX_CELLS} cells"

_LISTS: Final = ("cells", "groups", "decks")
_TABLES: Final = ("rules", "words")
_MAX_CURRENCY: Final = 12
_MAX_STOCK: Final = 10_000


def board_from_data(
    data: object, source: str = "The board", *, types_from_list: bool = False
) -> Board:
    """Raises BadBoard, with every fault, unless `data` is a playable board."""
    return build(data, Faults(source, types_from_list=types_from_list))


def build(data: object, faults: Faults) -> Board:
    """The board, or BadBoard with its faults and those that its file's reader found."""
    if not isinstance(data, dict):
        raise faults.fatal("A board is a table of keys, with an edition and cells.")
    fields = Fields(following_renames(data, faults), (), "the board", faults)
    refuse_loose_rules(fields)
    fields.allow((*SETTINGS, *_LISTS, *_TABLES))
    _check_sizes(fields)
    board = _settings(fields)
    colours = listed_colours(fields)
    cells = read_cells(fields, board.edition, list(colours))
    board = replace(board, cells=cells, groups=groups_of(cells, colours))
    board = replace(board, rules=read_rules(fields, board), words=read_words(fields))
    if "decks" not in fields.data:
        # What could be wrong with a usual deck is a fault of the cells, and is told there.
        fields = Fields({"decks": usual_decks(board)}, (), "the board", Faults(faults.source))
    decks = read_decks(fields, board)
    names = [deck.name for deck in decks]
    cells = tuple(replace(c, deck=_deck_of(c, names)) if c.deck else c for c in cells)
    board = replace(board, cells=cells, decks=decks)
    check_playable(board, faults)
    faults.raise_any()
    return board


def _deck_of(cell: Cell, decks: list[str]) -> str:
    """A usual deck may have been renamed along with its cells, whose type still names it."""
    renamed = cell.deck in (CHANCE, COMMUNITY_CHEST) and named(cell.name, decks)
    return named(cell.deck, decks) or renamed or cell.deck


def _check_sizes(fields: Fields) -> None:
    size = len(fields.items("cells"))
    if size < MIN_CELLS:
        fields.fault("cells", f"It has {counted(size, 'cell')}, but {SIZE_LIMIT}. Add more.")
    for key in _LISTS:
        if (size := len(fields.items(key))) > MAX_CELLS:
            limit = SIZE_LIMIT if key == "cells" else f"the limit is {MAX_CELLS}"
            fields.faults.add((key, MAX_CELLS), f"It has {size:,} {key}, but {limit}. Remove some.")
            raise fields.faults.error()


def _settings(fields: Fields) -> Board:
    word = fields.text("edition", "")
    usual = Board(UNNAMED, edition_named(word) or "", ())
    if not usual.edition:
        trouble = f"There is no edition {quoted(word)}" if word else "The board names no edition"
        fields.fault("edition", f'{trouble}. Write edition = "hku" or edition = "classic".')
    return replace(
        usual,
        name=fields.text("name", usual.name),
        currency=fields.text("currency", usual.currency, _MAX_CURRENCY),
        jail_fine=fields.number("jail_fine", usual.jail_fine, least=0),
        houses=fields.number("houses", usual.houses, 0, _MAX_STOCK),
        hotels=fields.number("hotels", usual.hotels, 0, _MAX_STOCK),
    )


def board_to_data(board: Board) -> dict[str, Any]:
    """Everything spelt out, so that no later change of a default can alter a saved game."""
    return {
        **{key: getattr(board, key) for key in SETTINGS},
        "cells": [cell_to_data(cell) for cell in board.cells],
        "groups": [{"name": group.name, "colour": group.colour} for group in board.groups],
        "decks": [
            {"name": deck.name, "cards": [card_to_data(card) for card in deck.cards]}
            for deck in board.decks
        ],
        **{key: dict(table) for key in _TABLES if (table := getattr(board, key))},
    }


def board_to_edit(board: Board) -> dict[str, Any]:
    """The same board's data for a person to change: each card's text follows its figures."""
    decks = [
        {"name": deck.name, "cards": [card_to_edit(card, board) for card in deck.cards]}
        for deck in board.decks
    ]
    return {**board_to_data(board), "decks": decks}


def board_to_write(board: Board) -> dict[str, Any]:
    """The same for a file, where cards lead to names, since rows may be added."""
    return with_named_targets(board_to_edit(board), board)
