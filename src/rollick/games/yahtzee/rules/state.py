"""The rules of a Yahtzee turn: a roll, any rerolls, and one open box."""

from dataclasses import dataclass
from typing import Any, Final

from rollick.core.events import Event
from rollick.core.state import Move, Need, State, dice
from rollick.core.text import quoted
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.design import CardDesign, Dice
from rollick.games.yahtzee.rules.events import (
    Finished,
    Kept,
    Rolled,
    Scored,
    UpperBonusEarned,
    YahtzeeBonusEarned,
    all_dice,
    in_words,
    narrate,
    spell_dice,
)
from rollick.games.yahtzee.rules.moves import ROLL, Keep, Score, keeps, parse_move
from rollick.games.yahtzee.rules.scoring import Scoring, boxes_in

_THROWS: Final[tuple[Need, ...]] = tuple([dice(count) for count in range(7)])


@dataclass(frozen=True)
class BoxOffer:
    """What the dice showing would score in one open box."""

    box: int
    points: int
    bonus: int  # on top: the upper bonus if this completes it, and an extra Yahtzee's
    allowed: bool  # False where a forced joker must go elsewhere


class YahtzeeState(State):
    """While a reroll waits for its draw, `dice` and `rerolls` are as they were before it."""

    __slots__ = ("cards", "dice", "kept", "rerolls", "scoring")

    def __init__(self, names: tuple[str, ...], scoring: Scoring) -> None:
        super().__init__(names)
        self.scoring = scoring
        self.cards = [Scorecard(scoring.design) for _ in names]
        self.dice: Dice = ()  # sorted; none until the turn's first roll
        self.kept: Dice = ()  # those held in this turn's latest reroll
        self.rerolls: int = scoring.design.rerolls

    @property
    def design(self) -> CardDesign:
        return self.scoring.design

    @property
    def card(self) -> Scorecard:
        """The card of the seat to move."""
        return self.cards[self.to_move]

    @property
    def is_joker(self) -> bool:
        """Whether the dice showing are a joker."""
        return len(self.dice) > 0 and self.scoring.is_joker(self.dice, self.card.open)

    def offers(self) -> list[BoxOffer]:
        """One for each open box of the seat to move; none unless there are dice to score."""
        if not self.dice or self.need is not None:
            return []
        card = self.card
        points = self.scoring.points(self.dice, card.open)
        allowed = self.scoring.allowed(self.dice, card.open)
        extra = self.scoring.bonus(self.dice, self.scoring.earns_extras(card.boxes))
        offers = []
        for box in boxes_in(card.open):
            upper = card.upper + (points[box] if self.design.boxes[box].is_upper else 0)
            bonus = extra + self.design.upper_bonus(upper) - card.upper_bonus
            offers.append(BoxOffer(box, points[box], bonus, bool(allowed >> box & 1)))
        return offers

    def moves(self) -> list[Move]:
        if self.over or self.need is not None:
            return []
        if not self.dice:
            return [ROLL]
        moves: list[Move] = list(keeps(self.dice).values()) if self.rerolls else []
        for box in boxes_in(self.scoring.allowed(self.dice, self.card.open)):
            moves.append(self.scoring.scores[box])
        return moves

    def parse(self, notation: str) -> Move:
        return parse_move(notation, self.design)

    def refusal(self, move: Move) -> str | None:
        if self.over:
            return "The game is over."
        if self.need is not None:
            return "The dice are still rolling."
        if not self.dice:
            return None if move.verb == ROLL.verb else "A turn starts with a roll."
        if isinstance(move, Keep):
            return self._keep_refusal(move.dice)
        if isinstance(move, Score):
            return self._score_refusal(move)
        if self.rerolls:
            return "The dice are already rolled. Keep some to reroll the rest, or score a box."
        return self._no_more_rerolls()

    def _no_more_rerolls(self) -> str:
        most = self.design.rerolls
        allowed = f"only {in_words(most)} reroll{'s' * (most > 1)}" if most else "no rerolls"
        return f"A turn has {allowed}. Score a box."

    def _keep_refusal(self, kept: Dice) -> str | None:
        if not self.rerolls:
            return self._no_more_rerolls()
        if kept in keeps(self.dice):
            return None
        if kept == self.dice:
            whole = all_dice(len(kept))
            return f"Keeping {whole} dice leaves none to reroll. Score a box instead."
        return f"Only dice that are showing can be kept, and they are {spell_dice(self.dice)}."

    def _score_refusal(self, move: Score) -> str | None:
        box, open_boxes, scores = move.box, self.card.open, self.scoring.scores
        if not 0 <= box < len(scores) or scores[box].key != move.key:
            return f"This card has no box {quoted(move.key)} in that place."
        if not open_boxes >> box & 1:
            return f"{self.design.titles[box]} is already filled, and each box is used once."
        allowed = self.scoring.allowed(self.dice, open_boxes)
        if allowed >> box & 1:
            return None
        first = boxes_in(allowed)[0]
        if self.design.boxes[first].is_upper:
            title = self.design.titles[first]
            return f"This joker must go in {title}, its own upper box, while that is open."
        return "This joker must go in a lower box while one is open."

    def apply(self, move: Move) -> None:
        if isinstance(move, Score):
            self._fill(move.box)
            self._end_turn()
            return
        if isinstance(move, Keep):
            self.kept = move.dice
            if self.events is not None:
                self.events.append(Kept(self.to_move, move.dice))
        self.need = _THROWS[self.design.dice - len(self.kept)]

    def resolve(self, numbers: tuple[int, ...]) -> None:
        if self.dice:
            self.rerolls -= 1
        self.dice = tuple(sorted(self.kept + numbers))
        self.need = None
        if self.events is not None:
            self.events.append(Rolled(self.to_move, self.dice, tuple(sorted(numbers))))

    def _fill(self, box: int) -> None:
        seat, card = self.to_move, self.card
        points = self.scoring.points(self.dice, card.open)[box]
        extra = self.scoring.bonus(self.dice, self.scoring.earns_extras(card.boxes))
        if self.events is not None:
            self.events.append(Scored(seat, self.design.keys[box], points, self.is_joker))
            if extra:
                self.events.append(YahtzeeBonusEarned(seat, extra))
        upper_before = card.upper
        card.fill(box, points)
        if extra:
            card.extra_yahtzees += 1
        if self.events is not None and card.upper_bonus > self.design.upper_bonus(upper_before):
            self.events.append(UpperBonusEarned(seat, card.upper_bonus))

    def _end_turn(self) -> None:
        self.dice = ()
        self.kept = ()
        self.rerolls = self.design.rerolls
        self.turns += 1
        seats = len(self.cards)
        for step in range(1, seats + 1):
            seat = (self.to_move + step) % seats
            if self.cards[seat].open:
                self.to_move = seat
                self.round = self.cards[seat].filled + 1
                return
        self.rerolls = 0
        self.finish(self.leaders(list(range(seats))))
        if self.events is not None:
            self.events.append(Finished(self.winners, tuple([card.total for card in self.cards])))

    def score(self, seat: int) -> int:
        return self.cards[seat].total

    def narrate(self, event: Event) -> str:
        return narrate(event, self.names, self.design)

    def copy(self) -> "YahtzeeState":
        # Its own scoring too, or a user's bot could change the real game's through a copy.
        twin = YahtzeeState(self.names, self.scoring.copy())
        self.copy_progress_to(twin)
        twin.cards = [card.copy() for card in self.cards]
        twin.dice = self.dice
        twin.kept = self.kept
        twin.rerolls = self.rerolls
        return twin

    def view(self) -> dict[str, Any]:
        view = super().view()
        for seat, card in enumerate(self.cards):
            view["players"][seat].update(card.view())
        offers = {
            self.design.keys[each.box]: {
                "points": each.points,
                "bonus": each.bonus,
                "allowed": each.allowed,
            }
            for each in self.offers()
        }
        view.update(dice=list(self.dice), rerolls=self.rerolls, kept=list(self.kept))
        view.update(offers=offers, joker=self.is_joker, round=self.round)
        return view
