"""The review's marks and curve lead into the replay, and the real game never changes."""

from playwright.sync_api import expect

from rollick.coaching.review import review
from tests.gallery.games import misplayed


def test_a_mistake_is_tried_again_with_the_games_own_controls(ann, page):
    game = misplayed("yahtzee")
    worst = max((mark for mark in review(game).marks if mark.seat == 0), key=lambda m: m.loss)
    host, _ = ann.table(game)
    record = host.request("record").content
    ann.press("Review")
    expect(page.locator(".marks li").first).to_contain_text(f"Best is to {worst.best_label}.")
    ann.press("Try again")
    expect(page.locator(".dock h2")).to_have_text(f"Try again: round {worst.round}")
    expect(page.locator(".dock .verdict")).not_to_contain_text("Best is")
    ann.settle()
    page.locator("[data-move^=score]:not([aria-disabled=true])").first.click()
    expect(page.locator(".dock .verdict")).to_contain_text("You chose to score")
    ann.press("Done")
    expect(page.locator(".dock h2")).to_contain_text("wins")
    assert host.request("record").content == record
