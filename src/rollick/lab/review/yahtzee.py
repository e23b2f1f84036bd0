"""Luck told from skill.

A player's outlook is their score plus what best play would still add. Only two things move it: a
roll, by luck, and a decision, by its loss. So score = expected + luck - mistakes, exactly.
"""

from collections.abc import Iterator
from math import fsum
from typing import cast

import msgspec

from rollick import catalog
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.games.yahtzee.advisor import Advisor
from rollick.games.yahtzee.events import spell_dice
from rollick.games.yahtzee.scoring import Dice
from rollick.games.yahtzee.state import YahtzeeState
from rollick.lab.coach.yahtzee import label
from rollick.lab.figures import points
from rollick.lab.review import Review
from rollick.storage.solved import load_advisor

_WORST = 3
# The least loss that earns each grade. Any smaller loss is "good", and none is "best".
_GRADES = {"blunder": 5.0, "mistake": 2.0, "inaccuracy": 0.5}


class Decision(msgspec.Struct, frozen=True):
    round: int
    dice: Dice
    rerolls: int
    move: str
    label: str
    best: str
    best_label: str
    loss: float
    grade: str  # best, good, inaccuracy, mistake or blunder

    def verdict(self) -> str:
        return (
            f"Round {self.round}, with {spell_dice(self.dice)}: {self.label} gave up"
            f" {points(self.loss)}. Best was to {self.best_label}."
        )


class Roll(msgspec.Struct, frozen=True):
    round: int
    kept: Dice
    dice: Dice  # all five, after it
    luck: float


class YahtzeePlayer(msgspec.Struct, frozen=True):
    """score + to_come = expected + luck - mistakes, and `to_come` is 0 once the card is full."""

    name: str
    score: int
    to_come: float
    expected: float  # the final score that best play averages from where the record starts
    luck: float
    mistakes: float
    best_moves: int  # how many of the decisions lost nothing
    worst: list[Decision]  # costliest first
    decisions: list[Decision]  # moves with no alternative are left out
    rolls: list[Roll]
    outlook: list[float]  # the expected final score at the start, and after each turn

    def split(self) -> str:
        """`212 = 254.6 expected - 11.3 luck - 31.3 mistakes`, rounded so that it still adds up."""
        to_come, expected, mistakes = (
            round(figure, 1) for figure in (self.to_come, self.expected, self.mistakes)
        )
        luck = round(self.score + to_come - expected + mistakes, 1)
        rest = f" so far + {to_come:.1f} to come" if self.to_come else ""
        return (
            f"{self.score}{rest} = {expected:.1f} expected {'-' if luck < 0 else '+'}"
            f" {abs(luck):.1f} luck - {mistakes:.1f} mistakes"
        )


class YahtzeeReview(Review, frozen=True):
    players: list[YahtzeePlayer]


def review(game: Game, progress: Progress | None) -> YahtzeeReview:
    state = cast(YahtzeeState, catalog.begin(game.setup).state)
    advisor = load_advisor(state.scoring, progress)
    ledgers = [_Ledger(advisor, state, seat) for seat in range(len(state.names))]
    for step in game.history:
        if step.draw is not None:
            ledgers[state.to_move].roll(step.draw)
        elif step.move is not None:
            ledgers[state.to_move].decide(step.move)
    players = [ledger.closed() for ledger in ledgers]
    summary = [sentence for player in players for sentence in _summary(player)]
    return YahtzeeReview(game.setup.game, game.over, game.winners, summary, players)


class _Ledger:
    """One seat's account. It takes that seat's steps on the state that all the ledgers share."""

    def __init__(self, advisor: Advisor, state: YahtzeeState, seat: int) -> None:
        self.advisor = advisor
        self.state = state
        self.seat = seat
        self.decisions: list[Decision] = []
        self.rolls: list[Roll] = []
        self.outlook = [self._outlook()]

    def roll(self, numbers: tuple[int, ...]) -> None:
        state, before = self.state, self._outlook()
        state.resolve(numbers)
        self.rolls.append(Roll(state.round, state.kept, state.dice, self._outlook() - before))

    def decide(self, notation: str) -> None:
        state = self.state
        move = state.parse(notation)
        options = self.advisor.options(state)
        if len(options) > 1:
            loss = next(option.loss for option in options if option.move == move)
            best = options[0].move if loss else move
            self.decisions.append(
                Decision(
                    round=state.round,
                    dice=state.dice,
                    rerolls=state.rerolls,
                    move=notation,
                    label=label(state, move),
                    best=str(best),
                    best_label=label(state, best),
                    loss=loss,
                    grade=_grade(loss),
                )
            )
        state.apply(move)
        if state.need is None:
            self.outlook.append(self._outlook())

    def closed(self) -> YahtzeePlayer:
        costly = [decision for decision in self.decisions if decision.loss]
        return YahtzeePlayer(
            name=self.state.names[self.seat],
            score=self.state.score(self.seat),
            to_come=self._to_come(),
            expected=self.outlook[0],
            luck=fsum(roll.luck for roll in self.rolls),
            mistakes=fsum(decision.loss for decision in costly),
            best_moves=len(self.decisions) - len(costly),
            worst=sorted(costly, key=lambda decision: -decision.loss)[:_WORST],
            decisions=self.decisions,
            rolls=self.rolls,
            outlook=self.outlook,
        )

    def _to_come(self) -> float:
        return (
            self.advisor.value(self.state, self.seat) if self.state.cards[self.seat].open else 0.0
        )

    def _outlook(self) -> float:
        return self.state.score(self.seat) + self._to_come()


def _grade(loss: float) -> str:
    return next((g for g, least in _GRADES.items() if loss >= least), "good" if loss else "best")


def _summary(player: YahtzeePlayer) -> Iterator[str]:
    yield f"{player.name}: {player.split()}."
    for worst in player.worst[:1]:
        yield f"{player.name}'s costliest choice. {worst.verdict()}"
