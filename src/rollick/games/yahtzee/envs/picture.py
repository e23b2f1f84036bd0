"""The table as a small picture with no text."""

from rollick.envs.canvas import PAPER, SEATS, Canvas, Pixels
from rollick.games.yahtzee.rules.state import YahtzeeState


def picture(state: YahtzeeState) -> Pixels:
    """The dice; a row of boxes for each seat, coloured as they are filled; and the totals."""
    canvas = Canvas()
    canvas.dice(state.dice, 0.05, 0.05, 0.9 / (1.2 * max(state.design.dice, 5) - 0.2))
    pitch = 0.9 / len(state.design.boxes)
    for seat, card in enumerate(state.cards):
        for box in range(len(state.design.boxes)):
            colour = PAPER if card.open >> box & 1 else SEATS[seat]
            canvas.box(0.05 + pitch * box, 0.26 + 0.05 * seat, 0.85 * pitch, 0.04, colour)
    canvas.scores([card.total for card in state.cards], 0.05, 0.69, 0.9, 0.035)
    return canvas.pixels
