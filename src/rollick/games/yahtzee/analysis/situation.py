"""A solitaire state from only what matters to the next move, for someone who asks for advice."""

import re
from collections.abc import Iterable, Sequence

from rollick.core.draws import parse_dice
from rollick.core.position import impossible
from rollick.core.state import dice as throw
from rollick.core.text import listed, plain, quoted
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.positions import named_box, show_dice
from rollick.games.yahtzee.rules.scoring import (
    ALL_BOXES,
    BOXES,
    DICE,
    LOWER_BOXES,
    REROLLS,
    UPPER_BOXES,
    YAHTZEE,
    YAHTZEE_POINTS,
    Scoring,
    boxes_in,
    possible_points,
)
from rollick.games.yahtzee.rules.state import YahtzeeState


def situation(
    dice: str | Sequence[int] = (),
    rerolls: int = REROLLS,
    open_boxes: str | Iterable[str] | None = None,
    upper: int = 0,
    yahtzee_box: int | None = None,
    scoring: Scoring | None = None,
) -> YahtzeeState:
    """The state, or BadInput with the reason that it is impossible.

    Dice and boxes may be as typed: `11346`, `ones,chance`. With no dice the turn is yet to start,
    and with no boxes given all are open. Filled boxes get made-up points that fit `upper`.
    """
    open_now = ALL_BOXES if open_boxes is None else _read_boxes(open_boxes)
    state = YahtzeeState(("Player",), scoring or Scoring())
    _fill_upper(state.card, UPPER_BOXES & ~open_now, upper)
    _fill_lower(state.card, LOWER_BOXES & ~open_now, yahtzee_box)
    state.turns = state.card.filled
    state.round = state.turns + 1
    show_dice(state, parse_dice(dice, throw(DICE)) if isinstance(dice, str) else dice, rerolls)
    return state


def _read_boxes(names: str | Iterable[str]) -> int:
    if isinstance(names, str):
        names = _split_names(names)
    boxes = sum({1 << named_box(name) for name in names})
    if not boxes:
        raise impossible("no box is open, so that game is over")
    return boxes


def _split_names(text: str) -> list[str]:
    """Commas part the names, and so do spaces, other than those inside a name."""
    text = plain(text).lower()
    for name in BOXES:
        text = re.sub(name.replace("_", r"[\s_-]+"), name, text)
    return re.findall(r"[^\s,;、]+", text)


def _fill_upper(card: Scorecard, filled: int, upper: int) -> None:
    boxes = boxes_in(filled)
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for box in boxes:
        ways = {
            total + points: (*way, points)
            for total, way in ways.items()
            for points in possible_points(box)
        }
    if upper not in ways:
        if not boxes:
            raise impossible(f"the upper total is {quoted(upper)}, but no upper box is filled")
        nearest = min(sorted(ways), key=lambda total: abs(total - upper))
        raise impossible(
            f"the filled upper boxes ({listed(BOXES[box] for box in boxes)}) cannot make an upper"
            f" total of {quoted(upper)}; the nearest that they can make is {nearest}"
        )
    for box, points in zip(boxes, ways[upper], strict=True):
        card.fill(box, points)


def _fill_lower(card: Scorecard, filled: int, yahtzee_box: int | None) -> None:
    if yahtzee_box not in (None, *possible_points(YAHTZEE)):
        raise impossible(f"the Yahtzee box holds 0 or {YAHTZEE_POINTS}, not {quoted(yahtzee_box)}")
    if yahtzee_box is not None and not filled >> YAHTZEE & 1:
        raise impossible(
            f"the Yahtzee box is both open and filled with {yahtzee_box};"
            " list the open boxes without it, or give it no value"
        )
    for box in boxes_in(filled):
        card.fill(box, (yahtzee_box or 0) if box == YAHTZEE else possible_points(box)[0])
