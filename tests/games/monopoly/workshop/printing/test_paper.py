"""The print-out as Chromium lays it on paper."""

import re
from collections import Counter

import pytest

from rollick.games.monopoly.workshop.printing.choices import Choices
from rollick.games.monopoly.workshop.printing.money import banknotes
from rollick.games.monopoly.workshop.printing.page import Pictures, print_page
from rollick.games.monopoly.workshop.printing.pictures import read_picture
from tests.games.monopoly.workshop.boards import bundled
from tests.games.monopoly.workshop.printing.games import awkward, image

MILLIMETRES = {"a4": (210, 297), "letter": (216, 279), "poster": (500, 500)}

PIECES = """sheets => sheets.map(sheet => [...sheet.querySelectorAll("article")].map(piece => {
    const [box, page] = [piece, sheet].map(each => each.getBoundingClientRect());
    const centre = box.left + box.width / 2 - document.documentElement.clientWidth / 2;
    return [piece.className, piece.ariaLabel, Math.round(centre), Math.round(box.top - page.top)];
}))"""

# Every line of text lies within its cell or piece, and on no other line.
SPILLS = """() => {
    const shapes = document.querySelector(".shapes");
    shapes.append(...shapes.querySelectorAll("defs > g"));  // so that they are laid out
    const spills = [];
    for (const piece of document.querySelectorAll(".cell, article > svg, .header, g[id^=note]")) {
        const own = piece.viewBox?.baseVal ?? piece.querySelector("rect").getBBox();
        const lines = [...piece.querySelectorAll("text")].map(text => {
            const box = text.getBBox(), trim = 0.2 * text.getAttribute("font-size");
            const turn = piece.getScreenCTM().inverse().multiply(text.getScreenCTM());
            const [left, right] = [box.x, box.x + box.width];
            const [top, foot] = [box.y + 2 * trim, box.y + box.height - 2 * trim];
            const ends = [[left, top], [right, top], [left, foot], [right, foot]];
            const inside = ends.map(([x, y]) => new DOMPoint(x, y).matrixTransform(turn)).every(
                ({x, y}) => x >= own.x - 0.1 && x <= own.x + own.width + 0.1
                    && y >= own.y && y <= own.y + own.height);
            if (!inside) spills.push(text.textContent);
            return {text, left, right, top, foot, angle: Math.round(turn.b * 9)};
        });
        for (const a of lines) for (const b of lines) {
            const meet = a.left < b.right && b.left < a.right && a.top < b.foot && b.top < a.foot;
            if (a !== b && a.angle === b.angle && meet) spills.push(a.text.textContent);
        }
    }
    return spills;
}"""


@pytest.fixture
def printed(browser):
    page = browser.new_page()
    page.emulate_media(media="print")

    def show(*order):
        page.set_content(print_page(*order))
        return page

    yield show
    page.close()


@pytest.mark.parametrize("paper", MILLIMETRES)
def test_each_sheet_is_one_page_of_the_papers_size(printed, paper):
    parts = None if paper == "poster" else ["board", "money", "pieces", "deeds", "cards"]
    page = printed(bundled("hku"), Choices.of(paper, parts, players=2))
    pdf = page.pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(sizes) == page.locator(".sheet").count()
    assert (len(sizes) == 1) == (paper == "poster")
    for size in set(sizes):
        assert [float(side) * 25.4 / 72 for side in size] == pytest.approx(
            MILLIMETRES[paper], abs=1
        )


@pytest.mark.parametrize("before", [[], ["board"], ["board", "pieces"], ["money", "rules"]])
def test_every_back_lies_behind_its_front(printed, before):
    page = printed(bundled("classic"), Choices.of("a4", [*before, "deeds", "cards"], players=2))
    sheets = page.eval_on_selector_all(".sheet", PIECES)
    decks = [deck.name for deck in bundled("classic").board.decks for _ in deck.cards]
    seen = Counter()
    for number, sheet in enumerate(sheets):
        for kind, name, centre, top in sheet:
            if kind in ("deed", "card"):
                back = name if kind == "deed" else decks[seen[kind]]
                assert number % 2 == 0
                assert [f"{kind}-back", back, -centre, top] in sheets[number + 1]
                seen[kind] += 1
    assert seen == {"deed": 28, "card": 32}


@pytest.mark.sample
def test_the_box_holds_what_the_rules_need(printed):
    design = bundled("classic")
    page = printed(design, Choices.of("a4", ["money", "pieces"], players=3))
    pieces = [piece for sheet in page.eval_on_selector_all(".sheet", PIECES) for piece in sheet]
    counts = Counter(name if kind == "banknote" else kind for kind, name, *_ in pieces)
    notes = {f"${note.value}": note.total for note in banknotes(design.layout, 3)}
    assert counts == {"house": 32, "hotel": 12, "token": 3, **notes}


def test_each_join_of_the_board_is_numbered_on_both_its_sheets(printed):
    page = printed(bundled("hku"), Choices.of("a4", ["board"], sheets=3))
    tiles = [
        set(t.locator(".join").all_text_contents()) for t in page.locator("[data-kind=tile]").all()
    ]
    assert len(set.union(*tiles)) == 12
    for one in range(9):
        for other in range(one):
            beside = abs(one // 3 - other // 3) + abs(one % 3 - other % 3) == 1
            assert len(tiles[one] & tiles[other]) == beside


@pytest.mark.parametrize(
    ("size", "edition", "scale"), [(12, "classic", 1000), (40, "hku", 1), (120, "classic", 1)]
)
def test_no_text_is_clipped_or_lies_on_other_text(printed, size, edition, scale):
    photo = read_picture(image(), "x", 10)
    pictures = Pictures(photo, dict.fromkeys(range(0, size, 4), photo))
    words = {"Mortgage value": "Grundschuldbeleihungswert bei der Bank", "Rent": "租金" * 12}
    page = printed(awkward(size, edition, scale, words=words), Choices(sheets=1), pictures)
    heights = page.eval_on_selector_all(".sheet:not(.rules)", "s => s.map(x => x.offsetHeight)")
    assert max(heights) * 25.4 / 96 < 279 - 24  # Letter, less its margins
    assert page.evaluate(SPILLS) == []


def test_water_is_not_drawn_as_lightning():
    page = print_page(bundled("classic"))
    assert page.count('href="#emblem-water"') == page.count('href="#emblem-power"') > 0
