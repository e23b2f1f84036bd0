"""A board's own words that replace nothing in its print-out."""

from rollick.core.text import quoted
from rollick.games.monopoly.boards.fields import likeliest
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.workshop.print_words import WORDS, is_known


def unknown_words(board: Board) -> list[str]:
    """A note on each, with the word that was likeliest meant."""
    return [
        f"The print-out never says {quoted(english)}, so your word for it is not used."
        + likeliest(english, WORDS)
        for english in board.words
        if not is_known(english)
    ]
