"""Each of the checker's findings on a small faulty page, and none on the sound page beside it."""

import pytest

from tests.gallery.checker import described, find_faults
from tests.gallery.state import State
from tests.gallery.tour import DEVICES, touring

BASE = """<!doctype html><style>
body { margin: 0; font: 16px/20px sans-serif } p { margin: 0 }
button, input, select { box-sizing: border-box; height: 44px; font: inherit }
.narrow { width: 60px; white-space: nowrap } .cut { overflow: hidden }
.dots { overflow: hidden; text-overflow: ellipsis } .tall { height: 2000px }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden }
.over { position: absolute; top: 0; left: 0; width: 200px; height: 60px }
.solid { background: white } .ghost { pointer-events: none }
.walker { width: 20px; height: 20px; background: red; pointer-events: none }
</style>"""
WORDS = "Mediterranean Avenue"
ROLL = "<div class=dock><div class=actions><button>Roll</button></div></div>"
TOKEN = "<div class='walker moving'></div>"
TALL = "<div class=tall></div>"

FAULTY = {
    "a wide page": ("sideways", "<div style='width: 400px; height: 9px'></div>"),
    "a wide dialog": ("sideways", "<dialog><div style='width: 500px; height: 9px'></div></dialog>"),
    "text cut at the side": ("clipped", f"<p class='narrow cut'>{WORDS}</p>"),
    "text cut below": ("clipped", "<p class=cut style='height: 28px'>One<br>Two</p>"),
    "an ellipsis": ("clipped", f"<p class='narrow dots'>{WORDS}</p>"),
    "a name shortened to nothing": (
        "clipped",
        f"<p class='narrow dots' style='width: 14px' data-shortened>{WORDS}</p>",
    ),
    "text past the left": ("clipped", f"<p style='margin-left: -20px'>{WORDS}</p>"),
    "fixed text past the bottom": ("clipped", "<p style='position: fixed; top: 630px'>Low</p>"),
    "text before a scroller's start": (
        "clipped",
        "<div style='margin: 50px; overflow: auto'><p style='margin-left: -20px'>Lost</p></div>",
    ),
    "a scroller that is itself cut": (
        "clipped",
        f"<div class='narrow cut'><p style='width: 200px; overflow: auto'>{WORDS}</p></div>",
    ),
    "text on text": ("overlap", f"<p>{WORDS}</p><p class=over>Baltic</p>"),
    "text on text, far down": (
        "overlap",
        f"{TALL}<p class='over solid' style='top: 2000px'>Baltic</p>"
        f"<p style='position: relative'>{WORDS}</p>",
    ),
    "text spilling off its panel": (
        "overlap",
        "<p style='margin-left: 70px'>$60</p>"
        f"<p class='over solid' style='width: 60px'>{WORDS}</p>",
    ),
    "text spilling on its neighbour": (
        "overlap",
        f"<div style='display: flex'><p class=narrow>{WORDS}</p><p>$60</p></div>",
    ),
    "a value too long": ("field", "<input style='width: 40px' value=1500000>"),
    "a placeholder too long": ("field", "<input style='width: 50px' placeholder='Any at all'>"),
    "a short name field": ("field", "<label>Your name <input style='width: 70px'></label>"),
    "a choice too long": ("field", f"<select style='width: 70px'><option>{WORDS}</select>"),
    "a low button": ("small", "<button style='height: 36px'>Go</button>"),
    "a low link": ("small", "<a class=button href=#>Go</a>"),
    "a low summary": ("small", "<details><summary>More</summary></details>"),
    "a low label": ("small", "<label><input type=checkbox style='height: 20px'>Hints</label>"),
    "a move below the screen": ("hidden", TALL + ROLL),
    "a move in a scroller": ("hidden", f"<div style='height: 30px; overflow: auto'>{ROLL}</div>"),
    "a move under glass": ("hidden", f"{ROLL}<div class=over></div>"),
    "a move under a picture": ("hidden", f"{ROLL}<div class='over solid ghost'></div>"),
    "a covered token": ("hidden", f"{TOKEN}<div class='over solid'></div>"),
    "a token below the screen": ("hidden", TALL + TOKEN),
    "a dialog's button below": ("hidden", f"<dialog>{TALL}<button class=primary>Go</button>"),
    "a lobby's button that stays covered": (
        "hidden",
        f"<div class=lobby>{TALL}<button class=primary>Start</button></div>"
        "<div class=solid style='position: fixed; inset: auto 0 0; height: 60px'></div>",
    ),
}

