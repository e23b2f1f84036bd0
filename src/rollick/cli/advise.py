"""`rollick advise`"""

import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rollick import catalog
from rollick.cli.game_flags import own_flags, with_game_flags
from rollick.cli.options import (
    BoardFile,
    Force,
    Json,
    Output,
    PositionFile,
    Rules,
    RulesFile,
    ScorecardFile,
    game_options,
    game_or_file,
)
from rollick.cli.results import deliver, recorded_game, result_file, solving
from rollick.coaching.advice import advise as work_out
from rollick.coaching.flags import keywords, refuse
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.game import Game
from rollick.terminal.output import for_shell, is_terminal

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks

_LINES_BESIDE_MOVES = 12
_FEWEST_MOVES = 5


@with_game_flags("adviser")
def advise(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A game's name, or a saved game.")
    ] = "",
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A saved game.")] = None,
    *,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="A saved game.")] = None,
    position: PositionFile = None,
    rules: Rules = None,
    rules_file: RulesFile = None,
    board: BoardFile = None,
    scorecard: ScorecardFile = None,
    every_move: Annotated[
        bool, typer.Option("--all", help="List every move, even if they overflow the screen.")
    ] = False,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
    **flags: Any,
) -> None:
    """Rank every move by what it gives up. A game with no ranking gets the coach's hints."""
    name, record = _subject(game, file, record)
    target = result_file(output, record, position, rules_file, board, scorecard, force=force)
    if record:
        live = _recorded(record, name)
    else:
        options = game_options(
            name,
            rules=rules,
            rules_file=rules_file,
            board=board,
            scorecard=scorecard,
            position=position,
        )
        live = catalog.new_game(name, **options)
    definition = catalog.definition(live.setup.game)
    flags = own_flags(definition, "adviser", flags)
    if record:
        own = keywords(definition, "adviser")
        settled = {key: value for key, value in flags.items() if own[key].flag.sets_up}
        settled |= {"position": position, "rule": rules, "rules_file": rules_file}
        settled |= {"board": board, "scorecard": scorecard}
        refuse(settled, "a saved game, which settles that itself")
    elif not position and definition.coach and not definition.adviser:
        odds = f" For a new game, see 'rollick odds {name}'." if definition.odds else ""
        raise BadInput(
            f"The coach needs a position to look at. Try 'rollick advise {name} FILE' with a"
            f" saved game, or --position FILE.{odds}"
        )
    with solving(live.setup) as progress:
        advice = work_out(live, progress, **flags)

    def report() -> "Blocks":
        from rollick.terminal.reports.coaching import advice_report

        player = live.state.names[live.state.to_move] if record or position else None
        fitting = max(shutil.get_terminal_size().lines - _LINES_BESIDE_MOVES, _FEWEST_MOVES)
        most = fitting if is_terminal(sys.stdout) and not (every_move or output) else None
        return advice_report(definition, advice, player, most)

    deliver(advice, report, as_json=as_json, output=target)


def _subject(game: str, file: Path | None, record: Path | None) -> tuple[str, Path | None]:
    """The game's name, if it is given, and the record, if there is one."""
    files = [path for path in (file, record) if path]
    if game and game not in catalog.BUNDLED:
        meant = game_or_file(game)
        game, files = ("", [meant, *files]) if isinstance(meant, Path) else (meant, files)
    if len(files) > 1:
        raise BadInput("Give one saved game at a time.")
    if not game and not files:
        raise BadInput("Name a game or a saved game. See 'rollick advise --help'.")
    return game, files[0] if files else None


def _recorded(record: Path, name: str) -> Game:
    game = recorded_game(record)
    if name:
        catalog.check_game_is(name, game.setup, shown(record))
    if game.over:
        raise BadInput(f"That game is over. To look back on it: rollick review {for_shell(record)}")
    return game
