"""Opoly's ring, for a notebook."""

from math import cos, pi, sin

from markupsafe import Markup

from rollick.games.opoly.rules.state import GOAL, STEPS_BACK, OpolyState, doubles
from rollick.notebook.pieces import FAINT, colour, picture, shape

_MIDDLE, _RADIUS = 160, 135
_MOST_DRAWN = 120  # cells. A longer ring is a plain line
_DOUBLING, _SETBACK, _INK = "#f7c548", "#9cc4f8", "#1d2433"


def drawing(state: OpolyState) -> Markup:
    size = state.size
    radius = min(17.0, 0.92 * pi * _RADIUS / size)

    def spot(cell: int, radius: float, fill: str, label: str) -> Markup:
        angle = 2 * pi * cell / size
        x, y = _MIDDLE + _RADIUS * sin(angle), _MIDDLE - _RADIUS * cos(angle)
        ink = "currentColor" if fill == FAINT else _INK
        circle = shape("circle", shape("title", f"Cell {cell}"), cx=x, cy=y, r=radius, fill=fill)
        letters = shape("text", label, x=x, y=y + 0.3 * radius, font_size=0.85 * radius, fill=ink)
        return circle + letters if radius > 8 else circle

    def cell_spot(cell: int) -> Markup:
        if cell == size - 1:
            return spot(cell, radius, _SETBACK, f"−{STEPS_BACK}")
        if doubles(size, cell):
            return spot(cell, radius, _DOUBLING, "×2")
        return spot(cell, radius, FAINT, str(cell))

    line = shape("circle", cx=_MIDDLE, cy=_MIDDLE, r=_RADIUS, fill="none", stroke=FAINT)
    whole = shape(
        "g",
        *(map(cell_spot, range(size)) if size <= _MOST_DRAWN else [line]),
        spot(state.position, max(radius + 2, 9), colour(0), state.names[0][0]),
        shape("text", f"{state.reward:,}", x=_MIDDLE, y=_MIDDLE, font_size=34, font_weight=700),
        shape("text", f"of {GOAL:,} to win", x=_MIDDLE, y=_MIDDLE + 22, font_size=14),
        shape("text", f"on cell {state.position:,}, of {size:,}", x=_MIDDLE, y=_MIDDLE + 42),
        text_anchor="middle",
    )
    return picture(2 * _MIDDLE, 2 * _MIDDLE, "The ring", [whole])
