"""A card's odds under the best solitaire play. The score comes last, where it stays in sight."""

from bisect import bisect_left
from itertools import accumulate

from rollick.coaching.figures import percent
from rollick.core.rules import spell
from rollick.games.yahtzee.analysis.game_odds import YahtzeeOdds
from rollick.games.yahtzee.rules.scoring import OFFICIAL
from rollick.terminal.charts import Bar, Bars, Histogram
from rollick.terminal.reports.blocks import Blocks, heading, paragraph, title

_MOST_STEPS = 10_000  # between the lowest total and the highest, before they are pooled


def odds_report(odds: YahtzeeOdds) -> Blocks:
    rules = ", ".join(f"{key}={spell(value)}" for key, value in odds.rules.items())
    named = f"{odds.scorecard} under the best solitaire play"
    yield title(f"{named} ({rules})" if odds.scorecard == OFFICIAL.name else named)
    yield heading("Each box: the chance that it scores, its mean, and its worth")
    yield paragraph("Its worth is how far the game's mean falls if the box starts with a 0.")
    means = [f"{box.mean:,.2f}" for box in odds.boxes.values()]
    worths = [f"{odds.box_worth[key]:z,.2f}" for key in odds.boxes]
    notes = (
        f"mean {mean:>{max(map(len, means))}}  worth {worth:>{max(map(len, worths))}}"
        for mean, worth in zip(means, worths, strict=True)
    )
    bars = [
        Bar(odds.names[key], box.chance, percent(box.chance), note)
        for (key, box), note in zip(odds.boxes.items(), notes, strict=True)
    ]
    yield Bars(bars, full=1)
    if odds.bonus_chance is not None:
        yield paragraph(f"The upper bonus is earned in {percent(odds.bonus_chance, 2)} of games.")
    yield heading("The final score")
    yield _histogram(odds.scores)
    yield paragraph(f"The mean score is {odds.mean:.4f}, and its standard deviation {odds.sd:.4f}.")
    totals = sorted(odds.scores)
    reached = list(accumulate(odds.scores[total] for total in totals))
    low, median, high = (totals[bisect_left(reached, share)] for share in (0.05, 0.5, 0.95))
    yield paragraph(f"The median is {median:,}, and nine games in ten end on {low:,} to {high:,}.")
    if not odds.exact:
        yield paragraph(
            "On a card this large the mean and the worths are exact, and the rest are close."
        )


def _histogram(scores: dict[int, float]) -> Histogram:
    step = 1
    while (max(scores) - min(scores)) // step > _MOST_STEPS:
        step *= 10
    first = min(scores) // step
    shares = [0.0] * (max(scores) // step - first + 1)
    for total, chance in scores.items():
        shares[total // step - first] += chance
    return Histogram(shares, first * step, step, "points")
