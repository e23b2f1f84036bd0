"""Which record a command means: the file that it names, or else the latest, of one game or any."""

from pathlib import Path

from rollick import catalog
from rollick.cli.options import game_or_file
from rollick.core.errors import BadInput
from rollick.storage.saves import of_game, saved_games
from rollick.terminal.output import warn
from rollick.terminal.records import summary


def record_meant(typed: Path | None, *, to_resume: bool = False) -> Path:
    game = game_or_file(str(typed)) if typed else None
    if isinstance(game, Path):
        return game
    is_wanted, passed = of_game(game), None
    for save in saved_games(catalog.read_record):
        if save.outline and is_wanted(save.outline) and (save.can_resume or not to_resume):
            break
        if save.missing is not None and game is None and passed is None:
            passed = save
            warn(str(save.damage))  # it may be the one that was meant
    else:
        of, start = (f" of {game}", f" play {game}") if game else ("", "")
        what = f"unfinished game{of} to resume" if to_resume else f"saved game{of}"
        raise BadInput(f"There is no {what}. Name its file, or start one: rollick{start}")
    if not to_resume:
        warn(f"The latest is {summary(save)}.")
    return Path(save.file)
