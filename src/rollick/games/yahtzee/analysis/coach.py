"""The solver's view of a Yahtzee position: every move ranked, and the best one explained."""

from collections.abc import Iterator

import msgspec

from rollick.coaching.figures import percent, points
from rollick.core.progress import Progress
from rollick.core.state import Move
from rollick.core.text import listed
from rollick.games.yahtzee.analysis.advisor import RankedMove
from rollick.games.yahtzee.analysis.goals import ChancedMove, Goal, to_reach
from rollick.games.yahtzee.analysis.plan import BoxChance
from rollick.games.yahtzee.analysis.solved import advisor_from
from rollick.games.yahtzee.analysis.winning import Fork, goal_of
from rollick.games.yahtzee.rules.design import Dice
from rollick.games.yahtzee.rules.events import all_dice, spell_dice
from rollick.games.yahtzee.rules.moves import ROLL, Keep, Score
from rollick.games.yahtzee.rules.scoring import YAHTZEE, boxes_in
from rollick.games.yahtzee.rules.state import YahtzeeState

_AIMS_NAMED = 3
_RUNNERS_UP = 3
_TELLING = 0.002  # the least gain in an estimated chance that is worth a word


class AdvisedMove(msgspec.Struct, frozen=True, omit_defaults=True):
    move: str  # its notation
    label: str  # the same for people
    expected: float  # points still to come, this turn included
    loss: float  # how many fewer than after the move with the best mean
    chance: float | None = None  # these two as in `Advice`, after this move
    win_chance: float | None = None


class Aim(msgspec.Struct, frozen=True):
    box: str
    chance: float  # that the turn ends by scoring more than 0 there
    mean_points: float  # when it does


class Advice(msgspec.Struct, frozen=True, omit_defaults=True):
    dice: Dice
    rerolls: int
    open: list[str]
    upper: int
    yahtzee_box: int | None  # what it holds, once filled
    options: list[AdvisedMove]  # best first
    aims: list[Aim]  # of the best move, likeliest first
    explanation: str
    names: dict[str, str]  # of every box on the card
    need: int | None = None
    chance: float | None = None  # of at least `need` more points
    win_chance: float | None = None
    exact: bool | None = None  # whether that chance is


def advise(state: YahtzeeState, progress: Progress | None = None) -> Advice:
    """Advice for the seat to move, in a game that is not over."""
    advisor = advisor_from(state.scoring, state.card, progress)
    options = advisor.options(state) or [RankedMove(_made(state), advisor.value(state), 0.0)]
    best = options[0].move
    aims = advisor.aims(state, best)
    why = _why_score(state, best.box) if isinstance(best, Score) else _aiming(state, aims)
    return _advice(state, [_advised(state, option) for option in options], aims, why)


def advise_to_reach(state: YahtzeeState, need: int, progress: Progress | None = None) -> Advice:
    goal = to_reach(state, need, progress)
    advice = _for_goal(state, goal, "chance", f"reaching {need:,}")
    return msgspec.structs.replace(advice, need=need)


def advise_to_win(state: YahtzeeState, progress: Progress | None = None) -> Advice:
    return _for_goal(state, goal_of(state, progress), "win_chance", "winning")


def _for_goal(state: YahtzeeState, goal: Goal, key: str, aim: str) -> Advice:
    """`key` is the field that takes the chances."""
    chance = goal.chance(state)
    options = goal.options(state) or [
        ChancedMove(_made(state), chance, goal.advisor.value(state), 0.0)
    ]
    fork = Fork.among(options)
    is_open = 0 < chance < 1
    aims = (goal.plan if is_open else goal.advisor).aims(state, fork.wins.move)
    sentences = [] if isinstance(fork.wins.move, Score) or not aims else [_aiming(state, aims)]
    if not chance:
        sentences.append(f"No move has a chance of {aim}.")
    elif fork.gain:
        sentences.append(
            f"To {label(state, fork.scores.move)} averages {points(fork.wins.loss)} points more,"
            f" but its chance of {aim} is {percent(fork.scores.chance)}."
        )
    elif state.dice:
        sentences.append("It also has the best mean score.")
    advised = [_advised(state, option, **{key: option.chance}) for option in options]
    advice = _advice(state, advised, aims, " ".join(sentences))
    return msgspec.structs.replace(advice, exact=goal.exact, **{key: chance})


def _made(state: YahtzeeState) -> Move:
    """While dice are in the air, the move that threw them is all there is."""
    return Keep("keep", state.kept) if state.dice else ROLL


