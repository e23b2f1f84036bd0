"""Yahtzee with its `expert`, which plays from the table that is solved once and kept on disk."""

from dataclasses import replace
from random import Random

from rollick.core.bots import BuiltInBot, RelayBot
from rollick.core.state import Move, State
from rollick.games.yahtzee import definition
from rollick.games.yahtzee.rules.state import YahtzeeState


def _expert(generator: Random) -> BuiltInBot:
    # Imported here because it brings in NumPy, which would slow every start.
    from rollick.games.yahtzee.analysis.solved import load_advisor

    def best(state: State) -> Move:
        assert isinstance(state, YahtzeeState)
        return load_advisor(state.scoring).best(state)

    return RelayBot(generator, best)


YAHTZEE = replace(definition.YAHTZEE, bots={**definition.YAHTZEE.bots, "expert": _expert})
