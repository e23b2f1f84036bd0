"""Each game's screen. Only the one in play is imported."""

from pkgutil import resolve_name

from rollick.terminal.screen import Screen

SCREENS = {
    "opoly": "rollick.terminal.opoly:OpolyScreen",
    "hku-monopoly": "rollick.terminal.monopoly.hku:HkuScreen",
    "monopoly": "rollick.terminal.monopoly.classic:ClassicScreen",
    "yahtzee-duel": "rollick.terminal.yahtzee.duel:DuelScreen",
    "yahtzee": "rollick.terminal.yahtzee.game:YahtzeeScreen",
}


def screen_for(game: str) -> type[Screen]:
    screen: type[Screen] = resolve_name(SCREENS[game])
    return screen
