"""What a report is made of besides charts: headings, sentences and tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from rollick.core.text import printable

Blocks = Iterator[RenderableType]

_GAP = 2
_NARROWEST_TEXT = 8


def title(text: str) -> Text:
    return Text(printable(text), "bold")


def heading(text: str) -> Text:
    return Text.assemble("\n", title(text))


def paragraph(*sentences: str) -> Text:
    return Text(printable(" ".join(sentences)))


@dataclass(frozen=True)
class Grid:
    """A table, a line to a row. `sides` has `<` for each column of text, and `>` for figures.

    Where it is too wide, text is cut short and figures never are.
    """

    sides: str
    headers: Sequence[str]
    rows: Iterable[Sequence[str]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rows = [[printable(cell) for cell in row] for row in (self.headers, *self.rows)]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        texts = [column for column, side in enumerate(self.sides) if side == "<"]
        while texts and sum(widths) + _GAP * (len(widths) - 1) > options.max_width:
            widest = max(texts, key=widths.__getitem__)
            if widths[widest] <= _NARROWEST_TEXT:
                break
            widths[widest] -= 1
        for number, row in enumerate(rows):
            cells = [Text(cell) for cell in row]
            for cell, side, width in zip(cells, self.sides, widths, strict=True):
                cell.truncate(width, overflow="crop" if options.ascii_only else "ellipsis")
                cell.align("left" if side == "<" else "right", width)
            line = Text(" " * _GAP, "" if number else "dim").join(cells)
            line.rstrip()
            yield line