SOUND = {
    "plain": f"<h1 style='line-height: 1'>{WORDS} {WORDS}</h1>{ROLL}{TOKEN}",
    "a scroller": f"<p class=narrow style='overflow: auto'>{WORDS} {WORDS} {WORDS}</p>",
    "text scrolled out of sight": "<p style='height: 20px; overflow: auto'>A<br>B</p><p>C</p>",
    "a shortened name": f"<p class='narrow dots' data-shortened>{WORDS}</p>",
    "words for screen readers": f"<p class=unseen>{WORDS}</p><p>Baltic</p>",
    "a closed fold": "<details><summary style='height: 40px'>More</summary>"
    f"<p class='narrow cut'>{WORDS}</p></details>",
    "text that escapes a frame": f"<div class='narrow cut'><p class=over>{WORDS}</p></div>",
    "a panel over text": f"<p>{WORDS}</p><p class='over solid'>Baltic</p>",
    "fields": "<input aria-label=Name><input readonly value='" + WORDS * 3 + "'>",
    "a board's cell": "<button class=cell style='height: 20px'>Go</button>",
    "a tall label": "<label style='display: block; height: 40px'>"
    "<input type=checkbox style='height: 20px'>Hints</label>",
    "a move under a clear sheet": f"{ROLL}<div class='over ghost'></div>",
    "a token under glass": f"{TOKEN}<div class=over></div>",
    "a lobby's button far down": f"<div class=lobby>{TALL}<button class=primary>Start</button>",
    "faults behind a dialog": f"<p class='narrow cut'>{WORDS}</p>{ROLL}<dialog>Hello</dialog>",
}


@pytest.fixture(scope="module")
def check(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640})

    def faults_of(html, phone=True, **options):
        page.set_content(BASE + html)
        page.evaluate("document.querySelector('dialog')?.showModal()")
        page.evaluate("document.querySelector('dialog')?.scrollTo(0, 0)")
        faults = find_faults(page, phone, **options)
        assert page.evaluate("scrollY") == 0
        return faults

    return faults_of


@pytest.mark.sample
@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_found(check, name):
    kind, html = FAULTY[name]
    assert {fault.kind for fault in check(html)} == {kind}


@pytest.mark.sample
@pytest.mark.parametrize("name", SOUND)
def test_a_sound_page_passes(check, name):
    assert described(check(SOUND[name])) == []


def test_only_a_phone_needs_tall_buttons(check):
    assert check(FAULTY["a low button"][1], phone=False) == []


def test_a_state_names_what_it_needs(check):
    html = f"{TALL}<p id=total>Total</p>"
    assert check(html) == check(html, reaches=["#total"]) == []
    assert described(check(html, needs=["#total"])) == ['hidden: p: "Total" is off screen']
    assert described(check(html, needs=["#sum"])) == ["hidden: body: nothing shown matches #sum"]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("setTimeout(() => { throw new Error('Oops'); })", "Oops"),
        ("document.body.setAttribute('style', 'color: red')", "Security Policy"),
    ],
)
def test_a_script_error_or_a_breach_of_the_policy_is_a_fault(browser, tmp_path, script, said):
    def reach(visitor):
        visitor.open("/")
        visitor.page.evaluate(script)

    with touring(browser, tmp_path) as tour:
        (shot,) = tour.shots(State("broken", reach, (), ()), DEVICES[0], ["light"])
    (error,) = (fault for fault in shot.faults if fault.kind == "error")
    assert said in error.detail
