"""Whether a file was meant as a board, however faulty it is."""

import re
from typing import Final

from rollick.core.errors import BadInput
from rollick.core.files import rough_text
from rollick.games.monopoly.boards import read_sheet
from rollick.games.monopoly.boards.columns import FOUR_COLUMNS, header_columns, spaced_columns
from rollick.games.monopoly.boards.text_file import fields_of, is_comment
from rollick.games.monopoly.boards.words import cell_type, looks_like_figure

_LINES: Final = 200  # that are looked at: more than a board has
_TOML_KEY: Final = re.compile(
    r"""^[ \t]*+(?:\[\[?|["'])? ?(?:cells|decks|groups|edition)["']?[ \t]*+[=\]]""", re.MULTILINE
)
_RESULT_KEY: Final = re.compile(rb'"(game|ok)":')
_ODDS_HEADINGS: Final = {"landing", "level"}  # a table of odds has names, rents and costs too


def is_like_a_board(content: bytes) -> bool:
    if content.startswith(b"PK\x03\x04"):
        return b"xl/" in content or b"opendocument.spreadsheet" in content  # a workbook
    text = rough_text(content)
    lines = [line[:500] for line in text.split("\n") if line.strip(",;\t ")]
    lines = [line for line in lines if not is_comment(line)][:_LINES]
    if _TOML_KEY.search(text) or (len(lines) < _LINES and _can_be_played(content)):
        return True
    for line in lines:
        for separator in ",;\t| ":
            fields = fields_of(line, separator)
            columns = {*((spaced_columns if separator == " " else header_columns)(fields) or ())}
            if len(fields) > 1 and len(columns.intersection(FOUR_COLUMNS)) >= 3:
                return "type" in columns or not _ODDS_HEADINGS.issubset(fields)
    cells = [words for words in map(_words, lines) if _opens_a_cell(words)]
    return len(cells) * 2 >= len(lines) and any(map(_ends_as_a_cell, cells))


def _can_be_played(content: bytes) -> bool:
    try:
        reading = read_sheet(content, "")
    except BadInput:
        return False
    # A list of names can be made into a board, and a command's result may hold one.
    has_prices = any("price" in row.sources for row in reading.rows)
    return reading.board is not None and has_prices and not _RESULT_KEY.search(content)


def _words(line: str) -> list[str]:
    return re.findall(r'[^\s,;|"，；]+', line.partition(" #")[0])


def _opens_a_cell(words: list[str]) -> bool:
    """With a type and a name."""
    return len(words) > 1 and bool(cell_type(words[0])) and not looks_like_figure(words[1])


def _ends_as_a_cell(words: list[str]) -> bool:
    """With a price and a rent."""
    return all(map(looks_like_figure, words[-2:]))
