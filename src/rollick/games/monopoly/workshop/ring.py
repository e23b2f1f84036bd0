"""Where each cell lies on a square board: clockwise, with Go at the bottom right."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Final

SIDE: Final = 1000
_SHALLOWEST: Final = 136
_DEEPEST: Final = 200


@dataclass(frozen=True)
class Tile:
    """A cell's box, as someone sitting at its side of the board sees it."""

    x: float  # of its centre
    y: float
    width: float
    depth: float
    angle: int  # 0 at the bottom, then 90 on the left
    is_corner: bool

    @property
    def upright(self) -> tuple[float, float]:
        """Its width and height on the page."""
        return (self.depth, self.width) if self.angle % 180 else (self.width, self.depth)


def ring(size: int) -> list[Tile]:
    """Where the cells do not divide by four, some sides have one more."""
    depth = min(max(1.3 * SIDE / (size / 4 + 1), _SHALLOWEST), _DEEPEST)
    edge = (SIDE - depth) / 2
    corners = [-(-size * quarter // 4) for quarter in range(5)]
    tiles = []
    for side, (first, after) in enumerate(pairwise(corners)):
        between = after - first - 1
        width = (SIDE - 2 * depth) / between
        places = [(edge, depth)] + [
            (width * (between / 2 - n - 0.5), width) for n in range(between)
        ]
        for step, (along, across) in enumerate(places):
            x, y = ((along, edge), (-edge, along), (-along, -edge), (edge, -along))[side]
            tiles.append(Tile(SIDE / 2 + x, SIDE / 2 + y, across, depth, 90 * side, step == 0))
    return tiles
