"""`rollick show`."""

from rollick import catalog
from rollick.cli import options
from rollick.cli.latest import record_meant
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.output import print_json
from rollick.terminal.records import progress, valid_part
from rollick.terminal.screen import screen_for


def show(file: options.RecordFile = None, as_json: options.Json = False) -> None:
    """Print the last position of a saved game."""
    with valid_part(record_meant(file), shown_if_damaged=not as_json) as game:
        if as_json:
            print_json(game.view())
            return
        screen = screen_for(game.setup.game)(game, Dialogue())
        screen.dialogue.say(f"{catalog.title(game.setup)}: {progress(game)}")
        screen.dialogue.say(*filter(None, [screen.time_status()]))
        screen.display.look(screen.position)
