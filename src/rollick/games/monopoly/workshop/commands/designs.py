"""What `report`, `balance` and `print` share: the board and rules named, and the games played."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick.cli.options import game_options
from rollick.terminal.output import progress_bar

if TYPE_CHECKING:
    from rollick.games.monopoly.rules.board import Board
    from rollick.games.monopoly.workshop.design import Design
    from rollick.games.monopoly.workshop.trials import Trials

DEFAULT_BOARD = "hku-monopoly"

BoardName = Annotated[
    str,
    typer.Argument(
        metavar="[FILE]", help="Your board, or a bundled one: hku-monopoly, monopoly or london."
    ),
]
Games = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games to play. By default, as many as a few seconds allow."),
]
Seats = Annotated[int, typer.Option("--players", metavar="N", help="How many sit at the table.")]
FixedSeed = Annotated[
    int, typer.Option("--seed", metavar="N", help="The same seed gives the same result.")
]


def bundled(name: str) -> "Board | None":
    """The bundled board that `name` stands for, unless a file has that name."""
    from rollick.games.monopoly.boards import bundled_board
    from rollick.games.monopoly.boards.bundled import bundled_named

    found = None if os.path.isfile(name) else bundled_named(name)  # noqa: PTH113 - never raises
    return bundled_board(found) if found else None


def board_named(name: str) -> "Board":
    from rollick.games.monopoly.boards import read_board

    return read_board(Path(name))


def given_rules(board: "Board", rules: list[str] | None, file: Path | None) -> dict[str, object]:
    from rollick.games.monopoly.definition import GAME_OF_EDITION

    return game_options(GAME_OF_EDITION[board.edition], rules=rules, rules_file=file)["rules"]


def design_of(board: "Board", rules: list[str] | None, file: Path | None) -> "Design":
    from rollick.games.monopoly.workshop.design import Design

    return Design.of(board, given_rules(board, rules, file))


@contextmanager
def playing(players: int, games: int | None, seed: int, workers: int | None) -> Iterator["Trials"]:
    """The trials that the options ask for, with their workers and a progress bar."""
    from dataclasses import replace

    from rollick.games.monopoly.workshop.trials import Trials
    from rollick.simulation import Workers

    with Workers(workers) as pool, progress_bar("Playing the board") as progress:
        trials = Trials(players, seed=seed, workers=pool, on_progress=lambda s: progress(s, 1))
        yield trials if games is None else replace(trials, games=games, turns=None)
