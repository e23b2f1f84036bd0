"""`rollick board new`"""

from pathlib import Path
from typing import Annotated

import typer

from rollick.cli.design_files import design_file, one_target
from rollick.cli.options import Force, Output
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, shown
from rollick.games.monopoly.workshop.commands.check import next_steps, summary


def new(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]",
            help="The file to write: .txt, .toml, .csv or .xlsx."
            " By default board.txt, or board.toml for a classic board.",
        ),
    ] = None,
    output: Output = None,
    edition: Annotated[
        str,
        typer.Option(
            "--edition",
            "--from",
            "--game",
            metavar="hku|classic|london",
            help="The board to start from, and its rules.",
        ),
    ] = "hku",
    names: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Your own places, one to a line, cheapest first."),
    ] = None,
    force: Force = False,
) -> None:
    """Write a board to edit: a bundled one, or one made from a list of places."""
    from dataclasses import replace

    from rollick.games.monopoly import boards as formats
    from rollick.games.monopoly.boards.data import UNNAMED
    from rollick.games.monopoly.boards.from_places import board_from_names, notes_on_names
    from rollick.games.monopoly.boards.names import titled_names
    from rollick.games.monopoly.rules.board import CLASSIC
    from rollick.games.monopoly.workshop.editable import editable_file

    bundled = formats.bundled_board(edition)
    edition = bundled.edition
    target = one_target(file, output) or Path("board.toml" if edition == CLASSIC else "board.txt")
    format = formats.format_of(target)
    if (edition, format) == (CLASSIC, "txt"):
        raise BadInput(
            f"{shown(target)} cannot hold a classic board's groups and rents."
            " End the file's name in .toml, .xlsx or .csv."
        )
    written = design_file(target, names, force=force)
    if names:
        title, places = titled_names(read_bytes(names), str(names))
        board, notes = board_from_names(places, edition, title), notes_on_names(places)
    else:
        board, notes = replace(bundled, name=UNNAMED), []
    written.write(editable_file(board, format))
    print(f"Wrote {shown(target)}: {summary(board)}.", *notes, sep="\n")
    print(next_steps(board, target))
