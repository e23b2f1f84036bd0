"""What a move gave up, by the judge. A trade that nobody thought of is held against nobody."""

from collections.abc import Iterator
from typing import NamedTuple

from rollick.coaching.grades import grade
from rollick.coaching.marks import Verdict
from rollick.core.progress import Progress
from rollick.core.state import Move
from rollick.games.monopoly.analysis.labels import label
from rollick.games.monopoly.analysis.reasons import after_plan, drawback, reasons, trade_facts
from rollick.games.monopoly.judge import Choice, error, ranked, weigh, win_chances
from rollick.games.monopoly.rules.moves import END, PAY_FINE, ROLL, USE_CARD, LandMove, Offer
from rollick.games.monopoly.rules.narration import describe_goods
from rollick.games.monopoly.rules.state import MonopolyState

_GRADES = 1, 2, 4  # an inaccuracy, a mistake and a blunder, as multiples of the judge's error
_WAIT = "wait"  # in place of a move, for a seat that acted out of turn
_WAYS_TO_ROLL = ROLL, PAY_FINE, USE_CARD


class Comparison(NamedTuple):
    state: MonopolyState
    move: Move
    best: Choice
    loss: float

    @property
    def chance(self) -> float:
        """The mover's, after the best move."""
        return float(self.best.chances[self.state.to_move])

    def verdict(self) -> Verdict:
        state, move, best, loss = self
        agrees = best.plan[:1] == (move,)
        plan = best.plan if agrees or loss else (move,)
        words = label(state, plan) or _WAIT
        return Verdict(
            move=str(move),
            label=words if agrees else label(state, [move]),
            best=str(plan[0]) if plan else _WAIT,
            best_label=words,
            loss=loss,
            unit="chance",
            grade=grade_loss(state, loss),
            reason=" ".join(self._reasons()),
        )

    def _reasons(self) -> Iterator[str]:
        state, move, best, loss = self
        if state.offer is not None:
            give, get = (
                describe_goods(x, state.board) for x in (state.offer.give, state.offer.get)
            )
            yield f"{state.names[state.proposers[-1]]} offered {give} for {get}."
        if isinstance(move, Offer):
            yield from trade_facts(after_plan(state, [move]))
        elif loss and isinstance(move, LandMove) and best.move in (END, ROLL):
            yield drawback(state, move)
        elif loss or best.move == move:
            yield from reasons(state, best)


def grade_move(state: MonopolyState, move: Move, progress: Progress | None) -> Verdict:
    return compare(state, move).verdict()


def compare(state: MonopolyState, move: Move) -> Comparison:
    seat, choices = state.to_move, ranked(state, with_offers=False)
    if move in _WAYS_TO_ROLL:  # whatever could be built now can be built before any rival moves
        choices = [choice for choice in choices if choice.move in _WAYS_TO_ROLL] or choices
    best = choices[0] if choices else Choice((), win_chances([state])[0])  # out of turn, to wait
    made = next((choice for choice in choices if choice.move == move), None) or weigh(state, move)
    chance = made.chances[seat]
    if made is not best and made.plan[1:]:  # the move does not bind anyone to the rest of its plan
        then = after_plan(state, [move])
        if then.to_move == seat:
            chance = max(chance, ranked(then, with_offers=False)[0].chances[seat])
    return Comparison(state, move, best, max(float(best.chances[seat] - chance), 0.0))


def grade_loss(state: MonopolyState, loss: float) -> str:
    return grade(loss, [times * error(state) for times in _GRADES])
