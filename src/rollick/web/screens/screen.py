"""What the server tells the page about a game, so that the page needs none of its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rollick.core.game import Game
from rollick.core.state import Move, State


@dataclass(frozen=True)
class Screen:
    scene: Callable[[Any], dict[str, Any]]  # from the state: what the rules and the board fix
    controls: Callable[[Any], dict[str, Any]]  # from the state: `prompt`, `actions` and previews
    view: Callable[[Game], dict[str, Any]] = Game.view
    landing: Callable[[Any], list[float]] | None = None  # from the state: odds by cell
    easily_mistapped: bool = False  # bots then wait, so that a wrong tap can be undone


def action(state: State, move: Move, label: str) -> dict[str, Any]:
    """A button. It is shown even when the rules refuse it, with their reason."""
    return {"move": str(move), "label": label, "reason": state.refusal(move)}
