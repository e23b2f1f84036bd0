"""A room's link as a QR code."""

import asyncio
import io

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick.core.errors import BadInput
from rollick.web.room import Room
from rollick.web.routes import room_in
from rollick.web.sites import Hosts, read_site

_LONGEST_LINK = 500


async def qr_code(request: Request) -> Response:
    link = _link(request, await room_in(request))
    if len(link) > _LONGEST_LINK:
        raise BadInput(f"A link in a QR code is at most {_LONGEST_LINK} characters long.")
    picture = io.BytesIO()
    await asyncio.to_thread(lambda: segno.make(link).save(picture, "svg", light="#fff", scale=4))
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _link(request: Request, room: Room) -> str:
    """The link that the page shows, if it says. Otherwise, the one that the visitor came by."""
    hosts: Hosts = request.app.state.hosts
    path = f"/r/{room.id}"
    shown = request.query_params.get("link")
    if shown is None:
        site = hosts.site_of(request.headers)
        return room.link if room.link and site.is_local else site.url + path
    named = read_site(shown)
    if not (named and named.scheme and hosts.allow(named.host) and shown.endswith(path)):
        raise BadInput("link must be this room's link, at an address that the server answers to.")
    return named.url


ROUTES = [Route("/api/rooms/{room}/qr", qr_code)]
