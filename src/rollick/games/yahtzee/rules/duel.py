"""The rules of the duel: two players, no rerolls, and four combinations that each score once."""

from typing import Any, Final

from rollick.core.errors import IllegalMove
from rollick.core.events import Event
from rollick.core.state import Move, State, dice
from rollick.core.text import plain, quoted
from rollick.games.yahtzee.rules.design import Dice
from rollick.games.yahtzee.rules.events import Finished, Rolled, Scored, narrate
from rollick.games.yahtzee.rules.moves import ROLL
from rollick.games.yahtzee.rules.scoring import (
    BOXES,
    DICE,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    OFFICIAL,
    TITLES,
    YAHTZEE,
)

# In the order that they are announced. Each is named, and scores, as the full game's box.
COMBINATIONS: Final[tuple[int, ...]] = (FOUR_OF_A_KIND, FULL_HOUSE, LARGE_STRAIGHT, YAHTZEE)
FIVE_DICE: Final = dice(DICE)

_MADE: Final[dict[Dice, tuple[int, int]]] = {}
_NOTHING: Final = (-1, 0)


def combination(roll: Dice, ordered_straight: bool = False) -> tuple[int, int]:
    """The one combination that `roll`, in the order typed, makes, and its points; or (-1, 0)."""
    made = _MADE.get(roll)
    if made is None:
        made = _NOTHING
        scores = OFFICIAL.points(tuple(sorted(roll)))
        for box in COMBINATIONS:  # the last that fits, so five alike is only a Yahtzee
            if scores[box]:
                made = (box, scores[box])
        _MADE[roll] = made
    if ordered_straight and made[0] == LARGE_STRAIGHT and list(roll) != sorted(roll):
        return _NOTHING
    return made


class Hand:
    """One player's rolls, and what they have scored."""

    __slots__ = ("rolls", "scored", "total")

    def __init__(self) -> None:
        self.rolls: list[Dice] = []
        self.scored: dict[int, int] = {}  # points by combination
        self.total = 0

    def add(self, roll: Dice, ordered_straight: bool = False) -> int:
        """Take a roll. Returns the combination that it scores, or -1."""
        self.rolls.append(roll)
        box, gained = combination(roll, ordered_straight)
        if not gained or box in self.scored:
            return -1
        self.scored[box] = gained
        self.total += gained
        return box

    def combinations(self) -> list[str]:
        """The names of those scored, in the order that they are announced."""
        return [TITLES[box] for box in COMBINATIONS if box in self.scored]

    def copy(self) -> "Hand":
        twin = Hand()
        twin.rolls = self.rolls.copy()
        twin.scored = self.scored.copy()
        twin.total = self.total
        return twin


class DuelState(State):
    __slots__ = ("hands", "ordered_straight", "rolls")

    def __init__(self, names: tuple[str, ...], rolls: int, ordered_straight: bool = False) -> None:
        super().__init__(names)
        self.rolls = rolls  # for each player
        self.ordered_straight = ordered_straight
        self.hands = [Hand(), Hand()]

    def moves(self) -> list[Move]:
        return [] if self.over or self.need is not None else [ROLL]

    def parse(self, notation: str) -> Move:
        if plain(notation).lower() != ROLL.verb:
            raise IllegalMove(f"{quoted(notation)} is not a move. The duel's only move is 'roll'.")
        return ROLL

    def refusal(self, move: Move) -> str | None:
        if self.over:
            return "The game is over."
        if self.need is not None:
            return "The dice are still rolling."
        return None if move.verb == ROLL.verb else "The duel's only move is 'roll'."

    def apply(self, move: Move) -> None:
        self.need = FIVE_DICE

    def resolve(self, numbers: tuple[int, ...]) -> None:
        seat = self.to_move
        hand = self.hands[seat]
        box = hand.add(numbers, self.ordered_straight)
        if self.events is not None:
            self.events.append(Rolled(seat, numbers, numbers))
            if box >= 0:
                self.events.append(Scored(seat, BOXES[box], hand.scored[box]))
        self.need = None
        self.turns += 1
        if len(self.hands[1 - seat].rolls) < self.rolls:
            self.to_move = 1 - seat
        elif len(hand.rolls) == self.rolls:
            self.finish(self.leaders([0, 1]))
            if self.events is not None:
                self.events.append(Finished(self.winners, (self.score(0), self.score(1))))
            return
        self.round = len(self.hands[self.to_move].rolls) + 1

    def score(self, seat: int) -> int:
        return self.hands[seat].total

    def narrate(self, event: Event) -> str:
        return narrate(event, self.names, OFFICIAL)

    def copy(self) -> "DuelState":
        twin = DuelState(self.names, self.rolls, self.ordered_straight)
        self.copy_progress_to(twin)
        twin.hands = [hand.copy() for hand in self.hands]
        return twin

    def view(self) -> dict[str, Any]:
        view = super().view()
        for seat, hand in enumerate(self.hands):
            view["players"][seat].update(
                rolls=[list(roll) for roll in hand.rolls],
                combinations=hand.combinations(),
                points={TITLES[box]: hand.scored.get(box, 0) for box in COMBINATIONS},
                total=hand.total,
            )
        view.update(round=self.round, rounds=self.rolls)
        return view
