"""The log leaves out nothing that a player would ask about."""

import pytest

from tests.games.monopoly.tables import classic, hku, owned, play


def told(game, *moves):
    return [game.narrate(event) for event in play(game, *moves)]


def test_a_bankruptcy_says_who_takes_the_land_and_cards():
    ann = {"cash": 7, "position": 35, "jail_cards": 1}
    deeds = owned(0, 1, 3, mortgaged=True) | owned(1, 39)
    game = classic(ann, {}, {}, deeds=deeds, draws=[1, 3])
    assert told(game, "roll", "bankrupt")[3] == (
        "Ann is bankrupt: Bo gets $7 of $50 owed."
        " Bo takes Mediterranean Avenue, Baltic Avenue and a jail card."
    )


def test_an_hku_bankrupts_land_goes_to_the_bank():
    game = hku({"cash": 7, "position": 35}, deeds=owned(0, 3) | owned(1, 39), draws=[1, 3])
    ruin = "Ann is bankrupt: Bo gets $7 of $50 owed. The bank takes back KK_Leung."
    assert ruin in told(game, "roll")


@pytest.mark.parametrize(
    ("tries", "dice", "sentence"),
    [
        (0, [1, 2], "Ann stays in jail after try 1 of 3."),
        (1, [1, 2], "Ann stays in jail after try 2 of 3."),
        (2, [1, 2], "Ann rolls 3 (1 and 2): no double on the last try, which costs the $50 fine."),
        (2, [2, 2], "Ann rolls 4 (2 and 2), a double."),
    ],
)
def test_each_try_in_jail(tries, dice, sentence):
    game = classic({"position": 10, "jailed": True, "jail_tries": tries}, draws=dice)
    assert sentence in told(game, "roll")


def test_an_offer_of_mortgaged_land_states_its_interest():
    game = classic(deeds=owned(0, 39, mortgaged=True))
    assert told(game, "offer 1 give 39 get $9") == [
        "Ann offers Bo Boardwalk in return for $9."
        " Interest on mortgaged land: Bo would pay $20 at once."
    ]
