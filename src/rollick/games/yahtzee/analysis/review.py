"""Luck told from skill.

A player's outlook is their score plus what best play would still add. Only two things move it: a
roll, by luck, and a decision, by its loss. So score = expected + luck - mistakes, exactly,
less what a bot gave up while it stood in for the player. A gamble gives up points for a
better chance of winning: it is part of that sum, but is graded by the chance.
"""

from collections.abc import Iterator, Set
from math import fsum
from typing import cast

import msgspec

from rollick import catalog
from rollick.coaching.chances import Curve, Point
from rollick.coaching.figures import points
from rollick.coaching.grades import MARKS
from rollick.coaching.marks import Mark, cost
from rollick.coaching.review import Review
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.text import counted
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.grading import judge
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.analysis.winning import chances
from rollick.games.yahtzee.rules.design import Dice
from rollick.games.yahtzee.rules.events import spell_dice
from rollick.games.yahtzee.rules.state import YahtzeeState

_WORST = 3
_CURVE_NOTE = (
    "The chances are estimated from the distributions of final scores until the last turns, where"
    " they are exact. A tie counts half."
)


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
    gamble: bool  # it won more often than the move with the best mean, and is graded by that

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


class Shown(msgspec.Struct, frozen=True):
    """A player's figures to one place. Luck takes up the rounding, so that they still add up."""

    luck: float
    mistakes: float
    stand_in: float
    gambles: float


class PlayerReview(msgspec.Struct, frozen=True):
    """score + to_come = expected + luck - mistakes - stand_in. A full card has 0 `to_come`."""

    name: str
    score: int
    to_come: float
    expected: float  # the final score that best play averages from where the record starts
    luck: float
    mistakes: float
    gambles: float  # the part of `mistakes` that bought a better chance of winning
    stand_in: float  # what a bot gave up while it played for them
    shown: Shown
    best_moves: int  # how many of the decisions are graded best
    worst: list[Decision]  # costliest first
    decisions: list[Decision]  # moves with no alternative are left out, as are a stand-in's
    rolls: list[Roll]
    outlook: list[float]  # the expected final score at the start, and after each turn

    def split(self) -> str:
        """`212 = 254.6 expected - 11.3 luck - 31.3 mistakes`"""
        shown = self.shown
        rest = f" so far + {self.to_come:.1f} to come" if self.to_come else ""
        stand_in = f" - {shown.stand_in:.1f} by a stand-in" if shown.stand_in else ""
        gambles = f" - {shown.gambles:.1f} on right gambles" if shown.gambles else ""
        mistakes = f"{shown.mistakes - shown.gambles:z.1f} mistakes{gambles}"
        return (
            f"{self.score}{rest} = {self.expected:.1f} expected {'-' if shown.luck < 0 else '+'}"
            f" {abs(shown.luck):.1f} luck - {mistakes}{stand_in}"
        )


class YahtzeeReview(Review, frozen=True):
    players: list[PlayerReview]


def review(game: Game, progress: Progress | None, stand_in_moves: Set[int]) -> YahtzeeReview:
    state = cast(YahtzeeState, catalog.begin(game.setup).state)
    advisor = load_advisor(state.scoring, progress)
    ledgers = [_Ledger(advisor, state, seat) for seat in range(len(state.names))]
    curve = _point(state, 0)
    for place, step in enumerate(game.history):
        if step.draw is not None:
            ledgers[state.to_move].roll(step.draw)
        elif step.move is not None:
            ledgers[state.to_move].decide(step.move, place, by_stand_in=place in stand_in_moves)
        if (not state.dice and state.need is None) or place + 1 == len(game.history):
            curve += _point(state, place + 1)
    players = [ledger.closed() for ledger in ledgers]
    summary = [
        sentence
        for player, ledger in zip(players, ledgers, strict=True)
        for sentence in _summary(player, ledger)
    ]
    return YahtzeeReview(
        game.setup.game,
        game.over,
        game.winners,
        summary,
        players,
        curve=Curve(curve, _CURVE_NOTE) if curve else None,
        marks=sorted((m for ledger in ledgers for m in ledger.marks), key=lambda m: m.place),
        losses=[player.mistakes - player.gambles for player in players],
    )


