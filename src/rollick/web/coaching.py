"""The coach's routes. All that they work out is worked out off the event loop."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick.coaching.chances import chances
from rollick.coaching.hints import hints
from rollick.coaching.marks import game_at, grade_move
from rollick.coaching.review import review
from rollick.core.definition import load
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.state import Move, State
from rollick.web.guards import json_response, member_asking
from rollick.web.haggling import askers_state
from rollick.web.refusals import Refusal
from rollick.web.room import Room
from rollick.web.rooms import Rooms
from rollick.web.routes import place_in, room_in, rooms_of
from rollick.web.solves import COACH
from rollick.web.table import web_table

T = TypeVar("T")


async def give_hints(request: Request) -> Response:
    room = await room_in(request)
    game = room.started_game()
    _require_hints(room)
    if (draft := request.query_params.get("move")) is not None:
        state = askers_state(request, room)
        work = partial(_weigh, game.setup.game, state, state.parse(draft))
    else:
        if game.to_move is not None:
            room.plan.require_holder(member_asking(request), game.to_move)
        work = partial(hints, game.copy())
    advice = await _consult(rooms_of(request), room, work)
    return json_response({"version": len(game.steps), "hints": advice})


async def give_chances(request: Request) -> Response:
    room = await room_in(request)
    game = room.started_game()
    _require_hints(room)
    if room.chances is None or room.chances[0] is not game:  # all who ask share the one answer
        work = _consult(rooms_of(request), room, partial(_chances, game.copy()))
        room.chances = game, asyncio.create_task(work)
    return json_response(msgspec.Raw(await asyncio.shield(room.chances[1])))


async def give_verdict(request: Request) -> Response:
    """On a move that might have been made at a place in a finished game."""
    room, rooms = await room_in(request), rooms_of(request)
    game = _finished(room)
    place = place_in(request, game)
    earlier = await rooms.lanes.replay(place, partial(game_at, game, place))
    move = request.query_params.get("move", "")
    return json_response(await _consult(rooms, room, partial(grade_move, earlier, move)))


async def give_review(request: Request) -> Response:
    room = await room_in(request)
    _finished(room)
    if room.review is None:  # everyone who asks shares it, for as long as the room is in memory
        room.review = asyncio.create_task(_review(room, rooms_of(request)))
    return json_response(msgspec.Raw(await asyncio.shield(room.review)))


async def give_odds(request: Request) -> Response:
    game = (await room_in(request)).started_game()
    landing = web_table(game.setup.game).landing
    if landing is None:
        raise Refusal("missing", "This game has no landing odds.")
    odds = await rooms_of(request).lanes.consult(lambda _: landing(game.state.copy()))
    return json_response({"landing": odds})


async def _consult(rooms: Rooms, room: Room, work: Callable[[Progress | None], T]) -> T:
    await rooms.solves.ready(room, COACH)
    return await rooms.lanes.consult(work)


def _require_hints(room: Room) -> None:
    if not room.plan.hints:
        raise Refusal("forbidden", "Hints are off in this room. The host can turn them on.")


def _finished(room: Room) -> Game:
    game = room.started_game()
    if not game.over:
        raise Refusal("illegal", "The review opens when the game is over.")
    return game


def _weigh(name: str, state: State, draft: Move, progress: Progress | None) -> list[str]:
    weigh = load(web_table(name).weigh)
    if weigh is None:
        raise Refusal("missing", "This game has no trading.")
    return list(weigh(state, draft))


def _chances(game: Game, progress: Progress | None) -> bytes:
    found = chances(game, progress)
    told = asdict(found) if found else {"win_chances": None, "note": "", "rough": False}
    return msgspec.json.encode({"version": len(game.steps), **told})


async def _review(room: Room, rooms: Rooms) -> bytes:
    plan, game = room.plan, room.started_game().copy()

    def work() -> bytes:
        return msgspec.json.encode(review(game, stand_in_moves=plan.stand_in_moves(game)))

    try:
        await rooms.solves.ready(room, COACH)
        return await rooms.lanes.review(len(game.steps), work)
    except Exception:
        room.review = None  # so that the next to ask tries again
        raise


ROUTES = [
    Route("/api/rooms/{room}/hints", give_hints),
    Route("/api/rooms/{room}/chances", give_chances),
    Route("/api/rooms/{room}/review", give_review),
    Route("/api/rooms/{room}/verdict", give_verdict),
    Route("/api/rooms/{room}/odds", give_odds),
]
