"""Pressing as a hand does: at a place on the screen, whatever has come to be there."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name).first


def middle(control):
    expect(control).not_to_have_attribute("data-deaf", "")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drum(page, control, times, gap):
    """Press where `control` is now, so many times, `gap` milliseconds apart, then pause.

    The page's clock is stopped and moved by hand, so that a busy machine cannot stretch the gaps.
    It must have been installed before the page opened.
    """
    place = middle(control)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for count in range(times):
        page.mouse.move(*place)
        page.mouse.down(click_count=count + 1)
        page.mouse.up(click_count=count + 1)
        expect(page.locator("main[data-busy]")).to_have_count(0)
        page.clock.run_for(gap)
    page.clock.run_for(1000)
    page.clock.resume()


def moves_made(member):
    """The moves in the room's record, as the server has them."""
    member.do("ping")
    room = member.served.run(member.served.rooms.find(member.id))
    return [step.move for step in room.game.history if step.move]
