from tests.games.monopoly.tables import cash, classic, offered, owned, play, refused


def declined(*players, **table):
    game = classic(*players, draws=[1, 2], **table)
    play(game, "roll", "decline")
    return game


def test_land_must_be_bought_or_declined():
    game = classic({"cash": 60}, draws=[1, 2])
    play(game, "roll")
    refused(game, "end", "whether to buy Baltic Avenue")
    play(game, "buy")
    assert (cash(game)[0], game.view()["deeds"]) == (0, owned(0, 3))
    refused(game, "buy", "no land to buy")


def test_a_buyer_may_sell_mortgage_and_trade_first_but_not_build():
    game = classic({"cash": 10}, deeds=owned(0, 5) | owned(0, 37, 39), draws=[1, 2])
    play(game, "roll")
    refused(game, "buy", r"costs \$60, and you have \$10")
    play(game, "mortgage 5")
    for move in ("build 37", "unmortgage 5"):
        refused(game, move, "whether to buy")
    play(game, "offer 1 give 39 get $1", "accept", "buy")
    assert cash(game)[0] == 51


def test_bidding_starts_with_the_decliner_and_a_pass_is_final():
    game = declined({}, {}, {}, to_move=1)
    order = []
    for move in ("bid 1", "pass", "bid 2", "bid 3", "pass"):
        order.append(game.to_move)
        play(game, move)
    assert order == [1, 2, 0, 1, 0]
    assert (cash(game), game.view()["deeds"]) == ([1500, 1497, 1500], owned(1, 3))


def test_a_bid_beats_the_last_and_is_within_cash():
    game = declined({}, {"cash": 30})
    refused(game, "bid 0", "lowest bid")
    refused(game, "bid -5", "lowest bid")
    play(game, "bid 20")
    refused(game, "bid 20", "beat the last")
    refused(game, "bid 31", "limited to your cash")
    play(game, "bid 30", "pass")
    assert cash(game) == [1500, 0]


def test_the_last_player_may_still_bid_and_there_is_no_bid_after_the_sale():
    game = declined()
    play(game, "pass", "bid 1")
    assert (game.view()["deeds"], game.to_move) == (owned(1, 3), 0)
    refused(game, "bid 2", "No auction")


def test_if_all_pass_the_bank_keeps_it():
    game = declined()
    play(game, "pass", "pass")
    assert (game.view()["deeds"], offered(game)) == ({}, ["end"])


def test_a_bidder_may_sell_and_mortgage_but_not_build_lift_or_trade():
    game = declined({"cash": 20}, {}, deeds=owned(0, 5) | owned(0, 37, 39, houses=1))
    refused(game, "bid 100", "limited to your cash")
    play(game, "mortgage 5", "sell 39")
    assert offered(game) == ["bid 1", "pass", "sell 37"]
    for move in ("build 39", "unmortgage 5", "offer 1 give 5 get $1"):
        refused(game, move, "bid or pass")
    play(game, "bid 220", "pass")
    assert (cash(game)[0], offered(game)[0]) == (0, "end")


def test_a_double_rolls_again_after_the_auction():
    game = classic(draws=[3, 3])
    play(game, "roll", "decline", "pass", "bid 5")
    assert (game.to_move, offered(game)) == (0, ["roll"])


def auction_of_the_last_house(deeds):
    full = owned(2, 6, 8, 9, 11, 13, 14, houses=4) | owned(2, 1, 3, houses=[4, 3])
    return classic({}, {}, {"cash": 0}, deeds=full | deeds)


def test_nothing_is_sold_during_an_auction_for_a_piece():
    full = owned(1, 6, 8, 9, 11, 13, 14, houses=4) | owned(1, 1, 3, houses=[4, 3])
    game = classic(deeds=full | owned(0, 37, 39) | owned(1, 5))
    play(game, "build 39")
    refused(game, "sell 1", "while one is being auctioned")
    play(game, "mortgage 5", "pass")


def test_a_bidder_who_mortgages_their_only_site_can_bid_no_more():
    game = auction_of_the_last_house(owned(0, 37, 39) | owned(1, 16, 18, 19))
    play(game, "build 39", "mortgage 16")
    refused(game, "bid 500", "nowhere left to put a house")
    assert offered(game)[0] == "pass"


def test_an_asker_who_has_mortgaged_the_site_places_the_piece_elsewhere():
    game = auction_of_the_last_house(owned(0, 37, 39, 21, 23, 24) | owned(1, 16, 18, 19))
    play(game, "build 39", "bid 201", "mortgage 37", "bid 202", "pass")
    assert offered(game) == ["build 21", "build 23", "build 24"]
