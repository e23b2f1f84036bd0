"""Which fields of a table hold a board's figures, and how to write others there in their style."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from rollick.games.monopoly.boards.typed_table import Source, TypedTable
from rollick.games.monopoly.rules.board import Board, Cell

_MARK: Final = r"[,.'’ \u00a0\u202f\u2009]"  # between thousands
_RENTS: Final = ("rent", "rent1", "rent2", "rent3", "rent4", "rent5")
# The columns that may hold each figure, the likeliest first.
_COLUMNS: Final = {
    "price": ("price",),
    "house_cost": ("house_cost",),
    "tax": ("tax", "price", "rent", "action", "name"),
}


class FieldEdit(NamedTuple):
    """One field's figures, which may also stay as they are."""

    source: Source
    text: str  # as it was read
    old: tuple[int, ...]
    new: tuple[int, ...]

    def written_over(self, typed: str, grouping: str = "") -> str:
        """A field that left its figures to a default is given them in full."""
        return with_figures(typed, self.old, self.new, grouping) or "/".join(map(str, self.new))


def field_edits(table: TypedTable, old: Board, new: Board) -> list[FieldEdit]:
    """One to each field that holds a figure, or that has to now."""
    rows = dict(zip(table.lines, table.grid, strict=True))
    edits: dict[Source, FieldEdit] = {}
    for row, was, now in zip(table.rows, old.cells, new.cells, strict=True):
        fields = {
            column: (source, "".join(rows[source.line][source.column : source.column + 1]))
            for column, source in row.sources.items()
            if source.line in rows
        }
        for edit in _of_cell(fields, was, now):
            if edit.source not in edits or edit.old != edit.new:  # rows may share a merged field
                edits[edit.source] = edit
    return list(edits.values())


def _of_cell(fields: Mapping[str, tuple[Source, str]], was: Cell, now: Cell) -> Iterator[FieldEdit]:
    for figure, columns in _COLUMNS.items():
        old, new = (getattr(was, figure),), (getattr(now, figure),)
        places = [fields[column] for column in columns if column in fields]
        holding = [place for place in places if _found(place[1], old)]
        if old[0] and (places := holding or places * (old != new)):
            yield FieldEdit(*places[0], old, new)
    places = [fields[column] for column in _RENTS if column in fields]
    edits, done = [], 0
    for source, text in places:
        if count := len(_found(text, was.rents[done:])):
            share = slice(done, done := done + count)
            edits.append(FieldEdit(source, text, was.rents[share], now.rents[share]))
    if done == len(was.rents) or was.rents == now.rents:
        yield from edits
    elif places:
        yield FieldEdit(*(edits[0][:2] if edits else places[0]), was.rents, now.rents)


def _found(text: str, figures: Sequence[int]) -> list[re.Match[str]]:
    """Where each figure stands in the text, in turn, as far as they do."""
    found: list[re.Match[str]] = []
    for figure in figures:
        digits = f"{figure:,}".replace(",", f"({_MARK}?)")
        pattern = re.compile(rf"(?<!\d){digits}(?!\d)")
        if not (match := pattern.search(text, found[-1].end() if found else 0)):
            break
        found.append(match)
    return found


def grouping_in(edits: Sequence[FieldEdit]) -> str:
    """What most of the table's figures have between their thousands."""
    found = (match for edit in edits for match in _found(edit.text, edit.old))
    marks = Counter(match[1] for match in found if match.lastindex)
    return max(marks, key=marks.__getitem__, default="")


def with_figures(text: str, old: Sequence[int], new: Sequence[int], grouping: str) -> str | None:
    """The text with its signs, words and decimals kept. None if the old figures are not in it."""
    found = _found(text, old)
    if len(found) < len(old):
        return None
    for match, figure in reversed(list(zip(found, new, strict=True))):
        digits = f"{figure:,}".replace(",", match[1] if match.lastindex else grouping)
        text = text[: match.start()] + digits + text[match.end() :]
    return text
