"""`rollick saves`."""

from rollick import catalog
from rollick.cli import options
from rollick.core.files import shown
from rollick.storage.saves import saved_games, saves_folder
from rollick.terminal.output import print_json
from rollick.terminal.records import save_view, summary


def saves(as_json: options.Json = False) -> None:
    """List your saved games, the latest first."""
    found = saved_games(catalog.read_record)
    if as_json:
        print_json({"saves": [save_view(save) for save in found]})
        return
    lines = [f"{summary(save)}\n  {shown(save.file)}" for save in found]
    print("\n".join(lines) or f"There are no saved games in {shown(saves_folder())}.")
