"""Whatever is typed, in any game."""

import random

import pytest

import rollick


@pytest.mark.sample(live=[False])
@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("monopoly", {"cash": 500}),
        ("hku-monopoly", {"cash": 400, "auctions": True, "trading": True, "mortgages": True}),
        ("yahtzee", {}),
    ],
)
def test_no_keys_break_a_game(play, name, rules, live):
    keys = [
        *"1" * 15,
        *"223390bsgftpppaurcydmol?",
        "",
        "fh",
        "1 2",
        "bid",
        "offer 9",
        "\x1b[2J",
        "é" * 99,
    ]
    game = rollick.new_game(name, ["Ann", "陳大文", "bot:steady"], rules=rules, seed=2)
    said = play(game, *random.Random(1).choices(keys, k=200 if live else 1500), live=live)
    assert game.state.turns > 1
    assert "\x1b" not in said
