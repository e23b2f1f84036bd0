"""`rollick simulate`"""

import codecs
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO, cast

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
    typed_rules,
)
from rollick.cli.results import deliver, is_handiwork, recorded_game, result_file
from rollick.core.errors import BadInput
from rollick.core.record import is_record
from rollick.core.writing import cannot_write
from rollick.simulation import GameRunner, Interrupted, Result, SimulationPlan, plan_from, run
from rollick.simulation.api import DEFAULT_GAMES, open_pool
from rollick.simulation.comparison import plan_against
from rollick.simulation.engine_hint import EngineHint
from rollick.simulation.failures import recorded
from rollick.simulation.notices import clock_notice, round_limit_hint
from rollick.simulation.plan import timed, whole
from rollick.simulation.rows import row_writer
from rollick.simulation.running import MAX_GAMES
from rollick.simulation.warm_up import bots_called_on
from rollick.storage.journal import check_unused
from rollick.storage.output import OutputFile
from rollick.terminal.output import for_shell, is_terminal, print_json, progress_bar, warn

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks


Bots = Annotated[
    list[str] | None,
    option(
        "--player",
        "BOT",
        "bot:steady, bot:my_file.py, or with a name, Al=bot:al.py. One for each seat.",
    ),
]
Games = Annotated[int, option("--games", "N", f"How many to play. By default, {DEFAULT_GAMES}.")]
Start = Annotated[
    Path | None, option("--position", "FILE", "Start every game from a position or a saved game.")
]
Record = Annotated[Path | None, option("--record", "FILE", "Start every game from a saved game.")]
AgainstRules = Annotated[
    list[str] | None,
    option("--against-rule", "KEY=VALUE", "Compare with this rule changed. Repeatable."),
]
MaxRounds = Annotated[
    int | None,
    option(
        "--max-rounds",
        "N",
        "Cut a game off, unfinished, after N rounds. By default 500, if it might never end.",
    ),
]
TimeLimit = Annotated[
    float | None,
    option("--seconds-per-move", "S", "Stop at a bot that takes longer. No limit by default."),
]
Csv = Annotated[bool, option("--csv", None, "Print a CSV row for each game.")]
SaveGame = Annotated[
    int | None, option("--save-game", "I", "Play only game I of the seed, into --save FILE.")
]
Save = Annotated[Path | None, option("--save", "FILE", "Where the record of --save-game goes.")]


def simulate(
    game: GameName,
    players: Bots = None,
    games: Games = DEFAULT_GAMES,
    seed: Seed = None,
    rules: Rules = None,
    rules_file: RulesFile = None,
    against_rules: AgainstRules = None,
    board: BoardFile = None,
    scorecard: ScorecardFile = None,
    position: Start = None,
    record: Record = None,
    max_rounds: MaxRounds = None,
    seconds_per_move: TimeLimit = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
    as_csv: Csv = False,
    save_game: SaveGame = None,
    save: Save = None,
) -> None:
    """Play many games between bots. --output takes .txt, .json or .csv (a row for each game)."""
    if position and not record and position.is_file() and is_record(position):
        position, record = None, position
    options = game_options(
        game,
        players=players,
        rules=rules,
        rules_file=rules_file,
        board=board,
        scorecard=scorecard,
        position=position,
    )
    start = recorded_game(record) if record else None
    plan = plan_from(game, **options, record=start, seed=seed, max_rounds=max_rounds)
    plan = timed(plan, seconds_per_move)
    against = plan_against(plan, typed_rules(against_rules), max_rounds) if against_rules else None
    if notice := clock_notice(plan.setup.rules, (against or plan).setup.rules):
        warn(notice)
    if save_game is not None or save is not None:
        if save_game is None or save is None or seed is None:
            raise BadInput("To keep one game, give all of --seed S --save-game I --save FILE.")
        if against:
            raise BadInput("--save-game plays only that game. Give --against-rule as --rule.")
        if output or as_csv:
            raise BadInput("--save-game plays only that game. Leave out --output and --csv.")
        if seconds_per_move is not None:
            raise BadInput("--save-game times no bot. Leave out --seconds-per-move.")
        _save_game(plan, save_game, save, as_json)
        return

    to_csv = as_csv or (output is not None and output.suffix.lower() == ".csv")
    if as_csv and as_json and output is None:
        raise BadInput("--json and --csv cannot both print. Add --output FILE for the rows.")
    reading = [rules_file, board, scorecard, position, record, *(_code(plan) if output else ())]
    target = result_file(output, *reading, force=force, has_rows=True)
    if output and not force and output.exists() and not os.access(output, os.W_OK):
        raise cannot_write(output, "it is read-only")
    result = _play(plan, against, games, workers, scheduler, to_csv, target)
    if not (to_csv and output is None):
        deliver(result, lambda: _report(result), as_json=as_json, output=None if to_csv else target)
    shows_report = not as_json and (to_csv == (output is not None))
    if not shows_report and (hint := round_limit_hint(result)):
        warn(hint)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)