def _point(state: YahtzeeState, place: int) -> list[Point]:
    """None, for a player alone."""
    now = chances(state)
    return [Point(place, state.round, now.win_chances)] if now else []


class _Ledger:
    """One seat's account. It takes that seat's steps on the state that all the ledgers share."""

    def __init__(self, advisor: Advisor, state: YahtzeeState, seat: int) -> None:
        self.advisor = advisor
        self.state = state
        self.seat = seat
        self.decisions: list[Decision] = []
        self.stand_in_decisions: list[Decision] = []
        self.marks: list[Mark] = []
        self.rolls: list[Roll] = []
        self.outlook = [self._outlook()]

    def roll(self, numbers: tuple[int, ...]) -> None:
        state, before = self.state, self._outlook()
        state.resolve(numbers)
        self.rolls.append(Roll(state.round, state.kept, state.dice, self._outlook() - before))

    def decide(self, notation: str, place: int, *, by_stand_in: bool) -> None:
        state = self.state
        move = state.parse(notation)
        if len(state.moves()) > 1:
            judged = judge(state, move)
            verdict, by_points = judged.verdict, judged.by_points
            if verdict.grade in MARKS and not by_stand_in:
                self.marks.append(verdict.marked(place, self.seat, state.round))
            (self.stand_in_decisions if by_stand_in else self.decisions).append(
                Decision(
                    round=state.round,
                    dice=state.dice,
                    rerolls=state.rerolls,
                    move=notation,
                    label=verdict.label,
                    best=by_points.best,
                    best_label=by_points.best_label,
                    loss=by_points.loss,
                    grade=(verdict if judged.is_gamble else by_points).grade,
                    gamble=judged.is_gamble,
                )
            )
        state.apply(move)
        if state.need is None:
            self.outlook.append(self._outlook())

    def closed(self) -> PlayerReview:
        costly = [decision for decision in self.decisions if decision.loss and not decision.gamble]
        score, to_come, expected = self.state.score(self.seat), self._to_come(), self.outlook[0]
        mistakes = fsum(decision.loss for decision in self.decisions)
        gambles = fsum(decision.loss for decision in self.decisions if decision.gamble)
        stand_in = fsum(decision.loss for decision in self.stand_in_decisions)
        rest = (score, to_come, -expected, mistakes, stand_in)
        luck_shown = fsum(round(figure, 1) for figure in rest)
        return PlayerReview(
            name=self.state.names[self.seat],
            score=score,
            to_come=to_come,
            expected=expected,
            luck=fsum(roll.luck for roll in self.rolls),
            mistakes=mistakes,
            gambles=gambles,
            stand_in=stand_in,
            # Adding 0 turns a -0.0 into 0.0.
            shown=Shown(
                *(round(each, 1) + 0 for each in (luck_shown, mistakes, stand_in, gambles))
            ),
            best_moves=sum(decision.grade == "best" for decision in self.decisions),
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


def _summary(player: PlayerReview, ledger: _Ledger) -> Iterator[str]:
    yield f"{player.name}: {player.split()}."
    if ledger.stand_in_decisions:
        made = counted(len(ledger.stand_in_decisions), "decision")
        yield f"A bot made {made} for {player.name}, who is not graded on what it did."
    for worst in player.worst[:1]:
        yield f"{player.name}'s costliest choice. {worst.verdict()}"
    for mark in missed_chances(ledger.marks, ledger.seat)[:1]:
        yield f"{player.name}'s best chance missed. {missed(mark)}"


def missed_chances(marks: list[Mark], seat: int) -> list[Mark]:
    """The seat's marks that are measured in the chance of winning, costliest first."""
    own = [mark for mark in marks if mark.seat == seat and mark.unit == "chance"]
    return sorted(own, key=lambda mark: -mark.loss)[:_WORST]


def missed(mark: Mark) -> str:
    return (
        f"Round {mark.round}: {mark.label} gave up {cost(mark.loss, mark.unit)}. To win, best was"
        f" to {mark.best_label}."
    )
