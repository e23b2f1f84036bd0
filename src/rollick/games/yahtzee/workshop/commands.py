"""`rollick scorecard new`, `check` and `print`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from rollick.cli.design_files import design_file, one_target, page_file
from rollick.cli.options import Force, Json, Output, option
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, shown
from rollick.games.yahtzee.rules.design import as_key
from rollick.games.yahtzee.scorecards.bundled import (
    NAMES,
    USUAL_FILE,
    find_card,
    named_card,
    outline,
)
from rollick.games.yahtzee.scorecards.reading import BadScorecard, CardFile, LineFault, read_card
from rollick.terminal.output import for_shell, print_json

app = typer.Typer(help="Design your own scorecard for Yahtzee.", no_args_is_help=True)

_OFFICIAL = Path(NAMES[0])
CardName = Annotated[
    Path, typer.Argument(metavar="CARD", help="A scorecard's file, or a bundled one's name.")
]


@app.command()
def new(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The file to write. By default, scorecard.toml."),
    ] = None,
    output: Output = None,
    start: Annotated[
        Path,
        option(
            "--from", "CARD", "The card to start from: yahtzee, yatzy, kniffel, yacht or a file."
        ),
    ] = _OFFICIAL,
    force: Force = False,
) -> None:
    """Write a card to edit, with comments that say what a box can be."""
    from rollick.games.yahtzee.scorecards.writing import render_card

    target = one_target(file, output) or Path(USUAL_FILE)
    if (name := as_key(str(target))) in NAMES:
        raise BadInput(f"A file of that name would hide the bundled card. Try: --from {name}")
    written = design_file(target, start, force=force)
    design = find_card(start)
    if named_card(start):
        design = replace(design, name="My Card")
    written.write(render_card(design).encode())
    print(f"Wrote {shown(target)}: {outline(design)}.")
    if design.official:
        print("It has Yahtzee's boxes. Only the official card has jokers and extra Yahtzees.")
    print(_next_steps(target))


@app.command()
def check(file: CardName, as_json: Json = False) -> None:
    """Say whether a card can be played, or list every fault with its line."""
    try:
        bundled = named_card(file)
        card = CardFile(bundled, []) if bundled else read_card(read_bytes(file), str(file))
    except BadInput as error:
        if as_json:
            faults = error.faults if isinstance(error, BadScorecard) else [LineFault(str(error))]
            print_json({"ok": False, "faults": [fault._asdict() for fault in faults]})
        raise
    if as_json:
        warnings = [warning._asdict() for warning in card.warnings]
        print_json({"ok": True, "faults": [], "warnings": warnings, **card.design.data()})
        return
    print(f"{shown(file)} can be played: {outline(card.design)}.")
    for warning in card.warnings:
        print(warning.told("Warning"))
    print(_next_steps(file))


@app.command("print")
def print_sheets(
    file: CardName = _OFFICIAL,
    output: Output = None,
    names: Annotated[
        list[str] | None, option("--player", "NAME", "A name to head a column. Repeatable.")
    ] = None,
    players: Annotated[
        int | None, option("--players", "N", "Columns for so many. By default, the names or six.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="NAME", help="a4 or letter.")] = "a4",
    force: Force = False,
) -> None:
    """Write score sheets to print, with a column for each player."""
    from rollick.games.yahtzee.workshop.sheets import score_sheets

    design = find_card(file)
    target = output or Path(f"{file.stem}-sheets.html")
    page = page_file(target, file, force=force)
    page.write(score_sheets(design, names or [], players, paper).encode())
    print(f"Wrote {shown(target)}. Open it in a browser, and print it.")


def _next_steps(file: Path) -> str:
    card = f"yahtzee --scorecard {for_shell(file)}"
    return f"To see its odds: rollick odds {card}\nTo play it: rollick play {card}"
