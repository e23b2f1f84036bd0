"""What every request passes first: its Host, its Origin and its rate. Also reading a body."""

import asyncio
import ipaddress
import re
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rollick.core.errors import RollickError
from rollick.core.text import quoted
from rollick.web.limits import Limits, Meter
from rollick.web.refusals import HTTP_STATUS, Refusal, code_of
from rollick.web.tokens import Member, member_of

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::\d{1,5})?")
_METERS_KEPT = 4096
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # a room's link is its secret
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",  # so that an upgrade never mixes old and new modules
}


@dataclass(frozen=True)
class Hosts:
    """The names that the server answers to. Any other may be a rebound DNS name."""

    names: frozenset[str] = frozenset()
    any_address: bool = False  # a bare IP address cannot be rebound, so any is safe on a network

    def allow(self, header: str) -> bool:
        found = _HOST.fullmatch(header)
        if not found:
            return False
        name = (found[1] or found[2]).removesuffix(".")
        if name == "localhost" or name in self.names:
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or self.any_address
        except ValueError:
            return False


class Guard:
    """ASGI middleware. A route may set its own value for any of the security headers."""

    def __init__(self, app: ASGIApp, hosts: Hosts, limits: Limits) -> None:
        self._app = app
        self._hosts = hosts
        self._limits = limits
        self._meters: OrderedDict[str, Meter] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(scope)):
            app = refusal_response(refusal)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _refusal(self, scope: Scope) -> Refusal | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._hosts.allow(host):
            return Refusal(
                "forbidden",
                f"This server does not answer to {quoted(host)}. Use the address that it printed,"
                " or start it with --allow-host and that name.",
            )
        origin = headers.get("origin")  # programs send none, and browsers cannot forge it
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return Refusal("forbidden", "Requests from other sites are refused.")
        if scope["type"] == "http" and scope["path"].startswith("/api/"):
            if headers.get("sec-fetch-site") in ("cross-site", "same-site"):
                return Refusal("forbidden", "Requests from other sites are refused.")
            if not self._meter(scope).allows():
                rate = self._limits.requests_a_second
                return Refusal(
                    "limit", f"That is too fast: the limit is {rate:g} requests a second."
                )
        return None

    def _meter(self, scope: Scope) -> Meter:
        address = (scope.get("client") or ("",))[0]
        if address not in self._meters:
            limits = self._limits
            self._meters[address] = Meter(limits.requests_a_second, limits.request_burst)
            if len(self._meters) > _METERS_KEPT:
                self._meters.popitem(last=False)
        return self._meters[address]


def json_response(data: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, media_type="application/json")


def refusal_response(error: RollickError) -> Response:
    code = code_of(error)
    return json_response({"code": code, "reason": str(error)}, HTTP_STATUS[code])


def member_asking(request: Request) -> Member:
    """Whoever holds the request's token. With none, a stranger.

    The token has a header of its own, since a proxy's password takes up `Authorization`.
    """
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    bearer = credentials if scheme.lower() == "bearer" else ""
    return member_of(request.headers.get("rollick-token") or bearer)


async def read_body(request: Request, limit: int, what: str) -> bytes:
    """The body, refused as soon as it is known to be over `limit`. `what` is `A board`."""
    too_big = Refusal("too_big", f"{what} may be at most {limit / 2**20:g} MB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_big
    body = bytearray()
    try:
        async with asyncio.timeout(request.app.state.rooms.limits.upload_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_big
    except (TimeoutError, ClientDisconnect):
        raise Refusal("invalid", "The upload did not finish. Try again.") from None
    return bytes(body)
