"""`master` in Yahtzee: `expert`, until the end is near enough for the other cards to matter."""

from rollick.core.bots import BuiltInBot
from rollick.core.state import Move, State
from rollick.games.yahtzee.analysis.goals import hope_plan, in_endgame
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.analysis.winning import goal_of
from rollick.games.yahtzee.rules.moves import ROLL
from rollick.games.yahtzee.rules.state import YahtzeeState


class MasterBot(BuiltInBot):
    def choose(self, state: State) -> Move:
        assert isinstance(state, YahtzeeState)
        if not state.dice:
            return ROLL
        advisor = load_advisor(state.scoring)
        if len(state.cards) > 1 and (in_endgame(state.card) or hope_plan(advisor, state)):
            return goal_of(state).options(state)[0].move
        return advisor.best(state)
