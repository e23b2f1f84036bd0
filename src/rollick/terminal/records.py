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
from rollick.core.state import State
from rollick.core.text import listed, quoted
from rollick.storage.saves import Outline, Save, outline_of
from rollick.terminal.output import warn


def progress(game: Game) -> str:
    """`round 3, Ann to move`, or who won."""
    return _progress(outline_of(game))


def _progress(game: Outline) -> str:
    names = game.names
    if game.to_move is not None:
        return f"round {game.round}, {names[game.to_move]} to move"
    if game.winners:
        return f"won by {listed(names[seat] for seat in game.winners)}"
    return "lost" if len(names) == 1 else "won by nobody"


def summary(save: Save) -> str:
    when, game = f"{save.modified:%d %b %H:%M}", save.outline
    if save.missing is not None:
        return f"{when}: the game {quoted(save.missing)} is not installed, or does not load"
    if game is None:
        return f"{when}: cannot be read"
    notes = ", being played" * save.in_play + ", damaged" * bool(save.damage)
    return f"{game.title}, {when}: {listed(game.names)}; {_progress(game)}{notes}"


def save_view(save: Save) -> dict[str, Any]:
    game = save.outline
    return {
        "file": save.file,
        "modified": save.modified.isoformat(timespec="seconds"),
        "game": game.game if game else save.missing,
        "players": list(game.names) if game else [],
        "round": game and game.round,
        "over": game and game.to_move is None,
        "winners": list(game.winners) if game else [],
        "in_play": save.in_play,
        "damage": save.damage,
    }


def retold(game: Game) -> Iterator[tuple[Step, list[Event], State]]:
    """Each move and draw that stands, with what it brought about and the state after it."""
    again = catalog.begin(game.setup)
    for step in game.history:
        yield step, again.redo(step), again.state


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
