"""The workshop's routes. All that they work out is worked out off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rollick import catalog
from rollick.core.decoding import Shape, shaped
from rollick.core.errors import BadInput
from rollick.core.limits import MAX_FILE_BYTES, MAX_ROUNDS
from rollick.core.rules import settle_rules
from rollick.core.text import quoted, whole_number
from rollick.games.monopoly import boards as formats
from rollick.games.monopoly.boards.from_places import board_from_names, notes_on_names
from rollick.games.monopoly.boards.names import titled_names
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES
from rollick.games.monopoly.workshop.web import answers
from rollick.games.monopoly.workshop.web.changes import changes
from rollick.games.monopoly.workshop.web.draft import Draft, appraised, design_of, draft_of
from rollick.games.monopoly.workshop.web.opening import open_board, open_sheet
from rollick.games.monopoly.workshop.web.pages import Pages
from rollick.games.monopoly.workshop.web.printing import print_routes
from rollick.games.monopoly.workshop.web.simulations import Simulations
from rollick.games.monopoly.workshop.web.simulator import Order, SimulationRequest
from rollick.games.monopoly.workshop.web.unfinished import render_draft
from rollick.web.guards import asker_of, json_response, read_body
from rollick.web.limits import Asker, Limits
from rollick.web.protocol import parse_object
from rollick.web.routes import filename_in

S = TypeVar("S")
T = TypeVar("T")

# Threads of their own, so that someone's typing never delays the loading of a room.
_BENCH = ThreadPoolExecutor(2, "workshop")
_TURNS: WeakValueDictionary[Asker, asyncio.Lock] = WeakValueDictionary()


class NewDraft(Shape, kw_only=True):
    edition: str
    places: str | None = None  # with none, a bundled board
    board: str = ""  # which one, if not the edition's own


class Versions(Shape, kw_only=True):
    draft: Draft
    earlier: Draft


class HouseRules(Shape, kw_only=True):
    edition: str
    rules: dict[str, Any]


class Workshop:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pages = Pages(limits.workshop_pages)
        self.simulations = Simulations(limits, self._pages)
        posts = {
            "start": start,
            "open": open_file,
            "sheet": show_sheet,
            "check": check,
            "changes": list_changes,
            "rules": read_rules,
            "setup": setup,
            "formats": list_formats,
            "file/{format}": download,
            "simulations": self._simulate,
        }
        self.routes = [
            Route("/api/workshop/editions", list_editions),
            *(Route(f"/api/workshop/{path}", to, methods=["POST"]) for path, to in posts.items()),
            Route("/api/workshop/simulations/{id}", self._simulation, methods=["GET", "DELETE"]),
            *print_routes(self._pages, _aside),
            Route("/workshop/pages/{id}", self._page),
        ]

    async def stop(self) -> None:
        await self.simulations.stop()

    async def _simulate(self, request: Request) -> Response:
        def order(asked: SimulationRequest) -> Order:
            catalog.check_seat_count(design_of(asked.draft).game, asked.players)
            if asked.task == "compare":
                catalog.check_seat_count(design_of(asked.before).game, asked.players)
            return Order(asked, _target(asked.target_rounds), self._limits.simulation_turns)

        id = self.simulations.start(
            asker_of(request.scope), await _work(request, SimulationRequest, order)
        )
        return json_response({"simulation": id}, 202)

    async def _simulation(self, request: Request) -> Response:
        if request.method == "DELETE":
            await self.simulations.cancel(request.path_params["id"])
            return json_response({})
        return json_response(self.simulations.status(request.path_params["id"]))

    async def _page(self, request: Request) -> Response:
        return self._pages.response(request.path_params["id"])


async def list_editions(request: Request) -> Response:
    return json_response(await _aside(request, answers.editions))


async def start(request: Request) -> Response:
    def begun(wanted: NewDraft) -> dict[str, Any]:
        if wanted.places is None:
            board = formats.bundled_board(wanted.board or formats.edition_of(wanted.edition))
            return {"draft": draft_of(board), "notes": []}
        title, names = titled_names(wanted.places.encode(), "The list")
        board = board_from_names(names, formats.edition_of(wanted.edition), title)
        return {"draft": draft_of(board), "notes": notes_on_names(names)}

    return json_response(await _work(request, NewDraft, begun))


async def open_file(request: Request) -> Response:
    body, name = await read_body(request, MAX_FILE_BYTES, "A board"), filename_in(request, "board")
    draft, notes = await _aside(request, lambda: open_board(body, name))
    return json_response({"draft": draft, "notes": notes})


async def show_sheet(request: Request) -> Response:
    body, name = await read_body(request, MAX_FILE_BYTES, "A board"), filename_in(request, "board")
    chosen = request.query_params.get("columns")
    columns = [] if chosen is None else [meaning or None for meaning in chosen.split(",")]
    return json_response(await _aside(request, lambda: open_sheet(body, name, columns)))


async def list_changes(request: Request) -> Response:
    found = await _work(request, Versions, lambda both: changes(both.earlier, both.draft))
    return json_response({"changes": found})


async def check(request: Request) -> Response:
    return json_response(await _work(request, Draft, answers.feedback))


async def read_rules(request: Request) -> Response:
    def settled(typed: HouseRules) -> object:
        return settle_rules(HOUSE_RULES[formats.edition_of(typed.edition)], typed.rules)

    return json_response(await _work(request, HouseRules, settled))


async def setup(request: Request) -> Response:
    """What POST /api/rooms takes."""

    def room(draft: Draft) -> object:
        design = design_of(draft)
        board = formats.board_to_data(design.board)
        return {"game": design.game, "rules": design.rules, "board": board}

    return json_response(await _work(request, Draft, room))


async def list_formats(request: Request) -> Response:
    return json_response(await _work(request, Draft, answers.formats))


async def download(request: Request) -> Response:
    def file(draft: Draft) -> bytes:
        design, format = appraised(draft)[0], request.path_params["format"]
        if not design:
            return render_draft(draft, format)
        formats.losses(design.board, format)  # refuses a file that could not be played
        return formats.render_board(design.board, format)

    return Response(await _work(request, Draft, file), media_type="application/octet-stream")


def _target(typed: str) -> int | None:
    rounds = whole_number(typed)
    if typed.strip() and not 1 <= (rounds or 0) <= MAX_ROUNDS:
        allowed = f"a whole number of rounds from 1 to {MAX_ROUNDS:,}"
        raise BadInput(f"The length must be {allowed}, not {quoted(typed)}.")
    return rounds


async def _work(request: Request, shape: type[S], job: Callable[[S], T]) -> T:
    """What `job` makes of the request's JSON."""
    body = await read_body(request, MAX_FILE_BYTES, "A board")
    what = "The request"
    return await _aside(request, lambda: job(shaped(parse_object(body, what), shape, what)))


async def _aside(request: Request, job: Callable[[], T]) -> T:
    """Each browser has one job at the bench at a time, so that its backlog delays only itself."""
    async with _TURNS.setdefault(asker_of(request.scope), asyncio.Lock()):
        return await asyncio.get_running_loop().run_in_executor(_BENCH, job)
