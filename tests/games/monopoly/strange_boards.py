"""Random boards and house rules at the edges of what is allowed."""

from random import Random

from rollick.games.monopoly.boards import BadBoard, board_from_data
from rollick.games.monopoly.boards.cards import EFFECTS
from rollick.games.monopoly.boards.checks import NEEDS

MOST = 10**9
NAMES = [
    "Elm",
    "香港大學圖書館" * 4,
    "[bold red]x[/]",
    "[/]",
    "<script>alert(1)</script>",
    "=SUM(A1)",
    "{amount} {0} %s \\",
    'a, "b"; #c',
    "W" * 36,
    "Café 🎲 שלום",
    "12",
]
MIXES = [
    {"street": 12, "railroad": 2, "utility": 1, "card": 3, "tax": 1, "free_parking": 1},
    {"street": 6, "railroad": 1, "utility": 1, "card": 2, "go_to_jail": 1},
    {"street": 1},
    {"railroad": 1},
    {"utility": 3, "card": 1},
    {"tax": 1, "free_parking": 1, "card": 1},
    {"free_parking": 1},
    {"street": 1, "go_to_jail": 9},
]


def strange_board(seed):
    """A valid board, and house rules that can apply to it."""
    generator = Random(seed)
    while True:
        try:
            board = board_from_data(_board_data(generator))
        except BadBoard as error:
            if not all("chain for ever" in fault.message for fault in error.faults):
                raise
        else:
            return board, _rules(generator, board)


def _board_data(generator):
    pick = generator.choice
    edition = pick(["hku", "classic"])
    prices = pick([[1], [MOST], [1, 2, 200, MOST], *[range(60, 400)] * 3])
    rents = pick([[0], [10**6], [0, 1, 30, 10**6], [0, 5, 9, 40, 300], range(1, 900)])
    sums = pick([[0], [0, 1, 50, MOST], range(200), range(200)])
    kinds = _kinds(generator)
    group_size = pick([1, 2, 3, 20])
    cells = []
    for index, kind in enumerate(kinds):
        cell = {"type": kind, "name": pick(NAMES) + pick(["", f" {index}"])}
        if kind in ("street", "railroad", "utility"):
            count = {"hku": 1, "classic": 6}[edition] if kind == "street" else group_size
            ladder = [pick(rents) for _ in range(count)]
            cell["rent"] = sorted(ladder) if generator.random() < 0.7 else ladder
            cell["price"] = pick(prices)
            cell["group"] = f"[b]{kind} 組 {kinds[:index].count(kind) // group_size}"
        extra = {
            "street": {"house_cost": pick(prices)},
            "tax": {"tax": pick(sums) or 1},
            "card": {"deck": pick(NAMES[1:3])},
        }
        cells.append(cell | extra.get(kind, {}))
    decks = sorted({cell["deck"] for cell in cells if "deck" in cell})
    return {
        "name": pick(NAMES),
        "edition": edition,
        "currency": pick(["$", "HK$", "元", "[b]", "gold pieces"]),
        "jail_fine": pick(sums),
        "houses": pick([0, 1, 4, 32, 10_000]),
        "hotels": pick([0, 1, 12]),
        "cells": cells,
        "decks": [{"name": name, "cards": _cards(generator, kinds, sums)} for name in decks],
    }


def _kinds(generator):
    size = generator.choice([12, 12, 13, 14, 23, 40, 41, 119, 120])
    mix = generator.choice(MIXES + MIXES[:2] * 2)
    kinds = ["go", *generator.choices(list(mix), list(mix.values()), k=size - 1)]
    if generator.random() < 0.3:
        kinds[generator.randrange(1, size)] = "street"
    if "go_to_jail" in kinds or generator.random() < 0.5:
        kinds[generator.randrange(1, size)] = "jail"
    return kinds


def _cards(generator, kinds, sums):
    pick, size = generator.choice, len(kinds)
    figures = {
        "cell": [cell for cell, kind in enumerate(kinds) if kind != "card"],
        "steps": [-3, 1, size - 1, 1 - size],
        "multiplier": [1, 2, 100],
    }
    possible = [effect for effect in EFFECTS if NEEDS.get(effect, "go") in kinds]
    effects = generator.choices(possible, k=pick([0, 2, 16]))
    effects.append(pick([effect for effect in possible if effect != "jail_card"]))
    return [
        {"effect": effect, **{key: pick(figures.get(key, sums)) for key in EFFECTS[effect][0]}}
        | pick([{}, {"text": pick(NAMES[:6]) * 3}])
        for effect in effects
    ]


def _rules(generator, board):
    pick = generator.choice
    rules = {
        "cash": pick([1, 300, 1500, 1500, 10**6, MOST]),
        "salary": pick([0, 200, 200, MOST]),
        "rounds": pick([1, 8, 20]),
        "go_landing_bonus": pick([False, True, MOST]),
        "snake_eyes_bonus": pick([False, True, MOST]),
        "lap_before_buying": generator.random() < 0.2,
        "parking_pot": board.first("free_parking") is not None and pick([False, True]),
        "no_rent_in_jail": board.first("jail") is not None and pick([False, True]),
    }
    rules |= {key: generator.random() < 0.7 for key in ("auctions", "trading", "mortgages")}
    return rules | pick([{}, {}, {"max_houses": pick([0, 1, 4])}])
