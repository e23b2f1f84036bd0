import pytest

from tests.games.monopoly.tables import cash, classic, houses, offered, owned, play, refused

BROWN, LIGHT_BLUE, PINK, ORANGE, BLUE = (1, 3), (6, 8, 9), (11, 13, 14), (16, 18, 19), (37, 39)


def test_building_needs_the_whole_group_unmortgaged():
    refused(classic(deeds=owned(0, 1)), "build 1", "whole colour group")
    refused(classic(deeds=owned(0, 1) | owned(0, 3, mortgaged=True)), "build 1", "is mortgaged")
    refused(classic(deeds=owned(1, *BROWN)), "build 1", "do not own")


def test_no_houses_on_railroads_utilities_or_other_cells():
    game = classic(deeds=owned(0, 5, 15, 25, 35, 12, 28))
    refused(game, "build 5", "Only streets")
    refused(game, "build 12", "Only streets")
    refused(game, "build 0", "not land")
    refused(game, "build 40", "not a cell")


def test_houses_go_up_and_come_down_evenly():
    game = classic(deeds=owned(0, *BROWN))
    play(game, "build 1")
    refused(game, "build 1", "Build evenly")
    play(game, "build 3", "build 3")
    refused(game, "sell 1", "Sell evenly")
    play(game, "sell 3")
    assert (houses(game, *BROWN), cash(game)[0]) == ([1, 1], 1500 - 150 + 25)


def test_exact_cash_builds():
    game = classic({"cash": 50}, deeds=owned(0, *BROWN))
    play(game, "build 1")
    refused(game, "build 3", "Not enough cash")


def test_a_hotel_returns_four_houses_and_there_is_no_second():
    game = classic(deeds=owned(0, *BROWN, houses=4))
    play(game, "build 1", "build 3")
    assert game.view()["bank"] == {"houses": 32, "hotels": 10}
    refused(game, "build 1", "one hotel")
    play(game, "sell 1")
    assert (houses(game, *BROWN), game.view()["bank"]) == ([4, 5], {"houses": 28, "hotels": 11})


def test_the_bank_runs_out_of_houses_and_of_hotels():
    deeds = owned(0, *BLUE) | owned(1, *BROWN, *LIGHT_BLUE, *PINK, houses=4)
    refused(classic(deeds=deeds), "build 37", "no houses left")
    deeds = owned(0, *BLUE, houses=4) | owned(1, *LIGHT_BLUE, *PINK, *ORANGE, 21, 23, 24, houses=5)
    refused(classic(deeds=deeds), "build 37", "no hotels left")


@pytest.mark.parametrize(
    ("before", "others", "after"),
    [
        ([5, 5, 5], [4, 4, 4, 4, 4, 3, 3, 3], [1, 1, 1]),
        ([5, 5, 5], [4] * 8, [0, 0, 0]),
        ([5, 4, 4], [3, 3, 3, 3, 3, 3, 2, 2], [3, 3, 3]),
        ([5, 5, 5], [4, 4, 4, 4, 3, 3, 3, 3], [4, 5, 5]),
    ],
)
def test_breaking_a_hotel_in_a_shortage_sells_the_group_down(before, others, after):
    deeds = owned(0, *ORANGE, houses=before) | owned(1, *BROWN, *LIGHT_BLUE, *PINK, houses=others)
    game = classic(deeds=deeds)
    play(game, "sell 16")
    assert houses(game, *ORANGE) == after
    assert cash(game)[0] == 1500 + 50 * (sum(before) - sum(after))


def one_house_left(bo=None):
    """Ann could build for 50, and Bo for 100 or 200."""
    deeds = owned(0, *BROWN, *LIGHT_BLUE, houses=[3, 4, 4, 4, 4]) | owned(1, *ORANGE, *BLUE)
    return classic({}, bo or {}, {}, deeds=deeds | owned(2, *PINK, houses=4))


def test_the_last_house_is_auctioned_and_goes_where_the_asker_asked():
    game = one_house_left()
    play(game, "build 1")
    assert (game.to_move, game.view()["auction"]["bidders"]) == (1, [1, 0])
    refused(game, "bid 99", "your own cost")
    play(game, "bid 100", "bid 101", "pass")
    assert (houses(game, 1), cash(game), game.to_move) == ([4], [1399, 1500, 1500], 0)


def test_the_opening_bid_binds():
    game = one_house_left()
    play(game, "build 1", "pass")
    assert (houses(game, 1), cash(game)[0]) == ([4], 1450)


def test_another_winner_places_the_house_where_their_bid_covers_it():
    game = one_house_left()
    play(game, "build 1", "bid 120", "pass")
    assert offered(game) == ["build 16", "build 18", "build 19"]
    refused(game, "build 37", "costs more than your bid")
    play(game, "build 18")
    assert (houses(game, 1, 18), cash(game), game.to_move) == ([3, 1], [1500, 1380, 1500], 0)


def test_no_auction_when_the_rival_could_not_pay():
    game = one_house_left({"cash": 99})
    play(game, "build 1")
    assert (houses(game, 1), game.view()["auction"]) == ([4], None)
