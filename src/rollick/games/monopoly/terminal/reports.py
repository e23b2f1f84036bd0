"""The odds, the advice and the review of either Monopoly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult

from rollick.coaching.figures import percent
from rollick.coaching.grades import MARKS
from rollick.core.text import counted, listed, plural
from rollick.games.monopoly.analysis.coach import Advice
from rollick.games.monopoly.analysis.game_odds import Land, LandOdds, MonopolyOdds
from rollick.games.monopoly.analysis.odds import Level
from rollick.games.monopoly.analysis.review import MonopolyReview
from rollick.games.monopoly.analysis.story import Landlord
from rollick.games.monopoly.rules.board import STREET
from rollick.terminal.charts import Bar, Bars, Lines
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title

_NAMED = 3
_MOST_LEVELS = 11
_ROOM_FOR_NAMES = 23


def odds_report(odds: MonopolyOdds) -> Blocks:
    return _lands(odds) if isinstance(odds, LandOdds) else _board(odds)


def advice_report(advice: Advice, name: str | None, most: int | None) -> Blocks:
    """`most` is how many moves to list."""
    if advice.to_move is not None:
        yield title(f"{advice.names[advice.to_move]} is to move.")
    pairs = zip(advice.names, advice.win_chances, strict=True)
    yield Bars([Bar(player, chance, percent(chance)) for player, chance in pairs])
    yield ""
    if len(advice.options) > 1:
        rows = [
            (str(rank), each.label, percent(each.win_chance), percent(each.loss) * (rank > 1))
            for rank, each in enumerate(advice.options[:most], start=1)
        ]
        yield Grid("><>>", ("", "Move", "To win", "Gives up"), rows)
        if left := len(advice.options) - len(rows):
            yield paragraph(f"For {counted(left, 'more move')}, add --all.")
        yield ""
    yield from map(paragraph, advice.hints)


def review_report(review: MonopolyReview) -> Blocks:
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
    yield from _chances(review)
    for player in review.players:
        yield from _decisions(player)
    yield heading(review.summary[0])
    yield from map(paragraph, review.summary[1:])


def _chances(review: MonopolyReview) -> Blocks:
    yield heading("Chance of winning at the end of each round")
    by_seat = zip(review.players, zip(*review.win_chances, strict=True), strict=True)
    lines, rows = {}, []
    for player, chances in by_seat:
        lines[player.name] = [100 * chance for chance in chances]
        changes = (f"{change:+z.0%}" for change in (player.luck, player.play))
        ends = percent(chances[0], 0), percent(chances[-1], 0)
        rows.append((player.name, ends[0], *changes, ends[1], percent(player.mistakes, 0)))
    yield Lines(lines, review.first_round - 1, "round", figure=lambda share: f"{share:.0f}%")
    yield ""
    yield Grid("<>>>>>", ("", "At first", "Luck", "Play", "At last", "Own mistakes"), rows)


def _decisions(player: Landlord) -> Blocks:
    worst = sorted(player.decisions, key=lambda decision: -decision.loss)[:_NAMED]
    if worst:
        rest = f", of {len(player.decisions)}" * (len(player.decisions) > len(worst))
        yield heading(f"{player.name}'s costliest {plural('decision', len(worst))}{rest}")
    for each in sorted(worst, key=lambda decision: decision.place):
        cost = f"Chose to {each.label}, which gave up {percent(each.loss)}."
        better = f"Best was to {each.best_label}. {each.reason}".strip()
        yield paragraph(f"Round {each.round} {MARKS[each.grade]}", cost, better)


def _lands(odds: MonopolyOdds) -> Blocks:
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


def _board(odds: MonopolyOdds) -> Blocks:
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
