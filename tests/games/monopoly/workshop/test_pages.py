import re
from html.parser import HTMLParser
from itertools import combinations

import pytest

from rollick.games.monopoly.workshop.pages import report_page
from rollick.games.monopoly.workshop.printing.page import print_page
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.ring import SIDE, ring
from rollick.games.monopoly.workshop.text_fitting import LEADING, fitted, width
from rollick.games.monopoly.workshop.trials import Trials
from tests.games.monopoly.workshop import boards

HOSTILE = '"><script>x</script>{{7*7}}$a^2$'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes if key in ("href", "src")]

    def handle_data(self, data):
        self.texts.append(data.strip())


def hostile():
    streets = [boards.street(HOSTILE, price=5000) | {"group": HOSTILE}]
    streets += [boards.street(f"香港大學{n}") for n in range(10)]
    deck = {"name": HOSTILE, "cards": [{"effect": "pay", "amount": 5, "text": HOSTILE}]}
    cells = *streets, {"type": "card", "deck": HOSTILE}
    return boards.made_of(*cells, name=HOSTILE, currency="<script>", decks=[deck])


def reported(design):
    return report_page(report(design, Trials(games=3), design, HOSTILE))


@pytest.mark.parametrize("page_of", [print_page, reported])
def test_a_boards_text_stays_text_and_the_page_stands_alone(page_of):
    html = page_of(hostile())
    page = Page(html)
    assert "script" not in page.tags
    assert HOSTILE in page.texts
    assert "香港大學3" in page.texts
    assert all(link.startswith("#") for link in page.links)
    assert not any(mark in html for mark in ("http", "url(", "@import"))


@pytest.mark.parametrize("design", [boards.walled_off(), boards.made_of(*[{"type": "tax"}] * 11)])
def test_odd_boards_have_pages(design):
    assert "Where players land" in reported(design)
    assert "The board" in print_page(design)


@pytest.mark.parametrize("size", [12, 13, 14, 15, 40, 57, 119, 120])
def test_cells_fill_the_rim_and_do_not_overlap(size):
    tiles = ring(size)
    assert len(tiles) == size
    rim = SIDE**2 - (SIDE - 2 * tiles[0].depth) ** 2
    assert sum(tile.width * tile.depth for tile in tiles) == pytest.approx(rim)
    for one, other in combinations(tiles, 2):
        apart = abs(one.x - other.x), abs(one.y - other.y)
        reach = ((a + b) / 2 for a, b in zip(one.upright, other.upright, strict=True))
        assert any(gap >= need - 1e-6 for gap, need in zip(apart, reach, strict=True))


@pytest.mark.parametrize(
    "name", ["Go", "Mediterranean Avenue", "W" * 100, "香港大學" * 25, "a-b c"]
)
def test_a_name_fits_its_box_whole(name):
    text = fitted(name, 70, 60, 12)
    assert re.sub("[- ]", "", "".join(text.lines)) == re.sub("[- ]", "", name)
    assert max(map(width, text.lines)) * text.size <= 70
    assert len(text.lines) * LEADING * text.size <= 60


def test_a_word_shrinks_before_it_is_cut():
    assert fitted("Mediterranean Avenue", 70, 60, 12).lines == ["Mediterranean", "Avenue"]


def test_a_word_that_is_cut_gets_a_hyphen_and_keeps_its_accents():
    name = "Ge\u0301ne\u0301ralisationse\u0301le\u0301mentaires" * 2
    *cut, last = fitted(name, 70, 60, 12).lines
    assert cut
    assert all(line.endswith("-") for line in cut)
    assert "".join(line[:-1] for line in cut) + last == name
    assert not any(line.startswith("\u0301") for line in (*cut, last))


def test_an_amount_is_never_cut():
    assert fitted("$1,000,000,000", 20, 60, 12).lines == ["$1,000,000,000"]
