"""`rollick advise`"""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick import catalog
from rollick.cli.options import (
    BoardFile,
    Force,
    Json,
    Output,
    PositionFile,
    Rules,
    RulesFile,
    game_options,
)
from rollick.cli.results import FIRST_SOLVE, deliver, recorded_game, result_file
from rollick.coaching.hints import hints
from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.game import Game
from rollick.core.state import dice as throw
from rollick.core.text import listed, quoted, suggestion
from rollick.games.yahtzee.analysis.situation import situation
from rollick.games.yahtzee.rules.positions import show_dice
from rollick.games.yahtzee.rules.scoring import DICE, REROLLS
from rollick.games.yahtzee.rules.state import YahtzeeState
from rollick.storage.output import OutputFile
from rollick.terminal.output import for_shell, is_terminal, progress_bar

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks

_LINES_BESIDE_MOVES = 12
_FEWEST_MOVES = 5


def advise(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A game's name, or a saved game.")
    ] = "",
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A saved game.")] = None,
    dice: Annotated[str | None, typer.Option(metavar="11346", help="The dice showing.")] = None,
    rerolls: Annotated[
        int | None, typer.Option(metavar="N", help="Rerolls left: 0, 1 or 2 (the default).")
    ] = None,
    open_boxes: Annotated[
        list[str] | None,
        typer.Option("--open", metavar="ones,chance", help="The open boxes. By default, all."),
    ] = None,
    upper: Annotated[
        int | None, typer.Option(metavar="N", help="The total of the filled upper boxes.")
    ] = None,
    yahtzee_box: Annotated[
        int | None, typer.Option(metavar="0|50", help="What the Yahtzee box holds, if filled.")
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="A saved game.")] = None,
    position: PositionFile = None,
    rules: Rules = None,
    rules_file: RulesFile = None,
    board: BoardFile = None,
    every_move: Annotated[
        bool, typer.Option("--all", help="List every move, even if they overflow the screen.")
    ] = False,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Rank every Yahtzee move by the points still to come. Other games get the coach's hints."""
    name, record = _subject(game, file, record)
    target = result_file(output, record, position, rules_file, board, force=force)
    card = {"--open": open_boxes, "--upper": upper, "--yahtzee-box": yahtzee_box}
    if record:
        setting = {"--position": position, "--rule": rules, "--rules-file": rules_file}
        _refuse(card | setting | {"--board": board}, "a saved game, which settles that itself")
        live = _recorded(record, name)
    else:
        options = game_options(
            name, rules=rules, rules_file=rules_file, board=board, position=position
        )
        live = catalog.new_game(name, **options)
    state, described = live.state, bool(record or position)

    if not isinstance(state, YahtzeeState):
        turn = {"--dice": dice, "--rerolls": rerolls}
        _refuse(card | turn, f"{live.setup.game}: that is for the full game of Yahtzee")
        if not described:
            raise BadInput(
                f"The coach needs a position to look at. Try 'rollick advise {name} FILE' with a"
                f" saved game, or --position FILE. For a new game, see 'rollick odds {name}'."
            )
        _give_hints(live, as_json, target)
        return
    if described:
        _refuse(card, "--position, which holds the card itself")
    else:
        boxes = None if open_boxes is None else ",".join(open_boxes)
        state = situation((), REROLLS, boxes, upper or 0, yahtzee_box, state.scoring)
    _show(state, dice, rerolls)
    _give_advice(state, described, every_move, as_json, target)


def _subject(game: str, file: Path | None, record: Path | None) -> tuple[str, Path | None]:
    """The game's name, if it is given, and the record, if there is one."""
    files = [path for path in (file, record) if path]
    if game and game not in catalog.GAMES:
        if not (os.path.lexists(game) or Path(game).suffix):
            hint = suggestion(game, catalog.GAMES)
            raise BadInput(f"There is no game or file {quoted(game)}. {hint}")
        game, files = "", [Path(game), *files]
    if len(files) > 1:
        raise BadInput("Give one saved game at a time.")
    if not game and not files:
        raise BadInput("Name a game or a saved game, as in: rollick advise yahtzee --dice 11346")
    return game, files[0] if files else None


def _refuse(options: Mapping[str, object], reason: str) -> None:
    given = [option for option, value in options.items() if value is not None]
    if given:
        raise BadInput(f"{listed(given)} cannot go with {reason}.")


def _recorded(record: Path, name: str) -> Game:
    game = recorded_game(record)
    if name not in ("", game.setup.game):
        raise BadInput(f"{shown(record)} is a game of {game.setup.game}, not of {name}.")
    if game.over:
        raise BadInput(f"That game is over. To look back on it: rollick review {for_shell(record)}")
    return game


def _show(state: YahtzeeState, dice: str | None, rerolls: int | None) -> None:
    """Lay the dice of the options on a card that has none."""
    if state.dice:
        _refuse({"--dice": dice, "--rerolls": rerolls}, "a turn whose dice are already rolled")
    elif dice is not None:
        try:
            roll = parse_dice(dice, throw(DICE))
        except BadInput as error:
            raise BadInput(f"--dice: {error} Write five dice, as in --dice 11346.") from None
        state.need = None
        show_dice(state, roll, rerolls)
    elif rerolls not in (None, REROLLS):
        raise BadInput("--rerolls needs the dice too, as in --dice 11346.")


def _give_hints(game: Game, as_json: bool, output: OutputFile | None) -> None:
    from rollick.terminal.reports.advice import hints_report

    said, name = hints(game), game.state.names[game.state.to_move]
    result = {"game": game.setup.game, "to_move": game.to_move, "hints": said}
    deliver(result, lambda: hints_report(name, said), as_json=as_json, output=output)


def _give_advice(
    state: YahtzeeState, named: bool, every_move: bool, as_json: bool, output: OutputFile | None
) -> None:
    from rollick.games.yahtzee.analysis import coach as yahtzee

    with progress_bar(FIRST_SOLVE) as progress:
        advice = yahtzee.advise(state, progress)

    def report() -> "Blocks":
        from rollick.terminal.reports.advice import advice_report

        fitting = max(shutil.get_terminal_size().lines - _LINES_BESIDE_MOVES, _FEWEST_MOVES)
        most = fitting if is_terminal(sys.stdout) and not (every_move or output) else None
        return advice_report(advice, state.names[state.to_move] if named else None, most)

    deliver(advice, report, as_json=as_json, output=output)
