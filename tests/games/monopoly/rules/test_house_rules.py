import pytest

import rollick
from tests.games.monopoly.tables import cash, classic, hku, offered, owned, play, refused


def test_the_pot_gathers_taxes_and_fines_for_free_parking():
    game = classic(
        {"position": 1}, {"jailed": True}, rules={"parking_pot": True}, draws=[1, 2, 4, 6]
    )
    play(game, "roll", "end", "pay-fine")
    assert game.view()["pot"] == 250
    play(game, "roll")
    assert (cash(game), game.view()["pot"]) == ([1300, 1700], 0)


def test_a_rule_that_cannot_apply_to_the_board_is_refused():
    with pytest.raises(rollick.BadInput, match="no Free Parking"):
        hku(rules={"parking_pot": True})


@pytest.mark.parametrize("start", [classic, hku])
@pytest.mark.parametrize(("bonus", "at", "paid"), [(True, 37, 600), (75, 37, 375), (True, 38, 300)])
def test_go_landing_bonus(start, bonus, at, paid):
    game = start({"position": at}, rules={"go_landing_bonus": bonus, "salary": 300}, draws=[1, 2])
    play(game, "roll")
    assert cash(game)[0] == 1500 + paid


@pytest.mark.parametrize("start", [classic, hku])
@pytest.mark.parametrize(("bonus", "paid"), [(True, 500), (1000, 1000), (False, 0)])
def test_snake_eyes_bonus(start, bonus, paid):
    game = start({"position": 8}, rules={"snake_eyes_bonus": bonus}, draws=[1, 1])
    play(game, "roll")
    assert cash(game)[0] == 1500 + paid


@pytest.mark.parametrize("start", [classic, hku])
def test_no_rent_in_jail(start):
    game = start(
        {}, {"jailed": True}, deeds=owned(1, 3), rules={"no_rent_in_jail": True}, draws=[1, 2]
    )
    play(game, "roll")
    assert cash(game) == [1500, 1500]


def test_lap_before_buying_bars_buying_and_bidding():
    game = classic({}, {"position": 38}, rules={"lap_before_buying": True}, draws=[1, 2] * 2)
    play(game, "roll")
    assert offered(game) == ["end"]
    play(game, "end", "roll", "decline")
    assert game.view()["auction"]["bidders"] == [1]


def test_without_auctions_declined_land_stays_with_the_bank():
    game = classic(rules={"auctions": False}, draws=[1, 2])
    play(game, "roll", "decline")
    assert offered(game) == ["end"]


def test_without_mortgages_land_does_not_hold_off_bankruptcy():
    game = classic(
        {"cash": 0, "position": 1}, deeds=owned(0, 39), rules={"mortgages": False}, draws=[1, 2]
    )
    play(game, "roll")
    assert offered(game) == ["bankrupt"]


def test_max_houses():
    game = classic(deeds=owned(0, 1, 3, houses=4), rules={"max_houses": 4})
    refused(game, "build 1", "at most 4 houses")
    for start, most in ((classic, 5), (hku, 30)):
        with pytest.raises(rollick.BadInput, match=f"from 0 to {most}"):
            start(rules={"max_houses": most + 1})
