"""Each game as a small picture with no text, for the `rgb_array` mode and so for videos."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from rollick.core.state import NOBODY
from rollick.games.monopoly.rules.table import Table
from rollick.games.yahtzee.rules.scoring import BOXES, DICE
from rollick.games.yahtzee.rules.state import YahtzeeState

Pixels = NDArray[np.uint8]

_SIDE = 384  # video encoders want a multiple of 16
_FELT, _PAPER, _INK, _FADED = "#1f5c46", "#f7f3e8", "#1d2433", "#b9b5aa"
_SEATS = ("#e5352b", "#2a7de1", "#f5c731", "#1fb25a", "#a64fd6", "#f7941d", "#22c3d6", "#f06eaa")
# The pips of each face, on a grid of three by three that is numbered in rows.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


class _Canvas:
    """Places and sizes are fractions of its side."""

    def __init__(self) -> None:
        self.pixels: Pixels = np.empty((_SIDE, _SIDE, 3), np.uint8)
        self.box(0, 0, 1, 1, _FELT)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        left, top, right, bottom = (round(_SIDE * at) for at in (x, y, x + width, y + height))
        self.pixels[top:bottom, left:right] = list(bytes.fromhex(colour[1:]))

    def dice(self, faces: tuple[int, ...], x: float, y: float, size: float) -> None:
        for index, face in enumerate(faces):
            left, step = x + 1.2 * size * index, size / 7
            self.box(left, y, size, size, _PAPER)
            for row, column in (divmod(pip, 3) for pip in _PIPS[face]):
                self.box(left + (1 + 2 * column) * step, y + (1 + 2 * row) * step, step, step, _INK)

    def scores(self, scores: list[int], x: float, y: float, width: float, pitch: float) -> None:
        """A bar for each seat, the leader's at full width."""
        for seat, score in enumerate(scores):
            length = width * score / max(1, *scores)
            self.box(x, y + pitch * seat, length, 0.7 * pitch, _SEATS[seat])


def monopoly(table: Table) -> Pixels:
    """The ring with its groups, owners, houses and tokens; inside it, the dice and the assets."""
    canvas, cells = _Canvas(), table.board.cells
    colours = {group.name: group.colour for group in table.board.groups}
    steps = max(4, ceil(len(cells) / 4))  # along a side
    size = 1 / (steps + 1)
    for cell, place in enumerate(cells):
        side, n = divmod(cell * 4 * steps // len(cells), steps)
        column, row = ((steps - n, steps), (0, steps - n), (n, 0), (steps, n))[side]
        x, y, unit = column * size, row * size, 0.94 * size / 8
        canvas.box(x, y, 8 * unit, 8 * unit, _FADED if table.mortgaged[cell] else _PAPER)
        if table.layout.deeds[cell] is not None:
            canvas.box(x, y, 8 * unit, unit, colours.get(place.group, _FADED))
        for house in range(min(table.houses[cell], 5)):
            canvas.box(x + (0.5 + 1.5 * house) * unit, y + 1.3 * unit, unit, unit, _INK)
        if table.owner[cell] != NOBODY:
            canvas.box(x, y + 7 * unit, 8 * unit, unit, _SEATS[table.owner[cell]])
        for seat in table.live_seats():
            if table.players[seat].position == cell:
                down, across = divmod(seat, 4)
                left, top = x + 2 * across * unit, y + (2.7 + 2 * down) * unit
                canvas.box(left, top, 2 * unit, 2 * unit, _SEATS[seat])
    canvas.dice(table.dice, 0.39, 0.25, 0.1)
    canvas.scores([table.score(seat) for seat in range(len(table.players))], 0.25, 0.42, 0.5, 0.045)
    return canvas.pixels


def yahtzee(state: YahtzeeState) -> Pixels:
    """The dice; a row of boxes for each seat, coloured as they are filled; and the totals."""
    canvas = _Canvas()
    canvas.dice(state.dice, 0.05, 0.05, 0.9 / (1.2 * DICE - 0.2))
    pitch = 0.9 / len(BOXES)
    for seat, card in enumerate(state.cards):
        for box in range(len(BOXES)):
            colour = _PAPER if card.open >> box & 1 else _SEATS[seat]
            canvas.box(0.05 + pitch * box, 0.26 + 0.05 * seat, 0.85 * pitch, 0.04, colour)
    canvas.scores([card.total for card in state.cards], 0.05, 0.69, 0.9, 0.035)
    return canvas.pixels
