"""The application: the page, the routes and the socket, behind the guard."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles

from rollick.core.errors import RollickError
from rollick.web import coaching, haggling, invites, page, routes
from rollick.web.game_list import GameList
from rollick.web.guards import Guard, refusal_response
from rollick.web.page import STATIC
from rollick.web.refusals import Refusal
from rollick.web.rooms import Rooms
from rollick.web.sites import Hosts
from rollick.web.sockets import room_socket

# Windows takes these from its registry, where scripts are often text/plain, which no browser runs.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_NO_SUCH_PAGE = (
    "There is no such page. Check the link. If a proxy serves Rollick under a folder, start the"
    " server with --allow-host and the whole address, folder and all."
)


def make_app(rooms: Rooms, hosts: Hosts) -> Starlette:
    games = GameList(rooms.limits)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(rooms.keep_sweeping())
        yield
        sweeper.cancel()
        await games.stop()
        await rooms.stop()

    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/rooms/{room}/socket", room_socket),
            *page.ROUTES,
            *routes.ROUTES,
            *coaching.ROUTES,
            *haggling.ROUTES,
            *invites.ROUTES,
            *games.routes,
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, hosts, rooms.limits, [each["path"] for each in games.pages])],
        exception_handlers={RollickError: _refused, HTTPException: _no_such_route},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False  # its redirects know nothing of a proxy
    app.state.rooms = rooms
    app.state.hosts = hosts
    return app


async def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, RollickError)
    return refusal_response(request.scope, error)


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    path = request.scope["path"]
    if error.status_code != 404:
        refusal = Refusal("invalid", f"{error.detail}.")
    elif path.endswith("/") and _has_route(request, path.rstrip("/")):
        return page.without_last_slash(request)
    else:
        refusal = Refusal("missing", "Not Found." if path.startswith("/api/") else _NO_SUCH_PAGE)
    return refusal_response(request.scope, refusal, error.status_code)


def _has_route(request: Request, path: str) -> bool:
    scope = {**request.scope, "path": path, "root_path": ""}
    return any(route.matches(scope)[0] != Match.NONE for route in request.app.routes)
