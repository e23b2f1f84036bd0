"""A game's exact odds as plain data, ready for JSON. Chances are fractions from 0 to 1."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from rollick import catalog
from rollick.core.definition import load
from rollick.core.errors import BadInput
from rollick.core.progress import Progress
from rollick.core.rules import RuleValue
from rollick.core.setup import Setup

Rows = Iterator[Sequence[object]]


class GameOdds(msgspec.Struct, frozen=True):
    """What all odds have. Each game's module extends it."""

    game: str
    rules: dict[str, RuleValue]

    def rows(self) -> Rows:
        """The main table, for a spreadsheet. Its first row names the columns."""
        raise NotImplementedError


def odds(setup: Setup, progress: Progress | None = None, **options: Any) -> GameOdds:
    """The odds of a new game. `options` are the game's own."""
    work_out = load(catalog.definition(setup.game).odds)
    if work_out is None:
        raise BadInput(f"There are no exact odds for {setup.game}. Try: rollick simulate")
    found: GameOdds = work_out(catalog.begin(setup), progress, **options)
    return found
