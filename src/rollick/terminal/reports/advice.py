"""Advice on a Yahtzee position, or the coach's hints for any other."""

from collections.abc import Iterable

from rollick.coaching.figures import points
from rollick.core.text import counted, listed
from rollick.games.yahtzee.analysis.coach import Advice
from rollick.games.yahtzee.rules.events import spell_dice
from rollick.games.yahtzee.rules.scoring import BOXES, TITLES, YAHTZEE
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title


def hints_report(name: str, hints: Iterable[str]) -> Blocks:
    yield title(f"{name} is to move.")
    yield from map(paragraph, hints)


def advice_report(advice: Advice, name: str | None = None, most: int | None = None) -> Blocks:
    """`name` is the player's, if they have one, and `most` is how many moves to list."""
    best = advice.options[0]
    who = f"{name} is to move. " if name else ""
    if advice.dice:
        rerolls = counted(advice.rerolls, "reroll") if advice.rerolls else "no reroll"
        yield paragraph(f"{who}The dice are {spell_dice(advice.dice)}, with {rerolls} left.")
    else:
        yield paragraph(f"{who}The dice are yet to be rolled. For advice on a roll, add --dice.")
    yield paragraph(*_card(advice))
    yield heading(f"Best: {best.label}, for {best.expected:.2f} points still to come.")
    yield paragraph(advice.explanation)
    if len(advice.options) == 1:
        return
    yield ""
    rows = [
        (str(rank), option.label, f"{option.expected:.2f}", points(option.loss) if rank > 1 else "")
        for rank, option in enumerate(advice.options[:most], start=1)
    ]
    yield Grid("><>>", ("", "Move", "Expected", "Gives up"), rows)
    if left := len(advice.options) - len(rows):
        yield paragraph(f"For {counted(left, 'more move')}, add --all.")


def _card(advice: Advice) -> list[str]:
    if len(advice.open) == len(BOXES):
        return ["Every box is open."]
    boxes = listed(TITLES[BOXES.index(box)] for box in advice.open)
    held = (
        "" if advice.yahtzee_box is None else f", and {TITLES[YAHTZEE]} holds {advice.yahtzee_box}"
    )
    return [f"Open: {boxes}.", f"The upper boxes total {advice.upper}{held}."]
