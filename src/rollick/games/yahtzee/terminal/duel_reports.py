"""The duel's odds and its review."""

from rollick.coaching.figures import percent
from rollick.core.text import counted
from rollick.games.yahtzee.analysis.duel_review import DuelReview
from rollick.games.yahtzee.analysis.game_odds import DuelGameOdds
from rollick.terminal.charts import Bar, Bars, Histogram
from rollick.terminal.reports.blocks import Blocks, heading, paragraph, title


def odds_report(odds: DuelGameOdds) -> Blocks:
    yield title(f"Yahtzee duel of {counted(odds.rolls, 'roll')} each")
    yield paragraph(
        f"A score averages {odds.mean:.2f}, with a standard deviation of {odds.sd:.2f}."
    )
    yield paragraph(
        f"Each player wins {percent(odds.win, 2)}, and {percent(odds.tie, 2)} are tied."
    )
    yield heading("The chance of making each combination")
    bars = [
        Bar(name, chance, percent(chance, 2), f"{percent(odds.per_roll[name], 2)} a roll")
        for name, chance in odds.combinations.items()
    ]
    yield Bars(bars, full=1)
    yield heading("A player's score")
    shares = [odds.scores.get(score, 0.0) for score in range(max(odds.scores) + 1)]
    yield Histogram(shares, unit="points", height=7)


def review_report(review: DuelReview) -> Blocks:
    yield title("Scores, beside the mean of as many rolls")
    bars = []
    for player in review.players:
        bars.append(Bar(player.name, player.score, str(player.score)))
        bars.append(Bar("  the mean", player.expected, f"{player.expected:.1f}", style="dim"))
    yield Bars(bars)
    yield ""
    yield from map(paragraph, review.summary)
