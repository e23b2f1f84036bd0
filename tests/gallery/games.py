"""Games and boards that several states share."""

from functools import cache

from rollick import catalog
from rollick.games.monopoly.boards import board_from_data, board_to_data
from tests.coaching import playing
from tests.games.monopoly.analysis.positions import given_away
from tests.web.harness import played

LONG_NAMES = [
    "Wilhelmina Rosenberg",
    "Maximilian Featherly",
    "香港大學的美玲同學",
    "Oluwaseun Adeyemi-Ba",
    "Bartholomew_Worthing",
    "Anastasia Dimitriou",
    "Siobhán Ní Mhurchú",
    "Mohammed Abdelrahman",
]
_PLACES = ["Mill", "香港大學本部大樓", "Mediterranean Avenue", "Run_Run_Shaw_Building", "Old Quay"]


def names_for(game):
    return ["Ann", "Bo", "Cy"][: catalog.definition(game).seats[-1]]


@cache
def finished(game):
    rules = {"rounds": 20} if "monopoly" in game else {}
    return played(game, names_for(game), rules=rules)


@cache
def misplayed(game):
    """A finished game in which the first seat made plain mistakes."""
    if game == "monopoly":
        return given_away()
    return playing.played(game, ["random", "steady"])


@cache
def under_way(game, moves, names=None):
    """A game that bots have played for so many moves, and on to the start of a turn."""

    def far_enough(so_far):
        made = sum(step.move is not None for step in so_far.steps)
        return made >= moves and str(so_far.moves()[0]) in ("roll", "spin")

    return played(game, names or names_for(game), far_enough)


def town(size):
    """An HKU board of so many cells, as data."""
    streets = [
        {"type": "street", "name": f"{_PLACES[cell % 5]} {cell}", "price": 20 * cell, "rent": cell}
        for cell in range(1, size)
    ]
    cells = [{"type": "go", "name": "Go"}, *streets]
    return board_to_data(board_from_data({"name": "Our Town", "edition": "hku", "cells": cells}))
