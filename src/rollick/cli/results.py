"""What `odds`, `advise` and `review` share: opening a record, and handing over a result."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.files import shown, write_atomically
from rollick.core.game import Game
from rollick.core.record import is_record
from rollick.core.text import without_formulas
from rollick.terminal.output import blocks_as_text, print_blocks, print_json, warn

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks

FIRST_SOLVE = "Solving Yahtzee, once for these rules"


def recorded_game(path: Path) -> Game:
    """The game in a record, or BadInput with the line where it is damaged."""
    loaded = catalog.read_record(path)
    if loaded.damage:
        raise BadInput(loaded.damage)
    if loaded.notice:
        warn(loaded.notice)
    return loaded.game


def check_output(output: Path | None, *sources: Path | None) -> None:
    """Refuse, before any work, to write over a saved game or a file that is being read."""
    if output is None or not output.is_file():
        return
    if any(source and source.exists() and output.samefile(source) for source in sources):
        raise BadInput(f"{shown(output)} is also being read. Choose another --output.")
    if is_record(output):
        raise BadInput(f"{shown(output)} is a saved game. Choose another --output.")


def deliver(
    result: object,
    report: Callable[[], "Blocks"],
    *,
    as_json: bool,
    output: Path | None,
    rows: Callable[[], Iterable[Sequence[object]]] | None = None,
) -> None:
    """Print `result`, or write it in the form that the file's name asks for."""
    document = msgspec.to_builtins(result, str_keys=True)
    if output is not None:
        suffix = output.suffix.lower()
        if suffix == ".csv" and rows is not None:
            text = _as_csv(rows())
        elif suffix in (".csv", ".xlsx", ".html", ".pdf"):
            forms = ".txt, .json or .csv" if rows else ".txt or .json"
            raise BadInput(f"This result cannot be written as {suffix}. End its name in {forms}.")
        elif suffix == ".json" or as_json:
            text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        else:
            text = blocks_as_text(report())
        write_atomically(output, text.encode())
    if as_json:
        print_json(document)
    elif output is not None:
        print(f"Wrote {shown(output)}.")
    else:
        print_blocks(report())


def _as_csv(rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO("\ufeff")  # without the mark, Excel misreads names in other scripts
    file.seek(1)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(without_formulas, rows))
    return file.getvalue()
