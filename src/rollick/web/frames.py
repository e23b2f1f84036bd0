"""A game as the page sees it: one frame for each moment, and the log that led there."""

from collections.abc import Iterable
from typing import Any

import msgspec

from rollick import catalog
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.question import ask
from rollick.core.record import parse_header, parse_step
from rollick.core.state import State
from rollick.web.sharing import shared_board
from rollick.web.table import button, web_table

LOG_LENGTH = 100
FRAMES_A_PAGE = 100

Entry = dict[str, Any]
Desks = dict[int, tuple[object, msgspec.Raw]]  # by seat: a basis, and the controls that it gave


def frame(game: Game) -> dict[str, Any]:
    table = web_table(game.setup.game)
    return {
        "version": len(game.steps),
        "view": table.shown(game),
        "controls": _asked(game, game.state) | table.controls(game.state),
        "undo": undo_seat(game),
        "time_called": game.state.time_called,
    }


def live_frame(game: Game, desks: Desks) -> dict[str, Any]:
    """With the controls of each person who waits, which a replay has no use for.

    `desks` keeps those from one frame of a game to the next, since few moves change them.
    """
    return frame(game) | {"waiting": {} if game.over else _waiting(game, desks)}


def _waiting(game: Game, desks: Desks) -> dict[int, msgspec.Raw]:
    """A game with no controls of its own for them puts its question to each who may act."""
    state, table = game.state, web_table(game.setup.game)
    bots = catalog.definition(game.setup.game).bots
    waiting = {}
    for seat, player in enumerate(game.setup.players):
        if player.bot in bots or seat == game.to_move:
            continue
        if table.waiting is None:
            if state.waiting_refusal(seat) is None:
                waiting[seat] = _spelt(_asked(game, state.as_seen_by(seat)))
            continue
        basis = table.waiting_basis(state, seat)
        if basis is None or seat not in desks or desks[seat][0] != basis:
            desks[seat] = basis, _spelt(table.waiting(state, seat))
        waiting[seat] = desks[seat][1]
    return waiting


def _spelt(controls: dict[str, Any]) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(controls))


def _asked(game: Game, state: State) -> dict[str, Any]:
    question = ask(catalog.definition(game.setup.game), state)
    return {"prompt": question.prompt, "actions": [button(each) for each in question.options]}


def undo_seat(game: Game) -> int | None:
    """The seat that may take its move back. A finished game stays finished."""
    return game.history[-1].seat if game.can_undo and not game.over else None


def entries(game: Game, events: Iterable[Event]) -> list[Entry]:
    return [{**event.view(), "text": game.narrate(event)} for event in events]


def undo(game: Game) -> list[Entry]:
    """Take back the last move, and say so."""
    last = game.history[-1:]
    game.undo()
    return [aside(game, "undone", last[0].seat, "{} takes that back.")]


def aside(game: Game, kind: str, seat: int | None, words: str) -> Entry:
    """A line of the log that is the room's, and no event of the game. `{}` is the seat's name."""
    assert seat is not None
    return {"kind": kind, "seat": seat, "text": words.replace("{}", game.setup.names[seat], 1)}


def restore(record: bytes) -> tuple[Game, list[Entry]]:
    """The game in a record that the server stored, and the end of its log."""
    header, *lines = record.splitlines()
    setup = parse_header(header)
    game = catalog.begin(msgspec.structs.replace(setup, board=shared_board(setup.board)))
    log: list[Entry] = []
    for line in lines[: -2 * LOG_LENGTH]:
        game.redo(parse_step(line))
    for step in map(parse_step, lines[-2 * LOG_LENGTH :]):
        log += undo(game) if step.undo else entries(game, game.redo(step))
    return game, log[-LOG_LENGTH:]


def replay_page(game: Game, start: int) -> dict[str, Any]:
    """Frames from `start` on. Frame 0 is the beginning, and frame N follows the Nth move.

    `log` is what came before the events of the first frame.
    """
    again = catalog.begin(game.setup)
    number = 0 if again.state.need is None else -1  # some games begin with a deal
    frames = [_past(again, [])] if start == number else []
    log: list[Entry] = []
    events: list[Event] = []
    for step in game.history:
        events += again.redo(step)
        if again.state.need is None:
            number += 1
            if number >= start:
                frames.append(_past(again, events))
            elif number >= start - 2 * LOG_LENGTH:
                log += entries(again, events)
            if len(frames) == FRAMES_A_PAGE:
                break
            events = []
    last = frame_number(game, len(game.history))
    return {"start": start, "last": last, "log": log[-LOG_LENGTH:], "frames": frames}


def frame_number(game: Game, place: int) -> int:
    """The replay's frame once so many steps of the history have been made."""
    return sum(step.move is not None or step.call_time for step in game.history[:place])


def _past(game: Game, events: list[Event]) -> dict[str, Any]:
    return {**frame(game), "place": len(game.history), "events": entries(game, events)}
