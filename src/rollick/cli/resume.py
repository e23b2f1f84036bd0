"""`rollick resume`."""

from pathlib import Path
from typing import Annotated

import typer

from rollick.cli import options
from rollick.cli.latest import record_meant
from rollick.terminal import launch

SavedFile = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE|GAME]", help="By default the latest unfinished game, or GAME's."),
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
    launch.resume(record_meant(file, to_resume=True), sitting, players or ())
