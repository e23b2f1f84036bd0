"""`steady` in Yahtzee: a player who goes by rules of thumb."""

from typing import Final

from rollick.core.bots import BuiltInBot
from rollick.core.state import Move, State
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.moves import ROLL, SCORES, keeps
from rollick.games.yahtzee.rules.scoring import (
    CHANCE,
    DICE,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    SMALL_STRAIGHT,
    THREE_OF_A_KIND,
    UPPER_TARGET,
    YAHTZEE,
    Dice,
    boxes_in,
    is_upper,
    longest_run,
    points,
    upper_bonus,
)
from rollick.games.yahtzee.rules.state import YahtzeeState

# Roughly what each box is worth while it stays open.
_PAR: Final[tuple[float, ...]] = (2, 4.5, 7, 9.5, 12, 14.5, 17, 11, 16, 24, 25, 15, 22)
# What a point above or below three of a face does for the hope of the upper bonus.
_BONUS_WEIGHT: Final = 1.0

_STRAIGHTS: Final = 1 << SMALL_STRAIGHT | 1 << LARGE_STRAIGHT
_SUMS: Final = 1 << THREE_OF_A_KIND | 1 << FOUR_OF_A_KIND
_SETS: Final = _SUMS | 1 << FULL_HOUSE | 1 << YAHTZEE


class SteadyBot(BuiltInBot):
    """Chases the likeliest open box, and scores where the dice most beat that box's par."""

    def choose(self, state: State) -> Move:
        assert isinstance(state, YahtzeeState)
        if not state.dice:
            return ROLL
        if state.rerolls:
            kept = _worth_keeping(state.dice, state.card.open)
            if len(kept) < DICE:
                return keeps(state.dice)[kept]
        return SCORES[_best_box(state)]


def _best_box(state: YahtzeeState) -> int:
    card = state.card
    scores = state.scoring.points(state.dice, card.open)
    best, most = 0, -1000.0
    for box in boxes_in(state.scoring.allowed(state.dice, card.open)):
        worth = scores[box] - _PAR[box] + _bonus_hope(card, box, scores[box])
        if worth > most:
            best, most = box, worth
    return best


def _bonus_hope(card: Scorecard, box: int, gained: int) -> float:
    if not is_upper(box) or card.upper >= UPPER_TARGET:
        return 0.0
    return upper_bonus(card.upper + gained) / 2 + _BONUS_WEIGHT * (gained - 3 * (box + 1))


def _worth_keeping(dice: Dice, open_boxes: int) -> Dice:
    scores = points(dice)
    if scores[YAHTZEE]:
        return dice
    if open_boxes & _STRAIGHTS and scores[SMALL_STRAIGHT]:
        return longest_run(dice)
    face = _face_to_collect(dice, open_boxes)
    count = dice.count(face)
    upper_open = face > 0 and open_boxes >> (face - 1) & 1 == 1
    if open_boxes >> FULL_HOUSE & 1:
        if scores[FULL_HOUSE] and not (upper_open and count == 3 and face > 3):
            return dice
        pairs = tuple([die for die in dice if dice.count(die) == 2])
        if len(pairs) == 4 and not (upper_open and face > 2):
            return pairs
    if count >= 3 or (count == 2 and upper_open and face > 1):
        return (face,) * count
    if open_boxes & _STRAIGHTS:
        return tuple([middle for middle in (2, 3, 4, 5) if middle in dice])
    if count == 0 and open_boxes >> CHANCE & 1:
        return tuple([die for die in dice if die > 4])
    return (face,) * count


def _face_to_collect(dice: Dice, open_boxes: int) -> int:
    """The face with the best prospects, or 0 if no open box has a use for any."""
    best, most = 0, 0
    for face in dice:
        count = dice.count(face)
        if open_boxes >> (face - 1) & 1:
            prospects = 10 * count + face + 12
        elif open_boxes & _SETS:
            prospects = 10 * count + (2 * face - 6 if open_boxes & _SUMS else 0)
        else:
            continue
        if prospects > most:
            best, most = face, prospects
    return best
