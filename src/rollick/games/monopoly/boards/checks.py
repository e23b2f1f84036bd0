"""What a board must hold to, so that every game on it can be played."""

from graphlib import CycleError, TopologicalSorter
from typing import Final

from rollick.core.text import counted, listed, quoted
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import likeliest
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST, folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Cell

# The kind of cell that a card needs somewhere on the board.
NEEDS: Final = {
    model.GO_TO_JAIL: model.JAIL,
    model.NEAREST_RAILROAD: model.RAILROAD,
    model.NEAREST_UTILITY: model.UTILITY,
}
_LADDER: Final = model.HOTEL + 1


def check_playable(board: Board, faults: Faults) -> None:
    for index, cell in enumerate(board.cells):
        if trouble := _place_trouble(board, index, cell, faults.types_from_list):
            faults.add(("cells", index, "type"), trouble)
        if cell.kind in model.LAND:
            if trouble := _group_trouble(board, cell):
                faults.add(("cells", index, "group"), trouble)
            if trouble := _rent_trouble(board, cell):
                faults.add(("cells", index, "rent"), trouble)
        if cell.kind == model.CARD and (trouble := _deck_trouble(board, cell)):
            faults.add(("cells", index, "deck"), trouble)
    _check_decks(board, faults)
    _check_chains(board, faults)


def _place_trouble(board: Board, index: int, cell: Cell, types_from_list: bool) -> str | None:
    name = quoted(cell.name)
    go, jail = ("", "") if types_from_list else (" (type 1)", " (type 4)")
    if index == 0 and cell.kind != model.GO and folded(cell.name) == model.GO:
        return f"{name} is the first cell, so its type must be go{go}. Change its type."
    if index == 0 and cell.kind != model.GO:
        return f"The first cell must be Go{go}, not {name}. Put Go first."
    if cell.kind in (model.GO, model.JAIL) and board.first(cell.kind) != index:
        return f"{name} is a second {cell.kind.title()}, and a board has one. Change its type."
    if cell.kind == model.GO_TO_JAIL and board.first(model.JAIL) is None:
        return f"{name} sends players to Jail, but the board has no Jail. Add one{jail}."
    return None


def _group_trouble(board: Board, cell: Cell) -> str | None:
    name = quoted(cell.name)
    if not cell.group:
        needed = board.edition == model.CLASSIC
        return f"{name} has no group. Every classic street needs one." if needed else None
    first = next(other for other in board.cells if other.group == cell.group)
    if first.kind != cell.kind:
        return (
            f"{name} is a {cell.kind}, but its group {quoted(cell.group)} holds the {first.kind}"
            f" {quoted(first.name)}. Give it a group of its own kind."
        )
    return None


def _rent_trouble(board: Board, cell: Cell) -> str | None:
    has = f"{quoted(cell.name)} has {counted(len(cell.rents), 'rent')}"
    if cell.kind != model.STREET:
        members = sum((other.kind, other.group) == (cell.kind, cell.group) for other in board.cells)
        if len(cell.rents) < members:
            return f"{has}, but its group has {members} members. Give one for each number owned."
    elif board.edition == model.CLASSIC and len(cell.rents) != _LADDER:
        return f"{has}. A classic street needs {_LADDER}: bare, with 1 to 4 houses, with a hotel."
    elif board.edition == model.HKU and len(cell.rents) > 1:
        return f"{has}. On the HKU rules a street has one, which each house doubles."
    return None


def _deck_trouble(board: Board, cell: Cell) -> str | None:
    names = [deck.name for deck in board.decks]
    if cell.deck in names:
        return None
    hint = likeliest(cell.deck, names) or " Add that deck, or name another."
    if names and cell.deck in (CHANCE, COMMUNITY_CHEST):
        hint += " If you renamed the deck, give this cell the same name."
    return f"{quoted(cell.name)} draws from {quoted(cell.deck)}, but there is no such deck.{hint}"


def _check_decks(board: Board, faults: Faults) -> None:
    for index, deck in enumerate(board.decks):
        route = ("decks", index, "cards")
        name = quoted(deck.name)
        if not deck.cards:
            faults.add(route, f"The deck {name} has no cards. Give it at least one.")
        elif board.edition == model.CLASSIC and {c.effect for c in deck.cards} == {model.JAIL_CARD}:
            trouble = "has only jail cards, which players keep, so it would run out"
            faults.add(route, f"The deck {name} {trouble}. Add another card.")
        for number, card in enumerate(deck.cards):
            if (kind := NEEDS.get(card.effect)) and board.first(kind) is None:
                faults.add(
                    ("decks", index, "cards", number, "effect"),
                    f"Card {number + 1} of {name} leads to a {kind}, but the board has no {kind}."
                    " Add one, or remove the card.",
                )


def _check_chains(board: Board, faults: Faults) -> None:
    cards = {deck.name: deck.cards for deck in board.decks}
    leads_to: dict[int, set[int]] = {}
    for index, cell in enumerate(board.cells):
        if cell.kind == model.CARD:
            ends = (board.destination(card, index) for card in cards.get(cell.deck, ()))
            leads_to[index] = {end for end in ends if end is not None}
    while cycle := _cycle(leads_to):
        way = "this same cell"
        if len(cycle) > 1:
            way = f"cell{'s' * (len(cycle) > 2)} {listed(map(str, cycle[1:]))} and back here"
        faults.add(
            ("cells", cycle[0], "deck"),
            f"Cards drawn on {quoted(board.cells[cycle[0]].name)} (cell {cycle[0]}) can lead to"
            f" {way}, so they could chain for ever. Swap it with a cell that draws no card.",
        )
        del leads_to[cycle[0]]


def _cycle(leads_to: dict[int, set[int]]) -> list[int]:
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        return list(error.args[1][:0:-1])  # it comes backwards, with its first cell twice
    return []
