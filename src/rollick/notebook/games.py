"""A game as it stands: its board or card, and what the seat to move is asked."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from rollick import catalog
from rollick.core.definition import load
from rollick.core.game import Game
from rollick.core.question import ask
from rollick.notebook.blocks import as_html, preformatted
from rollick.notebook.pieces import bold, player, quiet, tag
from rollick.terminal.plain_table import plain_table, result
from rollick.terminal.reports.blocks import paragraph, title

_MOST_MOVES = 12


def game_html(game: Game) -> str:
    return as_html(_blocks(game))


def _blocks(game: Game) -> Iterator[Any]:
    definition, state = catalog.definition(game.setup.game), game.state
    name = catalog.title(game.setup)
    if definition.notebook:
        yield title(f"{name}: {'game over' if state.over else f'round {state.round:,}'}")
        yield Markup(load(definition.notebook)(state))
    else:
        yield preformatted(line.plain for line in plain_table(name, state) if line)
    if state.over:
        yield paragraph(result(state))
        return
    waiting = state.need and f"The game waits for a {state.need.kind}."
    mover = bold(player(state.to_move, state.names[state.to_move]) + ": ")
    yield tag("div", "margin-top:.5em", mover, waiting or ask(definition, state).prompt)
    if moves := game.moves():
        shown = Markup(" ").join(
            tag("code", "white-space:nowrap;padding:.1em .4em;background:#88888822", str(move))
            for move in moves[:_MOST_MOVES]
        )
        more = len(moves[_MOST_MOVES:])
        rest = quiet(f" and {more} more in moves()") if more else ""
        yield tag(
            "div", "margin-top:.3em;max-width:55em;line-height:1.9", quiet("Moves: "), shown, rest
        )
