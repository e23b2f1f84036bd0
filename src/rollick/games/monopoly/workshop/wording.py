"""The playtest's figures in words, alike in the terminal and on the page."""

from typing import NamedTuple

from rollick.coaching.figures import percent
from rollick.core.text import counted
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures
from rollick.games.monopoly.workshop.playtest import Estimate, Pace, Playtest
from rollick.games.monopoly.workshop.trials import CUT_OFF


class Fact(NamedTuple):
    label: str
    figure: str
    interval: str  # 95%, or empty where the figure is exact or the games too few
    note: str


def turns(payback: float | None) -> str:
    return "never" if payback is None else f"{payback:,.0f}"


def counted_turns(payback: float) -> str:
    return counted(round(payback), "turn")


def _share_range(estimate: Estimate) -> str:
    return " to ".join(percent(end, 0) for end in estimate.ci95 or ())


def _round_range(estimate: Estimate) -> str:
    ends = estimate.ci95 if estimate.ci95 and estimate.low < estimate.high else ()
    return " to ".join(f"{end:,.0f}" for end in ends)


def setting(design: Design) -> str:
    """`40 cells, hku-monopoly rules with cash=2000`."""
    changed = f" with {', '.join(design.house_rules)}" if design.house_rules else ""
    return f"{len(design.board.cells)} cells, {design.game} rules{changed}"


def spread_fact(figures: ExactFigures) -> Fact:
    if figures.spread is None:
        return Fact("Spread of payback", "none", "", "there is no land to land on")
    quickest, slowest = min(figures.paybacks), max(figures.paybacks)
    least = "" if turns(quickest) == turns(slowest) else f"{turns(quickest)} to "
    note = f"land earns its price in {least}{counted_turns(slowest)}"
    return Fact("Spread of payback", f"{figures.spread:,.1f} times", "", note)


def pace_facts(design: Design, pace: Pace) -> list[Fact]:
    limit = design.layout.rules.rounds
    lasts = f"8 games in 10 last {pace.rounds.p10} to {pace.rounds.p90}"
    if limit is not None and pace.at_limit.value:
        lasts = f"{percent(pace.at_limit.value, 0)} of games run to the limit of {limit}"
    length = counted(round(pace.length.value), "round")
    if pace.unfinished.value > 0.5:
        length, lasts = f"over {length}", "most games never finish"
    knockout = Fact("First knockout", "none", "", "nobody goes bankrupt")
    if first := pace.first_knockout:
        note = f"{percent(pace.with_knockout.value, 0)} of games have one"
        knockout = Fact(knockout.label, f"round {first.value:,.0f}", _round_range(first), note)
    return [
        Fact("Typical length", length, _round_range(pace.length), lasts),
        _share("Never finish", pace.unfinished, f"still going after {CUT_OFF} rounds"),
        knockout,
    ]


def facts(figures: ExactFigures, test: Playtest) -> list[Fact]:
    pace = test.pace
    first_seat = pace.seats[0] if pace.seats else None
    return [
        *pace_facts(figures.design, pace),
        _share("First seat wins", first_seat, f"a fair share is {percent(1 / pace.players, 0)}"),
        _share("Expert beats steady", test.expert, "one against one; 50% would be pure luck"),
        spread_fact(figures),
    ]


def _share(label: str, estimate: Estimate | None, note: str) -> Fact:
    if estimate is None:
        return Fact(label, "unknown", "", "no game finished")
    return Fact(label, percent(estimate.value, 0), _share_range(estimate), note)
