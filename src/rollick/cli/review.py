"""`rollick review`"""

from rollick.cli.options import Force, Json, Output, RecordFile
from rollick.cli.results import FIRST_SOLVE, deliver, recorded_game, result_file
from rollick.coaching import review as lab
from rollick.terminal.output import progress_bar
from rollick.terminal.reports.review import review_report


def review(
    file: RecordFile, output: Output = None, force: Force = False, as_json: Json = False
) -> None:
    """Look back on a saved game: luck and mistakes in Yahtzee, turning points in Monopoly."""
    target = result_file(output, file, force=force)
    game = recorded_game(file)
    with progress_bar(FIRST_SOLVE) as progress:
        found = lab.review(game, progress)
    deliver(found, lambda: review_report(found), as_json=as_json, output=target)
