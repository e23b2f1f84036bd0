"""What every request passes first: its Host, its Origin and its rate. Also reading a body."""

import asyncio
import html
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rollick.core.errors import RollickError
from rollick.core.text import quoted
from rollick.web.limits import Allowances, Asker, Limits
from rollick.web.refusals import HTTP_STATUS, Refusal, code_of
from rollick.web.sites import Hosts
from rollick.web.tokens import Member, member_of


def content_policy(sockets: Iterable[str] = ()) -> str:
    connections = " ".join(["'self'", *sockets])
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"font-src 'self'; connect-src {connections}; base-uri 'none'; form-action 'none'; "
        "frame-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    )


_HEADERS = {
    "content-security-policy": content_policy(),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # a room's link is its secret
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",  # so that an upgrade never mixes old and new modules
}
_OWN_FOLDERS = ("api", "r", "static")
_OTHER_SITES = "Requests from other sites are refused."
_REFUSAL_PAGE = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
    '<meta name="color-scheme" content="light dark"><title>Rollick</title>'
    "<h1>Rollick</h1><p>{reason}</p></html>"
)


class Guard:
    """ASGI middleware. A route may set its own value for any of the security headers."""

    def __init__(self, app: ASGIApp, hosts: Hosts, limits: Limits, pages: list[str]) -> None:
        self._app = app
        self._hosts = hosts
        self._allowances = Allowances(limits)
        # One that is named like a folder of ours could not be told from it.
        self._folders = [
            unquote(site.folder)
            for site in hosts.given
            if site.folder and site.folder.split("/")[1] not in (*_OWN_FOLDERS, *pages)
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan":
            scope = {**scope, "path": self._own_path(scope["path"])}
            try:
                self._check(scope)
            except Refusal as refusal:
                app = refusal_response(scope, refusal)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _own_path(self, path: str) -> str:
        """A proxy may leave its folder on the path, or take it off and leave a slash behind."""
        folder = next((each for each in self._folders if f"{path}/".startswith(f"{each}/")), "")
        return "/" + path.removeprefix(folder).lstrip("/")

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._hosts.allow(host):
            raise Refusal(
                "forbidden",
                f"This server does not answer to {quoted(host)}. Use the address that it printed,"
                " or start the server with --allow-host and that name.",
            )
        if scope["path"].startswith("/static/"):
            return  # they hold no secret, and with them the page can show why it is refused
        origin = _origin(headers)
        if origin is not None and origin not in self._hosts.origins(headers):
            raise Refusal(
                "forbidden",
                f"{_OTHER_SITES} If {quoted(origin)} is this server's address behind a proxy,"
                " start the server with --allow-host and that address.",
            )
        if scope["type"] == "http" and scope["path"].startswith("/api/"):
            if headers.get("sec-fetch-site") in ("cross-site", "same-site"):
                raise Refusal("forbidden", _OTHER_SITES)
            self._allowances.spend(asker_of(scope))


def _origin(headers: Headers) -> str | None:
    """The site of the page that asks. Programs name none, and browsers cannot forge it."""
    origin = headers.get("origin")
    # Our page's GETs have no Origin. Going by Referer, it hears of a wrong address as it opens.
    if origin is None and "rollick-browser" in headers:
        referer = re.match(r"https?://[^/]+", headers.get("referer", ""))
        origin = referer[0] if referer else None
    return origin and origin.lower().replace(".:", ":").removesuffix(".")


def asker_of(scope: Scope) -> Asker:
    """X-Forwarded-For is not read: a proxy may pass on whatever its visitor wrote there."""
    address = (scope.get("client") or ("",))[0]
    return Asker(address, Headers(scope=scope).get("rollick-browser", "")[:64])


def json_response(data: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, media_type="application/json")


def refusal_response(scope: Scope, error: RollickError, status: int | None = None) -> Response:
    """JSON, or a page for a browser that asked for one."""
    code = code_of(error)
    status = status or HTTP_STATUS[code]
    accepted = Headers(scope=scope).get("accept", "")
    if "text/html" in accepted and not scope["path"].startswith("/api/"):
        return HTMLResponse(_REFUSAL_PAGE.format(reason=html.escape(str(error))), status)
    return json_response({"code": code, "reason": str(error)}, status)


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
