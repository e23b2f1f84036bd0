"""What has changed between two drafts of a board, as lines of what, before and after."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Final

from rollick.core.rules import spell
from rollick.games.monopoly.boards.cards import card_effect_text
from rollick.games.monopoly.boards.data import SETTINGS
from rollick.games.monopoly.rules.board import Board, Card
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.web.draft import FIELDS, TYPES, Draft, design_of, row_of

Change = tuple[str, str, str, str]  # the place or part, which side of it, before and after

_NONE: Final = "none"


def changes(earlier: Draft, draft: Draft) -> list[Change]:
    """Only what is played or drawn counts, so `060` for `60` is no change."""
    old, new = design_of(earlier), design_of(draft)
    ids = [row.id for row in earlier.rows], [row.id for row in draft.rows]
    found = [*_cells(old.board, new.board, *ids), *_rest(old, new), *_cards(old.board, new.board)]
    return [line for line in found if line[2] != line[3]]


def _cells(old: Board, new: Board, old_ids: list[int], new_ids: list[int]) -> Iterator[Change]:
    blocks = SequenceMatcher(None, old_ids, new_ids, autojunk=False).get_matching_blocks()
    in_order = {id for start, _, size in blocks for id in old_ids[start : start + size]}
    for index, (id, cell) in enumerate(zip(new_ids, new.cells, strict=True)):
        if id not in old_ids:
            yield cell.name, "Added", _NONE, f"cell {index}"
            continue
        place = old_ids.index(id)
        if id not in in_order:
            yield cell.name, "Moved", f"cell {place}", f"cell {index}"
        before, after = row_of(old.cells[place], id), row_of(cell, id)
        yield cell.name, "Type", TYPES[before.type], TYPES[after.type]
        for key in ("name", *FIELDS):
            was, now = getattr(before, key), getattr(after, key)
            yield cell.name, _label(key), was or _NONE, now or _NONE
    for place, (id, cell) in enumerate(zip(old_ids, old.cells, strict=True)):
        if id not in new_ids:
            yield cell.name, "Removed", f"cell {place}", _NONE


def _rest(old: Design, new: Design) -> Iterator[Change]:
    for key in SETTINGS:
        yield "The board", _label(key), str(getattr(old.board, key)), str(getattr(new.board, key))
    for key, value in new.rules.items():
        yield "House rules", _label(key), spell(old.rules.get(key)), spell(value)
    colours = {group.name: group.colour for group in old.board.groups}
    for group in new.board.groups:
        yield group.name, "Colour", colours.get(group.name, group.colour), group.colour
    for word in old.board.words | new.board.words:
        yield word, "Printed as", old.board.word(word), new.board.word(word)


def _cards(old: Board, new: Board) -> Iterator[Change]:
    for name in dict.fromkeys(deck.name for deck in (*new.decks, *old.decks)):
        before, after = _deck(old, name), _deck(new, name)
        gone, come = (before - after).elements(), (after - before).elements()
        for was, now in zip_longest(gone, come, fillvalue=_NONE):
            yield name, "Card", was, now


def _deck(board: Board, name: str) -> Counter[str]:
    cards = (card for deck in board.decks if deck.name == name for card in deck.cards)
    return Counter(_said(card, board) for card in cards)


def _said(card: Card, board: Board) -> str:
    """A card's own text need not say what it does."""
    effect = card_effect_text(card, board)
    return effect if card.text == effect else f"{card.text} ({effect})"


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()
