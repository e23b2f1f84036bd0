"""The cells that cards lead to, by name, so that a file's rows can be added, moved or renamed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

from rollick.core.text import quoted
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.words import folded
from rollick.games.monopoly.rules.board import ADVANCE, Board

# The key under which a file notes where its cards' cells stood when it was written.
TARGETS: Final = "targets"

_ONE_OF: Final = r"(\d{1,3}) +of +(\d{1,3})"


def cells_named(label: str, names: Sequence[str]) -> list[int]:
    """The cells of that name. Of two called Quay, the second is `Quay (2 of 2)`."""
    found = [index for index, name in enumerate(names) if folded(name) == folded(label)]
    if not found and (parts := re.fullmatch(rf"(.+)\({_ONE_OF}\)", label.strip())):
        alike = [index for index, name in enumerate(names) if folded(name) == folded(parts[1])]
        if 1 <= int(parts[2]) <= int(parts[3]) == len(alike):
            return [alike[int(parts[2]) - 1]]
    return found


def label_of(cell: int, names: Sequence[str]) -> str | int:
    """What leads to that cell alone. A name of digits would be read as a cell's number."""
    name = names[cell]
    alike = cells_named(name, names)
    for label in (name, f"{name} ({alike.index(cell) + 1} of {len(alike)})"):
        if not label.isdecimal() and cells_named(label, names) == [cell]:
            return label
    return cell


def with_named_targets(data: dict[str, Any], board: Board) -> dict[str, Any]:
    """The data of `board` for a file: its cards lead to names, and TARGETS says where each is."""
    names = [cell.name for cell in board.cells]
    cards = [card for deck in board.decks for card in deck.cards if card.effect == ADVANCE]
    labels = {cell: label_of(cell, names) for cell in sorted({card.cell for card in cards})}
    places = {
        label: f"{cell + 1} of {len(names)}"
        for cell, label in labels.items()
        if isinstance(label, str)
    }
    return {**data, "decks": _aimed(data["decks"], labels), TARGETS: places}


def following_renames(data: dict[str, Any], faults: Faults) -> dict[str, Any]:
    """`data` without TARGETS. A card whose cell was renamed leads to the cell in its place.

    Once cells have been added or removed too, a place proves nothing, and the card is a fault.
    """
    data = dict(data)
    places, cells = data.pop(TARGETS, None), data.get("cells")
    if not (isinstance(places, Mapping) and isinstance(cells, list) and "decks" in data):
        return data
    names = [str(cell.get("name", "")) if isinstance(cell, Mapping) else "" for cell in cells]
    renamed: dict[Any, int] = {}
    for label, place in list(places.items())[: len(names)]:
        was = re.fullmatch(_ONE_OF, str(place))
        in_place = was and 1 <= int(was[1]) <= int(was[2]) == len(names)
        if was and in_place and len(cells_named(str(label), names)) != 1:
            renamed[label] = int(was[1]) - 1
    for label, cell in renamed.items():
        if _aimed(data["decks"], {label: cell}) != data["decks"]:
            now = f"{quoted(names[cell])}, which stands in its place"
            faults.notes.append(f"The cards that led to {quoted(label)} lead to {now}.")
    return data | {"decks": _aimed(data["decks"], renamed)}


def _aimed(decks: Any, targets: Mapping[Any, str | int]) -> Any:
    """The decks with each of those targets replaced. What has the wrong shape is left as it is."""

    def aim(card: Any) -> Any:
        cell = card.get("cell") if isinstance(card, dict) else None
        return (
            card | {"cell": targets[cell]}
            if isinstance(cell, str | int) and cell in targets
            else card
        )

    def aim_all(deck: Any) -> Any:
        cards = deck.get("cards") if isinstance(deck, dict) else None
        return deck | {"cards": [aim(card) for card in cards]} if isinstance(cards, list) else deck

    return [aim_all(deck) for deck in decks] if isinstance(decks, list) else decks
