"""A tournament in a notebook, where there is room for a chart above the report's tables."""

from rollick.notebook.blocks import as_html
from rollick.simulation.league.result import League
from rollick.terminal.charts import Bars
from rollick.terminal.reports.blocks import heading
from rollick.terminal.reports.simulation import win_bar
from rollick.terminal.reports.tournament import league_report


def league_html(league: League) -> str:
    title, *rest = league_report(league)
    played = [entry for entry in league.standings if entry.games]
    bars = [win_bar(entry.shown_as, entry.win_rate, entry.ci95) for entry in played]
    return as_html([title, heading("Games won, with 95% intervals"), Bars(bars, full=1), *rest])
