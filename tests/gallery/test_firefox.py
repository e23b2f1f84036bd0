"""A short run in Firefox, so that the page is not made for one engine alone."""

import pytest

from tests.gallery.checker import described, find_faults
from tests.gallery.firefox import firefox
from tests.gallery.tour import DEVICES
from tests.gallery.visitor import COUNT_REQUESTS, SETTLE
from tests.web.harness import Served, until
from tests.web.seeded import seeded_chance

pytestmark = pytest.mark.gallery


class Run:
    """Clicks through the page, and notes the faults of each screen that it is asked to judge."""

    def __init__(self, tab, device):
        self.tab, self.device, self.faults = tab, device, []

    def see(self, selector, words=""):
        script = "([css, words]) => document.querySelector(css)?.textContent.includes(words)"
        until(lambda: self.tab.evaluate(script, [selector, words]))
        self.tab.evaluate(SETTLE)

    def judge(self, screen):
        found = described(find_faults(self.tab, self.device.phone))
        self.faults += [f"{screen}: {line}" for line in found]


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as opened:
        opened.before_each_page(COUNT_REQUESTS)
        yield opened


@pytest.fixture(params=[DEVICES[0], DEVICES[-1]], ids=str)
def run(request, tab, tmp_path):
    """A run from the home page of a new server."""
    with seeded_chance():
        served = Served(tmp_path / "rooms.sqlite3")
        try:
            tab.errors.clear()
            tab.resize(request.param.width, request.param.height)
            tab.goto(served.url)
            yield Run(tab, request.param)
        finally:
            tab.goto("about:blank")  # or its attempts to reconnect would be the next run's errors
            served.stop()


def test_from_home_through_a_lobby_to_some_moves(run):
    run.see(".games")
    run.judge("home")
    run.tab.click("Monopoly")
    run.see(".lobby")
    for name in ("Ann", "Bo"):
        run.tab.click("Player's name")
        run.tab.type(f"{name}\ue007")  # Enter
        run.see(".seats", name)
    run.judge("lobby")
    run.tab.click("Start the game")
    run.see(".dock", "Your move, Ann")
    run.judge("start")
    for move, news in [("Roll", "Ann lands on"), ("Buy", "Ann buys")]:
        run.tab.click(move)
        run.see(".log", news)
        run.judge(f"after {move}")
    run.tab.click("End turn")
    run.see(".dock", "Your move, Bo")
    run.tab.click("Trade")
    run.see("dialog[open]")
    run.judge("trade")
    assert not run.faults + run.tab.errors, "\n".join(run.faults + run.tab.errors)


def test_a_board_is_edited_in_the_workshop(run):
    run.tab.click("Design your own board")
    run.see(".starters")
    run.tab.click("Monopoly board")
    run.see(".verdict", "No faults")
    run.judge("bench")
    run.tab.click("Price of cell 1")
    run.tab.type("x")
    run.see(".verdict", "1 fault")
    run.judge("fault")
    assert not run.faults + run.tab.errors, "\n".join(run.faults + run.tab.errors)


def test_script_errors_and_breaches_of_the_policy_are_heard(run):
    run.see(".games")
    run.tab.evaluate("() => document.body.setAttribute('style', 'color: red')")
    run.tab.evaluate("() => void setTimeout(() => { throw new Error('Oops'); })")
    run.see(".games")
    breach, error = run.tab.errors
    assert "style-src" in breach
    assert "Oops" in error
