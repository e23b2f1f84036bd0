"""Servers and browsers, for the tests of any folder."""

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.server_process import ServerProcess
from tests.web import seeded
from tests.web.browsers import DESKTOP, launch_chromium, watched_page
from tests.web.harness import Served


@pytest.fixture
def serve(tmp_path):
    """Starts a server, with any limits changed."""
    started = []

    def start(**options):
        started.append(Served(tmp_path / "rooms.sqlite3", **options))
        return started[-1]

    yield start
    for served in started:
        served.stop()


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright holds this thread's event loop, which other tests need.
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def server(home):
    """A real `rollick serve` that can be killed. Every game there gets the same seeded dice."""
    with ServerProcess(home, seeded.PROGRAM) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a link in a browser of its own. A script error or a breach of the policy fails."""
    contexts, errors = [], []

    def open_page(link=server.url, viewport=DESKTOP, motion="reduce", **options):
        contexts.append(browser.new_context(viewport=viewport, reduced_motion=motion, **options))
        page = watched_page(contexts[-1], errors)
        page.goto(link)
        return page

    with seeded.seeded_chance():  # for a module whose `server` runs in this process
        yield open_page
    for context in contexts:
        context.close()
    assert errors == []
