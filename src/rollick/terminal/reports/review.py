"""A game's review. The verdict comes last, where it stays on the screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rollick.coaching.figures import points
from rollick.coaching.review import Review
from rollick.core.text import counted
from rollick.games.yahtzee.rules.events import spell_dice
from rollick.terminal.charts import Bar, Bars, Lines
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title

if TYPE_CHECKING:
    from rollick.games.monopoly.analysis.review import MonopolyReview
    from rollick.games.opoly.analysis.review import OpolyReview
    from rollick.games.yahtzee.analysis.duel_review import DuelReview
    from rollick.games.yahtzee.analysis.review import Decision, YahtzeePlayer, YahtzeeReview

_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def review_report(review: Review) -> Blocks:
    return _REPORTS[review.game](review)


def _yahtzee(review: "YahtzeeReview") -> Blocks:
    for player in review.players:
        # A faultless rival, such as the expert, would only push the mistakes off the screen.
        if player.worst or (player.decisions and len(review.players) == 1):
            yield title(f"{player.name}'s decisions")
            rows = [_decision(decision) for decision in player.decisions]
            yield Grid("><<><<", ("Round", "Dice", "Played", "Loss", "", "Best"), rows)
            yield ""
    if any(decision.grade in _MARKS for p in review.players for decision in p.decisions):
        yield paragraph(", ".join(f"{mark} {grade}" for grade, mark in _MARKS.items()))
        yield ""
    yield title("Expected final score, turn by turn")
    outlooks = {player.name: player.outlook for player in review.players}
    yield Lines(outlooks, unit="turns played", height=9, from_zero=False)
    for player in review.players:
        yield from _verdict(player)


def _decision(decision: "Decision") -> tuple[str, ...]:
    return (
        str(decision.round),
        spell_dice(decision.dice),
        decision.label.removeprefix("score "),
        points(decision.loss),
        _MARKS.get(decision.grade, ""),
        decision.best_label.removeprefix("score ") if decision.loss else "",
    )


def _verdict(player: "YahtzeePlayer") -> Blocks:
    yield heading(f"{player.name}: {player.split()}")
    if player.decisions:
        made = counted(len(player.decisions), "decision")
        worst = " The worst:" if player.worst else ""
        yield paragraph(f"The best move in {player.best_moves} of {made}.{worst}")
    yield from (paragraph(decision.verdict()) for decision in player.worst)


def _monopoly(review: "MonopolyReview") -> Blocks:
    yield title("Assets at the end of each round")
    assets = {
        # A bankrupt player's line stops where it reaches nothing.
        p.name: p.assets[: len(p.assets) - p.assets.count(0) + 1] if p.bankrupt else p.assets
        for p in review.players
    }
    yield Lines(assets, start=review.first_round - 1, unit="round")
    yield ""
    rows = [
        (
            p.name,
            "bankrupt" if p.bankrupt else f"{p.score:,}",
            *(f"{figure:,}" for figure in (max(p.assets), p.rent_collected, p.rent_paid)),
        )
        for p in review.players
    ]
    yield Grid("<>>>>", ("", "Assets", "Peak", "Rent collected", "Rent paid"), rows)
    if review.turning_points:
        yield heading("Turning points")
    yield from (paragraph(f"Round {point.round}:", point.text) for point in review.turning_points)
    yield from map(heading, review.summary)


def _opoly(review: "OpolyReview") -> Blocks:
    (player,) = review.players
    yield title("The reward, turn by turn")
    first = review.turns + 1 - len(player.rewards)
    yield Lines({player.name: player.rewards}, start=first, unit="turn")
    yield ""
    yield from map(paragraph, review.summary)


def _duel(review: "DuelReview") -> Blocks:
    yield title("Scores, beside the mean of as many rolls")
    bars = []
    for player in review.players:
        bars.append(Bar(player.name, player.score, str(player.score)))
        bars.append(Bar("  the mean", player.expected, f"{player.expected:.1f}", style="dim"))
    yield Bars(bars)
    yield ""
    yield from map(paragraph, review.summary)


_REPORTS: dict[str, Callable[[Any], Blocks]] = {
    "opoly": _opoly,
    "hku-monopoly": _monopoly,
    "monopoly": _monopoly,
    "yahtzee-duel": _duel,
    "yahtzee": _yahtzee,
}
