"""A CSV row for each game, written as the games come in."""

import csv
from collections.abc import Callable
from typing import TextIO

from rollick.core.text import printable, without_formulas
from rollick.simulation.plan import SimulationPlan
from rollick.simulation.playing import Outcome

_GAME = ("game", "seed", "finished", "rounds", "turns", "first_knockout", "winner")
_PLAYER = ("seat", "score", "win")


def row_writer(plan: SimulationPlan, open_file: Callable[[], TextIO]) -> Callable[[Outcome], None]:
    """The file is opened at the first game, so that a run which cannot start replaces nothing."""
    names = [printable(name) for name in plan.names]
    writer = None

    def write(game: Outcome) -> None:
        nonlocal writer
        if writer is None:
            writer = csv.writer(open_file(), lineterminator="\n")
            columns = [f"player_{n}_{column}" for n in range(len(names)) for column in _PLAYER]
            writer.writerow([*_GAME, *columns])
        winners = game.winners
        row = [game.game, plan.seed, int(game.finished), game.rounds, game.turns]
        cells: list[object] = [*row, game.first_knockout, " & ".join([names[w] for w in winners])]
        share = 1 / len(winners) if len(winners) > 1 else 1
        for player, seat in enumerate(game.seats):
            cells += seat, game.scores[player], share if player in winners else 0
        writer.writerow(without_formulas(cells))

    return write
