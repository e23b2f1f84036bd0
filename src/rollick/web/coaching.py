"""The coach's routes. All that they work out is worked out off the event loop."""

import asyncio
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick.coaching.hints import hints
from rollick.coaching.review import review
from rollick.web.guards import json_response, member_asking
from rollick.web.lanes import Lanes
from rollick.web.refusals import Refusal
from rollick.web.room import Room
from rollick.web.routes import room_in, rooms_of
from rollick.web.table import web_table


async def give_hints(request: Request) -> Response:
    room = await room_in(request)
    game = room.started_game()
    if not room.plan.hints:
        raise Refusal("forbidden", "Hints are off in this room. The host can turn them on.")
    if game.to_move is not None:
        room.plan.require_holder(member_asking(request), game.to_move)
    advice = await rooms_of(request).lanes.consult(partial(hints, game.copy()))
    return json_response({"version": len(game.steps), "hints": advice})


async def give_review(request: Request) -> Response:
    room = await room_in(request)
    if not room.started_game().over:
        raise Refusal("illegal", "The review opens when the game is over.")
    if room.review is None:  # everyone who asks shares it, for as long as the room is in memory
        room.review = asyncio.create_task(_review(room, rooms_of(request).lanes))
    return json_response(msgspec.Raw(await asyncio.shield(room.review)))


async def give_odds(request: Request) -> Response:
    game = (await room_in(request)).started_game()
    landing = web_table(game.setup.game).landing
    if landing is None:
        raise Refusal("missing", "This game has no landing odds.")
    odds = await rooms_of(request).lanes.consult(lambda _: landing(game.state.copy()))
    return json_response({"landing": odds})


async def _review(room: Room, lanes: Lanes) -> bytes:
    plan, game = room.plan, room.started_game().copy()

    def work() -> bytes:
        return msgspec.json.encode(review(game, stand_in_moves=plan.stand_in_moves(game)))

    try:
        return await lanes.review(len(game.steps), work)
    except Exception:
        room.review = None  # so that the next to ask tries again
        raise


ROUTES = [
    Route("/api/rooms/{room}/hints", give_hints),
    Route("/api/rooms/{room}/review", give_review),
    Route("/api/rooms/{room}/odds", give_odds),
]
