"""Games from other packages, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rollick
from tests.gallery.checker import described, find_faults
from tests.kit.packages import PIG_SOURCE
from tests.web.browsers import PHONE
from tests.web.page.hands import button, middle

MANUAL = (Path(__file__).parents[3] / "docs" / "your-own-game.md").read_text("utf-8")


@pytest.fixture
def pig_on_the_path(installed_pig, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed_pig))


def start(visit, game, bot):
    page = visit(viewport=PHONE)
    page.click(f"[data-game={game}]")
    page.get_by_label("Player's name").fill("Ann")
    button(page, "Take a seat").click()
    button(page, f"Add {bot} bot").click()
    expect(page.locator(".seats li")).to_have_count(2)
    page.get_by_label("Bot pace").select_option("fast")
    return page


def test_the_installed_example_is_played_to_its_end(pig_on_the_path, visit):
    page = start(visit, "pig", "steady")
    page.get_by_label("Goal").fill("8")
    button(page, "Start the game").click()
    expect(page.locator(".dock")).to_contain_text("0 at stake. Roll, or hold?")
    middle(button(page, "Roll"))
    assert described(find_faults(page, True, (), ())) == []
    for _ in range(40):
        page.wait_for_selector("main:not([data-busy]) :is([data-state=mine], [data-state=over])")
        if page.locator("[data-state=over]").count():
            break
        page.locator(".actions button:not([aria-disabled=true])").last.click()
    expect(page.locator(".dock h2")).to_contain_text("wins!")
    expect(page.locator(".log")).to_contain_text("banks")
    expect(button(page, "Review")).to_have_count(0)


@pytest.fixture
def matches_with_its_screen(site):
    source, script = (
        re.search(f"```{kind}\n(.*?)```", MANUAL, re.S)[1] for kind in ("python", "js")
    )
    (site.folder / "static").mkdir()
    (site.folder / "static" / "kit.js").write_text(script)
    table = re.search(r"`(WebTable\(.*?)`", MANUAL)[1]
    source += f"""
from dataclasses import replace
from pathlib import Path
from rollick.kit import WebTable
MATCHES = replace(MATCHES, web={table})
"""
    site.install(source, name="matches", target="MATCHES")


def test_the_manuals_own_screen_works(matches_with_its_screen, visit):
    page = start(visit, "matches", "random")
    button(page, "Start the game").click()
    expect(page.locator(".stage")).to_have_text("|" * 12)
    button(page, "Take two").click()
    expect(page.locator(".log")).to_contain_text("Ann takes")


@pytest.fixture
def matches_out_of_turn(site):
    source = re.search("```python\n(.*?)```", MANUAL, re.S)[1]
    anyone_may_take = "Matches.waiting_refusal = lambda state, seat: None"
    site.install(f"{source}\n{anyone_may_take}\n", name="matches", target="MATCHES")


def test_the_plain_screen_has_buttons_for_moves_out_of_turn(matches_out_of_turn, person):
    bo = person()
    bo.table(rollick.new_game("matches", ["Ann", "Bo"]), seat=1)
    expect(bo.page.locator(".dock")).to_contain_text("Bo, out of turn:")
    bo.press("Take two")
    expect(bo.page.locator(".log")).to_contain_text("Bo takes")


def test_a_broken_package_is_named_on_the_home_page(site, person):
    site.install(PIG_SOURCE + "\nraise ValueError('<b>oink</b>')")
    ann = person()
    ann.open("/")
    expect(ann.page.locator(".notice")).to_contain_text("my-pig")
    expect(ann.page.locator(".notice")).to_contain_text("<b>oink</b>")
    expect(ann.page.locator("[data-game]")).to_have_count(5)
