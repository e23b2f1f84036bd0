"""Saved games as text: a line for each, one retold, and one's last position."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.record import Step
from rollick.core.text import listed
from rollick.storage.saves import Save
from rollick.terminal.output import warn


def progress(game: Game) -> str:
    """`round 3, Ann to move`, or who won."""
    names = game.setup.names
    if game.to_move is not None:
        return f"round {game.state.round}, {names[game.to_move]} to move"
    return f"won by {listed(names[seat] for seat in game.winners)}" if game.winners else "lost"


def summary(save: Save) -> str:
    when = f"{save.modified:%d %b %H:%M}"
    if save.game is None:
        return f"{when}: cannot be read"
    title, names = catalog.definition(save.game.setup.game).title, save.game.setup.names
    notes = ", being played" * save.in_play + ", damaged" * bool(save.damage)
    return f"{title}, {when}: {listed(names)}; {progress(save.game)}{notes}"


def save_view(save: Save) -> dict[str, Any]:
    game = save.game
    return {
        "file": str(save.path),
        "modified": save.modified.isoformat(timespec="seconds"),
        "game": game and game.setup.game,
        "players": list(game.setup.names) if game else [],
        "round": game and game.state.round,
        "over": game and game.over,
        "winners": game.winners if game else [],
        "in_play": save.in_play,
        "damage": save.damage,
    }


def retold(game: Game) -> Iterator[tuple[Step, list[Event]]]:
    """Each move and draw that stands, with what it brought about."""
    again = catalog.begin(game.setup)
    for step in game.history:
        yield step, again.redo(step)


@contextmanager
def valid_part(path: Path, *, shown_if_damaged: bool) -> Iterator[Game]:
    """The game in a record. Damage is a BadInput, before or after the valid part is shown."""
    loaded = catalog.read_record(path)
    if loaded.notice:
        warn(loaded.notice)
    damage = BadInput(f"{loaded.damage} 'rollick resume' can continue from the line before it.")
    if loaded.damage and not shown_if_damaged:
        raise damage
    yield loaded.game
    if loaded.damage:
        raise damage
