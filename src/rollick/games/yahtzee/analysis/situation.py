"""A solitaire state from only what matters to the next move, for someone who asks for advice."""

import re
from collections.abc import Iterable, Sequence

from rollick.core.draws import parse_dice
from rollick.core.position import impossible
from rollick.core.state import dice as throw
from rollick.core.text import listed, plain, quoted
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.design import CardDesign, as_key
from rollick.games.yahtzee.rules.positions import named_box, show_dice
from rollick.games.yahtzee.rules.scoring import YAHTZEE, YAHTZEE_POINTS, Scoring, boxes_in
from rollick.games.yahtzee.rules.state import YahtzeeState


def situation(
    dice: str | Sequence[int] = (),
    rerolls: int | None = None,
    open_boxes: str | Iterable[str] | None = None,
    upper: int = 0,
    yahtzee_box: int | None = None,
    scoring: Scoring | None = None,
) -> YahtzeeState:
    """The state, or BadInput with the reason that it is impossible.

    Dice and boxes may be as typed: `11346`, `ones,chance`. With no dice the turn is yet to start,
    and with no boxes given all are open. Filled boxes get made-up points that fit `upper`.
    """
    state = YahtzeeState(("Player",), scoring or Scoring())
    design = state.design
    open_now = design.all_boxes if open_boxes is None else read_boxes(open_boxes, design)
    if not open_now:
        raise impossible("no box is open, so that game is over")
    filled = design.all_boxes ^ open_now
    _fill_upper(state.card, filled & design.upper_boxes, upper)
    _fill_lower(state.card, filled & ~design.upper_boxes, yahtzee_box)
    state.turns = state.card.filled
    state.round = state.turns + 1
    roll = parse_dice(dice, throw(design.dice)) if isinstance(dice, str) else dice
    show_dice(state, roll, rerolls)
    return state


def read_boxes(names: str | Iterable[str], design: CardDesign) -> int:
    if isinstance(names, str):
        names = _split_names(names, design)
    return sum({1 << named_box(name, design) for name in names})


def _split_names(text: str, design: CardDesign) -> list[str]:
    """Commas part the names, and so do spaces, other than those inside a name."""
    text = plain(text).lower()
    for name in sorted(map(as_key, design.keys + design.titles), key=len, reverse=True):
        spaced = re.escape(name).replace("_", r"[\s_-]+")
        text = re.sub(spaced, lambda found: as_key(found[0]), text)
    return re.findall(r"[^\s,;、]+", text)


def _fill_upper(card: Scorecard, filled: int, upper: int) -> None:
    design, boxes = card.design, boxes_in(filled)
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for box in boxes:
        ways = {
            total + points: (*way, points)
            for total, way in ways.items()
            for points in design.possible_points(box)
        }
    if upper not in ways:
        if not boxes:
            raise impossible(f"the upper total is {quoted(upper)}, but no upper box is filled")
        nearest = min(sorted(ways), key=lambda total: abs(total - upper))
        names = listed(design.keys[box] for box in boxes)
        raise impossible(
            f"the filled upper boxes ({names}) cannot make an upper"
            f" total of {quoted(upper)}; the nearest that they can make is {nearest}"
        )
    for box, points in zip(boxes, ways[upper], strict=True):
        card.fill(box, points)


def _fill_lower(card: Scorecard, filled: int, yahtzee_box: int | None) -> None:
    design = card.design
    if yahtzee_box is not None and not design.official:
        raise impossible("only the official card has extra Yahtzees, so give that box no value")
    if yahtzee_box not in (None, 0, YAHTZEE_POINTS):
        raise impossible(f"the Yahtzee box holds 0 or {YAHTZEE_POINTS}, not {quoted(yahtzee_box)}")
    if yahtzee_box is not None and not filled >> YAHTZEE & 1:
        raise impossible(
            f"the Yahtzee box is both open and filled with {yahtzee_box};"
            " list the open boxes without it, or give it no value"
        )
    for box in boxes_in(filled):
        least = design.possible_points(box)[0]
        card.fill(box, yahtzee_box if yahtzee_box and box == YAHTZEE else least)
