import pytest

import rollick
from tests.games.monopoly.tables import (
    NAMES,
    cash,
    classic,
    each,
    houses,
    offered,
    owned,
    play,
    refused,
)

SHORT = {"short_game": True}


def test_three_deeds_each_are_dealt_free_round_the_table():
    game = rollick.new_game("monopoly", NAMES[:2], rules=SHORT, draws=[39, 1, 37, 5, 12, 3])
    assert game.view()["deeds"] == owned(0, 39, 37, 12) | owned(1, 1, 5, 3)
    assert (game.to_move, offered(game)[0], cash(game)) == (0, "roll", [1500, 1500])
    assert not game.can_undo


@pytest.mark.parametrize("draws", [[0], [39, 39]])
def test_only_the_banks_land_can_be_dealt(draws):
    with pytest.raises(rollick.BadInput):
        rollick.new_game("monopoly", rules=SHORT, draws=draws)


def test_a_board_with_too_few_deeds_is_refused(tmp_path):
    board = tmp_path / "board.csv"
    rows = [f"street,Street {n},100,10,20,30,40,50,60,50,red" for n in range(7)]
    head = "type,name,price,rent,1 house,2 houses,3 houses,4 houses,hotel,house cost,group"
    board.write_text("\n".join([head, "go,Go", *rows, *["tax,Tax,50"] * 4]))
    with pytest.raises(rollick.BadInput, match="deals 9 deeds to 3 players, and this board has 7"):
        rollick.new_game("monopoly", NAMES[:3], rules=SHORT, board=board)


def test_a_hotel_follows_three_houses_and_returns_them():
    game = classic(deeds=owned(0, 37, 39, houses=3), rules=SHORT)
    assets = each(game, "assets")
    play(game, "build 39")
    assert (houses(game, 37, 39), game.view()["bank"]) == ([3, 5], {"houses": 29, "hotels": 11})
    assert (game.state.rent(39), cash(game)[0], each(game, "assets")) == (2000, 1300, assets)
    refused(game, "sell 37", "Sell evenly")
    play(game, "sell 39")
    assert (houses(game, 37, 39), game.view()["bank"]) == ([3, 3], {"houses": 26, "hotels": 12})
    assert cash(game)[0] == 1400


def test_a_street_never_has_four_houses():
    game = classic(deeds=owned(0, 37, 39, houses=3), rules=SHORT | {"max_houses": 4})
    refused(game, "build 39", "at most 3 houses")
    with pytest.raises(rollick.BadInput, match="a hotel, 5, follows the third"):
        classic(deeds=owned(0, 37, 39, houses=4), rules=SHORT)


def test_a_debtors_hotel_raises_half_of_four_pieces():
    # Two hotels of four pieces at $25, and two mortgages of $30, make $260.
    deeds = owned(0, 1, 3, houses=5) | owned(1, 11, 13, 14, houses=3)
    for purse, can_pay in ((190, True), (189, False)):
        game = classic({"cash": purse, "position": 8}, deeds=deeds, draws=[1, 2], rules=SHORT)
        play(game, "roll")
        assert ("bankrupt" not in offered(game)) == can_pay


def test_a_prisoner_who_fails_once_pays_and_moves():
    game = classic({"jailed": True}, draws=[4, 6], rules=SHORT)
    play(game, "roll")
    assert (each(game, "position")[0], each(game, "jailed")[0], cash(game)[0]) == (20, False, 1450)


def test_the_first_bankruptcy_ends_it_once_the_creditor_is_paid():
    deeds = owned(0, 1, mortgaged=True) | owned(1, 5)
    game = classic({"cash": 20}, {}, {"cash": 1749}, deeds=deeds, draws=[2, 3], rules=SHORT)
    ending = play(game, "roll", "bankrupt")[-1]
    assert (game.over, game.winners, each(game, "assets")) == (True, [1], [0, 1750, 1749])
    assert game.narrate(ending) == "Bo wins with assets of $1,750."


def test_land_left_to_the_bank_is_not_auctioned():
    game = classic({}, {}, {}, deeds=owned(0, 5), rules=SHORT)
    play(game, "resign")
    assert (game.winners, game.view()["deeds"]) == ([1, 2], {})


@pytest.mark.parametrize("bot", ["random", "steady", "expert"])
def test_the_bots_play_it(bot):
    result = rollick.simulate(
        "monopoly", [f"bot:{bot}"] * 3, games=20, rules=SHORT, seed=1, workers=1
    )
    assert result["finished"] >= 15


def test_a_hotel_that_cannot_be_broken_takes_its_group_down():
    built = owned(1, 6, 8, 9, 11, 13, 14, 16, 18, 19, houses=3) | owned(1, 1, 3, houses=[2, 1])
    game = classic(deeds=built | owned(0, 37, 39, houses=5), rules=SHORT)
    play(game, "sell 39")
    assert (houses(game, 37, 39), cash(game)[0]) == ([1, 1], 1500 + 6 * 100)
