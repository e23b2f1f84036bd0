"""How good a move was: by its mean score, or by its chance of winning where that parts from it."""

from dataclasses import dataclass

from rollick.coaching.figures import percent, points
from rollick.coaching.grades import grade
from rollick.coaching.marks import Unit, Verdict
from rollick.core.progress import Progress
from rollick.core.state import Move
from rollick.games.yahtzee.analysis.coach import label
from rollick.games.yahtzee.analysis.goals import in_endgame
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.analysis.winning import Fork, goal_of
from rollick.games.yahtzee.rules.state import YahtzeeState

# What an inaccuracy, a mistake and a blunder give up.
_GRADES: dict[Unit, tuple[float, ...]] = {"points": (0.5, 2.0, 5.0), "chance": (0.01, 0.03, 0.08)}


@dataclass(frozen=True)
class Judgement:
    by_points: Verdict
    verdict: Verdict  # the one that counts
    is_gamble: bool = False  # it gave up points for a better chance of winning


def grade_move(state: YahtzeeState, move: Move, progress: Progress | None) -> Verdict:
    return judge(state, move, progress).verdict


def judge(state: YahtzeeState, move: Move, progress: Progress | None = None) -> Judgement:
    options = load_advisor(state.scoring, progress).options(state)
    loss = next(option.loss for option in options if option.move == move)
    by_points = _verdict(state, move, options[0].move, loss, "points")
    if len(state.cards) == 1:
        return Judgement(by_points, by_points)

    ranked = goal_of(state, progress).options(state)
    fork, own = Fork.among(ranked), next(option for option in ranked if option.move == move)
    is_gamble = own.chance > fork.scores.chance
    # Earlier chances are too rough to fault a move that the mean score approves.
    called_for = in_endgame(state.card) and fork.gain >= _GRADES["chance"][0]
    if not (is_gamble or called_for):
        return Judgement(by_points, by_points)
    reason = (
        f"To {label(state, fork.wins.move)} wins {percent(fork.wins.chance)} of the time. To"
        f" {label(state, fork.scores.move)} averages {points(fork.wins.loss)} points more, but wins"
        f" {percent(fork.scores.chance)}."
    )
    given_up = fork.wins.chance - own.chance
    verdict = _verdict(state, move, fork.wins.move, given_up, "chance", reason)
    return Judgement(by_points, verdict, is_gamble)


def _verdict(
    state: YahtzeeState, move: Move, best: Move, loss: float, unit: Unit, reason: str = ""
) -> Verdict:
    best = best if loss else move
    return Verdict(
        move=str(move),
        label=label(state, move),
        best=str(best),
        best_label=label(state, best),
        loss=loss,
        unit=unit,
        grade=grade(loss, _GRADES[unit]),
        reason=reason,
    )
