"""The games that this server offers, and the files and pages that each brings."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from rollick import catalog
from rollick.core.definition import Definition, load
from rollick.web.guards import json_response
from rollick.web.limits import Limits
from rollick.web.page import show_page
from rollick.web.table import Service, web_table


class GameList:
    def __init__(self, limits: Limits) -> None:
        self.routes: list[BaseRoute] = [Route("/api/games", self._answer)]
        self.games: list[dict[str, Any]] = []
        self.pages: list[dict[str, Any]] = []
        self._services: list[Service] = []
        for game in catalog.definitions():
            self._add(game, limits)

    async def stop(self) -> None:
        for service in self._services:
            await service.stop()

    def _add(self, game: Definition, limits: Limits) -> None:
        table, folder = web_table(game.name), f"static/games/{game.name}"

        def address(file: str | None) -> str | None:
            return file and f"{folder}/{file}"

        if table.static:
            self.routes.append(Mount(f"/{folder}", StaticFiles(directory=table.static)))
        for page in table.pages:
            self._services.append(load(page.service)(limits))
            self.routes += [Route(f"/{page.path}", show_page), *self._services[-1].routes]
            files = {"script": address(page.script), "styles": address(page.styles)}
            self.pages.append({"path": page.path, "title": page.title, **files})
        self.games.append(
            {
                "name": game.name,
                "title": game.title,
                "summary": game.summary,
                "how_to_play": game.guide_text().splitlines(),
                "seats": [game.seats[0], game.seats[-1]],
                "bots": list(game.bots),
                "takes_board": game.parse_board is not None,
                "board_kind": game.board_kind,
                "boards": [{"name": name, "title": b.title} for name, b in game.boards.items()],
                "variants": [
                    {"name": name, "title": board.title, "summary": board.summary}
                    for name, board in catalog.named_variants(game).items()
                ],
                "has_review": game.review is not None,
                "has_grader": game.grader is not None,
                "has_chances": game.chances is not None,
                "rules": game.rules,
                "page": {
                    "script": address(table.script) or "static/js/plain.js",
                    "styles": address(table.styles),
                    "picture": address(table.picture) or "static/dice.svg",
                    "colour": table.colour,
                    "rank": table.rank,
                },
            }
        )

    async def _answer(self, request: Request) -> Response:
        listed = {"games": self.games, "pages": self.pages, "notices": catalog.notices()}
        return json_response(listed)
