"""The table as a small picture with no text."""

from math import ceil

from rollick.core.state import NOBODY
from rollick.envs.canvas import FADED, INK, PAPER, SEATS, Canvas, Pixels
from rollick.games.monopoly.rules.table import Table


def picture(table: Table) -> Pixels:
    """The ring with its groups, owners, houses and tokens; inside it, the dice and the assets."""
    canvas, cells = Canvas(), table.board.cells
    colours = {group.name: group.colour for group in table.board.groups}
    steps = max(4, ceil(len(cells) / 4))  # along a side
    size = 1 / (steps + 1)
    for cell, place in enumerate(cells):
        side, n = divmod(cell * 4 * steps // len(cells), steps)
        column, row = ((steps - n, steps), (0, steps - n), (n, 0), (steps, n))[side]
        x, y, unit = column * size, row * size, 0.94 * size / 8
        canvas.box(x, y, 8 * unit, 8 * unit, FADED if table.mortgaged[cell] else PAPER)
        if table.layout.deeds[cell] is not None:
            canvas.box(x, y, 8 * unit, unit, colours.get(place.group, FADED))
        for house in range(min(table.houses[cell], 5)):
            canvas.box(x + (0.5 + 1.5 * house) * unit, y + 1.3 * unit, unit, unit, INK)
        if table.owner[cell] != NOBODY:
            canvas.box(x, y + 7 * unit, 8 * unit, unit, SEATS[table.owner[cell]])
        for seat in table.live_seats():
            if table.players[seat].position == cell:
                down, across = divmod(seat, 4)
                left, top = x + 2 * across * unit, y + (2.7 + 2 * down) * unit
                canvas.box(left, top, 2 * unit, 2 * unit, SEATS[seat])
    canvas.dice(table.dice, 0.39, 0.25, 0.1)
    canvas.scores([table.score(seat) for seat in range(len(table.players))], 0.25, 0.42, 0.5, 0.045)
    return canvas.pixels