def _advised(state: YahtzeeState, each: RankedMove | ChancedMove, **chances: float) -> AdvisedMove:
    return AdvisedMove(str(each.move), label(state, each.move), each.expected, each.loss, **chances)


def _advice(
    state: YahtzeeState, options: list[AdvisedMove], aims: list[BoxChance], explanation: str
) -> Advice:
    keys, titles = state.design.keys, state.design.titles
    return Advice(
        dice=state.dice,
        rerolls=state.rerolls,
        open=[keys[box] for box in boxes_in(state.card.open)],
        upper=state.card.upper,
        yahtzee_box=_yahtzee_box(state),
        options=options,
        aims=[Aim(keys[aim.box], aim.chance, aim.mean_points) for aim in aims],
        explanation=explanation,
        names=dict(zip(keys, titles, strict=True)),
    )


def _yahtzee_box(state: YahtzeeState) -> int | None:
    filled = state.design.official and not state.card.open >> YAHTZEE & 1
    return state.card.boxes[YAHTZEE] if filled else None


def hints(state: YahtzeeState, progress: Progress | None) -> Iterator[str]:
    advice = advise(state, progress)
    best, *others = advice.options
    final = state.score(state.to_move) + best.expected
    standing = None
    opening = "Best" if others else "Only move"
    if len(state.cards) > 1:
        goal = goal_of(state, progress)
        roughly = "" if goal.exact else "about "
        standing = (
            f"Your chance of winning is {roughly}{percent(goal.chance(state), int(goal.exact))}."
        )
        fork = Fork.among(goal.options(state)) if others else None
        if fork and _is_worth_telling(fork, goal):
            yield (
                f"To win: {label(state, fork.wins.move)}. It wins {roughly}"
                f"{percent(fork.wins.chance)} of the time, against {percent(fork.scores.chance)}"
                " for the move that scores most."
            )
            opening = "For points"
    if state.dice:
        yield f"{opening}: {best.label}. {advice.explanation}"
    if standing:
        yield standing
    if others:
        costs = [
            f"{other.label} {f'gives up {points(other.loss)}' if other.loss else 'is as good'}"
            for other in others[:_RUNNERS_UP]
        ]
        yield f"Next best: {'; '.join(costs)}."
    yield f"With best play from here, your final score averages {final:.1f}."


def _is_worth_telling(fork: Fork, goal: Goal) -> bool:
    """An estimate's smallest differences are its own noise."""
    clear = goal.exact or fork.gain >= _TELLING or not fork.scores.chance
    return fork.gain > 0 and clear


def label(state: YahtzeeState, move: Move) -> str:
    """`keep 3 4`, `reroll all five`, `score 25 in Full House`."""
    if isinstance(move, Keep):
        return (
            f"keep {spell_dice(move.dice)}" if move.dice else f"reroll {all_dice(len(state.dice))}"
        )
    if isinstance(move, Score):
        gained = state.scoring.points(state.dice, state.card.open)[move.box]
        return f"score {gained} in {state.design.titles[move.box]}"
    return str(move)


def _aiming(state: YahtzeeState, aims: list[BoxChance]) -> str:
    if not aims:
        return "The turn ends in a zero."
    named = [
        f"{state.design.titles[aim.box]} ({percent(aim.chance, 0)})" for aim in aims[:_AIMS_NAMED]
    ]
    opening = "It aims at" if state.dice else "The turn most often scores in"
    return f"{opening} {listed(named, 'or')}."


def _why_score(state: YahtzeeState, box: int) -> str:
    offers = [offer for offer in state.offers() if offer.allowed]
    chosen = next(offer for offer in offers if offer.box == box)
    richest = max(offers, key=lambda offer: offer.points + offer.bonus)
    reasons = []
    if chosen.bonus:
        reasons.append(f"It earns a bonus of {chosen.bonus}.")
    if len(offers) == 1:
        reasons.append("No other box may take these dice.")
    elif richest.points + richest.bonus > chosen.points + chosen.bonus:
        reasons.append(
            f"{state.design.titles[richest.box]} would pay {richest.points + richest.bonus} now,"
            " but leave less to come."
        )
    elif chosen.points:
        reasons.append("No box pays more for these dice.")
    else:
        reasons.append("No open box fits these dice, and this one is the cheapest to give up.")
    if state.rerolls:
        reasons.append("No reroll does better.")
    return " ".join(reasons)
