"""The bundled boards' data, and their decks fitted to any other board."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from rollick.games.monopoly.boards.checks import NEEDS
from rollick.games.monopoly.boards.fields import named
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST, edition_named, folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Card


class Bundled(NamedTuple):
    edition: str
    title: str


# By the name that `bundled_board` takes. An edition's standard board has the edition's name.
BUNDLED: Final = {
    model.HKU: Bundled(model.HKU, "HKU Monopoly"),
    model.CLASSIC: Bundled(model.CLASSIC, "Classic Monopoly"),
    "london": Bundled(model.CLASSIC, "London"),
}


def bundled_named(word: str) -> str | None:
    """The one of BUNDLED that `word` means. A game's name means its standard board."""
    return folded(word) if folded(word) in BUNDLED else edition_named(word)


def located(path: Path) -> Path:
    """`path`, unless there is no such file and it names a bundled board."""
    name = None if os.path.isfile(path) else bundled_named(str(path))  # noqa: PTH113 - never raises
    return _file_of(name) if name else path


def _file_of(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.toml")


@cache
def bundled_data(name: str) -> dict[str, Any]:
    return tomllib.loads(_file_of(name).read_text(encoding="utf-8"))


def usual_decks(board: Board) -> list[dict[str, Any]]:
    """The data of each usual deck that one of the board's cells draws from."""
    wanted = {cell.deck for cell in board.cells}
    decks = []
    for name, edition in ((CHANCE, board.edition or model.HKU), (COMMUNITY_CHEST, model.CLASSIC)):
        if named(name, wanted):
            source = bundled_data(edition)
            cards = next(deck["cards"] for deck in source["decks"] if deck["name"] == name)
            fit = _in_proportion if edition == model.HKU else _by_kind
            fitted = (fit(card, source["cells"], board) for card in cards)
            decks.append({"name": name, "cards": [card for card in fitted if card]})
    return decks


def _in_proportion(card: dict[str, Any], cells: list[Any], board: Board) -> dict[str, Any] | None:
    """The HKU rule: the same seven cards on any board, aimed the same share of the way round."""
    if card["effect"] != model.ADVANCE:
        return card
    return {**card, "cell": card["cell"] * len(board.cells) // len(cells)}


def _by_kind(card: dict[str, Any], cells: list[Any], board: Board) -> dict[str, Any] | None:
    """A classic card aimed at the likest cell, or None if it has no use on this board."""
    effect = card["effect"]
    needed = model.JAIL if effect == model.JAIL_CARD else NEEDS.get(effect)
    if needed and board.first(needed) is None:
        return None
    if effect == model.MOVE and _goes_round(Card(effect, "", steps=card["steps"]), board):
        return None
    if effect != model.ADVANCE:
        return card
    alike = [n for n, cell in enumerate(board.cells) if cell.kind == cells[card["cell"]]["type"]]
    aim = card["cell"] * len(board.cells) / len(cells)
    return {**card, "cell": min(alike, key=lambda n: abs(n - aim))} if alike else None


def _goes_round(card: Card, board: Board) -> bool:
    """Whether this one card could lead from card cell to card cell for ever."""
    cells = {n for n, cell in enumerate(board.cells) if cell.kind == model.CARD}
    while (onward := {n for n in cells if board.destination(card, n) in cells}) != cells:
        cells = onward
    return bool(cells)
