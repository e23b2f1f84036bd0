"""Yahtzee as numbers."""

from itertools import compress, product

from rollick.core.state import Move
from rollick.envs.canvas import Pixels
from rollick.envs.encoding import Encoding, Features, one_hot, seats_from, squashed
from rollick.games.yahtzee.envs.picture import picture
from rollick.games.yahtzee.rules.moves import ROLL, SCORES, keeps
from rollick.games.yahtzee.rules.scoring import (
    BOXES,
    DICE,
    FACES,
    REROLLS,
    UPPER_TARGET,
    YAHTZEE,
    YAHTZEE_POINTS,
)
from rollick.games.yahtzee.rules.state import YahtzeeState

# Which of the sorted dice to keep, counting in binary from none up to all but one.
_KEEPS = list(product((0, 1), repeat=DICE))[:-1]
_FIRST_SCORE = 1 + len(_KEEPS)
_USUAL_TOTAL = 250


class YahtzeeEncoding(Encoding):
    def __init__(self, state: YahtzeeState) -> None:
        kept = ["keep " + "".join(map(str, flags)) for flags in _KEEPS]
        super().__init__(state, [str(ROLL), *kept, *map(str, SCORES)])

    def _move(self, state: YahtzeeState, action: int) -> Move | None:
        if action == 0:
            return ROLL
        if action >= _FIRST_SCORE:
            return SCORES[action - _FIRST_SCORE]
        return keeps(state.dice).get(tuple(compress(state.dice, _KEEPS[action - 1])))

    def _legal(self, state: YahtzeeState) -> list[int]:
        return self._allowed(state, range(len(self.actions)))

    def picture(self, state: YahtzeeState) -> Pixels:
        return picture(state)

    def _features(self, state: YahtzeeState, seat: int) -> Features:
        cards = [state.cards[each] for each in seats_from(seat, len(state.cards))]
        points = [0.0] * len(BOXES)
        for offer in state.offers():
            points[offer.box] = offer.points / YAHTZEE_POINTS
        dice = state.dice or (0,) * DICE
        return {
            "dice": [float(die == face) for die in dice for face in FACES],
            "faces": [dice.count(face) / DICE for face in FACES],
            "rerolls": one_hot(state.rerolls, REROLLS + 1),
            "points": points,
            "to_move": [each == state.to_move for each in seats_from(seat, len(cards))],
            "open": [card.open >> box & 1 for card in cards for box in range(len(BOXES))],
            "upper": [min(card.upper / UPPER_TARGET, 1) for card in cards],
            "yahtzee": [card.boxes[YAHTZEE] == YAHTZEE_POINTS for card in cards],
            "total": [squashed(card.total, _USUAL_TOTAL) for card in cards],
        }
