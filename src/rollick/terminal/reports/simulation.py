"""A simulation's result, in tables and charts."""

import re

from rollick import catalog
from rollick.coaching.figures import percent
from rollick.core.rules import spell
from rollick.core.text import counted, listed
from rollick.simulation.intervals import clearly_more
from rollick.simulation.notices import round_limit_hint
from rollick.simulation.result import Against, Distribution, PlayerResult, Result
from rollick.terminal.charts import Bar, Bars, Histogram
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title

_CHART_HEIGHT = 5
_TWIN = re.compile(r" \(\d+\)$")


def simulation_report(result: Result) -> Blocks:
    game = catalog.definition(result.game)
    variant = result.get("variant", {"title": game.title, "fixed_rules": []})
    yield title(f"{variant['title']}: {counted(result.games, 'game')}, seed {result.seed}")
    changed = [
        f"{rule.key}={spell(result.rules[rule.key])}"
        for rule in game.rules
        if result.rules[rule.key] != rule.default and rule.key not in variant["fixed_rules"]
    ]
    if changed:
        yield paragraph(f"Rules: {', '.join(changed)}.")
    if result.interrupted:
        yield paragraph("Interrupted: these are the games that were done.")
    if result.games:
        yield from _wins(result)
        yield from _seats(result)
        yield from _scores(result)
        yield from _length(result)
        if "against" in result:
            yield from _against(result.against)


def _wins(result: Result) -> Blocks:
    yield heading("Win rates, with 95% intervals")
    yield Bars([win_bar(_name(p), p.win_rate, p.ci95) for p in result.players], full=1)
    notes = []
    if len(result.players) > 1 and result.finished:
        best, second = sorted(result.players, key=lambda player: -player.wins)[:2]
        notes.append(
            f"{_name(best)} is ahead by more than luck would explain."
            if clearly_more(best.wins, second.wins)
            else f"These games cannot tell {_name(best)} from {_name(second)}."
        )
    if result.shared_wins:
        notes.append(f"A shared win is split evenly ({counted(result.shared_wins, 'game')}).")
    if unfinished := result.games - result.finished:
        share = percent(result.unfinished_rate)
        notes.append(
            f"{counted(unfinished, 'game')} ({share}) stood unfinished after"
            f" {counted(result.max_rounds or 0, 'round')}. Those are nobody's win."
        )
    if hint := round_limit_hint(result):
        notes.append(hint)
    yield from map(paragraph, notes)


def _seats(result: Result) -> Blocks:
    if result.seats_rotate and len(result.seats) > 1:
        yield heading("Win rates by seat, which the players took in turn")
        bars = [win_bar(f"Seat {seat.seat}", seat.win_rate, seat.ci95) for seat in result.seats]
        yield Bars(bars, full=1)


def _scores(result: Result) -> Blocks:
    scored = [(player, player.scores) for player in result.players if player.scores]
    yield heading("Final scores")
    rows = [
        (_name(player), _mean(scores), *(f"{scores[key]:,}" for key in ("p10", "median", "p90")))
        for player, scores in scored
    ]
    yield Grid("<>>>>", ("Player", "Mean (95%)", "10%", "Median", "90%"), rows)
    names = {player.name for player in result.players}
    for player, scores in scored:
        is_twin = _TWIN.sub("", player.name) in names - {player.name}
        if not (result.seats_rotate and is_twin):  # whose chart is much the same
            yield from distribution_chart(scores, f"scores of {_name(player)}")


def _length(result: Result) -> Blocks:
    rounds, knockout = result.finished_rounds, result.first_knockout
    if rounds is None:
        return
    which = "finished game" if result.finished < result.games else "game"
    yield heading("Length")
    if rounds.min == rounds.max:
        yield paragraph(f"Every {which} ended in round {rounds.min:,}.")
    else:
        yield paragraph(
            f"A {which} lasts {_mean(rounds)} rounds on average.",
            f"Half are over by round {rounds.median:,}, and 90% by round {rounds.p90:,}.",
        )
    if knockout:
        yield paragraph(
            f"Someone is knocked out in {percent(knockout.count / result.games)} of games:",
            f"in half of those, by round {knockout.median:,}.",
        )
    yield from distribution_chart(rounds, "rounds")


def _against(against: Against) -> Blocks:
    yield heading(
        f"Against {against.label}: the same {counted(against.games, 'game')}, with the same dice"
    )
    moved = [each for each in against.measured if any(each.change.ci95 or [each.change.value])]
    if len(against.players) == 1 or not against.result.seats_rotate:  # a player's row says it
        moved = [each for each in moved if each is not against.differences["first_seat_wins"]]
    if not moved:
        yield paragraph(f"With {against.label}, every game had the same result.")
        return
    rows = [(*each.row, "maybe" if each.could_be_luck else "no") for each in moved]
    yield Grid("<>>>>>", ("", "This", "Other", "Change", "95% range", "Luck?"), rows)
    changes = ((each.label, each.row[3]) for each in moved if not each.could_be_luck)
    clear = [f"{label[0].lower()}{label[1:]} {change}" for label, change in changes]
    yield ""
    yield paragraph(
        f"With {against.label}, these change by more than luck would explain: {listed(clear)}."
        if clear
        else f"With {against.label}, every difference could be luck. More games might tell."
    )


def distribution_chart(values: Distribution, unit: str) -> Blocks:
    bins = values.histogram
    if len(bins) > 1:
        shares = [each.count / values.count for each in bins]
        step = bins[1].low - bins[0].low
        yield ""
        yield Histogram(shares, bins[0].low, step, unit, _CHART_HEIGHT, tail=0)


def win_bar(label: str, rate: float, interval: list[float]) -> Bar:
    return Bar(label, rate, percent(rate), f"{percent(interval[0])} to {percent(interval[1])}")


def _name(player: PlayerResult) -> str:
    is_stand_in = player.plays_for not in (None, player.name)
    return f"{player.plays_for}, as {player.name}" if is_stand_in else player.name


def _mean(values: Distribution) -> str:
    margin = f" +/- {values.ci95[1] - values.mean:,.1f}" if values.ci95 else ""
    return f"{values.mean:,.1f}{margin}"
