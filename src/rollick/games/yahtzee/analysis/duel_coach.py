"""The duel has no decisions, so its coach says what the next roll may score."""

from collections.abc import Iterator

from rollick.coaching.figures import percent
from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.duel_odds import duel_odds
from rollick.games.yahtzee.rules.duel import DuelState


def hints(state: DuelState, progress: Progress | None) -> Iterator[str]:
    scored = state.hands[state.to_move].combinations()
    chances = duel_odds(1, state.ordered_straight).per_roll
    left = [chance for name, chance in chances.items() if name not in scored]
    if left:
        yield f"There is nothing to decide. Your next roll scores {percent(sum(left))} of the time."
    else:
        yield "There is nothing to decide, and you have scored every combination."
