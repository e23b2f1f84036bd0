"""`steady` in Yahtzee: a player who goes by rules of thumb."""

from random import Random

from rollick.core.bots import BuiltInBot
from rollick.core.state import Move, State
from rollick.games.yahtzee.bots.habits import Habits, habits_for
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.design import FACES, Dice
from rollick.games.yahtzee.rules.moves import ROLL, keeps
from rollick.games.yahtzee.rules.scoring import boxes_in
from rollick.games.yahtzee.rules.state import YahtzeeState


class SteadyBot(BuiltInBot):
    """Chases the likeliest open box, and scores where the dice most beat that box's par."""

    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.habits: Habits | None = None

    def choose(self, state: State) -> Move:
        assert isinstance(state, YahtzeeState)
        if not state.dice:
            return ROLL
        habits, design = self.habits, state.scoring.design
        if habits is None or (habits.design is not design and habits.design != design):
            habits = self.habits = habits_for(design)
        if state.rerolls:
            kept = _worth_keeping(habits, state.dice, state.card.open)
            if len(kept) < len(state.dice):
                return keeps(state.dice)[kept]
        return state.scoring.scores[_best_box(habits, state)]


def _best_box(habits: Habits, state: YahtzeeState) -> int:
    card = state.card
    scores = state.scoring.points(state.dice, card.open)
    best, most = -1, 0.0
    for box in boxes_in(state.scoring.allowed(state.dice, card.open)):
        worth = scores[box] - habits.par[box]
        if habits.face_of[box]:
            worth += _bonus_hope(habits, card, habits.face_of[box], scores[box])
        if best < 0 or worth > most:
            best, most = box, worth
    return best


def _bonus_hope(habits: Habits, card: Scorecard, face: int, gained: int) -> float:
    if card.upper >= habits.bonus_at:
        return 0.0
    bonus: int = habits.design.upper_bonus(card.upper + gained)
    return bonus / 2 + habits.bonus_weight * (gained - habits.each * face)


def _worth_keeping(habits: Habits, dice: Dice, open_boxes: int) -> Dice:
    if dice[0] == dice[-1] and (habits.official or open_boxes & habits.liking(dice[0])):
        return dice
    if open_boxes & habits.runs:
        run = _longest_run(dice)
        if len(run) >= habits.shortest_run:
            return run
    pattern = _nearest_pattern(habits, dice, open_boxes & habits.patterns)
    face = _face_to_collect(habits, dice, open_boxes)
    count = dice.count(face)
    upper_open = face > 0 and open_boxes & habits.by_face[face] > 0
    if habits.rich_bonus and upper_open and count >= 2 and face > 1 and pattern[1]:
        return (face,) * count
    if pattern[1] <= 1:
        return pattern[0]
    if open_boxes & habits.houses:
        house = habits.house(dice, open_boxes)
        if house and not (upper_open and count == 3 and face > 3):
            return house
        pairs = tuple([die for die in dice if dice.count(die) == 2])
        if len(pairs) >= 4 and not (upper_open and face > 2):
            return pairs
    if count >= 3 or (count == 2 and upper_open and face > 1):
        return (face,) * count
    if open_boxes & habits.runs:
        return tuple([middle for middle in (2, 3, 4, 5) if middle in dice])
    if count == 0 and open_boxes & habits.chances:
        return tuple([die for die in dice if die > 4])
    return (face,) * count if count else pattern[0]


def _longest_run(dice: Dice) -> Dice:
    """The most faces in a row; of equally long runs, the highest."""
    best: Dice = ()
    run: Dice = ()
    for face in FACES:
        run = (*run, face) if face in dice else ()
        if len(run) >= len(best):
            best = run
    return best


def _nearest_pattern(habits: Habits, dice: Dice, boxes: int) -> tuple[Dice, int]:
    """Of boxes that name their faces, the dice that go to the nearest, and how many it lacks."""
    best: tuple[Dice, int] = ((), len(dice))
    for box in boxes_in(boxes) if boxes else ():
        wanted: Dice = habits.design.boxes[box].faces
        found = [face for face in FACES for _ in range(min(dice.count(face), wanted.count(face)))]
        if len(wanted) - len(found) < best[1]:
            best = tuple(found), len(wanted) - len(found)
    return best


def _face_to_collect(habits: Habits, dice: Dice, open_boxes: int) -> int:
    """The face with the best prospects, or 0 if no open box has a use for any."""
    best, most = 0, 0
    for face in dice:
        count = dice.count(face)
        if open_boxes & habits.by_face[face]:
            prospects = 10 * count + face + 12
        elif open_boxes & habits.sets:
            prospects = 10 * count + (2 * face - 6 if open_boxes & habits.sums else 0)
        else:
            continue
        if prospects > most:
            best, most = face, prospects
    return best
