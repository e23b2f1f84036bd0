"""Waiting for a report, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.monopoly.workshop.web.test_routes import started
from tests.games.monopoly.workshop.web.test_simulations import ENDLESS, address, places, simulate


@pytest.fixture
def server(serve):
    return serve(simulations=1, simulation_turns=ENDLESS)


def hold_a_place(server, browser=""):
    """With such a salary no game ends, so the report outlasts the test on any machine."""
    return simulate(server, draft=started(server) | {"rules": {"salary": 5000}}, browser=browser)


def ask_for_a_report(visit, server):
    page = visit(f"{server.url}/workshop")
    for name in ("Monopoly board", "Report"):
        page.get_by_role("button", name=name, exact=True).click()
    return page


def test_the_dialog_shows_the_place_in_line_and_keeps_it_through_a_lost_answer(visit, server):
    running, ahead = hold_a_place(server), hold_a_place(server, "another")
    page = ask_for_a_report(visit, server)
    words = page.locator("dialog .waiting")
    expect(words).to_contain_text("Yours is number 2 in line.")
    with page.expect_event("requestfailed"):
        page.route("**/simulations/*", lambda route: route.abort(), times=1)
    server.http.delete(address(ahead))
    expect(words).to_contain_text("Yours is next in line.")
    server.http.delete(address(running))
    expect(words).to_contain_text("Bots are playing your board")
    expect(words.locator("progress[value]")).to_be_visible()


def test_stopping_gives_up_the_place(visit, server):
    hold_a_place(server, "first")
    page = ask_for_a_report(visit, server)
    expect(page.locator("dialog .waiting")).to_contain_text("Yours is next in line.")
    behind = simulate(server, browser="last")
    assert places(server, behind) == [2]
    with page.expect_response(lambda answer: answer.request.method == "DELETE"):
        page.get_by_role("button", name="Stop").click()
    assert places(server, behind) == [1]
