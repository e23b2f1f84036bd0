"""Board files: TOML, board.txt, CSV, workbooks, JSON and Markdown, all read into a `Board`.

Each reader turns its file into the plain data of `data.py`, which alone fills in defaults and
checks it. A format's code is imported only when such a file turns up, to keep start-up quick.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePath
from typing import Any, Final

from rollick.core.errors import BadInput, NotText
from rollick.core.files import read_bytes, shown
from rollick.core.limits import MAX_FILE_BYTES
from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards.bundled import bundled_data, bundled_named, located
from rollick.games.monopoly.boards.data import board_from_data, board_to_data, board_to_edit, build
from rollick.games.monopoly.boards.faults import BadBoard, Fault, Faults
from rollick.games.monopoly.boards.groups import strays
from rollick.games.monopoly.boards.typed_table import (
    COLUMN_MEANINGS,
    Source,
    TypedRow,
    TypedTable,
    typed_row,
)
from rollick.games.monopoly.boards.words import edition_named
from rollick.games.monopoly.rules.board import Board

__all__ = [
    "COLUMN_MEANINGS",
    "FORMATS",
    "BadBoard",
    "Fault",
    "Reading",
    "Source",
    "TypedRow",
    "board_from_data",
    "board_to_data",
    "board_to_edit",
    "bundled_board",
    "edition_of",
    "format_of",
    "losses",
    "parse_board",
    "parse_with_notes",
    "read_board",
    "read_sheet",
    "render_board",
]

FORMATS: Final = ("toml", "txt", "csv", "xlsx")

_ZIP: Final = b"PK\x03\x04"
_OTHER_DOCUMENTS: Final = (b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")  # .xls and .doc; .rtf; .pdf


@dataclass(kw_only=True)
class Reading(TypedTable):
    """What was made of a file, faults and all. A TOML board has `rows`, but no grid."""

    data: dict[str, Any]  # all but the cells: the edition, settings, groups and decks
    notes: list[str]
    faults: tuple[Fault, ...]  # the `cell` of each is an index in `rows`
    board: Board | None  # if there is no fault


def edition_of(name: str) -> str:
    """`hku` or `classic`, from either's own name or its game's."""
    if edition := edition_named(name):
        return edition
    raise BadInput(f"There is no edition {quoted(name)}. Choose hku or classic.")


@cache
def bundled_board(edition: str) -> Board:
    """An edition's standard board, or another of BUNDLED by its name."""
    return board_from_data(bundled_data(bundled_named(edition) or edition_of(edition)))


def read_board(path: Path) -> Board:
    """Raises BadBoard with every fault, or BadInput if the file cannot be opened."""
    return parse_board(read_bytes(located(path)), str(path))


def parse_board(content: bytes, filename: str) -> Board:
    """The board in a file's content. Raises BadBoard with every fault."""
    return parse_with_notes(content, filename)[0]


def parse_with_notes(content: bytes, filename: str) -> tuple[Board, list[str]]:
    """The board, and a sentence on anything in the file that is no part of it or looks amiss."""
    faults = Faults(shown(filename))
    board = build(_data_in(content, PurePath(filename).suffix.lower(), faults), faults)
    return board, [*faults.notes, *(f"{s.trouble} {s.remedy}" for s in strays(board))]


def read_sheet(
    content: bytes, filename: str, columns: Sequence[str | None] | None = None
) -> Reading:
    """Raises BadBoard only if there is nothing to show. `columns` overrides their meanings."""
    faults = Faults(shown(filename))
    table = faults.table
    table.columns = list(columns or ())
    if unknown := [meaning for meaning in table.columns if meaning not in (None, *COLUMN_MEANINGS)]:
        raise BadInput(f"A column cannot mean {quoted(unknown[0])}.")
    data: Any = {}
    board: Board | None = None
    found: tuple[Fault, ...] = ()
    try:
        data = _data_in(content, PurePath(filename).suffix.lower(), faults)
        board = build(data, faults)
        faults.notes += [f"{stray.trouble} {stray.remedy}" for stray in strays(board)]
    except BadBoard as error:
        if not table.grid and not (isinstance(data, dict) and isinstance(data.get("cells"), list)):
            raise
        found = error.faults
    cells = data.pop("cells", [])
    table.rows = table.rows or [typed_row(cell) for cell in cells]
    return Reading(**vars(table), data=data, notes=faults.notes, faults=found, board=board)


