"""`rollick replay`."""

import msgspec

from rollick import catalog
from rollick.cli import options
from rollick.cli.latest import record_meant
from rollick.core.text import listed
from rollick.terminal import plain_table
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.output import print_long_json
from rollick.terminal.records import progress, retold, valid_part


def replay(file: options.RecordFile = None, as_json: options.Json = False) -> None:
    """Retell a saved game, move by move. Moves that were taken back are left out."""
    with valid_part(record_meant(file), shown_if_damaged=not as_json) as game:
        if as_json:
            steps = (
                msgspec.to_builtins(step)
                | {"events": [event.view() | {"text": game.narrate(event)} for event in events]}
                for step, events, _ in retold(game)
            )
            print_long_json(game.view(), "steps", steps)
            return
        say = Dialogue().say
        definition = catalog.definition(game.setup.game)
        plain = definition.terminal is None  # its events may not tell every move, nor the result
        say(f"{catalog.title(game.setup)}: {listed(game.setup.names)}")
        for step, events, state in retold(game):
            say(*plain_table.sentences(state, step, events) if plain else map(game.narrate, events))
        if not game.over:
            say(f"The record stops in {progress(game)}.")
        elif plain:
            say(plain_table.result(game.state))
