"""`rollick board balance`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick.cli.design_files import design_file
from rollick.cli.options import Force, Json, Rules, RulesFile, WorkerCount
from rollick.core.errors import BadInput
from rollick.core.files import parse_toml, read_bytes, read_text, shown
from rollick.core.rules import spell
from rollick.games.monopoly.workshop.commands import designs
from rollick.games.monopoly.workshop.commands.check import next_steps
from rollick.games.monopoly.workshop.commands.designs import FixedSeed, Games, Seats
from rollick.terminal.output import print_blocks, print_json

if TYPE_CHECKING:
    from rollick.games.monopoly.rules.board import Board


def balance(
    file: Annotated[str, typer.Argument(help="The board to balance. It is never changed.")],
    output: Annotated[
        Path | None,
        typer.Option(metavar="NEW", help="Where to write it. By default, its name and -balanced."),
    ] = None,
    target_rounds: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many rounds a typical game should last."),
    ] = None,
    pin: Annotated[
        list[str] | None,
        typer.Option(metavar="CELL", help="A cell to leave alone, by name or number. Repeatable."),
    ] = None,
    rules: Rules = None,
    rules_file: RulesFile = None,
    players: Seats = 4,
    games: Games = None,
    seed: FixedSeed = 1,
    workers: WorkerCount = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write a copy of a board with its prices and rents put right."""
    from rollick.games.monopoly.workshop.balance import balance as balanced
    from rollick.games.monopoly.workshop.balance import pinned_cells
    from rollick.games.monopoly.workshop.design import Design
    from rollick.games.monopoly.workshop.terminal import balance_blocks

    board = designs.board_named(file)
    design = designs.design_of(board, rules, rules_file)
    pins = pinned_cells(board, pin or [])
    output = output or _usual_output(Path(file))
    target = design_file(output, file, rules_file, force=force)
    _format_for(board, Path(file), output)  # refuses now, and not after the games
    original = None if designs.bundled(file) else read_bytes(Path(file))
    with designs.playing(players, games, seed, workers) as trials:
        result = balanced(design, trials, target_rounds, pins)
    content, file_notes = _new_file(result.design.board, original, Path(file), output)
    target.write(content)
    if as_json:
        print_json({"output": str(output), "file_notes": file_notes, **result.as_data()})
        return
    print_blocks(balance_blocks(result))
    print(f"\nWrote {shown(output)}.", *file_notes)
    own = Design.of(board).rules
    given = (
        f"--rule {key}={spell(value)}" for key, value in design.rules.items() if value != own[key]
    )
    print(next_steps(board, output), *given)


def _usual_output(source: Path) -> Path:
    ending = {"": ".toml", ".ods": ".xlsx"}.get(source.suffix.lower(), source.suffix)
    return Path(f"{source.stem}-balanced{ending}")


def _new_file(
    board: "Board", original: bytes | None, source: Path, target: Path
) -> tuple[bytes, list[str]]:
    """The user's own file with the new figures in it, or else a clean one, and what to tell."""
    from rollick.games.monopoly.boards import FORMATS, board_to_edit, render_board
    from rollick.games.monopoly.boards.rewriting import rewritten

    was, asked = (path.suffix.lower().lstrip(".") for path in (source, target))
    same_format = asked == was or asked not in FORMATS
    if original and same_format and (kept := rewritten(original, target.name, board)):
        return kept
    why = (
        "The new figures could not all be written into"
        if same_format
        else "Its format is not that of"
    )
    note = (
        f"{why} {shown(source)}, so it is a clean file of the whole board:"
        " comments, notes, extra columns and formatting are not carried over."
    )
    if asked == was == "json":
        content = json.dumps(board_to_edit(board), ensure_ascii=False, indent=2).encode()
    else:
        content = render_board(board, _format_for(board, source, target))
    return content, [note] if original else []


def _format_for(board: "Board", source: Path, target: Path) -> str:
    """The input's format, unless the new file's name asks for another that loses nothing."""
    from rollick.games.monopoly.boards import FORMATS, losses

    def keeps_all(format: str) -> bool:
        try:
            return not losses(board, format)
        except BadInput:
            return False

    was, asked = (path.suffix.lower().lstrip(".") for path in (source, target))
    if asked == "ods":
        raise BadInput(f"An .ods file can be read, but not written. End {shown(target)} in .xlsx.")
    if (asked == was or asked not in FORMATS) and _holds_toml(source):
        return "toml"  # Notepad saves board.toml as board.toml.txt
    if asked in FORMATS and keeps_all(asked):
        return asked
    if asked in FORMATS and asked != was:
        raise BadInput(
            f"A .{asked} file cannot hold all of this board."
            f" End {shown(target)} in .{was if was in FORMATS else 'toml'}."
        )
    # A .txt file, or one with no known ending, may hold CSV, and is read by its content.
    return next(filter(keeps_all, [was] * (was in FORMATS) + ["txt", "csv"]), "toml")


def _holds_toml(path: Path) -> bool:
    try:
        return path.is_file() and bool(parse_toml(read_text(path), ""))
    except BadInput:
        return False
