"""A row for each game: for a data frame, or as CSV that is written as the games come in."""

import csv
from collections.abc import Callable, Iterator
from typing import TextIO

from rollick.core.document import Row
from rollick.core.text import printable, without_formulas
from rollick.simulation.plan import SimulationPlan
from rollick.simulation.playing import Outcome


def rows_of(plan: SimulationPlan, games: list[Outcome], twins: list[Outcome]) -> Iterator[Row]:
    """`twins` are the same games by other rules, if any are being compared."""
    names = [printable(name) for name in plan.names]
    columns = [
        (f"player_{n}_seat", f"player_{n}_score", f"player_{n}_win") for n in range(len(names))
    ]

    def row(game: Outcome) -> Row:
        winners = game.winners
        share = 1 / len(winners) if len(winners) > 1 else 1
        cells: Row = {
            "game": game.game,
            "seed": plan.seed,
            "finished": int(game.finished),
            "rounds": game.rounds,
            "turns": game.turns,
            "first_knockout": game.first_knockout,
            "winner": " & ".join([names[winner] for winner in winners]),
        }
        for player, (seat, score, win) in enumerate(columns):
            cells[seat], cells[score] = game.seats[player], game.scores[player]
            cells[win] = share if player in winners else 0
        return cells

    if not twins:
        yield from map(row, games)
    for game, twin in zip(games, twins, strict=False):
        yield row(game) | {"side": "this"}
        yield row(twin) | {"side": "other"}


def row_writer(open_file: Callable[[], TextIO]) -> Callable[[Row], None]:
    """The file is opened at the first game, so that a run which cannot start replaces nothing."""
    writer = None

    def write(row: Row) -> None:
        nonlocal writer
        if writer is None:
            writer = csv.writer(open_file(), lineterminator="\n")
            writer.writerow(row)
        writer.writerow(without_formulas(row.values()))

    return write
