"""Each question of the two Monopolies, and the tables that are hardest to fit."""

from rollick import catalog
from rollick.core.draws import FixedDraws
from tests.gallery.games import LONG_NAMES, town, under_way
from tests.gallery.state import state
from tests.games.monopoly.analysis.positions import giveaway
from tests.games.monopoly.tables import classic, hku, owned

FIRST_HALF = (1, 3, 5, 6, 8, 9, 11, 12, 13, 14, 15, 16, 18, 19)
SECOND_HALF = (21, 23, 24, 25, 26, 27, 28, 29, 31, 32, 34, 35, 37, 39)
CELLS = {"top": 24, "left": 14, "right": 34, "bottom": 6}


def landing_on(cell, *others, cash=1500, **position):
    """A classic game whose first roll takes Ann to `cell`."""
    ann = {"position": (cell - 3) % 40, "cash": cash}
    return classic(ann, *others, draws=[1, 2], **position)


def offer(give, get, extras=""):
    return f"offer 1 give {' '.join(map(str, give))} {extras} get {' '.join(map(str, get))}"


def landlords(**position):
    deeds = owned(0, *FIRST_HALF) | owned(1, *SECOND_HALF)
    return classic({"jail_cards": 1}, {}, deeds=deeds, **position)


@state
def monopoly_start(visitor):
    visitor.table(classic())


@state
def monopoly_roll(visitor):
    visitor.table(under_way("monopoly", 150))


@state
def monopoly_jail(visitor):
    visitor.table(classic({"jailed": True, "jail_tries": 2, "jail_cards": 1}))


@state(each=CELLS)
def monopoly_buy(visitor, side):
    visitor.table(landing_on(CELLS[side]), "roll")


@state
def monopoly_end_turn(visitor):
    visitor.table(landing_on(24, deeds=owned(1, 21, 23, 24, houses=2)), "roll")


@state
def monopoly_bid(visitor):
    visitor.table(landing_on(6, {}, {}, {}), "roll", "decline", "bid 20", "pass")


@state
def monopoly_place_house(visitor):
    """The bank has one house left and both want it, so it is auctioned."""
    built = owned(0, 1, 3, 6, 8, 9, houses=[4, 4, 4, 4, 3]) | owned(1, 21, 23, 24, houses=4)
    bare = owned(0, 11, 13, 14, 16, 18, 19) | owned(1, 26, 27, 29, 31, 32, 34, 37, 39)
    game = classic(deeds=built | bare)
    game.play("build 11")
    while game.view()["phase"] == "auction":
        game.play("bid 300" if game.to_move == 1 else "pass")
    visitor.table(game)


@state
def monopoly_offer(visitor):
    visitor.table(landlords(), offer([1], [39], "$200"))


@state
def monopoly_offer_of_seven(visitor):
    visitor.table(landlords(), offer(FIRST_HALF[:7], [39]))


@state
def monopoly_offer_of_everything(visitor):
    visitor.table(landlords(), offer(FIRST_HALF, SECOND_HALF, "$1000 card"))


@state(needs=[".interest"])
def monopoly_offer_of_mortgaged_land(visitor):
    game = classic(deeds=owned(0, 11, 13, mortgaged=True) | owned(1, 39, mortgaged=True))
    visitor.table(game, offer([11, 13], [39]))


@state
def monopoly_received_mortgage(visitor):
    game = classic(deeds=owned(0, 11, 13, mortgaged=True))
    visitor.table(game, offer([11, 13], ["$50"]), "accept")


@state
def monopoly_debt(visitor):
    visitor.table(landing_on(4, cash=10, deeds=owned(0, 37, 39)), "roll")


@state
def monopoly_long_debt(visitor):
    mine = owned(0, *FIRST_HALF) | owned(0, 16, 18, 19, houses=2)
    visitor.table(landing_on(39, cash=10, deeds=mine | owned(1, 37, 39, houses=2)), "roll")


