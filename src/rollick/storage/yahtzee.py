"""Yahtzee with its `expert`, which plays from the table that is solved once and kept on disk."""

from dataclasses import replace
from random import Random

from rollick.core.bots import BuiltInBot
from rollick.games.yahtzee import definition
from rollick.games.yahtzee.bots import ExpertBot


def _expert(generator: Random) -> BuiltInBot:
    # Imported here because it brings in NumPy, which would slow every start.
    from rollick.storage.solved import load_advisor

    return ExpertBot(generator, lambda state: load_advisor(state.scoring).best(state))


YAHTZEE = replace(definition.YAHTZEE, bots={**definition.YAHTZEE.bots, "expert": _expert})
