"""`rollick practice`."""

from typing import Annotated

import typer

from rollick.cli.options import Json, game_or_file, option
from rollick.terminal.practice import LATEST_GAMES, practise

Source = Annotated[
    str | None,
    typer.Argument(metavar="[GAME|FILE]", help="Only that game, or that record. By default, all."),
]
Player = Annotated[
    str | None, option("--player", "NAME", "Only this person's mistakes. By default, everyone's.")
]
Games = Annotated[
    int, typer.Option("--games", metavar="N", min=1, help="How many of the latest games to use.")
]
Again = Annotated[bool, option("--again", None, "Also deal the puzzles that you have solved.")]


def practice(
    source: Source = None,
    player: Player = None,
    games: Games = LATEST_GAMES,
    again: Again = False,
    as_json: Json = False,
) -> None:
    """Try the mistakes in your saved games again, worst first, and see how you have improved.

    A puzzle that you solve at the first try is not dealt again. --json lists them all, and asks
    nothing.
    """
    practise(game_or_file(source) if source else None, player, games, again, as_json)
