"""Each game's screen. Only the one in play is imported."""

from pkgutil import resolve_name

from rollick.terminal.screen import Screen

SCREENS = {
    "opoly": "rollick.games.opoly.terminal:OpolyScreen",
    "hku-monopoly": "rollick.games.monopoly.terminal.hku:HkuScreen",
    "monopoly": "rollick.games.monopoly.terminal.classic:ClassicScreen",
    "yahtzee-duel": "rollick.games.yahtzee.terminal.duel:DuelScreen",
    "yahtzee": "rollick.games.yahtzee.terminal.game:YahtzeeScreen",
}


def screen_for(game: str) -> type[Screen]:
    screen: type[Screen] = resolve_name(SCREENS[game])
    return screen
