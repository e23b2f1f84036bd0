"""The reports' charts, drawn for a page."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor, log10

from markupsafe import Markup

from rollick.coaching.figures import percent
from rollick.notebook.pieces import ACCENT, FAINT, colour, picture, quiet, shape, table, tag, text
from rollick.terminal.charts import Bar, Bars, Histogram, Lines

_WIDTH, _LEFT, _RIGHT, _TOP, _BELOW = 620, 64, 20, 10, 38
_ROW = 18  # pixels, for each line of a terminal
_MOST_BARS = 70
_DASHES = ("none", "7 3", "2 3")  # so that lines differ by more than colour

Scale = Callable[[float], float]


def bars(chart: Bars) -> Markup:
    full = chart.full or max((row.value for row in chart.rows), default=0) or 1.0

    def bar(row: Bar) -> Markup:
        share = min(max(row.value / full, 0.0), 1.0)
        fill = "#888888" if row.style == "dim" else ACCENT
        filled = tag("div", f"width:{share:.1%};height:.9em;background:{fill}")
        return tag("div", "width:18em;max-width:25vw;background:#88888822", filled)

    rows = [(row.label, row.figure, bar(row), quiet(row.note)) for row in chart.rows]
    return table("<><>", (), rows)


def histogram(chart: Histogram) -> Markup:
    if sum(chart.shares) <= 0:
        return Markup()
    shares, origin, each = chart.pooled(_MOST_BARS)
    height = _ROW * max(chart.height, 7)
    shift = 0.5 * (each == 1)  # a single value's bar stands over it, and a range's begins at it
    x = _scale(origin - shift, origin + each * len(shares) - shift, _LEFT, _WIDTH - _RIGHT)
    y = _scale(0, max(shares), _TOP + height, _TOP)
    levels = _ticks(0, max(shares), 4)
    places = max(0, -floor(log10(levels[1] * 100))) if len(levels) > 1 else 1
    shapes = [
        *_levels(levels, y, lambda share: percent(share, places)),
        *_axis(origin, origin + each * len(shares) - 2 * shift, x, _TOP + height, chart.unit),
    ]
    for number, share in enumerate(shares):
        low = origin + each * number
        span = f"{low:,}" if each == 1 else f"{low:,} to {low + each - 1:,}"
        tip = shape("title", f"{span}: {percent(share)}")
        size = {"width": 0.9 * (x(each) - x(0)), "height": y(0) - y(share)}
        shapes.append(shape("rect", tip, x=x(low - 0.9 * shift), y=y(share), fill=ACCENT, **size))
    return picture(_WIDTH, _TOP + height + _BELOW, f"A histogram of {chart.unit}", shapes)


def lines(chart: Lines) -> Markup:
    values = [value for series in chart.series.values() for value in series]
    if not values:
        return Markup()
    low = min(0, *values) if chart.from_zero else min(values)
    high = max(low + 1, *values)
    last = chart.start + max(1, *(len(series) - 1 for series in chart.series.values()))
    height = _ROW * chart.height
    x = _scale(chart.start, last, _LEFT, _WIDTH - _RIGHT)
    y = _scale(low, high, _TOP + height, _TOP)
    shapes = [
        *_levels(_ticks(low, high, 5), y, chart.figure),
        *_axis(chart.start, last, x, _TOP + height, chart.unit),
    ]
    key = []
    for number, (name, series) in enumerate(chart.series.items()):
        points = [f"{x(chart.start + n):.1f},{y(value):.1f}" for n, value in enumerate(series)]
        shapes.append(_line(number, points[:1] + points))  # so that a lone point shows
        sample = picture(28, 10, "", [_line(number, ["1,5", "27,5"])])
        swatch = tag("span", "display:inline-block;width:28px;margin-right:.4em", sample)
        key.append(tag("span", "display:inline-block;margin-right:1.2em", swatch, text(name)))
    drawn = picture(_WIDTH, _TOP + height + _BELOW, f"A line chart by {chart.unit}", shapes)
    return drawn + tag("div", f"margin:0 0 .5em {_LEFT}px", *key)


def _line(number: int, points: Sequence[str]) -> Markup:
    return shape(
        "polyline",
        points=" ".join(points),
        fill="none",
        stroke=colour(number),
        stroke_width=2,
        stroke_linecap="round",
        stroke_dasharray=_DASHES[number // 2 % len(_DASHES)],
    )


def _scale(low: float, high: float, start: float, end: float) -> Scale:
    return lambda value: start + (value - low) / (high - low) * (end - start)


def _ticks(low: float, high: float, most: int, least_step: float = 0) -> list[float]:
    """Round values from `low` to `high`, in at most so many steps."""
    rough = max((high - low) / most, least_step)
    unit = 10.0 ** floor(log10(rough))
    step = next(digit * unit for digit in (1, 2, 5, 10) if digit * unit >= rough)
    return [n * step for n in range(ceil(low / step), floor(high / step + 1e-9) + 1)]


def _levels(values: list[float], y: Scale, figure: Callable[[float], str]) -> Iterator[Markup]:
    labelled = set()
    for value in values:
        if (label := figure(value)) not in labelled:
            labelled.add(label)
            yield shape("path", d=f"M{_LEFT} {y(value):.1f}H{_WIDTH - _RIGHT}", stroke=FAINT)
            yield shape("text", label, x=_LEFT - 6, y=y(value) + 4, text_anchor="end")


def _axis(low: float, high: float, x: Scale, base: float, unit: str) -> Iterator[Markup]:
    for value in _ticks(low, high, 10, least_step=1):
        yield shape("path", d=f"M{x(value):.1f} {base}v4", stroke="currentColor")
        yield shape("text", f"{value:,.0f}", x=x(value), y=base + 16, text_anchor="middle")
    middle = (_LEFT + _WIDTH - _RIGHT) / 2
    yield shape("text", unit, x=middle, y=base + 32, text_anchor="middle", opacity=0.7)
