"""Each game's screen. Only the one in play is imported."""

from importlib import import_module

from rollick.terminal.screen import Screen

_SCREENS = {
    "opoly": ("opoly", "OpolyScreen"),
    "hku-monopoly": ("monopoly.hku", "HkuScreen"),
    "monopoly": ("monopoly.classic", "ClassicScreen"),
    "yahtzee-duel": ("yahtzee.duel", "DuelScreen"),
    "yahtzee": ("yahtzee.game", "YahtzeeScreen"),
}


def screen_for(game: str) -> type[Screen]:
    module, name = _SCREENS[game]
    screen: type[Screen] = getattr(import_module(f"rollick.terminal.{module}"), name)
    return screen
