"""The table from a game to what the page is told about it. The page has its twin in screens.js."""

from rollick.games.monopoly.web import table as monopoly
from rollick.games.opoly.web import table as opoly
from rollick.games.yahtzee.web import table as yahtzee

SCREENS = {
    "opoly": opoly.SCREEN,
    "hku-monopoly": monopoly.SCREEN,
    "monopoly": monopoly.SCREEN,
    "yahtzee-duel": yahtzee.DUEL_SCREEN,
    "yahtzee": yahtzee.SCREEN,
}
