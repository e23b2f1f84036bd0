"""What every game has: its end, review and replay, and the room's dialogs."""

from rollick import catalog
from tests.gallery.games import LONG_NAMES, finished, misplayed, under_way
from tests.gallery.state import state

GRADED = ["yahtzee", "monopoly", "hku-monopoly"]


@state(each=catalog.GAMES)
def end(visitor, game):
    visitor.table(finished(game))


@state(needs=[".purse"])
def end_with_the_reward(visitor):
    visitor.table(finished("opoly"))


@state(each=catalog.GAMES)
def guide(visitor, game):
    visitor.enter(visitor.host(game))
    visitor.press("How to play")


@state(each=catalog.GAMES)
def review(visitor, game):
    visitor.table(finished(game))
    visitor.press("Review")


@state(each=catalog.GAMES, needs=[".dock [type=range]"])
def replay(visitor, game):
    visitor.table(finished(game))
    visitor.press("Replay")
    visitor.settle()
    slider = visitor.page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) * 2 // 3))


@state
def dialog_menu(visitor):
    visitor.table(under_way("monopoly", 200, tuple(LONG_NAMES)), seat=0)
    visitor.press("Room menu")


@state
def dialog_invite(visitor):
    visitor.table(under_way("opoly", 6))
    visitor.press("Invite")


@state(each=["monopoly", "yahtzee"])
def dialog_hint(visitor, game):
    visitor.table(under_way(game, 0), "roll")
    visitor.press("Hint")


@state(each=GRADED, needs=[".dock [type=range]"])
def review_mark(visitor, game):
    visitor.table(misplayed(game), seat=1)
    visitor.press("Review")
    visitor.press("Show")


@state(each=GRADED, needs=[".dock [data-key=best]"])
def review_try_again(visitor, game):
    visitor.table(misplayed(game))
    visitor.press("Review")
    visitor.press("Try again")
    visitor.press("Best move")


@state(needs=[".dock [type=range]", ".dock .plot"])
def review_curve(visitor):
    visitor.table(finished("monopoly"), seat=None)
    visitor.press("Review")
    visitor.page.locator(".plot").click()


@state(each=["host", "guest"], needs=[".dock .chances"])
def live_chances(visitor, who):
    visitor.table(under_way("monopoly", 200, tuple(LONG_NAMES)), seat=int(who == "guest"))
    visitor.press("Room menu")
    visitor.page.get_by_role("switch", name="Live chances").check()
    visitor.page.keyboard.press("Escape")
