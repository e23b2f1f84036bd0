"""A game in play, and a board report, for a notebook. Both are drawn as the report's page is."""

from typing import Any

from markupsafe import Markup

from rollick.coaching.figures import percent
from rollick.core.state import NOBODY
from rollick.core.text import counted
from rollick.games.monopoly.rules.board import HOTEL
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import Table
from rollick.games.monopoly.workshop.pages import heat_colours, templates
from rollick.games.monopoly.workshop.printed_cells import drawings
from rollick.games.monopoly.workshop.report import Report
from rollick.games.monopoly.workshop.terminal import report_blocks
from rollick.games.monopoly.workshop.text_fitting import spaced
from rollick.games.monopoly.workshop.wording import turns
from rollick.notebook.blocks import as_html
from rollick.notebook.pieces import colour, dice, player, quiet, side_by_side, table, tag
from rollick.terminal.charts import Bar, Bars
from rollick.terminal.reports.blocks import Blocks, heading
from rollick.terminal.reports.simulation import distribution_chart

_BOARD_WIDTH = 640


def drawing(state: MonopolyState) -> Markup:
    board = _macros().board_in_play(state, drawings(state.layout), colour, NOBODY, HOTEL)
    rows = [_standing(state, seat) for seat in range(len(state.players))]
    players = table("<>><", ("", "Cash", "Assets", ""), rows)
    pot = tag("div", "", f"The pot holds {state.board.money(state.pot)}.") if state.pot else ""
    return side_by_side(board, _BOARD_WIDTH, players, dice(filter(None, state.dice)), pot)


def _standing(state: Table, seat: int) -> list[str]:
    who, money = state.players[seat], state.board.money
    name = player(seat, state.names[seat])
    if who.bankrupt:
        return [name, "", "", quiet("out")]
    notes = ["in jail" if who.jailed else spaced(state.board.cells[who.position].name)]
    if who.jail_cards:
        notes.append(counted(len(who.jail_cards), "jail card"))
    return [name, money(who.cash), money(state.score(seat)), quiet(", ".join(notes))]


def report_html(report: Report) -> str:
    return as_html([*report_blocks(report), *_charts(report)])


def _charts(report: Report) -> Blocks:
    figures, pace = report.figures, report.playtest.pace
    if len(pace.rounds.histogram) > 1:
        yield heading("Length of a game")
        yield from distribution_chart(pace.rounds, "rounds")
    if pace.seats:
        yield heading("Wins by seat, in order of play")
        yield Bars(
            [
                Bar(str(n), s.value, percent(s.value), f"{percent(s.low)} to {percent(s.high)}")
                for n, s in enumerate(pace.seats, start=1)
            ]
        )
    if figures.groups:
        yield heading("Turns until a built-up group pays back: the fewer, the better")
        paybacks = ((group.name, group.developed_payback) for group in figures.groups)
        yield Bars([Bar(name, payback or 0, turns(payback)) for name, payback in paybacks])
    yield heading("Where rolls end")
    heat = _macros().landing(
        figures.design.board, drawings(figures.design.layout), figures, heat_colours(figures)[0]
    )
    yield tag("div", f"max-width:{_BOARD_WIDTH}px", heat)


def _macros() -> Any:
    return templates().get_template("notebook.html").module
