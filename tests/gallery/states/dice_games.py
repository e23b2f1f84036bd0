"""Each question of Yahtzee, the duel and Opoly."""

from rollick import catalog
from tests.gallery.games import LONG_NAMES, under_way
from tests.gallery.state import state
from tests.games.yahtzee.tables import rolled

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
