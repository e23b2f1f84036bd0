"""What is on the cells, the deeds and the cards, and which pieces there are to cut out."""

import re
from dataclasses import dataclass, replace
from typing import Final

from rollick.games.monopoly.boards.cards import card_effect_text
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Card, Cell, Deck
from rollick.games.monopoly.rules.deed_rows import Row, deed_rows
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.workshop.print_words import Phrasebook
from rollick.games.monopoly.workshop.text_fitting import spaced

STACK: Final = 5  # the houses that one piece stands for, where a street may take dozens
_HOUSES_A_STREET: Final = 3  # enough for a game, where the rules set no stock


@dataclass(frozen=True)
class TitleDeed:
    cell: int
    rents: list[Row]
    costs: list[Row]
    note: str
    mortgaged: list[Row]  # for its back; none where the rules have no mortgages


@dataclass(frozen=True)
class PrintedCard:
    deck: int
    text: str
    effect: str  # where the text does not say it


def with_own_names(board: Board, words: Phrasebook) -> Board:
    """A cell or deck that is still called `Jail` or `Chance` takes the designer's word."""
    names = {deck.name: _deck_name(deck.name, board, words) for deck in board.decks}
    cells = (
        cell
        if cell.kind in model.LAND
        else replace(cell, name=words.name(cell.name), deck=names.get(cell.deck, ""))
        for cell in board.cells
    )
    named = replace(board, cells=tuple(cells))

    def retold(card: Card) -> Card:
        before, after = card_effect_text(card, board), card_effect_text(card, named)
        return replace(card, text=card.text.replace(before, after))

    decks = (Deck(names[deck.name], tuple(map(retold, deck.cards))) for deck in board.decks)
    return replace(named, decks=tuple(decks))


def _deck_name(name: str, board: Board, words: Phrasebook) -> str:
    """On paper only its name leads to a deck, so a usual one follows cells that were renamed."""
    own = words.name(name)
    called = {cell.name for cell in board.cells if cell.deck == name}
    others = {cell.name for cell in board.cells if cell.deck != name}
    others |= {words.name(deck.name) for deck in board.decks}
    follows = own in (CHANCE, COMMUNITY_CHEST) and len(called) == 1 and not called & others
    return called.pop() if follows else own


def caption(cell: Cell, layout: Layout, words: Phrasebook) -> str:
    money = layout.board.money
    if cell.kind in model.LAND:
        return money(cell.price)
    if cell.kind == model.GO and layout.rules.salary:
        return words.say("Collect {amount}", amount=money(layout.rules.salary))
    if cell.kind == model.TAX:
        return words.say("Pay {amount}", amount=money(cell.tax))
    if cell.kind != model.JAIL:
        return ""
    visiting = words.say("Just visiting")
    return "" if visiting.casefold() in spaced(cell.name).casefold() else visiting


def title_deed(deed: Deed, layout: Layout, words: Phrasebook) -> TitleDeed:
    rows, money = deed_rows(deed, layout), layout.board.money
    rents = [(words.reword(term), words.reword(figure)) for term, figure in rows.rents]
    costs = [(words.reword(term), figure) for term, figure in (rows.price, *rows.costs)]
    mortgaged = []
    if layout.rules.mortgages:
        mortgaged = [
            (words.say("Mortgage value"), money(deed.mortgage)),
            (words.say("To lift the mortgage"), money(deed.mortgage + deed.interest)),
        ]
    return TitleDeed(deed.cell, rents, costs, words.reword(rows.note), mortgaged)


def printed_card(card: Card, deck: int, board: Board, words: Phrasebook) -> PrintedCard:
    english = card_effect_text(card, board)
    effect = words.reword(english)
    # The bundled cards end with their effect's own words.
    text = spaced(effect if card.text == english else card.text.replace(english, effect))
    effect = spaced(effect)
    # Such a card may have its own word for the land, so only the sentence with the figure counts.
    nearest = card.effect in (model.NEAREST_RAILROAD, model.NEAREST_UTILITY)
    figures = (effect.rpartition(". ")[2] if nearest else effect).rstrip(".")
    said = re.search(rf"{re.escape(figures)}(?![.,]?\d)", text, re.IGNORECASE)
    return PrintedCard(deck, text, "" if said or card.effect == model.NOTHING else effect)


def buildings(layout: Layout) -> list[str]:
    """Each piece: `house`, `hotel` or `stack`. No more than the streets could hold."""
    board, rules = layout.board, layout.rules
    streets = sum(map(len, layout.street_groups))
    if not rules.builds_by_group:
        stacks = (streets + 1) // 2 * (rules.max_houses >= STACK)
        return ["house"] * streets * min(rules.max_houses, _HOUSES_A_STREET) + ["stack"] * stacks
    hotels = rules.max_houses == model.HOTEL
    houses = min(board.houses, streets * min(rules.max_houses, rules.houses_to_hotel))
    return ["house"] * houses + ["hotel"] * min(board.hotels, streets * hotels)
