"""What Opoly asks: there is only ever the spin."""

from rollick.core.question import Question, option_for
from rollick.games.opoly.rules.state import SPIN, OpolyState, fee


def question(state: OpolyState) -> Question:
    move = state.turns + 1
    cost = fee(move)
    prompt = f"Move {move} costs {cost}." if cost else f"Spin for move {move}."
    return Question(prompt, (option_for(state, SPIN, "Spin"),))
