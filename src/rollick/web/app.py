"""The application: the page, the routes and the socket, behind the guard."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from rollick.core.errors import RollickError
from rollick.web import coaching, invites, routes
from rollick.web.guards import Guard, Hosts, json_response, refusal_response
from rollick.web.rooms import Rooms
from rollick.web.sockets import room_socket
from rollick.web.workshop.routes import Workshop

STATIC = Path(__file__).parent / "static"

# Windows takes these from its registry, where scripts are often text/plain, which no browser runs.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(rooms: Rooms, hosts: Hosts) -> Starlette:
    workshop = Workshop(rooms.limits)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(rooms.keep_sweeping())
        yield
        sweeper.cancel()
        await workshop.simulations.stop()
        await rooms.stop()

    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/rooms/{room}/socket", room_socket),
            Route("/", _page),
            Route("/r/{room}", _page),
            Route("/workshop", _page),
            *routes.ROUTES,
            *coaching.ROUTES,
            *invites.ROUTES,
            *workshop.routes,
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, hosts, rooms.limits)],
        exception_handlers={RollickError: _refused, HTTPException: _no_such_route},
        lifespan=lifespan,
    )
    app.state.rooms = rooms
    return app


async def _page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, RollickError)
    return refusal_response(error)


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    code = "missing" if error.status_code == 404 else "invalid"
    return json_response({"code": code, "reason": f"{error.detail}."}, error.status_code)
