"""What Yahtzee and the duel ask."""

from rollick.core.question import Option, Question, option_for
from rollick.core.state import State
from rollick.core.text import counted
from rollick.games.yahtzee.rules.duel import DuelState
from rollick.games.yahtzee.rules.moves import ROLL
from rollick.games.yahtzee.rules.state import YahtzeeState


def question(state: YahtzeeState) -> Question:
    """Once there are dice it lists no options: they are the dice, and the `boxes`."""
    if not state.dice:
        return _to_roll(state, "Time to roll.")
    prompt = "No rerolls left: time to score a box." if state.design.rerolls else "Score a box."
    if state.rerolls:
        prompt = f"{counted(state.rerolls, 'reroll')} left: keep some dice, or score a box."
    return Question(f"A joker! {prompt}" if state.is_joker else prompt, ())


def boxes(state: YahtzeeState) -> dict[int, Option]:
    """Scoring the dice in each open box."""
    scores, titles = state.scoring.scores, state.design.titles
    return {
        offer.box: option_for(state, scores[offer.box], titles[offer.box])
        for offer in state.offers()
    }


def duel_question(state: DuelState) -> Question:
    return _to_roll(state, f"Roll {state.round:,} of {state.rolls:,}.")


def _to_roll(state: State, prompt: str) -> Question:
    return Question(prompt, (option_for(state, ROLL, "Roll the dice"),))
