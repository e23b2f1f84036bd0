"""What a game draws its small picture on, for the `rgb_array` mode and so for videos."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

_SIDE = 384  # video encoders want a multiple of 16
FELT, PAPER, INK, FADED = "#1f5c46", "#f7f3e8", "#1d2433", "#b9b5aa"
SEATS = ("#e5352b", "#2a7de1", "#f5c731", "#1fb25a", "#a64fd6", "#f7941d", "#22c3d6", "#f06eaa")
# The pips of each face, on a grid of three by three that is numbered in rows.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


class Canvas:
    """Places and sizes are fractions of its side."""

    def __init__(self) -> None:
        self.pixels: Pixels = np.empty((_SIDE, _SIDE, 3), np.uint8)
        self.box(0, 0, 1, 1, FELT)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        left, top, right, bottom = (round(_SIDE * at) for at in (x, y, x + width, y + height))
        self.pixels[top:bottom, left:right] = list(bytes.fromhex(colour[1:]))

    def dice(self, faces: tuple[int, ...], x: float, y: float, size: float) -> None:
        for index, face in enumerate(faces):
            left, step = x + 1.2 * size * index, size / 7
            self.box(left, y, size, size, PAPER)
            for row, column in (divmod(pip, 3) for pip in _PIPS[face]):
                self.box(left + (1 + 2 * column) * step, y + (1 + 2 * row) * step, step, step, INK)

    def scores(self, scores: list[int], x: float, y: float, width: float, pitch: float) -> None:
        """A bar for each seat, the leader's at full width."""
        for seat, score in enumerate(scores):
            length = width * max(0, score) / max(1, *scores)
            self.box(x, y + pitch * seat, length, 0.7 * pitch, SEATS[seat % len(SEATS)])
