"""Opoly's odds and its review, in the terminal."""

from itertools import accumulate

from rollick.coaching.figures import percent
from rollick.games.opoly.analysis.game_odds import OpolyGameOdds
from rollick.games.opoly.analysis.review import OpolyReview
from rollick.terminal.charts import Histogram, Lines
from rollick.terminal.reports.blocks import Blocks, heading, paragraph, title


def odds_report(odds: OpolyGameOdds) -> Blocks:
    yield title(f"Opoly on {odds.size:,} cells")
    lost = f" The other {percent(odds.loss, 2)} end in ruin." if odds.loss > 1e-12 else ""
    yield paragraph(f"{percent(odds.win, 2)} of games are won.{lost}")
    yield paragraph(
        f"A won game averages {odds.mean_turns:.2f} turns and a reward of {odds.mean_reward:,.2f}."
    )
    yield heading("How long a game lasts")
    yield Histogram(odds.lengths, unit="turns", tail=0.002)
    ended = list(accumulate(odds.lengths))
    half, most, nearly_all = (sum(so_far < share for so_far in ended) for share in (0.5, 0.9, 0.99))
    yield paragraph(f"Half are over by turn {half}, 90% by {most} and 99% by {nearly_all}.")


def review_report(review: OpolyReview) -> Blocks:
    (player,) = review.players
    yield title("The reward, turn by turn")
    first = review.turns + 1 - len(player.rewards)
    yield Lines({player.name: player.rewards}, start=first, unit="turn")
    yield ""
    yield from map(paragraph, review.summary)
