"""A room's WebSocket: the greeting, then one answer to each message."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from rollick.core.errors import RollickError
from rollick.core.limits import MAX_LINE_BYTES
from rollick.web import protocol
from rollick.web.client import Client
from rollick.web.limits import Meter
from rollick.web.refusals import Refusal, code_of
from rollick.web.room import Room
from rollick.web.rooms import Rooms
from rollick.web.tokens import Member, member_of, new_token

_POLICY_VIOLATION = 1008
_CLOSING_SECONDS = 1
# Sending on a socket that Uvicorn has closed, as after an unanswered ping, is a RuntimeError.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)

logger = logging.getLogger(__name__)


async def room_socket(socket: WebSocket) -> None:
    rooms: Rooms = socket.app.state.rooms
    rooms.connections += 1
    try:
        with suppress(*_GONE):
            await socket.accept()  # first, since a page cannot read why a handshake failed
            try:
                room, client = await _greet(socket, rooms)
            except RollickError as error:
                await socket.send_text(protocol.encode({"type": "closed", **_why(error)}))
                await socket.close(_POLICY_VIOLATION)
            else:
                await _converse(socket, rooms, room, client)
    finally:
        rooms.connections -= 1


async def _greet(socket: WebSocket, rooms: Rooms) -> tuple[Room, Client]:
    limits = rooms.limits
    try:
        async with asyncio.timeout(limits.hello_seconds):
            hello = protocol.read_message(_parse(await _receive(socket)))
    except TimeoutError:
        raise Refusal("unavailable", "No hello came in time.") from None
    if not isinstance(hello, protocol.Hello):
        raise Refusal("invalid", "The first message must be a hello.")
    if rooms.connections > limits.connections:
        raise Refusal("limit", f"The server is at its limit of {limits.connections:,} connections.")
    room = await rooms.find(socket.path_params["room"])
    tokens = [hello.token or new_token(), *hello.tokens]
    token = next((each for each in tokens if room.plan.has_place(member_of(each))), tokens[0])
    member = member_of(token)
    # Watchers cannot crowd out the host or a player who is coming back.
    returning = room.plan.has_place(member) and member not in room.presence.names
    if len(room.clients) >= limits.room_connections and not returning:
        raise Refusal(
            "limit", f"The room is at its limit of {limits.room_connections} connections."
        )
    client = Client(member, limits.backlog)
    room.admit(client, token, hello.name)
    return room, client


async def _converse(socket: WebSocket, rooms: Rooms, room: Room, client: Client) -> None:
    tasks = [
        asyncio.create_task(_listen(socket, rooms, room, client)),
        asyncio.create_task(_deliver(socket, client)),
        asyncio.create_task(client.fell_behind.wait()),
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        room.leave(client)
    # Even a close waits for the write buffer to drain, which a stalled client's never does.
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSING_SECONDS):
            if client.fell_behind.is_set():
                await socket.close(_POLICY_VIOLATION, "Too far behind. Connect again.")
            else:
                await socket.close()


async def _deliver(socket: WebSocket, client: Client) -> None:
    with suppress(*_GONE):
        while (text := await client.outbox.get()) is not None:
            await socket.send_text(text)


async def _listen(socket: WebSocket, rooms: Rooms, room: Room, client: Client) -> None:
    meter = Meter(rooms.limits.messages_a_second, rooms.limits.message_burst)
    with suppress(*_GONE):
        while True:
            content = await _receive(socket)
            # Shielded, so that a move being stored reaches the room even if its sender has gone.
            answer = await asyncio.shield(_answer(rooms, room, client.member, content, meter))
            client.send(protocol.encode(answer))


async def _answer(
    rooms: Rooms, room: Room, member: Member, content: bytes, meter: Meter
) -> dict[str, Any]:
    id = None
    try:
        allowed = meter.allows()
        data = _parse(content)
        id = data["id"] if type(data.get("id")) is int and 0 <= data["id"] < 2**53 else None
        if not allowed:
            rate = rooms.limits.messages_a_second
            raise Refusal("limit", f"That is too fast: the limit is {rate:g} messages a second.")
        message = protocol.read_message(data)
        async with room.lock:
            await _act(rooms, room, member, message)
            return {"type": "ok", "id": id, "version": room.game and len(room.game.steps)}
    except RollickError as error:
        why = _why(error)
    except Exception:
        logger.exception("A message could not be handled.")
        why = _why(Refusal("unavailable", "The server failed to handle that."))
    return {"type": "refused", "id": id, **why, "table": room.table()}


async def _act(rooms: Rooms, room: Room, member: Member, message: protocol.AnyMessage) -> None:
    if room.closed:
        raise Refusal("missing", "The room is closed.")
    match message:
        case message if isinstance(message, protocol.InPlay):
            await _act_in_play(room, member, message)
        case protocol.Configure():
            await room.configure(member, message)
        case protocol.RollForOrder():
            await room.roll_for_order(member)
        case protocol.Start():
            await room.start(member)
        case protocol.Rematch():
            await rooms.rematch(room, member)
        case protocol.Close():
            await room.close(member)
        case protocol.Introduce():
            room.introduce(member, message.name)
        case protocol.Hello():
            raise Refusal("invalid", "A connection says hello only once.")
        case protocol.Ping():
            pass
        case _:
            await room.reseat(member, message)


async def _act_in_play(room: Room, member: Member, message: protocol.InPlay) -> None:
    match message:
        case protocol.Play():
            await room.play(member, message.version, message.move, message.seat)
        case protocol.Undo():
            await room.undo(member, message.version)
        case protocol.Check():
            room.check(message.move, message.seat)
        case protocol.Hold():
            room.hold_bots(member, message.seat)
        case protocol.CallTime():
            room.vote_on_time(member, message.agree)


async def _receive(socket: WebSocket) -> bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event["code"])
    content: bytes = event.get("bytes") or (event.get("text") or "").encode()
    return content


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_LINE_BYTES:
        raise Refusal("too_big", f"A message is at most {MAX_LINE_BYTES // 1024} KB long.")
    return protocol.parse_object(content, "A message")


def _why(error: RollickError) -> dict[str, str]:
    return {"code": code_of(error), "reason": str(error)}
