"""The coach's routes. All that they work out is worked out off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick.core.game import Game
from rollick.lab.coach import hints
from rollick.lab.review import review
from rollick.web.guards import json_response, member_asking
from rollick.web.refusals import Refusal
from rollick.web.routes import room_in
from rollick.web.screens import SCREENS

# Threads of their own, so that a long solve never delays the loading of a room.
_COACHES = ThreadPoolExecutor(2, "coach")


async def give_hints(request: Request) -> Response:
    room = await room_in(request)
    game = room.started_game()
    if not room.plan.hints:
        raise Refusal("forbidden", "Hints are off in this room. The host can turn them on.")
    if game.to_move is not None:
        room.plan.require_holder(member_asking(request), game.to_move)
    return json_response({"version": len(game.steps), "hints": await _consult(hints, game)})


async def give_review(request: Request) -> Response:
    game = (await room_in(request)).started_game()
    if not game.over:
        raise Refusal("illegal", "The review opens when the game is over.")
    return json_response(await _consult(review, game))


async def give_odds(request: Request) -> Response:
    game = (await room_in(request)).started_game()
    landing = SCREENS[game.setup.game].landing
    if landing is None:
        raise Refusal("missing", "This game has no landing odds.")
    return json_response({"landing": await _consult(lambda copy: landing(copy.state), game)})


async def _consult(coach: Callable[[Game], object], game: Game) -> object:
    return await asyncio.get_running_loop().run_in_executor(_COACHES, coach, game.copy())


ROUTES = [
    Route("/api/rooms/{room}/hints", give_hints),
    Route("/api/rooms/{room}/review", give_review),
    Route("/api/rooms/{room}/odds", give_odds),
]
