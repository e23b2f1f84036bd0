"""What the commands with a result share: opening a record, and handing the result over."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.setup import Setup
from rollick.core.text import listed, without_formulas
from rollick.storage.output import OutputFile
from rollick.terminal.output import blocks_as_text, print_blocks, print_json, progress_bar, warn

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks


def solving(setup: Setup) -> AbstractContextManager[Progress]:
    """A progress bar, which shows only if the game has a table to work out first."""
    return progress_bar(f"Solving {catalog.title(setup)}, once for these rules")


def recorded_game(path: Path) -> Game:
    """The game in a record, or BadInput with the line where it is damaged."""
    loaded = catalog.read_record(path)
    if loaded.damage:
        raise BadInput(loaded.damage)
    if loaded.notice:
        warn(loaded.notice)
    return loaded.game


def result_file(
    output: Path | None,
    *reading: Path | str | None,
    force: bool,
    has_rows: bool = False,
    has_page: bool = False,
) -> OutputFile | None:
    """Where --output leads, if it is given. Any refusal comes now, before the work."""
    if output is None:
        return None
    file = OutputFile(output, is_handiwork, force=force, reading=reading)
    suffix = output.suffix.lower()
    forms = [".txt", ".json", *[".csv"] * has_rows, *[".html"] * has_page]
    if suffix in (".xlsx", ".html", ".pdf", ".csv") and suffix not in forms:
        raise BadInput(
            f"This result cannot be written as {suffix}. End its name in {listed(forms, 'or')}."
        )
    return file


def is_handiwork(path: Path) -> str | None:
    """The objection to replacing what a person wrote."""
    from rollick.cli.users_files import handiwork  # it brings in every game

    kind = handiwork(path)
    return kind and f"is {kind}"


def deliver(
    result: object,
    report: Callable[[], "Blocks"],
    *,
    as_json: bool,
    output: OutputFile | None,
    rows: Callable[[], Iterable[Sequence[object]]] | None = None,
    page: Callable[[], str] | None = None,
) -> None:
    """Print `result`, or write it in the form that the file's name asks for."""
    document = msgspec.to_builtins(result, str_keys=True)
    if output is not None:
        suffix = output.path.suffix.lower()
        if suffix == ".csv" and rows is not None:
            text = as_csv(rows())
        elif suffix in (".html", ".htm") and page is not None:
            text = page()
        elif suffix == ".json" or as_json:
            text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        else:
            text = blocks_as_text(report())
        output.write(text.encode())
    if as_json:
        print_json(document)
    elif output is not None:
        print(f"Wrote {shown(output.path)}.")
    else:
        print_blocks(report())


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO("\ufeff")  # without the mark, Excel misreads names in other scripts
    file.seek(1)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(without_formulas, rows))
    return file.getvalue()
