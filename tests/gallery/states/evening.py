"""Monopoly out of turn, haggling, and the ways to begin and end a game."""

from rollick import catalog
from tests.gallery.games import LONG_NAMES
from tests.gallery.state import state
from tests.gallery.states.monopoly import FIRST_HALF, SECOND_HALF, landing_on, landlords, offer
from tests.games.monopoly.tables import classic, owned


def against_a_bot():
    deeds = owned(0, 1, 6, 11, 37) | owned(1, 3, 8, 9, 24)
    return catalog.new_game("monopoly", ["Ann", "bot:steady"], position={"deeds": deeds})


def on_one_device(visitor):
    deeds = owned(0, *FIRST_HALF[:4]) | owned(1, *SECOND_HALF)
    host = visitor.upload(catalog.new_game("monopoly", LONG_NAMES[:4], position={"deeds": deeds}))
    for seat in range(3):
        host.do("claim", seat=seat)
    visitor.enter(host)


@state(reaches=[".lobby .primary"])
def lobby_rolled_order(visitor):
    host = visitor.host("monopoly")
    for name in LONG_NAMES[:3]:
        host.do("sit", name=name)
    host.do("add_bot", bot="steady")
    host.do("roll_for_order")
    visitor.enter(host)
    visitor.page.locator(".order").scroll_into_view_if_needed()


@state(each=["host", "guest"], reaches=[".lobby .primary"])
def lobby_lengths(visitor, who):
    host = visitor.host("monopoly", rules={"short_game": True, "parking_pot": 500})
    visitor.enter(host if who == "host" else visitor.guest(host))
    visitor.page.get_by_text("Typical for").scroll_into_view_if_needed()


@state
def waiting_land(visitor):
    visitor.table(landlords(), seat=1)
    visitor.press("Land")


@state
def waiting_trade_during_a_roll(visitor):
    visitor.table(landing_on(24, {}, {}, deeds=owned(1, 1, 3, 39)), "roll", seat=1)
    visitor.press("Trade")
    visitor.page.get_by_label("Boardwalk").last.check()


@state(each=["Land", "Trade"])
def shared_device(visitor, tool):
    on_one_device(visitor)
    visitor.press(tool)


@state
def dialog_counter(visitor):
    visitor.table(landlords(), offer([1], [39], "$200"))
    visitor.press("Counter")


@state
def dialog_terms(visitor):
    visitor.table(against_a_bot())
    visitor.press("Trade")
    visitor.page.locator("dialog").get_by_label("Illinois Avenue").check()
    visitor.press("What would you take?")


@state
def monopoly_bot_says_why(visitor):
    ann, _ = visitor.table(against_a_bot())
    ann.play("offer 1 give $10 get 24")
    visitor.page.wait_for_selector(".toast")


@state
def monopoly_short_bidder(visitor):
    visitor.table(landing_on(6, cash=20, deeds=owned(0, 39)), "roll", "decline", "bid 5", "bid 90")


@state(needs=[".clock"])
def monopoly_clock(visitor):
    visitor.table(classic(rules={"minutes": 90, "parking_pot": 500}))


@state(needs=[".clock"])
def monopoly_last_round(visitor):
    game = catalog.new_game("monopoly", LONG_NAMES[:4])
    game.call_time()
    visitor.table(game)


@state(each=["host", "guest"], needs=[".notice"])
def monopoly_time_proposed(visitor, who):
    ann, *_ = visitor.table(classic({}, {}, {}, rules={"minutes": 45}), seat=int(who == "guest"))
    ann.do("call_time")
    visitor.page.wait_for_selector(".notice")


@state
def monopoly_short_game(visitor):
    visitor.table(catalog.new_game("monopoly", LONG_NAMES[:3], rules={"short_game": True}, seed=1))


@state
def dialog_resign(visitor):
    visitor.table(landlords())
    visitor.press("Room menu")
    visitor.press("Resign")