@state
def monopoly_debt_for_a_card(visitor):
    deeds = owned(0, *FIRST_HALF) | owned(0, 16, 18, 19, houses=2)
    visitor.table(classic({"position": 4, "cash": 10}, draws=[1, 2, 16], deeds=deeds), "roll")


@state
def monopoly_debt_arrives(visitor):
    """The dock grows while the page is open."""
    game = landing_on(4, cash=10, deeds=owned(0, *SECOND_HALF))
    game.play("roll")
    game.play("mortgage 39")
    ann, _ = visitor.table(game)
    visitor.settle()
    ann.do("undo", version=len(game.steps))
    visitor.page.wait_for_selector(f"main[data-version='{len(game.steps) + 1}']")


@state
def monopoly_auction_arrives(visitor):
    visitor.table(landing_on(6, *[{}] * 5), "roll")
    visitor.press("Auction")
    visitor.page.get_by_label("Your bid").or_(visitor.page.locator(".bidders")).first.wait_for()


@state
def monopoly_hopeless_debt(visitor):
    deeds = owned(0, 1) | owned(1, 37, 39, houses=5)
    visitor.table(landing_on(39, cash=10, deeds=deeds), "roll")


@state
def monopoly_eight_players(visitor):
    visitor.table(under_way("monopoly", 200, tuple(LONG_NAMES)))


@state
def monopoly_eight_in_jail(visitor):
    """Each player has all that their entry can show, and the tokens make a crowd."""
    players = [{"jailed": True, "jail_cards": int(seat < 2)} for seat in range(8)]
    wanted = {"position": {"players": players}, "rules": {"rounds": 30}}
    visitor.table(catalog.new_game("monopoly", LONG_NAMES, **wanted))


@state
def monopoly_odds(visitor):
    visitor.table(under_way("monopoly", 150))
    visitor.press("Odds")


@state
def monopoly_eight_bidders(visitor):
    game = catalog.new_game("monopoly", LONG_NAMES, draws=[2, 4])
    visitor.table(game, "roll", "decline", "bid 20", "pass", "bid 110")


@state
def monopoly_waiting_guest(visitor):
    visitor.table(landing_on(24), "roll", seat=1)


@state
def monopoly_watcher(visitor):
    visitor.table(under_way("monopoly", 150), seat=None)


@state
def dialog_land(visitor):
    visitor.table(landlords())
    visitor.press("Land")


@state
def dialog_trade(visitor):
    visitor.table(landlords())
    visitor.press("Trade")


@state(needs=[".weighed"])
def dialog_trade_weighed(visitor):
    visitor.table(giveaway())
    visitor.press("Trade")
    visitor.page.get_by_role("checkbox").first.check()
    visitor.page.wait_for_selector(".weighed")


@state
def dialog_deed(visitor):
    visitor.table(landlords())
    visitor.press("Baltic Avenue")


@state
def dialog_warning(visitor):
    deeds = owned(0, 1) | owned(1, 37, 39, houses=5)
    visitor.table(landing_on(39, cash=10, deeds=deeds), "roll")
    visitor.press("Go bankrupt")


@state
def hku_roll(visitor):
    visitor.table(under_way("hku-monopoly", 80))


@state
def hku_buy(visitor):
    visitor.table(hku({"position": 23}, draws=[1, 2]), "roll")


@state
def hku_build(visitor):
    visitor.table(hku({"position": 6}, draws=[1, 2], deeds=owned(0, 9, houses=2)), "roll")


@state
def hku_jail_card(visitor):
    visitor.table(hku({"position": 27, "jail_cards": 1}, draws=[1, 2]), "roll")


@state(each=[12, 120])
def board_of(visitor, size):
    setup = catalog.make_setup("hku-monopoly", ["Ann", "Bo"], board=town(size))
    visitor.table(catalog.begin(setup, FixedDraws([3, 4])), "roll")


@state
def monopoly_holdings(visitor):
    visitor.table(landlords(), seat=1)
    visitor.press("What Ann has")
