"""Charts made of characters. Hand one to `console.print` and it fits the console's width.

Colour only repeats what the characters say, labels are never read as markup, and a console that
cannot write Unicode gets ASCII.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from rollick.coaching.figures import percent
from rollick.core.text import printable

_WIDEST = 120  # a wider chart is no easier to read
_PIPED = 80
_SHORTEST_BAR = 8
_ROUND = [digit * 10**power for power in range(10) for digit in (1, 2, 5)]
_ACROSS = " ▏▎▍▌▋▊▉█"
_UPWARD = " ▁▂▃▄▅▆▇█"
_ASCII_EIGHTHS = "    #####"
_MARKS = "*o+x#@%="
_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red", "bright_cyan", "bright_magenta")

Figure = Callable[[float], str]


def whole(value: float) -> str:
    """`1,500`."""
    return f"{round(value):,}"


@dataclass(frozen=True)
class Bar:
    """One row of `Bars`: `figure` is its value as printed, and `note` follows the bar."""

    label: str
    value: float
    figure: str
    note: str = ""
    style: str = "cyan"


@dataclass(frozen=True)
class Bars:
    """Horizontal bars from zero. `full` is the value of a whole bar, by default the largest."""

    rows: Sequence[Bar]
    full: float | None = None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self.rows:
            return
        figures = max(cell_len(row.figure) for row in self.rows)
        notes = max(cell_len(printable(row.note)) + 2 if row.note else 0 for row in self.rows)
        room = _width(options) - figures - notes - 3
        labels = max(cell_len(printable(row.label)) for row in self.rows)
        labels = min(labels, max(room - _SHORTEST_BAR, 4))
        length = max(room - labels, 1)
        full = self.full or max(row.value for row in self.rows) or 1.0
        blocks = _ASCII_EIGHTHS if options.ascii_only else _ACROSS
        for row in self.rows:
            eighths = round(min(max(row.value / full, 0.0), 1.0) * length * 8)
            bar = blocks[8] * (eighths // 8) + blocks[eighths % 8].strip()
            yield _line(
                _fitted(row.label, labels, options),
                f"  {row.figure.rjust(figures)} ",
                (bar.ljust(length), row.style),
                f"  {printable(row.note)}",
            )


@dataclass(frozen=True)
class Histogram:
    """Upright bars of a distribution: `shares[i]` is the chance of the value `start + i * step`.

    Neighbours share a bar when they must, and `tail` of the total is left off each end.
    """

    shares: Sequence[float]
    start: int = 0
    step: int = 1
    unit: str = ""
    height: int = 8
    tail: float = 0.0005

    def pooled(self, most: int) -> tuple[list[float], int, int]:
        """At most so many bars, the first one's least value, and how many values each holds."""
        first = _skipped(self.shares, self.tail)
        end = len(self.shares) - _skipped(self.shares[::-1], self.tail)
        size = next(size for size in _ROUND if (end - first) / size <= most - 1)
        first -= (self.start // self.step + first) % size
        bars = [sum(self.shares[max(i, 0) : i + size]) for i in range(first, end, size)]
        return bars, self.start + first * self.step, size * self.step

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if sum(self.shares) <= 0:
            return
        room = max(_width(options) - 9, 4)
        bars, origin, each = self.pooled(room)
        pitch = min(room // len(bars), 5)
        gap = " " if pitch > 2 else ""
        top = max(bars)
        blocks = _ASCII_EIGHTHS if options.ascii_only else _UPWARD
        heights = [round(bar / top * self.height * 8) for bar in bars]
        rows = []
        for floor in reversed(range(0, self.height * 8, 8)):
            cells = (blocks[min(max(height - floor, 0), 8)] for height in heights)
            rows.append(Text("".join(c * (pitch - len(gap)) + gap for c in cells), "cyan"))
        ticks = [(i * pitch + (pitch - 1) // 2, origin + i * each) for i in range(len(bars))]
        caption = f"{self.unit} ({each:,} to a bar)".strip() if each > 1 else self.unit
        scale = {0: percent(top, 1 if top > 0.01 else 2)}
        yield from _framed(rows, scale, ticks, caption, options)


@dataclass(frozen=True)
class Lines:
    """Named series over one axis, a point to each whole number from `start`.

    Each series has a mark of its own, which the key names. A series may end before the others.
    """

    series: Mapping[str, Sequence[float]]
    start: int = 0
    unit: str = ""
    height: int = 11
    figure: Figure = whole
    from_zero: bool = True

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        points = max((len(values) for values in self.series.values()), default=0)
        if not points:
            return
        drawn = [values for values in self.series.values() if values]
        low = min(0 if self.from_zero else math.inf, *map(min, drawn))
        high = max(low + 1, *map(max, drawn))
        last = self.height - 1
        scale = {r: self.figure(high - (high - low) * r / last) for r in (0, last // 2, last)}
        room = max(_width(options) - max(map(cell_len, scale.values())) - 2, 4)
        grid = [[(" ", "")] * room for _ in range(self.height)]
        key = []
        for number, (name, values) in enumerate(self.series.items()):
            mark = _MARKS[number % len(_MARKS)], _COLOURS[number % len(_COLOURS)]
            key.append(_line(mark, " ", printable(name)))
            for column, value in enumerate(_sampled(values, points, room)):
                row = grid[round((high - value) / (high - low) * last)]
                # Lines that run together take turns, so that neither hides the other.
                if row[column][0] == " " or column % (number + 1) == 0:
                    row[column] = mark
        ticks = [
            (round(i * (room - 1) / max(points - 1, 1)), self.start + i) for i in range(points)
        ]
        yield from _framed([Text.assemble(*row) for row in grid], scale, ticks, self.unit, options)
        yield Text("   ").join(key)


def _width(options: ConsoleOptions) -> int:
    return min(options.max_width, _WIDEST if options.is_terminal else _PIPED)


def _line(*parts: str | Text | tuple[str, str]) -> Text:
    line = Text.assemble(*parts, no_wrap=True, overflow="crop")
    line.rstrip()
    return line


def _fitted(label: str, width: int, options: ConsoleOptions) -> Text:
    text = Text(printable(label))
    text.truncate(width, overflow="crop" if options.ascii_only else "ellipsis", pad=True)
    return text


def _skipped(shares: Sequence[float], tail: float) -> int:
    """How many of the first `shares` come to no more than `tail` of them all."""
    allowance = tail * sum(shares)
    for count, share in enumerate(shares):
        allowance -= share
        if allowance < 0:
            return count
    return 0


def _sampled(values: Sequence[float], points: int, columns: int) -> list[float]:
    """The series at each column that it reaches, on an axis of `points` points."""
    sampled = []
    for column in range(columns if points > 1 else 1):
        index, rest = divmod(column * (points - 1), columns - 1)
        if index + bool(rest) >= len(values):
            break
        rise = values[index + 1] - values[index] if rest else 0.0
        sampled.append(values[index] + rise * rest / (columns - 1))
    return sampled


def _framed(
    rows: Sequence[Text],
    scale: Mapping[int, str],
    ticks: Sequence[tuple[int, int]],
    caption: str,
    options: ConsoleOptions,
) -> list[Text]:
    """`rows` in two axes. `scale` labels rows, and `ticks` are (column, value) to choose from."""
    side, notch, corner, floor, tick = "|++-+" if options.ascii_only else "│┤└─┬"
    margin = max(map(cell_len, scale.values())) + 1
    lines = [
        _line(f"{scale.get(i, '')} ".rjust(margin), (notch if i in scale else side, "dim"), row)
        for i, row in enumerate(rows)
    ]
    axis = [floor] * rows[0].cell_len
    labels = ""
    for column, value in _spaced(ticks):
        label = f"{value:,}"
        left = margin + 1 + column - (len(label) - 1) // 2
        labels = labels.ljust(min(left, _width(options) - len(label))) + label
        axis[column] = tick
    lines += [_line(" " * margin, (corner + "".join(axis), "dim")), _line(labels)]
    return [*lines, _line(" " * (margin + 1), printable(caption))] if caption else lines


def _spaced(ticks: Sequence[tuple[int, int]]) -> Sequence[tuple[int, int]]:
    """Every second, fifth, tenth... tick, so that labels keep apart and tend to be round."""
    need = max(len(f"{ticks[0][1]:,}"), len(f"{ticks[-1][1]:,}")) * 3 // 2 + 2
    gap = ticks[1][1] - ticks[0][1] if len(ticks) > 1 else 1
    for stride in _ROUND:
        chosen = ticks[-(ticks[0][1] // gap) % stride :: stride] or ticks[:1]
        if all(right[0] - left[0] >= need for left, right in pairwise(chosen)):
            return chosen
    return ticks[:1]
