"""Yahtzee as numbers."""

from itertools import compress, product
from math import inf

from rollick.core.state import Move
from rollick.envs.canvas import Pixels
from rollick.envs.encoding import Encoding, Features, one_hot, seats_from, squashed
from rollick.games.yahtzee.envs.picture import picture
from rollick.games.yahtzee.rules.design import FACES
from rollick.games.yahtzee.rules.moves import ROLL, keeps
from rollick.games.yahtzee.rules.scoring import YAHTZEE, YAHTZEE_POINTS
from rollick.games.yahtzee.rules.state import YahtzeeState

_USUAL_TOTAL = 250  # of the official card, whose richest box is the Yahtzee


class YahtzeeEncoding(Encoding):
    def __init__(self, state: YahtzeeState) -> None:
        design = state.design
        # Which of the sorted dice to keep, counting in binary from none up to all but one.
        self._keeps = list(product((0, 1), repeat=design.dice))[:-1] if design.rerolls else []
        self._richest = max(1, *(design.possible_points(b)[-1] for b in range(len(design.boxes))))
        kept = ["keep " + "".join(map(str, flags)) for flags in self._keeps]
        super().__init__(state, [str(ROLL), *kept, *map(str, state.scoring.scores)])

    def _move(self, state: YahtzeeState, action: int) -> Move | None:
        if action == 0:
            return ROLL
        if action > len(self._keeps):
            return state.scoring.scores[action - 1 - len(self._keeps)]
        return keeps(state.dice).get(tuple(compress(state.dice, self._keeps[action - 1])))

    def _legal(self, state: YahtzeeState) -> list[int]:
        return self._allowed(state, range(len(self.actions)))

    def picture(self, state: YahtzeeState) -> Pixels:
        return picture(state)

    def _features(self, state: YahtzeeState, seat: int) -> Features:
        design = state.design
        cards = [state.cards[each] for each in seats_from(seat, len(state.cards))]
        points = [0.0] * len(design.boxes)
        for offer in state.offers():
            points[offer.box] = offer.points / self._richest
        dice = state.dice or (0,) * design.dice
        usual = _USUAL_TOTAL * self._richest // YAHTZEE_POINTS
        return {
            "dice": [float(die == face) for die in dice for face in FACES],
            "faces": [dice.count(face) / design.dice for face in FACES],
            "rerolls": one_hot(state.rerolls, design.rolls),
            "points": points,
            "to_move": [each == state.to_move for each in seats_from(seat, len(cards))],
            "open": [card.open >> box & 1 for card in cards for box in range(len(design.boxes))],
            "upper": [min(card.upper / (design.bonus_at or inf), 1) for card in cards],
            "yahtzee": [design.official and c.boxes[YAHTZEE] == YAHTZEE_POINTS for c in cards],
            "total": [squashed(card.total, usual) for card in cards],
        }
