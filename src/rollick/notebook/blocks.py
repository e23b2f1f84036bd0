"""A report's blocks as HTML, so that whatever a command prints, a notebook draws."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup
from rich.console import Console
from rich.segment import Segment
from rich.text import Text

from rollick.notebook import charts
from rollick.notebook.pieces import table, tag, text
from rollick.terminal.charts import Bars, Histogram, Lines
from rollick.terminal.output import blocks_as_text
from rollick.terminal.reports.blocks import Grid

# Or whatever lies between two sums of dollars would be set as mathematics.
_FRAME = Markup(
    '<div class="rollick tex2jax_ignore mathjax_ignore" style="line-height:1.45">{}</div>'
)
_WIDE = 200  # columns, for a block that lays itself out
_RULE = re.compile(r"--rule (\w+)=(\d+)")
_FLAG = re.compile(r"(?<=add )--([a-z][a-z-]*)(?: ([A-Z]+\b|\d+))?")


def as_html(blocks: Iterable[Any]) -> str:
    """Besides a report's blocks, it takes `Markup`."""
    return str(_FRAME.format(Markup().join(part for block in blocks for part in _drawn(block))))


def as_text(blocks: Iterable[Any]) -> str:
    """For `print`."""
    return _in_python(blocks_as_text(blocks)).rstrip("\n")


def preformatted(lines: Iterable[str]) -> Markup:
    return tag("pre", "margin:.4em 0;line-height:1.25", Markup("\n").join(map(text, lines)))


def _drawn(block: Any) -> Iterator[Markup]:
    match block:
        case Markup():
            yield block
        case str() | Text():
            yield from _prose(Text(block) if isinstance(block, str) else block)
        case Grid():
            yield table(block.sides, block.headers, block.rows)
        case Bars():
            yield charts.bars(block)
        case Histogram():
            yield charts.histogram(block)
        case Lines():
            yield charts.lines(block)
        case _:
            yield from _unfolded(block)


def _prose(block: Text) -> Iterator[Markup]:
    styles = [block.style, *(span.style for span in block.spans if span.end == len(block))]
    is_heading = any("bold" in str(style) for style in styles)
    margin = "1em" if block.plain.startswith("\n") else ".3em"
    for line in filter(None, block.plain.split("\n")):
        style = f"margin:{margin} 0 .3em;max-width:50em{';font-weight:700' * is_heading}"
        yield tag("div", style, _in_python(line))


def _in_python(sentence: str) -> str:
    """A sentence that suggests a command's option suggests the keyword instead."""
    sentence = _RULE.sub(r'rules={"\1": \2}', sentence)
    return _FLAG.sub(lambda flag: f"{flag[1].replace('-', '_')}={flag[2] or '…'}", sentence)


def _unfolded(block: Any) -> Iterator[Markup]:
    """A block that is made of others, or else as a terminal would show it."""
    console = Console(file=io.StringIO(), width=_WIDE, force_jupyter=False)
    unfold = getattr(block, "__rich_console__", None)
    parts = list(unfold(console, console.options)) if unfold else []
    if parts and not any(isinstance(part, Segment) for part in parts):
        for part in parts:
            yield from _drawn(part)
    else:
        yield preformatted(blocks_as_text([block]).splitlines())
