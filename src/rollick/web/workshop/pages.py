"""The reports and printable pages made lately, each served under a policy that fits it alone."""

import base64
import hashlib
import re
import secrets
from collections import OrderedDict

from starlette.responses import HTMLResponse, PlainTextResponse, Response


class Pages:
    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[str, str] = OrderedDict()

    def keep(self, html: str) -> str:
        """The page's address. The oldest page makes way."""
        id = secrets.token_urlsafe(16)
        self._kept[id] = html
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return f"/workshop/pages/{id}"

    def response(self, id: str) -> Response:
        if id not in self._kept:
            gone = "This page is no longer kept. Go back to the workshop, and ask for it again."
            return PlainTextResponse(gone, 404)
        html = self._kept[id]
        return HTMLResponse(html, headers={"content-security-policy": _policy(html)})


def _policy(html: str) -> str:
    """No script and no request: only the page's own style sheet, colours and type sizes."""
    sheet = re.findall(r"<style>(.*?)</style>", html, re.DOTALL)[:1]
    attributes = sorted(set(re.findall(r' style="([-\w:;#.% ]+)"', html)))
    hashes = " ".join(map(_hash, [*sheet, *attributes]))
    return (
        f"default-src 'none'; style-src 'unsafe-hashes' {hashes}; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'self'"
    )


def _hash(style: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()}'"
