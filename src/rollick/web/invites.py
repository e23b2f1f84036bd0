"""A room's link as a QR code."""

import asyncio
import io

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick.web.routes import room_in


async def qr_code(request: Request) -> Response:
    room = await room_in(request)
    link = room.link or f"{request.base_url}r/{room.id}"
    picture = io.BytesIO()
    await asyncio.to_thread(lambda: segno.make(link).save(picture, "svg", light="#fff", scale=4))
    return Response(picture.getvalue(), media_type="image/svg+xml")


ROUTES = [Route("/api/rooms/{room}/qr", qr_code)]
