"""`rollick board convert`"""

from pathlib import Path
from typing import Annotated

import typer

from rollick.cli.design_files import design_file, one_target
from rollick.cli.options import Force, Output
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, shown
from rollick.games.monopoly.workshop.commands.check import summary


def convert(
    file: Annotated[Path, typer.Argument(help="The board to read. It is never changed.")],
    out: Annotated[
        Path | None,
        typer.Argument(metavar="[OUT]", help="The file to write: .txt, .toml, .csv or .xlsx."),
    ] = None,
    output: Output = None,
    allow_loss: Annotated[
        bool, typer.Option("--allow-loss", help="Write it even if the format cannot hold it all.")
    ] = False,
    force: Force = False,
) -> None:
    """Write a board in another format. Comments are not carried over."""
    from rollick.games.monopoly import boards as formats
    from rollick.games.monopoly.boards.bundled import located
    from rollick.games.monopoly.workshop.editable import editable_file

    target = one_target(out, output)
    if target is None:
        raise BadInput("Name the file to write, as in: rollick board convert board.txt board.toml")
    format = formats.format_of(target)
    board, notes = formats.parse_with_notes(read_bytes(located(file)), str(file))
    converted = design_file(target, file, force=force)
    lost = "".join(f"\n  - {phrase}" for phrase in formats.losses(board, format))
    if lost and not allow_loss:
        raise BadInput(
            f"Nothing was written, because a .{format} file would lose:{lost}\n"
            "Convert to .toml to keep everything, or add --allow-loss."
        )
    content = editable_file(board, format)
    converted.write(content)
    written = formats.parse_board(content, str(target))
    print(f"Wrote {shown(target)}: {summary(written)}.", *notes, sep="\n")
    if lost:
        print(f"It has lost:{lost}")
