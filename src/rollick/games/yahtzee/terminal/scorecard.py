"""The scorecard, with what each open box would score, and the dice beside it."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.text import Text

from rollick.games.yahtzee.rules.card import OPEN, Scorecard
from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.scoring import boxes_in
from rollick.games.yahtzee.rules.state import BoxOffer, YahtzeeState
from rollick.terminal.drawing import (
    DIE_WIDTH,
    Lines,
    beside,
    dice,
    fitted,
    flowed,
    low_dice,
    seat_colour,
    shortened,
)

_USUAL_TITLE = 15  # columns, which any title may take
_ROOMY = 6  # columns for a player, with which the way to the bonus shows
_RULES = 3  # rows that are drawn if there is room
_USUAL_ROWS, _MOST_ROWS = 17, 18  # which a screen of 24 has room for, with ease and at a pinch
_GAP = "   "


def scorecard(state: YahtzeeState, width: int, height: int) -> Lines:
    design, everyone = state.design, range(len(state.cards))
    narrowest = max(4, len(str(design.highest_total)) + 1)
    offer = max(narrowest + 1, _ROOMY)
    keys = max(map(len, design.short_keys)) + 1
    least = keys + _USUAL_TITLE
    two_dice = 2 * (DIE_WIDTH + 1) + 2
    wanted = max(narrowest, _ROOMY, *(cell_len(name) + 2 for name in state.names))
    longest = keys + max(map(cell_len, [*design.titles, _bonus_title(design)]))

    def sheet(room: int, seats: Sequence[int]) -> _Sheet:
        label = max(least, min(longest, room - offer - len(seats) * max(narrowest, _ROOMY)))
        column = max(narrowest, min(wanted, (room - label - offer) // len(seats)))
        return _Sheet(state, seats, keys, label, offer, column)

    whole = sheet(width - two_dice, everyone)
    card = whole.lines(ruled=False)
    if len(card) + _RULES < height:
        card = whole.lines(ruled=True)
    elif len(card) > max(height, _USUAL_ROWS):
        half, thrown = (width - len(_GAP)) // 2, low_dice(state.dice) if state.dice else []
        halves = sheet(half, everyone).halves()
        if halves[0].cell_len <= width:
            return [*halves, *thrown]
        # Rather than lose a box, it shows one player's.
        halves = sheet(half, [state.winners[0] if state.over else state.to_move]).halves()
        if halves[0].cell_len <= width and len(card) > _MOST_ROWS:
            return [*halves, *flowed(_totals(state), width), *thrown]
    return _with_dice(card, state, width)


def _with_dice(card: Lines, state: YahtzeeState, width: int) -> Lines:
    count = len(state.dice)
    across = (width - card[0].cell_len - 2) // (DIE_WIDTH + 1)
    if across < 2 or not count:
        return card
    across = count if across >= count else min(across, (count + 1) // 2)
    rows = [dice(state.dice[start : start + across]) for start in range(0, count, across)]
    return beside([card, [Text(), *(line for row in rows for line in row)]], _GAP)


class _Sheet:
    """The card's rows at these widths. `label` includes the `keys`."""

    def __init__(
        self,
        state: YahtzeeState,
        seats: Sequence[int],
        keys: int,
        label: int,
        offer: int,
        column: int,
    ) -> None:
        self.state, self.seats = state, seats
        self.keys, self.label, self.offer, self.column = keys, label, offer, column
        self.offers = {offer.box: offer for offer in state.offers() if offer.allowed}

    def lines(self, ruled: bool) -> Lines:
        head = self._head()
        rule = [Text("─" * head.cell_len, "dim")] * ruled
        return [head, *(line for part in self._sections() for line in (*rule, *part))]

    def halves(self) -> Lines:
        """Side by side, for a card that is taller than the screen."""
        rows = [line for part in self._sections() for line in part]
        middle = len(rows) // 2
        return beside([[self._head(), *rows[:middle]], [self._head(""), *rows[middle:]]], _GAP)

    def _head(self, corner: str | None = None) -> Text:
        state = self.state
        if corner is None:
            rounds = len(state.design.boxes)
            corner = "Final score" if state.over else f"Round {state.round} of {rounds}"
        names = [_name(state, seat, self.column) for seat in self.seats]
        now = fitted("now" * bool(self.offers), self.offer, "right")
        return Text.assemble(fitted(corner, self.label), now, *names)

    def _sections(self) -> list[Lines]:
        design = self.state.design
        upper = [self._box(box) for box in boxes_in(design.upper_boxes)]
        lower = [self._box(box) for box in boxes_in(design.all_boxes ^ design.upper_boxes)]
        if upper and design.bonus_points:
            upper.append(self._row(Text(_bonus_title(design), "italic"), self._bonus))
        if any(card.extra_yahtzees for card in self.state.cards):
            extras = Text("Extra Yahtzees", "italic")
            lower.append(self._row(extras, lambda card: Text(str(card.yahtzee_bonus or ""))))
        total = self._row(Text("Total", "bold"), lambda card: Text(str(card.total), "bold"))
        return [part for part in (upper, lower, [total]) if part]

    def _box(self, box: int) -> Text:
        design, offer = self.state.design, self.offers.get(box)
        title = Text(design.titles[box])
        title.truncate(self.label - self.keys, overflow="ellipsis")
        key = design.short_keys[box] if offer else ""
        return self._row(title, lambda card: _points(card.boxes[box]), key, _offer(offer))

    def _row(
        self,
        title: Text,
        figure: Callable[[Scorecard], Text],
        key: str = "",
        offer: Text | str = "",
    ) -> Text:
        return Text.assemble(
            fitted(Text(f"{key} ", "bold cyan" if key else ""), self.keys, "right"),
            fitted(title, self.label - self.keys),
            fitted(offer, self.offer, "right"),
            *(fitted(figure(self.state.cards[seat]), self.column, "right") for seat in self.seats),
        )

    def _bonus(self, card: Scorecard) -> Text:
        if card.upper_bonus:
            return Text(f"+{card.upper_bonus}", "green")
        way = f"{card.upper}/{card.design.bonus_at}"
        is_roomy = self.column >= _ROOMY and len(way) < self.column
        return Text(way if is_roomy else str(card.upper), "dim")


def _totals(state: YahtzeeState) -> Lines:
    return [
        Text(f"{shortened(name, _USUAL_TITLE)} {card.total}", seat_colour(seat))
        for seat, (name, card) in enumerate(zip(state.names, state.cards, strict=True))
    ]


def _bonus_title(design: CardDesign) -> str:
    return f"Bonus at {design.bonus_at}"


def _name(state: YahtzeeState, seat: int, column: int) -> Text:
    mark = "▶" if seat == state.to_move else "★" if seat in state.winners else " "
    name = Text(mark + shortened(state.names[seat], column - 1), f"bold {seat_colour(seat)}")
    return fitted(name, column, "right")


def _points(points: int) -> Text:
    return Text("·", "dim") if points == OPEN else Text(str(points))


def _offer(offer: BoxOffer | None) -> Text:
    if offer is None:
        return Text()
    total = offer.points + offer.bonus
    return Text(f"+{total}", "bold green") if total else Text("0", "dim")
