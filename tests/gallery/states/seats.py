"""People coming, going and keeping others waiting, and the page's own troubles."""

from dataclasses import replace
from unittest import mock

from rollick import catalog
from tests.gallery.games import LONG_NAMES, under_way
from tests.gallery.state import state


@state(each=["monopoly", "yahtzee"], needs=[".notice button"])
def seat_asked_for(visitor, game):
    host, *_ = visitor.table(under_way(game, 0), "roll")
    newcomer = visitor.guest(host)
    newcomer.do("introduce", name=LONG_NAMES[0])
    newcomer.do("ask", seat=1)
    visitor.page.wait_for_selector(".notice")


@state(needs=[".countdown", ".box", ".total .shown"])
def seat_keeps_others_waiting(visitor):
    impatient = replace(visitor.served.limits, nudge_seconds=0)
    with mock.patch.object(visitor.served.rooms, "limits", impatient):
        visitor.table(under_way("yahtzee", 0), "roll")
    visitor.page.wait_for_selector(".countdown")


@state
def seat_chosen_on_a_new_device(visitor):
    visitor.table(under_way("monopoly", 150), seat=None)
    visitor.press("My seat is on another device")


@state
def seat_played_by_a_bot(visitor):
    _, bo, _ = visitor.table(under_way("monopoly", 0), seat=1)
    bo.do("stand_in", seat=1)
    visitor.page.get_by_role("button", name="Take back").wait_for()


@state(each=["monopoly", "yahtzee"])
def seats_all_open(visitor, game):
    visitor.enter(visitor.upload(catalog.new_game(game, LONG_NAMES)))


@state
def lobby_with_arrivals(visitor):
    host = visitor.host("hku-monopoly")
    host.do("sit", name="Ann")
    host.do("add_bot", bot="steady")
    visitor.guest(host).do("introduce", name=LONG_NAMES[1])
    visitor.guest(host)
    visitor.enter(host)


@state(needs=[".refusal"])
def lobby_with_a_refused_rule(visitor):
    host = visitor.host("yahtzee-duel")
    for name in ("Ann", "Bo"):
        host.do("sit", name=name)
    visitor.enter(host)
    visitor.page.get_by_label("Rolls").first.fill("0")
    visitor.press("Start the game")
    visitor.page.wait_for_selector(".refusal")
