"""`rollick play`."""

from pathlib import Path
from typing import Annotated

import typer

from rollick import catalog
from rollick.cli import options
from rollick.core.errors import BadInput
from rollick.core.setup import BOT_PREFIX
from rollick.terminal.launch import Sitting, start
from rollick.terminal.output import warn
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
    _check_players(game, players or [])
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


def _check_players(game: str, players: list[str]) -> None:
    """For the two slips of a first command line: no rival, and a bot without its `bot:`."""
    definition = catalog.definition(game)
    if 0 < len(players) < definition.seats[0]:
        try:
            catalog.check_seat_count(game, len(players))
        except BadInput as error:
            bot = BOT_PREFIX + catalog.usual_bot(game)
            raise BadInput(f"{error} Add --player NAME, or --player {bot}.") from None
    for name in players:
        if name in definition.bots:
            warn(f"{name} is taken for a person. For the bot, write --player {BOT_PREFIX}{name}.")
