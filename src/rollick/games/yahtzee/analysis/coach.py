"""The solver's view of a Yahtzee position: every move ranked, and the best one explained."""

from collections.abc import Iterator

import msgspec

from rollick.coaching.figures import percent, points
from rollick.core.progress import Progress
from rollick.core.state import Move
from rollick.core.text import listed
from rollick.games.yahtzee.analysis.advisor import RankedMove
from rollick.games.yahtzee.analysis.plan import BoxChance
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.rules.design import Dice
from rollick.games.yahtzee.rules.events import all_dice, spell_dice
from rollick.games.yahtzee.rules.moves import ROLL, Keep, Score
from rollick.games.yahtzee.rules.scoring import YAHTZEE
from rollick.games.yahtzee.rules.state import YahtzeeState

_AIMS_NAMED = 3
_RUNNERS_UP = 3


class AdvisedMove(msgspec.Struct, frozen=True):
    move: str  # its notation
    label: str  # the same for people
    expected: float  # points still to come, this turn included
    loss: float  # how many fewer than after the best move


class Aim(msgspec.Struct, frozen=True):
    box: str
    chance: float  # that the turn ends by scoring more than 0 there
    mean_points: float  # when it does


class Advice(msgspec.Struct, frozen=True):
    dice: Dice
    rerolls: int
    open: list[str]
    upper: int
    yahtzee_box: int | None  # what it holds, once filled
    options: list[AdvisedMove]  # best first
    aims: list[Aim]  # of the best move, likeliest first
    explanation: str


def advise(state: YahtzeeState, progress: Progress | None = None) -> Advice:
    """Advice for the seat to move, in a game that is not over."""
    advisor = load_advisor(state.scoring, progress)
    options = advisor.options(state)
    if not options:  # the dice are in the air, and the move that threw them is all there is
        made = Keep("keep", state.kept) if state.dice else ROLL
        options = [RankedMove(made, advisor.value(state), 0.0)]
    aims = advisor.aims(state, options[0].move)
    return Advice(
        dice=state.dice,
        rerolls=state.rerolls,
        open=[name for box, name in enumerate(state.design.keys) if state.card.open >> box & 1],
        upper=state.card.upper,
        yahtzee_box=_yahtzee_box(state),
        options=[
            AdvisedMove(str(o.move), label(state, o.move), o.expected, o.loss) for o in options
        ],
        aims=[Aim(state.design.keys[aim.box], aim.chance, aim.mean_points) for aim in aims],
        explanation=_explanation(state, options[0].move, aims),
    )


def _yahtzee_box(state: YahtzeeState) -> int | None:
    filled = state.design.official and not state.card.open >> YAHTZEE & 1
    return state.card.boxes[YAHTZEE] if filled else None


def hints(state: YahtzeeState, progress: Progress | None) -> Iterator[str]:
    advice = advise(state, progress)
    best, *others = advice.options
    final = state.score(state.to_move) + best.expected
    if state.dice:
        yield f"{'Best' if others else 'Only move'}: {best.label}. {advice.explanation}"
    if others:
        costs = [
            f"{other.label} {f'gives up {points(other.loss)}' if other.loss else 'is as good'}"
            for other in others[:_RUNNERS_UP]
        ]
        yield f"Next best: {'; '.join(costs)}."
    yield f"With best play from here, your final score averages {final:.1f}."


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


def _explanation(state: YahtzeeState, move: Move, aims: list[BoxChance]) -> str:
    if isinstance(move, Score):
        return _why_score(state, move.box)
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
