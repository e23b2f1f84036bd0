"""A board's own words that replace nothing in its print-out, and blanks that nothing fills."""

import re

from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards.cards import EFFECTS
from rollick.games.monopoly.boards.fields import likeliest
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.workshop.print_words import WORDS, is_known


def unknown_words(board: Board) -> list[str]:
    """A note on each, with the word that was likeliest meant."""
    unused = [
        f"The print-out never says {quoted(english)}, so your word for it is not used."
        + likeliest(english, WORDS)
        for english in board.words
        if not is_known(english)
    ]
    unfilled = [
        f"Card {number} of {quoted(deck.name)} shows {quoted(blank[0])} just so."
        f" For its figure or cell, write {listed(f'{{{key}}}' for key in keys)}."
        for deck in board.decks
        for number, card in enumerate(deck.cards, start=1)
        if (keys := EFFECTS[card.effect][0]) and (blank := re.search(r"\{[^{}]+\}", card.text))
    ]
    return unused + unfilled
