"""The routes of the Print dialog. The browser holds the pictures, and sends them for each page."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Final

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick.core.decoding import Shape, shaped
from rollick.core.errors import BadInput
from rollick.core.limits import MAX_FILE_BYTES
from rollick.core.text import quoted
from rollick.games.monopoly.workshop.printing.choices import PAPERS, Choices
from rollick.games.monopoly.workshop.printing.page import Pictures, print_page, words_to_fill
from rollick.games.monopoly.workshop.printing.photos import Matches, match_photos
from rollick.games.monopoly.workshop.printing.pictures import CENTRE, PHOTO, Picture, read_picture
from rollick.games.monopoly.workshop.web.draft import Draft, design_of
from rollick.games.monopoly.workshop.web.pages import Pages
from rollick.web.guards import asker_of, json_response, read_body
from rollick.web.protocol import parse_object
from rollick.web.routes import filename_in

_MAX_BODY: Final = 15 * 2**20  # under what the proxy of docs/server.md lets through
_MAX_PHOTOS: Final = 240
_WHAT: Final = "The request"

Aside = Callable[[Request, Callable[[], Any]], Awaitable[Any]]


class PrintOrder(Shape, kw_only=True):
    draft: Draft
    paper: str = PAPERS[0]
    parts: list[str] | None = None
    sheets: int | None = None
    players: int | None = None
    picture: bytes | None = None  # each as `print/picture` or `print/photo` gave it
    photos: Annotated[dict[str, bytes], msgspec.Meta(max_length=_MAX_PHOTOS)] = {}  # noqa: RUF012
    placed: dict[str, int] = {}  # noqa: RUF012 - the cells of photos whose names do not tell


def print_routes(pages: Pages, aside: Aside) -> list[Route]:
    """`aside` does a job off the event loop."""

    async def make_page(request: Request) -> Response:
        body = await read_body(request, _MAX_BODY, "A board with its pictures")
        html, matches = await aside(request, lambda: _printed(_order(body)))
        page = pages.keep(asker_of(request.scope), html)
        return json_response({"page": page, "notes": matches.notes, "cells": matches.cells}, 201)

    async def list_words(request: Request) -> Response:
        body = await read_body(request, MAX_FILE_BYTES, "A board")
        words = await aside(request, lambda: words_to_fill(design_of(_order(body).draft)))
        return json_response({"words": words})

    def shrinker(side: int) -> Callable[[Request], Awaitable[Response]]:
        async def shrink(request: Request) -> Response:
            name = filename_in(request, "The picture")
            body = await read_body(request, _MAX_BODY, f"{name} is too big. A picture")
            picture = await aside(request, lambda: read_picture(body, name, side))
            return json_response({"picture": picture.content})

        return shrink

    posts = {
        "": make_page,
        "/words": list_words,
        "/picture": shrinker(CENTRE),
        "/photo": shrinker(PHOTO),
    }
    return [Route(f"/api/workshop/print{path}", to, methods=["POST"]) for path, to in posts.items()]


def _order(body: bytes) -> PrintOrder:
    """A bare draft is an order for all of it."""
    data = parse_object(body, _WHAT)
    if len(msgspec.json.encode(data.get("draft")) if "draft" in data else body) > MAX_FILE_BYTES:
        raise BadInput(f"A board may be at most {MAX_FILE_BYTES // 2**20} MB.")
    if "draft" in data:
        return shaped(data, PrintOrder, _WHAT)
    return PrintOrder(draft=shaped(data, Draft, _WHAT))


def _printed(order: PrintOrder) -> tuple[str, Matches]:
    design = design_of(order.draft)
    choices = Choices.of(order.paper, order.parts, order.sheets, order.players)
    matches = match_photos(design.board, order.photos, order.placed)
    photos: dict[int, Picture] = {}
    for name, cells in matches.cells.items():
        photos |= dict.fromkeys(cells, _again(order.photos[name], quoted(name), PHOTO))
    centre = None if order.picture is None else _again(order.picture, "The picture", CENTRE)
    return print_page(design, choices, Pictures(centre, photos)), matches


def _again(content: bytes, name: str, side: int) -> Picture:
    """It is trusted no more than before, and must be small by now, which bounds the work."""
    return read_picture(content, name, side, most_pixels=side * side)