def _play(
    plan: SimulationPlan,
    against: SimulationPlan | None,
    games: int,
    workers: int | None,
    scheduler: str | None,
    to_csv: bool,
    output: OutputFile | None,
) -> Result:
    games = whole(games, "--games", 1, MAX_GAMES)
    if scheduler is not None:
        logging.disable()  # Dask logs a traceback for each trouble that is reported here anyway
    with open_pool(workers, scheduler) as pool, ExitStack() as stack:

        def open_rows() -> TextIO:
            if output is None:
                return sys.stdout
            # Without the mark, Excel misreads names in other scripts.
            encoding = "utf-8" if "".join(plan.names).isascii() else "utf-8-sig"
            return cast(TextIO, codecs.getwriter(encoding)(stack.enter_context(output.growing())))

        report = stack.enter_context(progress_bar(f"Simulating with seed {plan.seed}"))
        rows_scroll = to_csv and output is None and is_terminal(sys.stdout)
        if is_terminal(sys.stderr) and not rows_scroll:
            report(0, games)  # the first game may have a table to solve
        try:
            return run(
                plan,
                games,
                pool,
                against=against,
                on_row=row_writer(open_rows) if to_csv else None,
                on_progress=None if rows_scroll else lambda done: report(done, games),
                on_pace=None if scheduler else _engine_hint(plan, pool.count),
            )
        except Interrupted as stop:
            interrupted = stop
    if str(interrupted):
        warn(str(interrupted))
    return interrupted.result


def _engine_hint(plan: SimulationPlan, workers: int) -> EngineHint:
    game = plan.setup.game
    bots = {bot.label for bot in plan.bots if bot.built_in}
    bots |= bots_called_on(game, b"".join(bot.code for bot in plan.bots))
    return EngineHint(game, bots, workers * plan.has_user_bots, warn)


def _code(plan: SimulationPlan) -> Iterator[Path]:
    """The bots' files, and those that they may import."""
    from rollick.simulation.league.class_folder import ClassFolder

    for path in {Path(bot.path) for bot in plan.bots if bot.path}:
        yield from (path, *ClassFolder(path.parent).helpers_of(path))


def _report(result: Result) -> "Blocks":
    from rollick.terminal.reports.simulation import simulation_report

    return simulation_report(result)


def _save_game(plan: SimulationPlan, index: int, path: Path, as_json: bool) -> None:
    index = whole(index, "--save-game", 0, MAX_GAMES - 1)
    if path.is_file():
        check_unused(path)
    target = OutputFile(path, is_handiwork)
    game = recorded(GameRunner(plan), index)
    target.write(game.record())
    if as_json:
        print_json(game.view())
    else:
        command = f"rollick replay {for_shell(path)}"
        print(f"Wrote game {index} of seed {plan.seed}. To see it: {command}")
