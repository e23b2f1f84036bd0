"""The report, as one HTML page that needs no other file, and what the print-out shares with it.

Charts are SVG from the same templates, so a board's text is escaped by one rule everywhere.
"""

from functools import cache
from math import log
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined

from rollick.coaching.figures import percent
from rollick.core.text import counted
from rollick.games.monopoly.workshop import printed_cells, text_fitting, wording
from rollick.games.monopoly.workshop.exact_figures import ExactFigures
from rollick.games.monopoly.workshop.report import Report
from rollick.games.monopoly.workshop.ring import SIDE
from rollick.games.monopoly.workshop.trials import CUT_OFF

# From seldom to often. It darkens all the way, so it reads in grey and to the colour-blind.
_HEAT: Final = ("#fffdf5", "#fdeec2", "#fbd086", "#f6a35a", "#e8703f", "#c9432f", "#8f2233")


@cache
def templates() -> Environment:
    shared = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: round(value, 2) if isinstance(value, float) else value,
    )
    shared.filters |= {"percent": percent, "turns": wording.turns, "counted": counted}
    shared.filters["counted_turns"] = wording.counted_turns
    shared.filters |= {"ink_on": printed_cells.ink_on, "spaced": text_fitting.spaced}
    shared.filters |= {"ems": text_fitting.width}
    shared.globals |= {"fitted": text_fitting.fitted, "deck_colour": printed_cells.deck_colour}
    shared.globals |= {"SIDE": SIDE, "CUT_OFF": CUT_OFF, "HEAT": _HEAT, "log": log}
    return shared


def report_page(report: Report) -> str:
    figures = report.figures
    design = figures.design
    landing = figures.odds.endings
    heat, coldest, hottest = heat_colours(figures)
    return (
        templates()
        .get_template("report.html")
        .render(
            report=report,
            board=design.board,
            setting=wording.setting(design),
            facts=wording.facts(figures, report.playtest),
            drawings=printed_cells.drawings(design.layout),
            heat=heat,
            heat_ends=(coldest, hottest),
            busiest=sorted(figures.lands, key=lambda cell: -landing[cell])[:3],
            warned={finding.cell for finding in report.findings},
        )
    )


def heat_colours(figures: ExactFigures) -> tuple[list[str], float, float]:
    """Each cell's colour, and the odds at the two ends. The scale is set to tell land apart."""
    landing = figures.odds.endings
    on_land = [landing[cell] for cell in figures.lands]
    ranked = sorted(share for share in on_land or landing if share > 0) or [0.0]
    spare = len(ranked) // 20
    low, high = ranked[spare], ranked[-1 - spare]
    if high - low < 0.1 * high:  # differences too slight to matter should look it
        low, high = 0.95 * low, 1.05 * high
    steps = (1 + round((share - low) / (high - low or 1) * (len(_HEAT) - 3)) for share in landing)
    return [_HEAT[min(max(step, 0), len(_HEAT) - 1)] for step in steps], low, high
