"""How each person's loss per game has changed."""

from collections.abc import Callable, Sequence

from rollick.coaching.figures import percent, points
from rollick.coaching.marks import cost
from rollick.coaching.practice.course import Trend
from rollick.terminal.charts import Bar, Bars
from rollick.terminal.reports.blocks import Blocks, heading, paragraph

_SHOWN = 10  # of the latest games


def progress_report(trends: Sequence[Trend]) -> Blocks:
    for trend in trends:
        figure: Callable[[float], str] = points if trend.unit == "points" else percent
        measure = "points" if trend.unit == "points" else "winning chance"
        yield heading(f"{trend.player} at {trend.title}: loss per game, in {measure}")
        yield Bars(
            [
                Bar(
                    f"{game.played:%d %b %H:%M}",
                    game.loss,
                    figure(game.loss),
                    "" if game.whole else "part of a game",
                )
                for game in trend.games[-_SHOWN:]
            ]
        )
        yield paragraph(_change(trend, figure))


def _change(trend: Trend, figure: Callable[[float], str]) -> str:
    if trend.before is None or trend.latest is None:
        return "After two whole games, this says how it has changed."
    before, latest = cost(trend.before, trend.unit), figure(trend.latest)
    way = "Down" if trend.latest < trend.before else "Up"
    way = "Level" if figure(trend.before) == latest else way
    if trend.compared == 1:
        return f"{way}: from {before} in the first game to {latest} in the latest."
    games = trend.compared
    return f"{way}: from {before} a game in the first {games} to {latest} in the latest {games}."
