"""Setting up a ruling as a position, draws and moves."""

import pytest

import rollick

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def _start(game, players, draws, deeds, rules, position):
    players = [*players, *[{}] * (2 - len(players))]
    position = {"players": players, "deeds": deeds or {}, **position}
    return rollick.new_game(
        game, NAMES[: len(players)], rules=rules, position=position, draws=draws
    )


def classic(*players, draws=(), deeds=None, rules=None, **position):
    return _start("monopoly", players, draws, deeds, rules, position)


def hku(*players, draws=(), deeds=None, rules=None, **position):
    return _start("hku-monopoly", players, draws, deeds, rules, position)


def owned(owner, *cells, houses=0, mortgaged=False):
    """Deeds for a position. `houses` is one figure for all, or one for each."""
    levels = [houses] * len(cells) if isinstance(houses, int) else houses
    return {
        str(cell): {"owner": owner, "houses": level, "mortgaged": mortgaged}
        for cell, level in zip(cells, levels, strict=True)
    }


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def each(game, key):
    return [player[key] for player in game.view()["players"]]


def cash(game):
    return each(game, "cash")


def houses(game, *cells):
    return [game.view()["deeds"][str(cell)]["houses"] for cell in cells]


def offered(game, seat=None):
    return [str(move) for move in game.moves(seat=seat)]


def refused(game, move, reason, seat=None):
    """`move` is refused for `reason`, and nothing changes."""
    before = game.view(), game.record()
    with pytest.raises(rollick.IllegalMove, match=reason):
        game.play(move, seat=seat)
    assert (game.view(), game.record()) == before
