"""The usual words for the corners give way to what a board calls them."""

import re

from rollick.games.monopoly.rules.board import FREE_PARKING, GO, GO_TO_JAIL, JAIL, Board

_CORNERS = ((GO, "Go"), (JAIL, "Jail"), (GO_TO_JAIL, "Go To Jail"), (FREE_PARKING, "Free Parking"))


def with_names(text: str, board: Board) -> str:
    """For text that may name cells and decks, which are left alone, but no player."""
    names = {each.name: each.name for each in board.cells} | {d.name: d.name for d in board.decks}
    names |= {usual: board.called(kind, usual) for kind, usual in _CORNERS}
    return _replaced(text, names | _jail_words(board))


def with_jail(phrase: str, board: Board) -> str:
    """For a fixed phrase that names no other place: `Go to jail`, `jail card`."""
    words = _jail_words(board)
    return _replaced(phrase, words) if words else phrase


def _jail_words(board: Board) -> dict[str, str]:
    jail = board.called(JAIL, "jail")
    if jail == "jail":
        return {}
    cards = {f"{j}ail card{s}": f"{g}et-out card{s}" for j, g in ("jg", "JG") for s in ("", "s")}
    leaving = {"get out of jail card": f"card for leaving {jail}"}
    return {"jail": jail, "the Jail cell": jail} | leaving | cards


def _replaced(text: str, words: dict[str, str]) -> str:
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)({longest_first})(?!\w)", lambda word: words[word[0]], text)
