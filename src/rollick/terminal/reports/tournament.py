"""A tournament's result: in tables for a terminal, and as one page to project."""

import re
from pathlib import Path, PurePath

from rollick.coaching.figures import percent
from rollick.core.rules import spell
from rollick.core.text import counted, listed
from rollick.simulation.league.result import FaultReport, League, Meeting, Standing
from rollick.simulation.notices import clock_notice, skipped_notice, unread_notice
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title

_MOST_COLUMNS = 10  # of the head-to-head table in a terminal


def league_report(league: League) -> Blocks:
    yield title(f"{league.title} tournament: {_extent(league)}")
    yield from map(paragraph, _setting(league))
    if league.games:
        yield from _standings(league)
        yield from _head_to_head(league)
    yield from _faults(league)
    for notice in _left_out(league):
        yield ""
        yield paragraph(notice)


def league_page(league: League) -> str:
    """It needs no other file, and runs no script."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"percent": percent, "counted": counted}
    ends = [end for entry in league.standings if not entry.withdrawn for end in entry.rating_ci95]
    # With a point to spare, since an entry that is alone has an interval of no width.
    low, high = min(ends, default=0) - 1, max(ends, default=0) + 1
    return templates.get_template("tournament.html").render(
        league=league,
        extent=_extent(league),
        setting=_setting(league),
        verdict=_verdict(league),
        notes=_notes(league),
        left_out=_left_out(league),
        playing=_playing(league),
        meetings=_meetings(league),
        luck=_could_be_luck(league),
        record=_record,
        how_often=_how_often,
        told=_told,
        along=lambda rating: round(100 * (rating - low) / (high - low), 1),
    )


def league_gist(league: League) -> str:
    """What to say when the report goes to a file."""
    withdrawn = sum(entry.withdrawn for entry in league.standings)
    faulty = sum(entry.forfeits > 0 for entry in league.standings)
    faults = f"{counted(faulty, 'entry')} forfeited games"
    if withdrawn:
        faults += f", and {withdrawn:,} {'was' if withdrawn == 1 else 'were'} withdrawn"
    return " ".join(filter(None, [_verdict(league), f"{faults}." if faulty else ""]))


def _standings(league: League) -> Blocks:
    yield heading("Standings, with 95% intervals")
    luck = _could_be_luck(league)
    rows = [
        (
            str(place),
            entry.shown_as,
            f"{entry.rating:.0f} +/-{entry.rating_ci95[1] - entry.rating:4.0f}",
            percent(entry.win_rate),
            " to ".join(percent(end, 0) for end in entry.ci95),
            f"{entry.forfeits:,}" if entry.forfeits else "",
            luck[entry.name],
        )
        if not entry.withdrawn
        else (
            str(place),
            entry.shown_as,
            "withdrawn",
            percent(entry.win_rate),
            "",
            f"{entry.forfeits:,}",
            "",
        )
        for place, entry in enumerate(league.standings, start=1)
    ]
    yield Grid("><>>>><", ("#", "Entry", "Rating", "Won", "", "Forfeits", "Could be"), rows)
    yield ""
    yield from map(paragraph, filter(None, [_verdict(league), *_notes(league)]))


def _head_to_head(league: League) -> Blocks:
    playing, meetings = _playing(league), _meetings(league)
    if len(playing) < 2:
        return
    columns = playing[:_MOST_COLUMNS]
    yield heading("Head to head: the percentage of games in which a row finished ahead of a column")

    def cell(meeting: Meeting | None) -> str:
        return (
            f"{100 * meeting.share:.0f}{' ' if meeting.could_be_luck else '*'}" if meeting else ""
        )

    rows = [
        (str(place), entry.shown_as, *(cell(meetings.get((entry.name, c.name))) for c in columns))
        for place, entry in enumerate(playing, start=1)
    ]
    headers = ("#", "Entry", *(f"{place} " for place in range(1, len(columns) + 1)))
    yield Grid("><" + ">" * len(columns), headers, rows)
    rest = ["--output league.html has every column."] * (len(columns) < len(playing))
    yield paragraph("* is more than luck would explain. A tie counts half.", *rest)


def _faults(league: League) -> Blocks:
    for entry in league.standings:
        if entry.forfeits:
            yield heading(f"{entry.shown_as} {_record(entry)}")
            for fault in entry.faults:
                yield paragraph(f"{_how_often(fault)}{_told(entry, fault)}")
                if fault.record and fault.kind != "load":
                    yield paragraph(f"  The record that leads to it: {fault.record}")
            if entry.log:
                yield paragraph(f"  Its log: {entry.log}")
    if logs := [entry.log for entry in league.standings if entry.log and not entry.forfeits]:
        yield ""
        yield paragraph(f"What the entries printed is in {Path(logs[0]).parent}")


def _extent(league: League) -> str:
    entries, games = counted(len(league.standings), "entry"), counted(league.games_each, "game")
    return f"{entries}, {games} each, seed {league.seed}"


def _setting(league: League) -> list[str]:
    sentences = [
        "Each entry plays alone, on the same dice as the others."
        if league.seats == 1
        else f"Tables of {league.seats} play the same dice from each seat in turn."
    ]
    if rounds := league.rules.get("rounds"):
        sentences.append(f"The round limit is {rounds} (--rule rounds={rounds}).")
    changed = [
        f"{key}={spell(league.rules[key])}" for key in league.changed_rules if key != "rounds"
    ]
    if changed:
        sentences.append(f"Rules: {', '.join(changed)}.")
    if len(league.standings) < max(2, league.seats):
        sentences.append(f"The bot {league.stand_in} makes up the numbers.")
    paragraphs = [" ".join(sentences), *filter(None, [clock_notice(league.rules)])]
    if league.interrupted:
        fewest, *more = sorted({entry.games for entry in league.standings})
        each = f"{fewest:,} to {more[-1]:,}" if more else f"{fewest:,}"
        paragraphs.append(f"Interrupted: the entries had played {each} games each.")
    return paragraphs


def _verdict(league: League) -> str:
    playing = _playing(league)
    if len(playing) < 2 or not league.games:
        return ""
    best = playing[0]
    close = [entry.shown_as for entry in playing if entry.name in best.could_be_luck]
    if not close:
        return f"{best.shown_as} wins, by more than luck would explain."
    rivals = listed(close, "or") if len(close) <= 3 else f"{len(close)} others"
    if playing[1].rank == best.rank:
        return f"First place is shared. These games cannot tell {best.shown_as} from {rivals}."
    return f"{best.shown_as} leads, but these games cannot tell it from {rivals}."


def _notes(league: League) -> list[str]:
    notes = []
    if len(_playing(league)) > 1:
        notes.append("'Could be' gives the places that an entry might hold with other luck.")
    if league.seats == 1:
        notes.append("A win is a better result than a rival's on the same dice.")
    elif any(entry.forfeits for entry in league.standings):
        notes.append(
            f"After a forfeit {league.stand_in} takes the seat, and the best of the others wins."
        )
    if league.cut_off:
        notes.append(f"{counted(league.cut_off, 'game')} would not end, and went to the leader.")
    return notes


def _could_be_luck(league: League) -> dict[str, str]:
    """For each entry still in, the best and worst places of those that it is not clear of."""
    playing = _playing(league)
    places = {entry.name: place for place, entry in enumerate(playing, start=1)}
    spans = {}
    for entry in playing:
        close = [places[name] for name in (entry.name, *entry.could_be_luck) if name in places]
        spans[entry.name] = f"{min(close)}-{max(close)}" if close[1:] else str(close[0])
    return spans


def _record(entry: Standing) -> str:
    if not entry.withdrawn:
        return f"forfeited {entry.forfeits:,} of {counted(entry.games, 'game')}"
    return f"was withdrawn after {counted(entry.games, 'game')}"


def _how_often(fault: FaultReport) -> str:
    return "" if fault.kind == "load" else f"In {counted(fault.count, 'game')}: "


def _told(entry: Standing, fault: FaultReport) -> str:
    """Without the entry's folder, which is long. The heading says whose it is."""
    folder = entry.source.removesuffix(PurePath(entry.source).name)
    return re.sub(rf"(?<=[ (]){re.escape(folder)}", "", fault.message)


def _left_out(league: League) -> list[str]:
    return list(filter(None, [unread_notice(league.unread), skipped_notice(league.skipped)]))


def _playing(league: League) -> list[Standing]:
    return [entry for entry in league.standings if not entry.withdrawn]


def _meetings(league: League) -> dict[tuple[str, str], Meeting]:
    return {(meeting.name, meeting.against): meeting for meeting in league.head_to_head}
