"""Each question of Yahtzee, the duel and Opoly."""

from rollick import catalog
from tests.gallery.games import LONG_NAMES, under_way
from tests.gallery.state import state
from tests.games.yahtzee.cards import LARGEST, SMALLEST
from tests.games.yahtzee.tables import rolled
from tests.web.harness import played

WHOLE_CARD = [".box", ".total .shown"]


@state
def yahtzee_before_a_roll(visitor):
    visitor.table(catalog.new_game("yahtzee", ["Ann", "Bo"]))


@state(needs=WHOLE_CARD)
def yahtzee_with_rerolls(visitor):
    visitor.table(under_way("yahtzee", 40), "roll")


@state(needs=WHOLE_CARD)
def yahtzee_with_no_rerolls(visitor):
    visitor.table(rolled("12346", then="23345" + "22333"), "keep", "keep")


@state(needs=WHOLE_CARD)
def yahtzee_joker(visitor):
    visitor.table(rolled("44444", {"yahtzee": 50, "fours": 12}))


@state(needs=WHOLE_CARD)
def yahtzee_eight_players(visitor):
    visitor.table(under_way("yahtzee", 115, tuple(LONG_NAMES)), "roll")


@state
def yahtzee_waiting_guest(visitor):
    visitor.table(catalog.new_game("yahtzee", ["Ann", "Bo"], seed=1), "roll", seat=1)


@state(needs=[".total .shown", ".undo"])
def yahtzee_just_scored(visitor):
    visitor.table(under_way("yahtzee", 0), "roll", "score chance", seat=0)


@state
def dialog_box(visitor):
    visitor.table(under_way("yahtzee", 0))
    visitor.press("Full House")


@state
def duel_start(visitor):
    visitor.table(under_way("yahtzee-duel", 0))


@state
def duel_roll(visitor):
    visitor.table(under_way("yahtzee-duel", 15))


@state
def opoly_spin(visitor):
    visitor.table(under_way("opoly", 6))


CARDS = {"yatzy": "yatzy", "yacht": "yacht", "smallest": SMALLEST, "largest": LARGEST}


@state(each=CARDS, reaches=[".box", ".total .shown"])
def scorecard(visitor, name):
    game = played(
        "yahtzee", ["Ann", "Bo"], lambda game: game.state.turns == 9, scorecard=CARDS[name]
    )
    if game.over:
        game = catalog.new_game("yahtzee", ["Ann", "Bo"], scorecard=CARDS[name], seed=1)
    visitor.table(game, "roll", hints=False)


@state(reaches=[".lobby .primary"])
def scorecard_lobby(visitor):
    visitor.enter(visitor.host("yahtzee", scorecard=LARGEST))
    visitor.page.locator(".card-preview summary").click()


@state(needs=[".solving"])
def scorecard_solving(visitor):
    game = catalog.new_game("yatzy", ["Ann", "Bo"], seed=1)
    host = visitor.table(game, "roll", hints=False)[0]

    async def show():
        (await visitor.served.rooms.find(host.id)).show_solving(0.4)

    visitor.served.run(show())
    visitor.page.wait_for_selector(".solving")
