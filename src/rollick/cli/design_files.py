"""Where a command writes its board, scorecard or page."""

from pathlib import Path

from rollick.cli.results import is_handiwork
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.storage.output import OutputFile


def one_target(argument: Path | None, output: Path | None) -> Path | None:
    """The file to write, which may be given as an argument or by --output."""
    if argument and output and argument != output:
        raise BadInput(f"Name one file to write, not both {shown(argument)} and {shown(output)}.")
    return argument or output


def design_file(target: Path, *reading: str | Path | None, force: bool) -> OutputFile:
    """A new board or scorecard replaces nothing unless forced."""
    return OutputFile(target, _exists, force=force, reading=reading)


def page_file(target: Path, *reading: str | Path | None, force: bool) -> OutputFile:
    """An earlier page may be replaced, since a page can always be made again."""
    suffix = target.suffix.lower()
    if suffix in (".pdf", ".png", ".svg", ".xlsx", ".docx"):
        raise BadInput(
            f"This writes a web page, so end {shown(target)} in .html."
            " A browser can then save it as a PDF."
        )
    objection = is_handiwork if suffix in (".html", ".htm") else _exists
    return OutputFile(target, objection, force=force, reading=reading)


def _exists(path: Path) -> str:
    return "already exists"
