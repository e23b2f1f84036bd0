"""The reports and printable pages made lately, each served under a policy that fits it alone."""

import base64
import hashlib
import re

from starlette.responses import HTMLResponse, PlainTextResponse, Response

from rollick.games.monopoly.workshop.web.shelf import Shelf
from rollick.web.limits import Asker
from rollick.web.tokens import new_id

_PLACE = 2**20  # a page with pictures takes a place on the shelf for each of these bytes


class Pages:
    def __init__(self, most: int) -> None:
        self._kept = Shelf[bytes](most)

    def keep(self, asker: Asker, html: str) -> str:
        """The page's address, from the server's root as every route's is."""
        id = new_id()
        content = html.encode()
        self._kept.keep(id, asker, content, places=len(content) // _PLACE + 1)
        return f"/workshop/pages/{id}"

    def response(self, id: str) -> Response:
        html = self._kept.get(id)
        if html is None:
            gone = "This page is no longer kept. Go back to the workshop, and ask for it again."
            return PlainTextResponse(gone, 404)
        return HTMLResponse(html, headers={"content-security-policy": _policy(html.decode())})


def _policy(html: str) -> str:
    """No script and no request: only the page's own style sheet, colours and pictures."""
    sheet = re.findall(r"<style>(.*?)</style>", html, re.DOTALL)[:1]
    attributes = sorted(set(re.findall(r' style="([-\w:;#.% ]+)"', html)))
    hashes = " ".join(map(_hash, [*sheet, *attributes]))
    return (
        f"default-src 'none'; style-src 'unsafe-hashes' {hashes}; img-src data:;"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )


def _hash(style: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()}'"
