"""What one board has that its copy lacks, in words."""

from collections.abc import Callable, Sequence
from typing import Final

from rollick.core.text import counted, listed, plural, quoted
from rollick.games.monopoly.rules.board import Board, Cell

_SHOWN: Final = 3
_PARTS: Final[dict[str, Callable[[Cell], object]]] = {
    "name": lambda cell: cell.name,
    "type": lambda cell: cell.kind,
    "price": lambda cell: (cell.price, cell.tax),
    "rents": lambda cell: cell.rents,
    "house cost": lambda cell: cell.house_cost,
    "group": lambda cell: cell.group,
    "deck": lambda cell: cell.deck,
}


def differences(board: Board, copy: Board) -> list[str]:
    """Phrases such as `the currency '£'`. There are none only if the two are equal."""
    settings = (
        (board.edition != copy.edition, f"the {board.edition} rules"),
        (board.name != copy.name, f"the board's name {quoted(board.name)}"),
        (board.currency != copy.currency, f"the currency {quoted(board.currency)}"),
        (board.jail_fine != copy.jail_fine, f"the jail fine of {board.jail_fine}"),
        (board.houses != copy.houses, f"the bank's {counted(board.houses, 'house')}"),
        (board.hotels != copy.hotels, f"the bank's {counted(board.hotels, 'hotel')}"),
    )
    lost = [phrase for differs, phrase in settings if differs]
    for part, of in _PARTS.items():
        pairs = zip(board.cells, copy.cells, strict=False)
        if names := [cell.name for cell, other in pairs if of(cell) and of(cell) != of(other)]:
            lost.append(f"the {part} of {_some(names)}")
    if names := [group.name for group in board.groups if group not in copy.groups]:
        lost.append(f"the colour of {_some(names)}")
    if names := [deck.name for deck in board.decks if deck not in copy.decks]:
        lost.append(f"the cards of {_some(names)}")
    if keys := [key for key in board.rules if board.rules[key] != copy.rules.get(key, "")]:
        lost.append(f"the house {plural('rule', len(keys))} {listed(keys)}")
    if names := [word for word, own in board.words.items() if copy.words.get(word) != own]:
        lost.append(f"your own words for {_some(names)}")
    return lost or ["the order of its cells, groups or decks"] * (board != copy)


def _some(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    more = [f"{len(names) - _SHOWN} more"] * (len(names) > _SHOWN)
    return listed([*map(quoted, names[:_SHOWN]), *more])
