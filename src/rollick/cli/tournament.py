"""`rollick tournament`"""

import logging
import sys
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from rollick.cli import INTERRUPTED
from rollick.cli.options import (
    BoardFile,
    Force,
    GameName,
    Json,
    Output,
    Rules,
    RulesFile,
    Scheduler,
    ScorecardFile,
    Seed,
    WorkerCount,
    game_options,
    option,
)
from rollick.cli.results import as_csv, deliver, result_file
from rollick.core.errors import BadInput
from rollick.simulation.api import open_pool
from rollick.simulation.engine_hint import EngineHint
from rollick.simulation.league.plan import (
    GAMES_EACH,
    MEGABYTES,
    SECONDS_PER_MOVE,
    LeaguePlan,
    plan_league,
)
from rollick.simulation.league.result import League
from rollick.simulation.league.running import play_league
from rollick.simulation.notices import unread_notice
from rollick.terminal.output import is_terminal, progress_bar, warn
from rollick.terminal.reports.tournament import league_gist, league_report

EntryNames = Annotated[
    list[str],
    typer.Argument(
        metavar="ENTRY...", help="A folder of bots, a .py file, or a bot such as bot:steady."
    ),
]
GamesEach = Annotated[
    int, option("--games", "N", f"How many each entry plays. By default, {GAMES_EACH}.")
]
Seats = Annotated[
    int | None, option("--seats", "N", "At a table. By default 4, or as near as can be.")
]
Seconds = Annotated[
    float,
    option("--seconds-per-move", "S", f"The time limit. By default, {SECONDS_PER_MOVE:g}."),
]
Megabytes = Annotated[
    int, option("--megabytes", "N", f"Each entry's memory. By default, {MEGABYTES}.")
]
CsvStandings = Annotated[bool, option("--csv", None, "Print the standings as CSV.")]


def tournament(
    game: GameName,
    entries: EntryNames,
    games: GamesEach = GAMES_EACH,
    seats: Seats = None,
    seconds_per_move: Seconds = SECONDS_PER_MOVE,
    megabytes: Megabytes = MEGABYTES,
    seed: Seed = None,
    rules: Rules = None,
    rules_file: RulesFile = None,
    board: BoardFile = None,
    scorecard: ScorecardFile = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
    to_csv: CsvStandings = False,
) -> None:
    """Play a league between bots. --output takes .html (a page to project), .csv, .json or .txt.

    An entry that fails forfeits that game, and the rest go on. This is no sandbox: entries run with
    your rights, so enter only code that you trust.
    """
    if to_csv and (as_json or output):
        raise BadInput("--csv prints the standings. For a file, end --output's name in .csv.")
    options = game_options(
        game, rules=rules, rules_file=rules_file, board=board, scorecard=scorecard
    )
    plan = plan_league(
        game,
        entries,
        games=games,
        seats=seats,
        seconds_per_move=seconds_per_move,
        megabytes=megabytes,
        seed=seed,
        rules=options["rules"],
        board=options["board"],
    )
    code = [path for entry in plan.entries for path in (entry.path, *entry.helpers)]
    reading = [rules_file, board, scorecard, *code]
    target = result_file(output, *reading, force=force, has_rows=True, has_page=True)
    if notice := unread_notice(plan.left_out.unread):  # while there is time to mend it
        warn(notice)
    if scheduler is not None:
        logging.disable()  # Dask logs a traceback for each trouble that is reported here anyway
    task = f"Playing a tournament with seed {plan.seed}"
    with open_pool(workers, scheduler) as pool, progress_bar(task) as report:
        if is_terminal(sys.stderr):
            report(0, 1)
        hint = None if scheduler else _engine_hint(plan, pool.count)

        def on_pace(share: float, turns: int) -> None:
            report(share, 1)
            if hint:
                hint(share, turns)

        league = play_league(plan, pool, on_pace)
    if to_csv:
        print(as_csv(_rows(league)).removeprefix("\ufeff").replace("\r\n", "\n"), end="")
    else:
        deliver(
            league,
            lambda: league_report(league),
            as_json=as_json,
            output=target,
            rows=lambda: _rows(league),
            page=league.page,
        )
    if output and not as_json and (gist := league_gist(league)):
        warn(gist)
    if league.interrupted:
        raise typer.Exit(INTERRUPTED)


def _engine_hint(plan: LeaguePlan, workers: int) -> EngineHint:
    bots = {entry.label for entry in plan.entries if entry.built_in}
    bots.update(*(entry.calls_on for entry in plan.entries))
    has_users = not all(entry.built_in for entry in plan.entries)
    return EngineHint(plan.setup.game, bots, workers * has_users, warn)


def _rows(league: League) -> Iterator[Sequence[object]]:
    plain = ("rank", "name", "games", "wins", "win_rate", "rating", "mean_score", "forfeits")
    ends = ("ci95_low", "ci95_high", "rating_low", "rating_high")
    yield *plain, *ends, "withdrawn", "could_be_luck", "faults", "shown_as", "source"
    for entry in league.standings:
        yield (
            *(entry[key] for key in plain),
            *entry.ci95,
            *entry.rating_ci95,
            int(entry.withdrawn),
            "; ".join(entry.could_be_luck),
            " ".join(fault.message for fault in entry.faults),
            entry.shown_as,
            entry.source,
        )
