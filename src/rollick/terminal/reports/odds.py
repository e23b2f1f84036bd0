"""The odds of each game, in sentences, charts and tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from rich.console import Console, ConsoleOptions, RenderResult

from rollick.coaching.figures import percent
from rollick.coaching.odds import DuelOdds, GameOdds, Land, MonopolyOdds, OpolyOdds, YahtzeeOdds
from rollick.core.rules import spell
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.odds import Level
from rollick.games.monopoly.rules.board import STREET
from rollick.games.yahtzee.rules.scoring import BOXES, TITLES
from rollick.terminal.charts import Bar, Bars, Histogram
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title

_NAMED = 3
_MOST_LEVELS = 11
_ROOM_FOR_NAMES = 23


def odds_report(odds: GameOdds) -> Blocks:
    return _REPORTS[odds.game](odds)


def land_report(odds: MonopolyOdds) -> Blocks:
    """Every level of each of `odds.lands`."""
    for land in odds.lands:
        yield title(f"{land.name} (cell {land.cell})")
        yield paragraph(f"{percent(odds.landing[land.cell], 2)} of rolls end here.")
        headers = "Level", "Cost", "Rent", "Rent a turn", "Payback", "Last house's payback"
        rows = [
            (
                *(level.label, f"{level.cost:,}", f"{level.rent:,}", _rent(level)),
                *(_payback(level), _turns(level.house_payback_turns) if level.houses else ""),
            )
            for level in land.levels
        ]
        yield Grid("<>>>>>", headers, rows)
        yield ""
    yield paragraph(f"Money is in {odds.currency}, and turns are opponents'.", *odds.assumptions)


def _opoly(odds: OpolyOdds) -> Blocks:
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


def _duel(odds: DuelOdds) -> Blocks:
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


def _yahtzee(odds: YahtzeeOdds) -> Blocks:
    rules = ", ".join(f"{key}={spell(value)}" for key, value in odds.rules.items())
    yield title(f"Yahtzee under the best solitaire play ({rules})")
    yield paragraph(f"The mean score is {odds.mean:.4f}, and its standard deviation {odds.sd:.4f}.")
    yield heading("What each box is worth: how far the mean falls if it starts with a 0")
    worths = odds.box_worth.items()
    yield Bars([Bar(TITLES[BOXES.index(box)], worth, f"{worth:.2f}") for box, worth in worths])


def _monopoly(odds: MonopolyOdds) -> Blocks:
    yield title(f"{odds.board}: {len(odds.names)} cells, by the rules of {odds.game}")
    yield heading("Where rolls end, in the long run")
    margin = len(str(len(odds.names) - 1))
    places = [f"{cell:>{margin}} {name}" for cell, name in enumerate(odds.names)]
    shares = [*zip(places, odds.landing, strict=True), (f"{'':{margin}} In jail", odds.in_jail)]
    yield Bars([Bar(place, share, percent(share, 2)) for place, share in shares])

    streets = [land for land in odds.lands if land.kind == STREET]
    others = [land for land in odds.lands if land.kind != STREET]
    for words, figure in (
        (f"Mean rent from one opponent's turn, in {odds.currency}", _rent),
        ("Opponents' turns until rent pays back the land and its buildings", _payback),
    ):
        yield heading(words)
        yield from (_Ladders(lands, figure) for lands in (streets, others) if lands)

    yield heading("In short")
    if odds.lands:
        yield from _highlights(odds)
    yield paragraph(*odds.assumptions, "For every level of one land, add --land NAME.")


def _highlights(odds: MonopolyOdds) -> Blocks:
    busiest = sorted(odds.lands, key=lambda land: -odds.landing[land.cell])[:_NAMED]
    named = (f"{land.name} ({percent(odds.landing[land.cell], 2)})" for land in busiest)
    yield paragraph(f"The most visited land: {listed(named)}.")
    earning = [land for land in odds.lands if land.levels[0].payback_turns]
    if earning:
        first = min(earning, key=lambda land: land.levels[0].payback_turns or 0)
        turns = _payback(first.levels[0])
        yield paragraph(f"Alone and bare, {first.name} pays back soonest, in {turns} turns.")


@dataclass(frozen=True)
class _Ladders:
    """A figure for each land at each level, for as many levels as fit."""

    lands: Sequence[Land]
    figure: Callable[[Level], str]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        ladders = [{_column(lv): self.figure(lv) for lv in land.levels} for land in self.lands]
        tallest = max(ladders, key=len)
        room = options.max_width - _ROOM_FOR_NAMES
        columns: list[str] = []
        for column in list(tallest)[:_MOST_LEVELS]:
            room -= 2 + max(len(column), *(len(ladder.get(column, "")) for ladder in ladders))
            if room >= 0 or not columns:
                columns.append(column)
        rows = [
            (land.name, *(ladder.get(column, "") for column in columns))
            for land, ladder in zip(self.lands, ladders, strict=True)
        ]
        yield Grid("<" + ">" * len(columns), ("", *columns), rows)


def _column(level: Level) -> str:
    """A level's label, short enough to head a column: `group`, `1 house`, `2`, `hotel`."""
    return level.label.removeprefix("whole ").removesuffix(" houses")


def _rent(level: Level) -> str:
    return f"{level.rent_per_turn:,.{2 if level.rent_per_turn < 1000 else 0}f}"


def _payback(level: Level) -> str:
    return _turns(level.payback_turns)


def _turns(turns: float | None) -> str:
    if turns is None:
        return "never"
    return "<0.1" if turns < 0.05 else f"{turns:,.{1 if turns < 9.95 else 0}f}"


_REPORTS: dict[str, Callable[[Any], Blocks]] = {
    "opoly": _opoly,
    "hku-monopoly": _monopoly,
    "monopoly": _monopoly,
    "yahtzee-duel": _duel,
    "yahtzee": _yahtzee,
}
