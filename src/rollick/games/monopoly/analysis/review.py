"""A game of Monopoly looked back on: everyone's chance, luck and play, and its turning points."""

from collections import Counter
from collections.abc import Iterator, Set
from math import ceil, fsum
from typing import cast

from msgspec.structs import asdict

from rollick import catalog
from rollick.coaching.chances import Curve, Point
from rollick.coaching.figures import percent
from rollick.coaching.marks import Mark
from rollick.coaching.review import Review
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.grading import grade_loss
from rollick.games.monopoly.analysis.ledger import Ledger, Slip
from rollick.games.monopoly.analysis.story import Decision, Landlord, Story, TurningPoint
from rollick.games.monopoly.judge import ASSUMES, roughness
from rollick.games.monopoly.rules.state import MonopolyState

_POINTS = 300  # on the curve, at most about
_ROUNDS = 1000  # that are judged. Each of the others repeats the one before it
_MARKED = 3  # of each player's decisions
_SAMPLED = "This game is long, so only part of its middle was examined: the rest counts as luck."


class MonopolyReview(Review, frozen=True):
    players: list[Landlord]
    first_round: int  # `assets[1]` and `win_chances[1]` are at the end of this one
    turning_points: list[TurningPoint]  # in the order that they happened
    win_chances: list[list[float]]  # by seat: where the record starts, and after each round


def review(game: Game, progress: Progress | None, stand_in_moves: Set[int]) -> MonopolyReview:
    replayed = catalog.begin(game.setup)
    state = cast(MonopolyState, replayed.state)
    story, ledger = Story(state), Ledger(state, len(game.history))
    samples = _Samples(state, game, ledger)
    for place, step in enumerate(game.history):
        if step.seat is not None:
            story.by_stand_in[step.seat] = place in stand_in_moves
        ledger.before(place, step, place in stand_in_moves)
        story.follow(replayed.redo(step))
        samples.follow(place + 1, len(story.players[0].assets))
    story.close()
    samples.follow(len(game.history), len(story.players[0].assets))

    judged, luck, slips = ledger.close()
    chances = {place: by_seat.tolist() for place, by_seat in judged.items()}
    by_round = [chances[place] for place in samples.rounds]
    by_round[-1] = chances[len(game.history)]
    for seat, player in enumerate(story.players):
        player.decisions = [_decision(slip) for slip in slips if slip.worst.state.to_move == seat]
        player.mistakes = fsum(decision.loss for decision in player.decisions)
        player.luck = float(luck[seat])
        player.play = by_round[-1][seat] - by_round[0][seat] - player.luck
    note = " ".join(filter(None, (ASSUMES, samples.roughness, _SAMPLED * ledger.is_sampled)))
    marks = _marks(story.players, slips)
    points = _moments(marks, slips) | {
        at: Point(at, round, chances[at]) for at, round in samples.points.items()
    }
    return MonopolyReview(
        game=game.setup.game,
        over=game.over,
        winners=game.winners,
        summary=[
            _outcome(state),
            *_stand_ins(game, stand_in_moves),
            *_verdicts(story.players),
            note,
        ],
        players=story.players,
        first_round=story.first_round,
        turning_points=story.turning_points(),
        win_chances=by_round,
        curve=Curve([points[at] for at in sorted(points)], note),
        marks=marks,
        losses=[player.mistakes for player in story.players],
        unit="chance",
    )


