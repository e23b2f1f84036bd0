import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from rollick.terminal.charts import Bar, Bars, Histogram, Lines
from rollick.terminal.reports.blocks import Grid

BELL = [2.0 ** -(((value - 300) / 60) ** 2) / 128 for value in range(600)]
CHARTS = [
    Bars([Bar("香港大學圖書館" * 6, 3, "3"), Bar("Go", 1, "1,000", "a note")]),
    Histogram(BELL, unit="points"),
    Histogram([1.0], start=100_000),
    Lines({"Ann": range(0, 10**9, 10**6), "陳大文": [5, -300]}, start=99_000, unit="round"),
    Lines({"Ann": [7], "Bo": []}, from_zero=False),
    Grid("<>", ("Name", "Cash"), [("香港大學圖書館" * 20, "1,500")]),
]


def drawn(chart, width=80, encoding="utf-8", terminal=False):
    file = io.TextIOWrapper(io.BytesIO(), encoding, errors="replace")
    Console(file=file, width=width, force_terminal=terminal, color_system=None).print(chart)
    file.seek(0)
    return file.read().splitlines()


@pytest.mark.parametrize("chart", CHARTS)
@pytest.mark.parametrize("width", [40, 61, 80, 160])
def test_a_chart_fits_its_width_without_wrapping(chart, width):
    lines = drawn(chart, width, terminal=True)
    assert max(map(cell_len, lines)) <= width
    assert len(lines) == len(drawn(chart, 500, terminal=True))


def test_bars_are_in_proportion_and_line_up_after_wide_characters():
    wide, narrow = drawn(Bars([Bar("香港", 4, "4"), Bar("Go", 1, "1")]), 48)
    assert (wide.count("█"), narrow.count("█")) == (40, 10)
    assert cell_len(wide.partition("█")[0]) == cell_len(narrow.partition("█")[0])


def test_labels_stay_text():
    name = "[red]A\x1b[2J"
    for chart in (Bars([Bar(name, 1, "1")]), Lines({name: [1, 2]}), Grid("<", [""], [[name]])):
        assert "[red]A\\x1b[2J" in "".join(drawn(chart))


def test_a_histogram_pools_neighbours_and_says_so():
    lines = drawn(Histogram([0.005] * 200, unit="points"), 60)
    assert lines[0].startswith("2.5% ┤" + "█" * 40)
    assert lines[-1].strip() == "points (5 to a bar)"


def test_a_histogram_labels_its_tallest_bar_with_the_right_value():
    lines = drawn(Histogram([0, 0, 0.1, 0.8, 0.1], start=4))
    assert lines[0].index("█") <= lines[-1].index("7") <= lines[0].rindex("█")


def test_series_differ_by_mark_and_neither_hides_the_other():
    lines = drawn(Lines({"Ann": [9, 9], "Bo": [9, 9]}))
    assert {"*", "o"} <= set(lines[0])
    assert lines[-1] == "* Ann   o Bo"


@pytest.mark.parametrize("chart", [Bars([Bar("Go", 1, "1")]), CHARTS[1], Lines({"Bo": [1, 2]})])
def test_a_console_without_unicode_gets_ascii(chart):
    text = "".join(drawn(chart, encoding="ascii"))
    assert "?" not in text
    assert {"#", "*"} & set(text)


@pytest.mark.parametrize("chart", [Bars([]), Histogram([0, 0]), Lines({})])
def test_no_data_draws_nothing(chart):
    assert not "".join(drawn(chart))
