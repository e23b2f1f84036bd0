"""What the server tells the page about a game, so that the page needs none of its rules."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from rollick import catalog
from rollick.core.definition import load
from rollick.core.game import Game
from rollick.core.guide import Entry, Guide, section
from rollick.core.question import Option
from rollick.core.state import Move, State


@dataclass(frozen=True)
class WebTable:
    scene: Callable[[Any], dict[str, Any]]  # from the state: what the rules and the board fix
    controls: Callable[[Any], dict[str, Any]]  # from the state: `prompt`, `actions` and previews
    view: Callable[[Game], dict[str, Any]] = Game.view
    landing: Callable[[Any], list[float]] | None = None  # from the state: odds by cell
    easily_mistapped: bool = False  # bots then wait, so that a wrong tap can be undone


def web_table(game: str) -> WebTable:
    table: WebTable = load(catalog.definition(game).web)
    return table


UNDO = Entry("Undo", "Takes back your last move, unless dice or a card have come since.")
HINT = Entry("Hint", "Asks the coach what to do, if this table allows hints.")


def page_guide(guide: Guide, *controls: Entry | str | None) -> list[dict[str, Any]]:
    """A game's guide, with what to press put straight after its aim."""
    aim, *terms = guide
    return [asdict(part) for part in (aim, section("What to press", *controls), *terms)]


def action(state: State, move: Move, label: str) -> dict[str, Any]:
    """The button for a move that has no price."""
    return button(Option(move, label, state.refusal(move)))


def button(option: Option) -> dict[str, Any]:
    """It is shown even when the rules refuse it, with their reason."""
    return {
        "move": str(option.move),
        "label": option.label,
        "reason": option.refusal,
        "cash": option.cash,
        "warning": option.warning,
    }