class _Samples:
    """The places whose chances are shown: after each turn and each round, unless they are many."""

    def __init__(self, state: MonopolyState, game: Game, ledger: Ledger) -> None:
        self._state, self._ledger, self._last = state, ledger, len(game.history)
        self._every_turns = ceil((game.state.turns - state.turns + 1) / _POINTS)
        self._every_rounds = ceil((game.state.round - state.round + 1) / _ROUNDS)
        self._next_turn = state.turns
        self.points: dict[int, int] = {}  # each place's round
        self.rounds: list[int] = []  # each round's place
        self.roughness: str | None = None
        self.follow(0, 1)

    def follow(self, place: int, rounds: int) -> None:
        state = self._state
        if state.turns >= self._next_turn or place == self._last:
            self._next_turn = state.turns + self._every_turns
            self._ledger.keep(place)
            self.points[place] = state.round
            if self.roughness is None and (rough := roughness(state)):
                self.roughness = f"From round {state.round}: {rough}" if place else rough
        while len(self.rounds) < rounds:
            if len(self.rounds) % self._every_rounds:
                self.rounds.append(self.rounds[-1])
            else:
                self._ledger.keep(place)
                self.rounds.append(place)


def _decision(slip: Slip) -> Decision:
    state, rounds = slip.worst.state, slip.rounds
    told = asdict(slip.worst.verdict().marked(slip.place, state.to_move, state.round))
    if rounds[1:]:
        span = f"The turns run from round {rounds[0]} to {rounds[-1]}, and this turn cost most."
        told |= {
            "label": f"end {len(rounds)} turns without building",
            "loss": slip.loss,
            "grade": grade_loss(state, slip.loss),
            "reason": f"{told['reason']} {span}",
        }
    return Decision(**told, times=len(rounds))


def _marks(players: list[Landlord], slips: list[Slip]) -> list[Mark]:
    """Each player's costliest. One made out of turn cannot be put as a question again."""
    unasked = {slip.place for slip in slips if slip.worst.state.out_of_turn}
    marks: list[Mark] = []
    for player in players:
        asked = [decision for decision in player.decisions if decision.place not in unasked]
        marks += sorted(asked, key=lambda decision: -decision.loss)[:_MARKED]
    return sorted(marks, key=lambda mark: mark.place)


def _moments(marks: list[Mark], slips: list[Slip]) -> dict[int, Point]:
    """The chances that were on offer, or a turn's luck and its waste would cancel on the curve."""
    best = {slip.place: slip.worst.best.chances for slip in slips}
    return {mark.place: Point(mark.place, mark.round, best[mark.place].tolist()) for mark in marks}


def _verdicts(players: list[Landlord]) -> Iterator[str]:
    lucky, unlucky = (pick(players, key=lambda player: player.luck) for pick in (max, min))
    if lucky.luck >= 0.005 and unlucky.luck <= -0.005:
        yield (
            f"Luck did most for {lucky.name} ({lucky.luck:+.0%} in winning chance), and least for"
            f" {unlucky.name} ({unlucky.luck:+.0%})."
        )
    decisions = [decision for player in players for decision in player.decisions]
    if not decisions:
        yield "No decision cost enough for the judge to be sure of it."
        return
    worst = max(decisions, key=lambda decision: decision.loss)
    yield (
        f"The costliest decision was {players[worst.seat].name}'s, in round {worst.round}: to"
        f" {worst.label}, which gave up {percent(worst.loss, 0)}. Best was to {worst.best_label}."
    )


def _stand_ins(game: Game, stand_in_moves: Set[int]) -> Iterator[str]:
    made = Counter(step.seat for step in game.history)
    by_a_bot = Counter(game.history[place].seat for place in stand_in_moves)
    for seat, name in enumerate(game.setup.names):
        if by_a_bot[seat]:
            yield f"A bot made {by_a_bot[seat]} of {name}'s {counted(made[seat], 'move')}."


def _outcome(state: MonopolyState) -> str:
    leaders = state.leaders(state.live_seats())
    who, alone = listed(state.names[seat] for seat in leaders), len(leaders) == 1
    assets = state.board.money(state.score(leaders[0]))
    if state.over:
        verb = "won" if alone else "shared the win"
        return f"{who} {verb} after {counted(state.round, 'round')}, with assets of {assets}."
    verb = "leads" if alone else "share the lead"
    return f"{who} {verb} in round {state.round}, with assets of {assets}."
