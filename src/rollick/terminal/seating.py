"""Seating the players at the terminal: as they were named, or as they roll."""

from functools import partial

import msgspec

from rollick import catalog
from rollick.core.draws import Draws, parse_dice
from rollick.core.order import roll_for_order
from rollick.core.setup import Setup
from rollick.core.state import TWO_DICE
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.setup_form import SetupForm


def seated(
    form: SetupForm, draws: Draws, dialogue: Dialogue, *, waits: bool
) -> tuple[Setup, tuple[int, ...]]:
    """The setup, and each seat's place on the form. `waits` if a picture will hide the rolls."""
    seats = catalog.definition(form.game).seats
    if form.rolls_for_order and seats[-1] > 1:  # even where the game itself asks nobody's name
        form.ask_players(dialogue, f"Number of Players ({seats[0]}-{seats[-1]}):")
    setup = form.setup()
    if not form.rolls_for_order or len(setup.players) == 1:
        return setup, tuple(range(len(setup.players)))

    def roll(place: int) -> tuple[int, ...]:
        player = setup.players[place]
        if not setup.own_dice or player.bot is not None:
            return draws.draw(TWO_DICE)
        question = f"{player.name}, roll two dice for the order, and enter them:"
        return dialogue.ask(question, partial(parse_dice, need=TWO_DICE))

    rolled = roll_for_order(len(setup.players), roll)
    dialogue.say(*rolled.told(setup.names))
    if waits and dialogue.live and not form.bots_only:
        dialogue.ask("Press Enter to begin.", str)
    players = tuple(setup.players[place] for place in rolled.order)
    return msgspec.structs.replace(setup, players=players), rolled.order
