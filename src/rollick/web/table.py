"""What the server tells the page about a game, so that the page needs none of its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from msgspec import to_builtins
from starlette.routing import Route

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.definition import Part, load
from rollick.core.game import Game
from rollick.core.guide import Entry, Guide, section
from rollick.core.question import Option
from rollick.core.state import Move


class Service(Protocol):
    routes: list[Route]

    async def stop(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class ExtraPage:
    """A page of a game's own beside the rooms, with a link on the home page."""

    path: str  # one word
    title: str
    script: str  # its default export draws the page
    styles: str | None = None
    service: Part  # from the `Limits`: the `Service` that answers it


@dataclass(frozen=True, kw_only=True)
class WebTable:
    """With nothing given, it is the plain screen that any game can be played on."""

    scene: Callable[[Any], dict[str, Any]] = lambda state: {}  # what the rules and the board fix
    controls: Callable[[Any], dict[str, Any]] = lambda state: {}  # beyond the question
    view: Callable[[Game], dict[str, Any]] = Game.view
    landing: Callable[[Any], list[float]] | None = None  # from the state: odds by cell
    easily_mistapped: bool = False  # bots then wait, so that a wrong tap can be undone

    # For a game in which people act out of turn. From the state and a waiting seat: its controls.
    waiting: Callable[[Any, int], dict[str, Any]] | None = None
    # From the same: all that those depend on, so that they are kept while it is equal; or None.
    waiting_basis: Callable[[Any, int], object] = lambda state, seat: None
    # From the state: the harmless move of a seat that is asked something in another's turn.
    default_answer: Callable[[Any], Move | None] = lambda state: None
    # From the asker's state, a draft offer and a seat's bot: its `words`, and a `move` it accepts.
    terms: Callable[[Any, Move, Callable[[int], BuiltInBot]], dict[str, Any]] | None = None
    weigh: Part = None  # from the asker's state and a draft offer: the coach's sentences on it
    is_out: Callable[[Any, int], bool] = lambda state, seat: False  # and so has no say on time

    static: Path | None = None  # the folder of the next three, served at static/games/NAME/
    script: str | None = None  # its default export is a `GameKit`: see static/js/types.d.ts
    styles: str | None = None
    picture: str | None = None
    colour: str = "#5b5470"  # behind the picture, and under white words
    rank: int = 100  # the lowest comes first on the home page
    pages: tuple[ExtraPage, ...] = ()

    def __post_init__(self) -> None:
        for file in filter(None, (self.script, self.styles, self.picture)):
            if self.static is None or not (self.static / file).is_file():
                raise FileNotFoundError(f"{file} is not in the WebTable's static folder")
        if self.static is not None and not self.static.is_dir():
            raise NotADirectoryError(f"The WebTable's static folder, {self.static}, is missing")

    def shown(self, game: Game) -> dict[str, Any]:
        """The view. The plain screen has no other way to know the scores."""
        view = self.view(game)
        if self.script is None:
            for seat, player in enumerate(view["players"]):
                player["score"] = game.state.score(seat)
        return view


def web_table(game: str) -> WebTable:
    table: WebTable = load(catalog.definition(game).web) or WebTable()
    return table


UNDO = Entry("Undo", "Takes back your last move, unless dice or a card have come since.")
HINT = Entry("Hint", "Asks the coach what to do, if this table allows hints.")


def page_guide(guide: Guide, *controls: Entry | str | None) -> list[dict[str, Any]]:
    """A game's guide, with what to press put straight after its aim."""
    aim, *terms = guide
    return [to_builtins(part) for part in (aim, section("What to press", *controls), *terms)]


def button(option: Option) -> dict[str, Any]:
    """It is shown even when the rules refuse it, with their reason."""
    return {
        "move": str(option.move),
        "label": option.label,
        "reason": option.refusal,
        "cash": option.cash,
        "warning": option.warning,
    }
