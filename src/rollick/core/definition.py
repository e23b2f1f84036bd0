"""How a game introduces itself to the catalog."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from rollick.core.bots import BuiltInBot
from rollick.core.rules import Rule
from rollick.core.setup import Setup
from rollick.core.state import State

BotMaker = Callable[[Random], BuiltInBot]


@dataclass(frozen=True, kw_only=True)
class Definition:
    name: str
    title: str
    summary: str  # one line, for menus
    how_to_play: str  # plain paragraphs, one to a line
    seats: range
    rules: tuple[Rule, ...]
    # Raises BadInput on an impossible position, or a rule that cannot apply to the board.
    start: Callable[[Setup], State]
    bots: Mapping[str, BotMaker]
    # A board file, or with None the bundled board, as the plain data that a record holds.
    read_board: Callable[[Path | None], dict[str, Any]] | None = None
    # Raised when a change to the rules would make old records replay differently.
    rules_version: int = 1
