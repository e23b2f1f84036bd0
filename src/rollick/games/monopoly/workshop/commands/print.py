"""`rollick board print`"""

from pathlib import Path
from typing import Annotated

import typer

from rollick.cli.options import Force, Output, Rules, RulesFile
from rollick.core.files import shown
from rollick.games.monopoly.workshop.commands import designs
from rollick.games.monopoly.workshop.commands.designs import BoardName
from rollick.games.monopoly.workshop.commands.output import page_file


def print_board(
    file: BoardName = designs.DEFAULT_BOARD,
    output: Output = None,
    sheets: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=6,
            help="Sheets of paper across the full-size board. By default, what its cells need.",
        ),
    ] = None,
    rules: Rules = None,
    rules_file: RulesFile = None,
    force: Force = False,
) -> None:
    """Write a page to print: the board, its title deeds and its cards."""
    from rollick.games.monopoly.workshop.pages import print_page

    design = designs.design_of(designs.board_named(file), rules, rules_file)
    target = output or Path(f"{Path(file).stem}-print.html")
    page = page_file(target, file, rules_file, force=force)
    page.write(print_page(design, sheets).encode())
    print(f"Wrote {shown(target)}. Open it in a browser, and print it at full size.")
