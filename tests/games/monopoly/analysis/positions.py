"""Positions whose answer is plain, whatever the judge's weights."""

from tests.games.monopoly.tables import classic, owned, play

ORANGE = 16, 18, 19
RED = 21, 23, 24


def neglect(turns=1, **rules):
    """Ann holds a bare group and the cash to build, and ends each turn with Bo about to pass it."""
    rounds = [4, 6, 1, 2], [4, 6, 1, 3], [4, 6, 1, 2]
    game = classic(
        {},
        {"position": 10, "cash": 900},
        deeds=owned(0, *ORANGE) | owned(1, 1, 3, houses=2) | owned(1, 13),
        draws=[die for dice in rounds for die in dice],
        rules=rules,
    )
    play(game, "roll", "end")
    for _ in range(turns - 1):
        play(game, "roll", "end", "roll", "end")
    return game


def giveaway(**rules):
    """Bo lacks one orange street, and Ann has it. Both have cash."""
    return classic({}, {}, deeds=owned(0, 19) | owned(1, 16, 18), rules=rules, draws=[4, 6] * 2)


def given_away():
    """A finished game, in which Ann's offer gave Bo a group for nothing."""
    game = giveaway()
    play(game, "offer 1 give 19 get $1", "accept", "roll", "end", "roll", "end", "resign")
    return game
