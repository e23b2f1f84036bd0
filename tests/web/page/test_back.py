"""The browser's Back closes what lies over a page, and leaves only when nothing does."""

from playwright.sync_api import expect

from tests.gallery.games import misplayed
from tests.games.monopoly.tables import classic


def back(page):
    page.evaluate("setTimeout(() => history.back())")  # `go_back` waits for a page to load


def test_back_closes_one_dialog_at_a_time_and_then_leaves(ann, page):
    ann.table(classic())
    room = page.url
    ann.press("Room menu")
    ann.press("Call time")
    back(page)
    expect(page.locator("dialog h2")).to_have_text(["Monopoly"])
    back(page)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == room
    back(page)
    expect(page).not_to_have_url(room)


def test_dialogs_that_were_closed_by_hand_cost_no_press_of_back(ann, page):
    ann.table(classic())
    room = page.url
    for name in ("Room menu", "Call time", "Cancel", "Close", "Invite"):
        ann.press(name)
    back(page)
    expect(page.locator("dialog")).to_have_count(0)
    page.reload()
    ann.press("Invite")
    ann.press("Close")
    back(page)
    expect(page).not_to_have_url(room)


def test_back_ends_a_retry_and_a_rematch_can_be_joined_from_one(ann, page):
    host, _ = ann.table(misplayed("monopoly"), seat=1)
    ann.press("Review")
    ann.press("Try again")
    expect(page.locator(".dock h2")).to_contain_text("Try again")
    back(page)
    expect(page.locator(".dock h2")).to_contain_text("wins")
    ann.press("Replay")
    host.do("rematch")
    ann.press("Join the rematch")
    expect(page.locator(".seats li").first).to_contain_text("You")


def test_the_home_page_leads_straight_back_to_a_game_in_play(ann, page):
    ann.table(classic())
    room = page.url
    page.get_by_role("link", name="Rollick home").click()
    link = page.locator(".latest a")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    expect(page).to_have_url(room)
