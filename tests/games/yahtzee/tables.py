"""Short ways to set up a Yahtzee table."""

from math import sqrt
from statistics import mean, stdev

import pytest

import rollick
from rollick.catalog import new_bot
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.yahtzee.rules.scoring import BOXES

EMPTY_HANDED = {box: 5 if box == "chance" else 0 for box in BOXES}


def rolled(dice, boxes=None, then="", **rules):
    """A solitaire game with these boxes filled, just after rolling `dice`."""
    game = rollick.new_game(
        "yahtzee",
        rules=rules,
        position={"players": [{"boxes": boxes or {}}]},
        draws=[int(die) for die in dice + then],
    )
    game.play("roll")
    return game


def all_but(*open_boxes, **held):
    return {box: points for box, points in (EMPTY_HANDED | held).items() if box not in open_boxes}


def player(game, seat=0):
    return game.view()["players"][seat]


def boxes_on_offer(game):
    return [str(move).removeprefix("score ") for move in game.moves() if move.verb == "score"]


def refused(game, move, reason):
    before = game.view()
    with pytest.raises(rollick.IllegalMove, match=reason):
        game.play(move)
    assert game.view() == before


def played(name, bot, count, **rules):
    """The last states of `count` seeded games."""
    start = rollick.new_game(name, rules=rules).state
    bots, draws = [new_bot(name, bot, seed=1)] * len(start.names), RandomDraws(1)
    games = [start.copy() for _ in range(count)]
    for state in games:
        play_out(state, bots, draws, 500)
    return games


def agrees(sample, exact):
    """Whether the sample's mean is within four standard errors of `exact`."""
    return abs(mean(sample) - exact) <= 4 * stdev(sample) / sqrt(len(sample))
