"""Positions whose answer is plain, whatever the judge's weights."""

import rollick
from tests.games.monopoly.tables import NAMES, classic, owned, play

ORANGE = 16, 18, 19
RED = 21, 23, 24


def neglect(rounds):
    """Ann holds a bare group and the cash to build, and never does. Nobody else buys or trades."""
    position = {"players": [{}, {}, {}], "deeds": owned(0, *ORANGE) | owned(1, *RED, houses=1)}
    rules = {"auctions": False}
    game = rollick.new_game("monopoly", NAMES[:3], seed=1, position=position, rules=rules)
    while game.state.round <= rounds:
        game.play("decline" if game.state.phase == "buy" else game.moves()[0])
    return game


def giveaway(**rules):
    """Bo lacks one orange street, and Ann has it. Both have cash."""
    return classic({}, {}, deeds=owned(0, 19) | owned(1, 16, 18), rules=rules, draws=[4, 6] * 2)


def given_away():
    """A finished game, in which Ann's offer gave Bo a group for nothing."""
    game = giveaway()
    play(game, "offer 1 give 19 get $1", "accept", "roll", "end", "roll", "end", "resign")
    return game
