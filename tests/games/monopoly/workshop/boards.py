"""Boards with something wrong, for the workshop's tests."""

from dataclasses import replace
from random import Random

from rollick.games.monopoly.boards import board_from_data, bundled_board
from rollick.games.monopoly.workshop.design import Design

EDITIONS = ("hku", "classic")


def bundled(edition, **rules):
    return Design.of(bundled_board(edition), rules)


def edited(design, cell, **figures):
    return design.with_cells({cell: replace(design.board.cells[cell], **figures)})


def mispriced(design, up=(), down=()):
    for cell in (*up, *down):
        price = design.board.cells[cell].price
        design = edited(design, cell, price=price * 10 if cell in up else price // 10)
    return design


def with_rents(design, factor):
    for deed in design.layout.lands:
        rents = design.board.cells[deed.cell].rents
        design = edited(design, deed.cell, rents=tuple(max(1, int(r * factor)) for r in rents))
    return design


def five_slips(edition, seed):
    """The cells to raise and to lower tenfold."""
    generator = Random(seed)
    five = generator.sample([deed.cell for deed in bundled(edition).layout.lands], 5)
    raised = generator.randrange(6)
    return tuple(five[:raised]), tuple(five[raised:])


# The slowest land made cheap and the quickest made dear look, by payback alone, like sound land.
HARD_SLIPS = [
    ("hku", (20, 25, 28), (1, 3)),
    ("hku", (), (1, 3, 5, 6, 8)),
    ("hku", (32, 34, 35, 37, 39), ()),
    ("classic", (12, 28, 39), (1, 3)),
    ("classic", (5, 15, 25, 35), (1,)),
    ("classic", (1,), (12, 28, 37, 39)),
]
SLIPS = HARD_SLIPS + [(e, *five_slips(e, seed)) for e in EDITIONS for seed in range(15)]


def street(name, price=100, rent=8):
    return {"type": "street", "name": name, "price": price, "rent": rent}


def made_of(*cells, **rest):
    data = {"edition": "hku", "cells": [{"type": "go"}, *cells], **rest}
    return Design.of(board_from_data(data))


def walled_off():
    """No roll clears twelve cells that all send a player to jail."""
    wall = [{"type": "go_to_jail"}] * 12
    return made_of({"type": "jail"}, *map(street, "ABCD"), *wall, street("Beyond"))
