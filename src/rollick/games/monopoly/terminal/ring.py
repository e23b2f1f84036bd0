"""The board as a ring, clockwise from the bottom right, as large as the room allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from rich.cells import cell_len
from rich.text import Text

from rollick.games.monopoly.rules.table import Table
from rollick.games.monopoly.terminal.standings import middle, with_places
from rollick.games.monopoly.terminal.tiles import lying, upright
from rollick.terminal.drawing import Lines, fitted

_NARROWEST, _WIDEST = 6, 18  # a top or bottom cell
_SIDE = 21  # the least width of a side cell
_MIDDLE = 26
_BEHIND = 4  # cells shown behind the player, when not all fit
_EMPTY, _HIDDEN = -1, -2  # places in the ring that hold no cell, and that stand for many
_BAR = Text.assemble(("│", "dim"))


@dataclass(frozen=True)
class _Size:
    top: int  # rows of a top or bottom cell
    side: int  # rows of a side cell
    rules: int  # 0 prices sit on the lines, 1 they do not, 2 a frame too, 3 between sides too

    def height(self, down: int) -> int:
        lines = (0, 2, 4, 3 + down)[self.rules]
        return 2 * self.top + down * self.side + lines


_SIZES = tuple(
    _Size(*size)
    for size in (
        (4, 2, 3),
        (4, 2, 2),
        (4, 1, 3),
        (4, 1, 2),
        (3, 1, 2),
        (3, 1, 1),
        (3, 1, 0),
        (2, 1, 0),
    )
)


def ring(table: Table, width: int, height: int) -> Lines:
    """A window too small for any ring gets the standings, and where each token is."""
    count = len(table.board.cells)
    most_across = (width + 1) // (_NARROWEST + 1)
    if width < 2 * _SIDE + _MIDDLE or height < 4 + len(table.players):
        return with_places(table, width)
    square = min(-(-count // 4) + 1, most_across)
    for across in range(square, most_across + 1):
        down = max(1, -(-(count - 2 * across) // 2))
        for size in _SIZES:
            # A small ring's sides grow until the standings fit between them.
            side = max(size.side, -(-(len(table.players) + 1) // down))
            size = _Size(size.top, side, size.rules)
            framed_fits = size.rules < 2 or across * (_NARROWEST + 1) < width
            if size.height(down) <= height and framed_fits:
                places = [*range(count), *[_EMPTY] * (2 * (across + down) - count)]
                return _Ring(table, places, across, size, width).lines()
    size = _Size(3 if height >= 6 + len(table.players) else 2, 1, 0)
    shown = min(count, 2 * (most_across + height - 2 * size.top)) // 2 * 2 - 1
    first = table.players[table.current].position - _BEHIND
    places = [(first + step) % count for step in range(shown)]
    across = min(most_across, (shown - 1) // 2)
    return _Ring(table, [*places, _HIDDEN], across, size, width).lines()


class _Ring:
    def __init__(
        self, table: Table, places: list[int], across: int, size: _Size, width: int
    ) -> None:
        self.table, self.size = table, size
        down = len(places) // 2 - across
        self.bottom = places[:across][::-1]
        self.left = places[across : across + down][::-1]
        self.top = places[across + down : 2 * across + down]
        self.right = places[2 * across + down :]
        self.hidden = len(table.board.cells) - len(places) + 1
        self.frame = size.rules >= 2
        self.width = min(width - 2 * self.frame, across * (_WIDEST + 1) - 1)
        each, spare = divmod(self.width - across + 1, across)
        wider = {*range(1, 1 + spare // 2), *range(across - 1 - (spare + 1) // 2, across - 1)}
        self.widths = [each + (index in wider) for index in range(across)]
        self.widths[0] += self.width - across + 1 - sum(self.widths)
        # Where the bars between cells stand. A side's bar lines up with one if it can.
        self.bars = [edge - 1 for edge in accumulate(width + 1 for width in self.widths)][:-1]
        most = (self.width - _MIDDLE) // 2
        least = _SIDE if size.side == 1 else 14
        self.sides = (
            next((bar for bar in self.bars if least <= bar <= most), _SIDE),
            next(
                (w for bar in self.bars[::-1] if least <= (w := self.width - bar - 1) <= most),
                _SIDE,
            ),
        )

    def lines(self) -> Lines:
        inner = [self.sides[0], self.width - self.sides[1] - 1]
        top, bottom = self._row(self.top), self._row(self.bottom)
        under, over = self._rule(self.bars, inner), self._rule(inner, self.bars)
        if not self.size.rules:
            under, over = _written_on(under, top.pop()), _written_on(over, bottom.pop())
        body = [*top, under, *self._flanks(), over, *bottom]
        if not self.frame:
            return body
        framed = [
            Text.assemble(
                ("├" if line.plain.startswith("──") else "│", "dim"),
                line,
                ("┤" if line.plain.endswith("──") else "│", "dim"),
            )
            for line in body
        ]
        roof, floor = self._rule([], self.bars).plain, self._rule(self.bars, []).plain
        return [Text(f"┌{roof}┐", "dim"), *framed, Text(f"└{floor}┘", "dim")]

    def _rule(self, above: Sequence[int], below: Sequence[int]) -> Text:
        joins = ("─┬┴┼"[2 * (x in above) + (x in below)] for x in range(self.width))
        return Text("".join(joins), "dim")

    def _row(self, cells: list[int]) -> Lines:
        tiles = [
            upright(self.table, cell, width, self.size.top)
            if cell >= 0
            else self._blank(cell, width, self.size.top)
            for cell, width in zip(cells, self.widths, strict=True)
        ]
        return [_BAR.join(parts) for parts in zip(*tiles, strict=True)]

    def _flanks(self) -> Lines:
        left, right = self._side(self.left, self.sides[0]), self._side(self.right, self.sides[1])
        room = self.width - sum(self.sides) - 2
        centre = middle(self.table, room, len(left))
        lines = []
        for west, inside, east in zip(left, centre, right, strict=True):
            opening, closing = "┤├" if west.plain.startswith("──") else "││"
            lines.append(Text.assemble(west, (opening, "dim"), inside, (closing, "dim"), east))
        return lines

    def _side(self, cells: list[int], width: int) -> Lines:
        lines: Lines = []
        for cell in cells:
            if lines and self.size.rules == 3:
                lines.append(Text("─" * width, "dim"))
            if cell >= 0:
                lines += lying(self.table, cell, width, self.size.side)
            else:
                lines += self._blank(cell, width, self.size.side)
        return lines

    def _blank(self, place: int, width: int, height: int) -> Lines:
        label = Text(f"… {self.hidden} more: m" if place == _HIDDEN else "", "dim")
        return [fitted(label, width), *[fitted("", width)] * (height - 1)]


def _written_on(rule: Text, prices: Text) -> Text:
    """`rule`, with whatever `prices` says in place of that stretch of it."""
    line, column = Text(), 0
    for index, character in enumerate(prices.plain):
        line.append(Text(rule.plain[column], "dim") if character in " │" else prices[index])
        column += cell_len(character)
    return line
