"""`rollick resume`."""

from itertools import takewhile
from pathlib import Path
from typing import Annotated

import typer

from rollick import catalog
from rollick.cli import options
from rollick.storage.saves import saved_games
from rollick.terminal import launch
from rollick.terminal.output import warn

SavedFile = Annotated[
    Path | None, typer.Argument(metavar="[FILE]", help="By default, the latest unfinished game.")
]
OwnBots = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="bot:FILE:CLASS", help="Each bot of your own, named again."),
]


def resume(
    file: SavedFile = None,
    players: OwnBots = None,
    seed: options.Seed = None,
    draws: options.Draws = None,
    own_dice: options.OwnDice = False,
    roll: options.Roll = False,
    coach: options.Coach = False,
    as_json: options.Json = False,
) -> None:
    """Continue a saved game from the last move shown, with fresh dice."""
    sitting = launch.Sitting(seed, options.draw_numbers(draws), own_dice, roll, coach, as_json)
    if file is None:  # the latest game may be one that is passed over
        later = takewhile(lambda save: not save.can_resume, saved_games(catalog.read_record))
        if passed := next((save for save in later if save.missing is not None), None):
            warn(str(passed.damage))
    launch.resume(file, sitting, players or ())
