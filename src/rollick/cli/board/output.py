"""Where a command writes its board or page, and the files that it must not replace."""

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


def check_ahead(target: Path, *sources: str | Path | None, force: bool) -> None:
    """Refuse, before any work, a file that could not be written or must not be."""
    for source in sources:
        check_target(target, Path(source) if source else None, force=True)
    if target.is_dir() or not target.parent.is_dir():
        trouble = "it is a folder" if target.is_dir() else "there is no such folder"
        raise BadInput(f"Cannot write {shown(target)}: {trouble}.")
    if target.is_file():
        check_target(target, None, force)


def check_page(target: Path, *sources: str | Path | None, force: bool) -> None:
    """An earlier page may be replaced, since a page can always be made again."""
    check_ahead(target, *sources, force=force or target.suffix.lower() in (".html", ".htm"))
    if target.suffix.lower() in (".pdf", ".png", ".svg", ".xlsx", ".docx"):
        raise BadInput(
            f"This writes a web page, so end {shown(target)} in .html."
            " A browser can then save it as a PDF."
        )
