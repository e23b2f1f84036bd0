"""`rollick review`"""

from rollick import catalog
from rollick.cli.latest import record_meant
from rollick.cli.options import Force, Json, Output, RecordFile
from rollick.cli.results import deliver, recorded_game, result_file, solving
from rollick.coaching.review import review as look_back
from rollick.terminal.reports.coaching import review_report


def review(
    file: RecordFile = None, output: Output = None, force: Force = False, as_json: Json = False
) -> None:
    """Look back on a saved game: its luck, its mistakes or its turning points."""
    file = record_meant(file)
    target = result_file(output, file, force=force)
    game = recorded_game(file)
    definition = catalog.definition(game.setup.game)
    with solving(game.setup) as progress:
        found = look_back(game, progress)
    deliver(found, lambda: review_report(definition, found), as_json=as_json, output=target)
