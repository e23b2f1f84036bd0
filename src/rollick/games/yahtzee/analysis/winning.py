"""Each seat's chance of winning, and the moves on which it parts from the best mean."""

from dataclasses import dataclass
from threading import local

from rollick.coaching.chances import Chances
from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.entries import entries_for
from rollick.games.yahtzee.analysis.goals import ChancedMove, Goal, beats, finals_of, to_win
from rollick.games.yahtzee.rules.state import YahtzeeState

EXACT = "Exact, if everyone plays to win. A tie counts half."
ESTIMATED = "An estimate, from the distributions of final scores. A tie counts half."

_latest = local()


def goal_of(state: YahtzeeState, progress: Progress | None = None) -> Goal:
    """`to_win`, kept until the turn ends."""
    cards = [(*card.boxes, card.total) for card in state.cards]
    turn = entries_for(state.scoring), state.to_move, cards
    if getattr(_latest, "turn", None) != turn:
        _latest.goal, _latest.turn = to_win(state, progress), turn
    goal: Goal = _latest.goal
    return goal


def chances(state: YahtzeeState, progress: Progress | None = None) -> Chances | None:
    """They add up to 1. A player alone has none."""
    seats = range(len(state.cards))
    if len(seats) == 1:
        return None
    if state.over:
        return Chances([(seat in state.winners) / len(state.winners) for seat in seats], EXACT)
    goal = goal_of(state, progress)
    own = goal.chance(state)
    # The rivals share the rest, as they would if they played only each other.
    ends = {s: finals_of(state, state.cards[s], progress) for s in seats if s != state.to_move}
    shares = dict.fromkeys(ends, 1.0)
    if len(ends) > 1:
        for seat, end in ends.items():
            others = [other for each, other in ends.items() if each != seat]
            if not goal.exact:
                others.append(finals_of(state, state.card, progress))
            shares[seat] = float(beats(others, end.totals) @ end.chances)
    rest = (1 - own) / (sum(shares.values()) or 1)
    win_chances = [shares[seat] * rest if seat in shares else own for seat in seats]
    return Chances(win_chances, EXACT if goal.exact else ESTIMATED, rough=not goal.exact)


@dataclass(frozen=True)
class Fork:
    """The move that wins most, and the one that wins most of those that score most."""

    wins: ChancedMove
    scores: ChancedMove

    @classmethod
    def among(cls, options: list[ChancedMove]) -> "Fork":
        return cls(options[0], next(option for option in options if not option.loss))

    @property
    def gain(self) -> float:
        return self.wins.chance - self.scores.chance
