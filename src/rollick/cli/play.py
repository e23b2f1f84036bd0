"""`rollick play`."""

from pathlib import Path
from typing import Annotated

import typer

from rollick.cli import options
from rollick.terminal.launch import Sitting, start
from rollick.terminal.setup_form import SetupForm

SaveFile = Annotated[
    Path | None,
    typer.Option("--save", metavar="FILE", help="Where the record goes. It never overwrites."),
]
RollForOrder = Annotated[
    bool, options.option("--roll-for-order", None, "Roll for who starts, and who follows.")
]


def play(
    game: options.GameName,
    players: options.Players = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    board: options.BoardFile = None,
    scorecard: options.ScorecardFile = None,
    position: options.PositionFile = None,
    seed: options.Seed = None,
    draws: options.Draws = None,
    own_dice: options.OwnDice = False,
    roll: options.Roll = False,
    roll_for_order: RollForOrder = False,
    coach: options.Coach = False,
    save: SaveFile = None,
    as_json: options.Json = False,
) -> None:
    """Play a game in the terminal. It asks for whatever the options leave open.

    The game is saved as it is played. Type ? at any question of the game for its keys.
    """
    given = options.game_options(
        game,
        players=players,
        rules=rules,
        rules_file=rules_file,
        board=board,
        scorecard=scorecard,
        position=position,
    )
    sitting = Sitting(seed, options.draw_numbers(draws), own_dice, roll, coach, as_json)
    form = SetupForm(game, **given, position_file=position, rolls_for_order=roll_for_order)
    start(form, sitting, save)
