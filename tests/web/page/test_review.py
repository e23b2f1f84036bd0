"""The review's marks and curve lead into the replay, and the real game never changes."""

from playwright.sync_api import expect

from rollick.coaching.review import review
from tests.gallery.games import misplayed
from tests.games.monopoly.analysis.positions import giveaway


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


def test_the_curve_drives_the_replay(ann, page):
    game = misplayed("monopoly")
    ann.table(game)
    ann.press("Review")
    page.locator(".plot").click(position={"x": 1, "y": 50})
    expect(page.locator(".dock h2")).to_contain_text("move 0 of")
    expect(page.locator(".dock .verdict")).to_contain_text("Ann chose to offer Bo New York Avenue")
    ann.settle()
    plot = page.locator(".dock .plot")
    plot.click(position={"x": plot.bounding_box()["width"] - 3, "y": 20})
    expect(page.locator(".dock h2")).to_contain_text("move 7 of 7")
    expect(page.locator(".dock .chances")).to_contain_text("100%")


def test_live_chances_follow_the_game_while_hints_are_allowed(ann, page):
    host, bo = ann.table(giveaway())
    ann.press("Hint")
    page.get_by_role("switch", name="Live chances").check()
    page.keyboard.press("Escape")
    row = page.locator(".dock .chances")
    before = row.text_content()
    host.play("offer 1 give 19 get $1")
    bo.play("accept")
    expect(row).not_to_have_text(before)
    host.do("configure", hints=False)
    expect(row).to_have_count(0)
