import pytest

import rollick
from tests.games.monopoly.tables import cash, classic, owned


@pytest.mark.parametrize(
    ("ann", "table", "reason"),
    [
        ({"cash": -1}, {}, r"players\[0\].cash"),
        ({"cash": "lots"}, {}, "a whole number"),
        ({"cahs": 1}, {}, "Did you mean 'cash'"),
        ({"position": 40}, {}, "cells are 0 to 39"),
        ({"jailed": True, "position": 5}, {}, "must be the jail"),
        ({"jail_tries": 1}, {}, "jail_tries"),
        ({"jailed": True, "jail_tries": 3}, {}, "at most 2"),
        ({"jail_cards": 3}, {}, "more jail cards"),
        ({"jail_card_decks": ["Chanse"]}, {}, "no deck"),
        ({"bankrupt": True, "cash": 5}, {}, "is bankrupt"),
        ({"bankrupt": True}, {"to_move": 0}, "who is bankrupt"),
        ({"bankrupt": True}, {"deeds": owned(0, 1)}, "owner who is bankrupt"),
        ({}, {"to_move": 3}, "seats are 0 to 2"),
        ({}, {"deeds": owned(3, 1)}, "no such seat"),
        ({}, {"deeds": owned(0, 2)}, "not land"),
        ({}, {"deeds": owned(0, 40)}, "cells are 0 to 39"),
        ({}, {"deeds": owned(0, 1, houses=1)}, "whole group"),
        ({}, {"deeds": owned(0, 1, 3, houses=[0, 2])}, "evenly"),
        ({}, {"deeds": owned(0, 1, 3, houses=6)}, "at most 5"),
        ({}, {"deeds": owned(0, 5, houses=1)}, "at most 0"),
        ({}, {"deeds": owned(0, 1, houses=1) | owned(0, 3, mortgaged=True)}, "mortgaged"),
        ({}, {"deeds": owned(0, 6, 8, 9, 11, 13, 14, 16, 18, 19, houses=4)}, "32 houses"),
        ({}, {"deeds": {"1": {"owner": 0, "house": 1}}}, "Did you mean 'houses'"),
        ({}, {"pot": 5}, "parking_pot is off"),
        ({}, {"round": 4, "rules": {"rounds": 3}}, "3 rounds"),
        ({}, {"used_cards": {"Chance": [1, 1]}}, "repeats"),
    ],
)
def test_an_impossible_position_is_refused_with_its_field(ann, table, reason):
    with pytest.raises(rollick.BadInput, match=reason):
        classic(ann, {}, {}, **table)


def test_what_is_left_out_has_its_starting_value():
    position = {"to_move": 1, "deeds": {39: {"owner": 1}}}
    game = rollick.new_game("monopoly", ["Ann", "Bo"], rules={"cash": 7}, position=position)
    assert (game.to_move, cash(game), game.view()["deeds"]) == (1, [7, 7], owned(1, 39))


@pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
def test_the_view_at_any_start_of_a_turn_is_a_position(name):
    game = rollick.new_game(name, ["Ann", "Bo", "Cy"], seed=4)
    bot = rollick.new_bot(name, "steady")
    compared = 0
    while not game.over and compared < 60:
        events = game.play(bot.choose(game.state))
        if any(event.kind == "turn_began" for event in events):
            again = rollick.new_game(name, position=game.view())
            assert again.view() == game.view() | {"dice": []}
            compared += 1
    assert compared == 60
