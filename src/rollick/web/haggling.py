"""“What would you take?”, put to a room's bot off the event loop."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.state import State
from rollick.core.text import whole_number
from rollick.web.guards import json_response, member_asking
from rollick.web.refusals import Refusal
from rollick.web.room import Room
from rollick.web.routes import room_in, rooms_of
from rollick.web.table import web_table


async def give_terms(request: Request) -> Response:
    room, query = await room_in(request), request.query_params
    game, plan = room.started_game(), room.plan
    terms = web_table(plan.game).terms
    if terms is None:
        raise Refusal("missing", "This game has no trading.")
    state = askers_state(request, room)

    def bot_at(other: int) -> BuiltInBot:
        chair = plan.chair(other)
        if chair.played_by is None:
            raise Refusal("illegal", f"{chair.name} is no bot, so ask them yourself.")
        return catalog.new_bot(plan.game, chair.played_by)

    def work(progress: object) -> dict[str, Any]:
        return terms(state, state.parse(query.get("move", "")), bot_at)

    answer = await rooms_of(request).lanes.consult(work)
    return json_response({"version": len(game.steps), **answer})


def askers_state(request: Request, room: Room) -> State:
    """A copy of the state, in which the asker's `seat` is to move."""
    seat = whole_number(request.query_params.get("seat", ""))
    if seat is None or seat < 0:
        raise BadInput("seat must be the number of your seat.")
    room.plan.require_holder(member_asking(request), seat)
    state = room.started_game().state
    if state.over:
        raise IllegalMove("The game is over.")
    if seat == state.to_move:
        return state.copy()
    if refusal := state.waiting_refusal(seat):
        raise IllegalMove(refusal)
    return state.as_seen_by(seat)


ROUTES = [Route("/api/rooms/{room}/terms", give_terms)]
