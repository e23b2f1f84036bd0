"""The HTTP half of the protocol: making rooms, and what goes up to or comes down from one."""

import asyncio
from functools import partial

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick import catalog
from rollick.core.decoding import shaped
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.limits import MAX_FILE_BYTES
from rollick.core.replay import replay
from rollick.core.text import printable, whole_number
from rollick.web import frames, protocol
from rollick.web.guards import json_response, member_asking, read_body
from rollick.web.mending import finish_draws
from rollick.web.plan import RoomPlan, bundled_board, new_plan, plan_of_record
from rollick.web.refusals import Refusal
from rollick.web.room import Room
from rollick.web.rooms import Rooms
from rollick.web.tokens import Member, member_of, new_token


async def room_in(request: Request) -> Room:
    return await rooms_of(request).find(request.path_params["room"])


async def create_room(request: Request) -> Response:
    body = await read_body(request, MAX_FILE_BYTES, "A room and its board")
    token = new_token()

    def read() -> RoomPlan:
        wanted = shaped(protocol.parse_object(body, "A room"), protocol.NewRoom, "The room")
        return new_plan(wanted, member_of(token))

    room = await rooms_of(request).create(await asyncio.to_thread(read))
    return json_response({"room": room.id, "token": token}, 201)


async def summarise_room(request: Request) -> Response:
    return json_response(await rooms_of(request).summary(request.path_params["room"]))


async def upload_record(request: Request) -> Response:
    rooms = rooms_of(request)
    if rooms.uploading.locked():
        raise Refusal("limit", "Other records are being uploaded. Try again in a moment.")
    token = new_token()
    async with rooms.uploading:
        body = await read_body(request, rooms.limits.record_bytes, "A record")
        read = partial(_read_record, body, filename_in(request, "The record"), member_of(token))
        plan, record, notice = await rooms.lanes.replay(body.count(b"\n"), read)
        room = await rooms.create(plan, record)
    return json_response({"room": room.id, "token": token, "notice": notice}, 201)


async def download_record(request: Request) -> Response:
    try:
        room = await room_in(request)
    except Refusal:  # a room that cannot be opened still gives up what it has
        stored = await rooms_of(request).stored(request.path_params["room"])
        if not stored.rows:
            raise
        name, record = "damaged", stored.record
    else:
        name, record = room.plan.game, await asyncio.to_thread(room.started_game().record)
    return Response(
        record,
        media_type="application/jsonl",
        headers={"content-disposition": f'attachment; filename="{name}.jsonl"'},
    )


async def change_board(request: Request) -> Response:
    """PUT a board file or a bundled board's name, or DELETE it to go back to the standard one."""
    room, member = await room_in(request), member_asking(request)
    word = room.plan.board_word
    room.require_host(member, f"change the {word}")
    board = None
    if request.method == "PUT" and (name := request.query_params.get("bundled")):
        board = await asyncio.to_thread(bundled_board, room.plan.game, name)
    elif request.method == "PUT":
        game = catalog.definition(room.plan.game)
        if game.parse_board is None:
            raise BadInput(f"{game.name} is not played on a board file.")
        body = await read_body(request, MAX_FILE_BYTES, f"A {word}")
        board = await asyncio.to_thread(game.parse_board, body, filename_in(request, word))
    room = await room_in(request)  # it may have left memory during a slow upload
    async with room.lock:
        await room.set_board(member, board)
    return json_response({})


async def replay_frames(request: Request) -> Response:
    game = (await room_in(request)).started_game()
    start = whole_number(request.query_params.get("start", "0"))
    if "place" in request.query_params:
        number = frames.frame_number(game, place_in(request, game))
        start = number - number % frames.FRAMES_A_PAGE
    if start is None or not 0 <= start <= len(game.steps):
        raise BadInput("start must be the number of one of the game's moves.")
    page = partial(frames.replay_page, game, start)
    return json_response(await rooms_of(request).lanes.replay(start, page))


def place_in(request: Request, game: Game) -> int:
    place = whole_number(request.query_params.get("place", ""))
    if place is None or not 0 <= place <= len(game.history):
        raise BadInput(f"place must be a number of steps, from 0 to {len(game.history)}.")
    return place


def rooms_of(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


def filename_in(request: Request, otherwise: str) -> str:
    """Only a label, for messages and for its ending: nothing is ever opened by it."""
    return printable(request.query_params.get("filename", "")[-100:]) or otherwise


def _read_record(content: bytes, source: str, host: Member) -> tuple[RoomPlan, bytes, str | None]:
    loaded = replay(content, source, catalog.begin)
    game = loaded.game
    game.setup = replace(game.setup, own_dice=False)
    finish_draws(game)
    damage = loaded.damage and f"{loaded.damage} The game goes on from just before that line."
    return plan_of_record(game.setup, host), game.record(), damage or loaded.notice


ROUTES = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/records", upload_record, methods=["POST"]),
    Route("/api/rooms/{room}", summarise_room),
    Route("/api/rooms/{room}/record", download_record),
    Route("/api/rooms/{room}/board", change_board, methods=["PUT", "DELETE"]),
    Route("/api/rooms/{room}/replay", replay_frames),
]
