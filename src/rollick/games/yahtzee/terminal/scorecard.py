"""The scorecard, with what each open box would score, and the dice beside it."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.text import Text

from rollick.games.yahtzee.rules.card import OPEN, Scorecard
from rollick.games.yahtzee.rules.scoring import OFFICIAL, TITLES
from rollick.games.yahtzee.rules.state import BoxOffer, YahtzeeState
from rollick.terminal.drawing import DIE_WIDTH, Lines, beside, dice, fitted, seat_colour, shortened

# No key is a bare number, because numbers name the dice to keep.
BOX_KEYS = ("1s", "2s", "3s", "4s", "5s", "6s", "3k", "4k", "fh", "ss", "ls", "y", "c")

_LABEL = 18
_OFFER = 6
_NARROWEST = 4
_TALL = 20  # rows, with every rule drawn


def scorecard(state: YahtzeeState, width: int, height: int) -> Lines:
    two_dice = 2 * (DIE_WIDTH + 1) + 2
    longest = max(cell_len(name) for name in state.names) + 2
    column = (width - _LABEL - _OFFER - two_dice) // len(state.cards)
    card = _card(state, max(_NARROWEST, min(column, max(longest, 6))), ruled=height >= _TALL)
    across = (width - card[0].cell_len - 2) // (DIE_WIDTH + 1)
    if across < 2 or not state.dice:
        return card
    across = 5 if across >= 5 else min(across, 3)
    rows = [dice(state.dice[start : start + across]) for start in range(0, 5, across)]
    return beside([card, [Text(), *(line for row in rows for line in row)]], "   ")


def _card(state: YahtzeeState, column: int, ruled: bool) -> Lines:
    offers = {offer.box: offer for offer in state.offers() if offer.allowed}

    def row(label: Text | str, figure: Callable[[Scorecard], Text], offer: Text | str = "") -> Text:
        figures = [fitted(figure(card), column, "right") for card in state.cards]
        return Text.assemble(fitted(label, _LABEL), fitted(offer, _OFFER, "right"), *figures)

    def box_row(box: int) -> Text:
        key = Text(f"{BOX_KEYS[box]:>2} ", "bold cyan") if box in offers else "   "
        label = Text.assemble(key, TITLES[box])
        return row(label, lambda card: _points(card.boxes[box]), _offer(offers.get(box)))

    names = [_name(state, seat, column) for seat in range(len(state.cards))]
    corner = "Final score" if state.over else f"Round {state.round} of {len(TITLES)}"
    head = Text.assemble(
        fitted(corner, _LABEL), fitted("now" * bool(offers), _OFFER, "right"), *names
    )
    rule = [Text("─" * head.cell_len, "dim")] * ruled
    extra = row(
        Text("   Extra Yahtzees", "italic"), lambda card: Text(str(card.yahtzee_bonus or ""))
    )
    return [
        head,
        *rule,
        *map(box_row, range(OFFICIAL.upper_boxes.bit_count())),
        row(Text(f"   Bonus at {OFFICIAL.bonus_at}", "italic"), lambda card: _bonus(card, column)),
        *rule,
        *map(box_row, range(OFFICIAL.upper_boxes.bit_count(), len(TITLES))),
        *[extra] * any(card.extra_yahtzees for card in state.cards),
        *rule,
        row(Text("   Total", "bold"), lambda card: Text(str(card.total), "bold")),
    ]


def _name(state: YahtzeeState, seat: int, column: int) -> Text:
    mark = "▶" if seat == state.to_move else "★" if seat in state.winners else " "
    name = Text(mark + shortened(state.names[seat], column - 1), f"bold {seat_colour(seat)}")
    return fitted(name, column, "right")


def _points(points: int) -> Text:
    return Text("·", "dim") if points == OPEN else Text(str(points))


def _bonus(card: Scorecard, column: int) -> Text:
    if card.upper_bonus:
        return Text(f"+{card.upper_bonus}", "green")
    return Text(f"{card.upper}/{OFFICIAL.bonus_at}" if column > 5 else str(card.upper), "dim")


def _offer(offer: BoxOffer | None) -> Text:
    if offer is None:
        return Text()
    total = offer.points + offer.bonus
    return Text(f"+{total}", "bold green") if total else Text("0", "dim")
