"""Where a command writes its board."""

import os
from pathlib import Path
from typing import Annotated

import typer

from rollick.core.errors import BadInput
from rollick.core.files import shown

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def one_target(argument: Path | None, output: Path | None) -> Path | None:
    """The file to write, which may be given as an argument or by --output."""
    if argument and output and argument != output:
        raise BadInput(f"Name one file to write, not both {shown(argument)} and {shown(output)}.")
    return argument or output


def check_target(target: Path, source: Path | None, force: bool) -> None:
    """Refuse to write over the command's input, or unless forced, over anything else."""
    if not os.path.lexists(target):
        return
    try:
        is_source = source is not None and target.samefile(source)
    except OSError:
        is_source = False
    if is_source:
        raise BadInput(f"{shown(target)} is the input, which is never changed. Name another file.")
    if not force:
        raise BadInput(
            f"{shown(target)} already exists. Name another file, or add --force to replace it."
        )
