"""`rollick odds`"""

from typing import TYPE_CHECKING, Any

from rollick import catalog
from rollick.cli.game_flags import own_flags, with_game_flags
from rollick.cli.options import (
    BoardFile,
    Force,
    GameName,
    Json,
    Output,
    Rules,
    RulesFile,
    ScorecardFile,
    game_options,
)
from rollick.cli.results import deliver, result_file, solving
from rollick.coaching.odds import odds as work_out

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks


@with_game_flags("odds")
def odds(
    game: GameName,
    rules: Rules = None,
    rules_file: RulesFile = None,
    board: BoardFile = None,
    scorecard: ScorecardFile = None,
    *,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
    **flags: Any,
) -> None:
    """The exact odds of a game, worked out from its rules. --output takes .txt, .json or .csv."""
    options = game_options(
        game, rules=rules, rules_file=rules_file, board=board, scorecard=scorecard
    )
    setup = catalog.make_setup(game, **options)
    definition = catalog.definition(game)
    flags = own_flags(definition, "odds", flags)
    target = result_file(output, rules_file, board, scorecard, force=force, has_rows=True)
    with solving(setup) as progress:
        found = work_out(setup, progress, **flags)

    def report() -> "Blocks":
        from rollick.terminal.reports.coaching import odds_report

        return odds_report(definition, found)

    deliver(found, report, as_json=as_json, output=target, rows=found.rows)
