"""Lines of styled text that line up, in any script, and dice."""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from rollick.core.text import is_control
from rollick.terminal.output import console, speaks_unicode

Lines = list[Text]

DIE_WIDTH = 9
_SEAT_COLOURS = (
    *("bright_red", "bright_cyan", "bright_green", "bright_yellow"),
    *("bright_magenta", "dodger_blue1", "dark_orange", "medium_purple1"),
)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places in a 3 by 3 grid
_IN_ASCII = str.maketrans("│─┌┐└┘├┤┬┴┼╭╮╰╯●▶⌂·…★■×", "|-+++++++++++++o>h.~*#x")


def seat_colour(seat: int) -> str:
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def fitted(text: Text | str, width: int, side: Literal["left", "center", "right"] = "left") -> Text:
    """`text` cut or padded to exactly `width` columns."""
    line = Text.assemble(text)  # its own style then stops short of the padding
    line.truncate(max(width, 0), overflow="crop")
    spare = width - line.cell_len
    line.pad_left({"left": 0, "center": spare // 2, "right": spare}[side])
    line.pad_right(width - line.cell_len)
    return line


def shortened(name: str, width: int) -> str:
    """`name` in at most `width` columns. A short ending, as in `Steady 2`, is what it keeps."""
    if cell_len(name) <= width:
        return name
    ending = re.search(r" ([A-Z]?\d+|[A-Z])$", name)
    tail = ending[1] if ending and len(ending[1]) < width - 1 else ""
    return set_cell_size(name, width - len(tail)).rstrip() + tail


def beside(blocks: Sequence[Lines], gap: str = " ") -> Lines:
    """Blocks of lines, side by side."""
    widths = [max((line.cell_len for line in block), default=0) for block in blocks]
    return [
        Text(gap).join(fitted(part, width) for part, width in zip(row, widths, strict=True))
        for row in zip_longest(*blocks, fillvalue=Text())
    ]


def flowed(items: Iterable[Text], width: int, gap: str = "   ") -> Lines:
    """As many of `items` to a line as fit, none of them split."""
    lines: Lines = []
    for item in items:
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines.append(item)
    return lines


def in_columns(items: Lines, width: int) -> Lines:
    """`items` down as many columns as fit."""
    widest = max((item.cell_len for item in items), default=0)
    rows = max(1, -(-len(items) // max(1, (width + 3) // (widest + 3))))
    return beside([items[start : start + rows] for start in range(0, len(items), rows)], "   ")


def dice(faces: Sequence[int]) -> Lines:
    return beside([_die(face) for face in faces])


def low_dice(faces: Sequence[int]) -> Lines:
    """Dice in three rows, where there are not five to spare."""
    blocks = [[Text(f"│{row}│", "reverse") for row in _pip_rows(face)] for face in faces]
    return beside(blocks, "  ")


def _die(face: int) -> Lines:
    rows = [f"│ {row} │" for row in _pip_rows(face)]
    return [Text(row, "bold") for row in ("╭───────╮", *rows, "╰───────╯")]


def _pip_rows(face: int) -> list[str]:
    pips = ["●" if str(place) in _PIPS[face] else " " for place in range(9)]
    return [" ".join(pips[start : start + 3]) for start in (0, 3, 6)]


def show(lines: Iterable[Text], *, end: str = "\n", clear: bool = False) -> None:
    """Print finished lines, in plain ASCII on a console that has nothing better."""
    block = Text("\n").join(lines)
    if not block.plain.replace("\n", "").isprintable():  # one for one, so that styles stay put
        block.plain = "".join("?" if c not in "\n\t" and is_control(c) else c for c in block.plain)
    if not speaks_unicode(sys.stdout):
        block.plain = block.plain.translate(_IN_ASCII)
    out = console()
    if out.is_terminal:
        with out:  # one write, so that the screen does not flicker
            if clear:
                out.clear()
            out.print(block, end=end, soft_wrap=True)
    else:
        print("\n".join(line.rstrip() for line in block.plain.split("\n")), end=end)
