"""The one page, which works under whatever folder a proxy puts the server in."""

import re
from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from rollick.web.guards import content_policy
from rollick.web.sites import Hosts

STATIC = Path(__file__).parent / "static"

# A policy has no way to write an IPv6 address, or a name with an underscore.
_IN_A_POLICY = re.compile(r"http(s?://[a-z0-9.:-]+)")


async def show_page(request: Request) -> Response:
    hosts: Hosts = request.app.state.hosts
    # A folder that is known is named, since its home page may be opened without the last slash.
    folder = hosts.site_of(request.headers).folder
    root = f"{folder}/" if folder else "../" * (request.scope["path"].count("/") - 1)
    html = (STATIC / "index.html").read_text("utf-8").replace('"/static/', f'"{root}static/')
    # Before Safari 16, 'self' does not cover sockets.
    origins = map(_IN_A_POLICY.fullmatch, sorted(hosts.origins(request.headers)))
    sockets = [f"ws{origin[1]}" for origin in origins if origin]
    return HTMLResponse(html, headers={"content-security-policy": content_policy(sockets)})


def without_last_slash(request: Request) -> Response:
    """The redirect is relative, so that the visitor's scheme, name and folder all stay."""
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    bare = path.rstrip("/")
    relative = "../" * (len(path) - len(bare)) + quote(bare.rpartition("/")[2])
    return RedirectResponse(f"{relative}?{query}" if query else relative)


ROUTES = [Route(path, show_page) for path in ("/", "/r/{room}")]
