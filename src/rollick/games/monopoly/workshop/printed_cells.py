"""Where and in what colour each cell is drawn, in the report and on paper."""

from dataclasses import dataclass
from typing import Final

from rollick.games.monopoly.boards.pictures import picture_of
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Cell
from rollick.games.monopoly.rules.layout import Layout
from rollick.games.monopoly.workshop.ring import Tile, ring
from rollick.games.monopoly.workshop.text_fitting import spaced

# A street with no group takes the colour of its side of the board, and a deck one of its own.
_SIDE_COLOURS: Final = ("#2a9d8f", "#e9a23b", "#d1495b", "#30638e")
_DECK_COLOURS: Final = ("#e07a1f", "#2f7fb8", "#7b4fa3", "#2a8a5c", "#c2415d")
INK: Final = "#1d2433"


@dataclass(frozen=True)
class CellDrawing:
    index: int
    cell: Cell
    tile: Tile
    name: str
    colour: str  # of its band if it is a street, and otherwise of its emblem

    @property
    def picture(self) -> str:
        return picture_of(self.cell)


def deck_colour(number: int) -> str:
    return _DECK_COLOURS[number % len(_DECK_COLOURS)]


def ink_on(colour: str) -> str:
    """White or dark, whichever reads better on `#rrggbb`."""
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else "#ffffff"


def drawings(layout: Layout) -> list[CellDrawing]:
    board = layout.board
    groups = {group.name: group.colour for group in board.groups}
    found = []
    for index, (cell, tile) in enumerate(zip(board.cells, ring(len(board.cells)), strict=True)):
        colour = groups.get(cell.group, INK)
        if cell.kind == model.STREET and not cell.group:
            colour = _SIDE_COLOURS[tile.angle // 90]
        elif cell.kind == model.CARD:
            colour = deck_colour(layout.decks[index])
        found.append(CellDrawing(index, cell, tile, spaced(cell.name), colour))
    return found