def _data_in(content: bytes, suffix: str, faults: Faults) -> object:
    if len(content) > MAX_FILE_BYTES:
        raise faults.fatal(f"It is over the limit of {MAX_FILE_BYTES // 2**20} MB for a board.")
    if content.startswith(_OTHER_DOCUMENTS):
        raise faults.fatal("This kind of file cannot be read. Save it as CSV, .xlsx or .ods.")
    if content.startswith(_ZIP) or suffix in (".xlsx", ".ods"):
        from rollick.games.monopoly.boards.xlsx_file import read_xlsx

        return read_xlsx(content, faults)
    from rollick.core.charsets import guessed_text

    try:
        text, note = guessed_text(content)
    except NotText as error:
        trouble = "This is not UTF-8 text, and too little shows what it is. Save the file as UTF-8."
        raise faults.fatal(trouble, error.line) from None
    faults.notes += [note] * bool(note)
    return _data_in_text(text, suffix, faults)


def _data_in_text(text: str, suffix: str, faults: Faults) -> object:
    # Copied from a chat, it may still have its fence. The lines keep their numbers.
    if text.lstrip().startswith("```") and text.count("```") == 2 and text.rstrip()[-3:] == "```":
        text = re.sub(r"```.*", "", text)
    # Notepad saves board.toml as board.toml.txt.
    if suffix == ".toml" or re.search(r"^(cells *= *\[|\[\[cells\]\])", text, re.MULTILINE):
        from rollick.games.monopoly.boards.toml_file import read_toml

        return read_toml(text, faults)
    if re.match(r'(?:\s|//.*)*+(\{\s*["\'}/]|\[\s*[]["{/])', text) and (
        suffix == ".json" or text.rstrip()[-1] in "]}"
    ):
        from rollick.games.monopoly.boards.json_file import read_json

        return read_json(text, faults)
    if _has_markdown_table(text):
        from rollick.games.monopoly.boards.markdown_file import read_markdown

        return read_markdown(text, faults)
    from rollick.games.monopoly.boards.from_places import places_data
    from rollick.games.monopoly.boards.names import places_in
    from rollick.games.monopoly.boards.text_file import read_text_table

    if not faults.table.columns and (names := places_in(text, suffix, faults)):
        return places_data(names, faults)
    return read_text_table(text, faults)


def _has_markdown_table(text: str) -> bool:
    pairs = pairwise(text.split("\n"))
    return any("|" in a and "|" in b and "-" in b and not b.strip("|-:+ \t") for a, b in pairs)


def format_of(filename: str | PurePath) -> str:
    """The one of FORMATS to write, by the file's extension. With none, it is a board.txt."""
    extension = PurePath(filename).suffix.lower().lstrip(".") or "txt"
    if extension not in FORMATS:
        endings = listed((f".{known}" for known in FORMATS), "or")
        raise BadInput(f"Cannot write a board as {shown(str(filename))}. End it in {endings}.")
    return extension


def render_board(board: Board, format: str) -> bytes:
    """The file's content: as much of the board as the format can say. See `losses`."""
    if format == "toml":
        from rollick.games.monopoly.boards.toml_file import render_toml

        return render_toml(board).encode()
    if format == "xlsx":
        from rollick.games.monopoly.boards.xlsx_file import render_xlsx

        return render_xlsx(board)
    from rollick.games.monopoly.boards.text_writer import render_csv, render_txt

    if format == "csv":
        text = render_csv(board)
        return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark
    if format == "txt":
        return render_txt(board).encode()
    raise BadInput(f"There is no format {quoted(format)}. Choose {listed(FORMATS, 'or')}.")


def losses(board: Board, format: str) -> list[str]:
    """What `render_board` would lose, in phrases, found by reading its result back.

    Raises BadInput if what is left could not be played.
    """
    from rollick.games.monopoly.boards.differences import differences

    try:
        return differences(board, parse_board(render_board(board, format), f"board.{format}"))
    except BadBoard as error:
        raise BadInput(
            f"As .{format} this board would lose so much that it could not be played."
            f" {error.faults[0].message} A .toml file keeps everything."
        ) from None
