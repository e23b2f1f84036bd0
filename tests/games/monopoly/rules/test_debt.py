import pytest

from rollick import Move
from tests.games.monopoly.tables import cash, classic, each, offered, owned, play, refused

BOARDWALK_HOTEL = owned(1, 37, 39, houses=5)


def owing_rent(ann, *others, deeds):
    """Ann lands on Bo's Boardwalk."""
    game = classic(ann | {"position": 36}, *others, deeds=owned(1, 39) | deeds, draws=[1, 2])
    play(game, "roll")
    return game


def owing_tax(ann, *others, deeds):
    game = classic(ann | {"position": 1}, *others, deeds=deeds, draws=[1, 2])
    play(game, "roll")
    return game


def test_the_debt_is_paid_as_soon_as_cash_covers_it():
    game = owing_rent({"cash": 10}, deeds=owned(0, 1, 5))
    assert cash(game) == [10, 1500]
    refused(game, "end", "settle your debt")
    play(game, "mortgage 1")
    refused(game, "unmortgage 1", "settle your debt")
    play(game, "mortgage 5")
    assert (cash(game), game.view()["debt"]) == ([90, 1550], None)


def test_no_bankruptcy_while_buildings_could_still_be_sold():
    game = owing_tax({"cash": 40}, deeds=owned(0, 1, 3, houses=2))
    refused(game, "bankrupt", "would cover")
    assert "bankrupt" in offered(owing_tax({"cash": 39}, deeds=owned(0, 1, 3, houses=2)))
    refused(classic(), "bankrupt", "not in debt")


def test_the_creditor_gets_what_there_is_and_no_money_is_created():
    deeds = BOARDWALK_HOTEL | owned(0, 1, 3, houses=[5, 4])
    game = owing_rent({"cash": 7, "jail_cards": 1}, {}, {}, deeds=deeds)
    play(game, "bankrupt")
    assert cash(game) == [0, 1500 + 7 + 9 * 25, 1500]
    assert game.view()["deeds"] == BOARDWALK_HOTEL | owned(1, 1, 3)
    assert (each(game, "jail_cards"), game.to_move) == ([0, 1, 0], 1)


def test_a_creditor_takes_mortgaged_land_as_in_a_trade():
    game = owing_rent({"cash": 0}, {}, {}, deeds=owned(0, 5, mortgaged=True))
    play(game, "bankrupt")
    assert (cash(game)[1], offered(game)) == (1490, ["pass", "unmortgage 5"])
    play(game, "unmortgage 5")
    assert (cash(game)[1], game.view()["phase"]) == (1390, "roll")


def test_a_creditor_short_of_the_interest_is_in_debt_to_the_bank():
    game = owing_rent({"cash": 0}, {"cash": 0}, {}, deeds=owned(0, 5, mortgaged=True))
    play(game, "bankrupt")
    assert game.view()["debt"] == {
        "debtor": 1,
        "creditor": None,
        "amount": 10,
        "reason": "interest",
    }
    play(game, "mortgage 39")
    assert offered(game) == ["pass", "unmortgage 5"]


def test_a_creditor_is_not_asked_about_land_traded_on_to_pay_the_interest():
    game = owing_rent({"cash": 0}, {"cash": 0}, {}, deeds=owned(0, 5, mortgaged=True))
    play(game, "bankrupt", "offer 2 give 5 get $500", "accept", "pass")
    assert (game.to_move, game.view()["phase"], cash(game)) == (1, "roll", [0, 490, 990])


def test_no_interest_once_the_game_is_won_so_nobody_loses_twice():
    game = owing_rent({"cash": 0}, {"cash": 0}, deeds=owned(0, 5, mortgaged=True))
    play(game, "bankrupt")
    assert (game.winners, cash(game), each(game, "bankrupt")) == ([1], [0, 0], [True, False])


def test_the_bank_auctions_the_land_unmortgaged_in_board_order_from_the_next_seat():
    deeds = owned(0, 39, 3, mortgaged=True)
    game = owing_tax({"cash": 5, "jail_cards": 1}, {}, {}, deeds=deeds)
    play(game, "bankrupt")
    assert (game.to_move, game.view()["auction"]["cell"]) == (1, 3)
    play(game, "bid 10", "pass")
    assert (game.to_move, game.view()["auction"]["cell"]) == (1, 39)
    play(game, "pass", "bid 1")
    assert game.view()["deeds"] == owned(1, 3) | owned(2, 39)
    assert (game.view()["used_cards"]["Chance"], game.to_move) == ([11], 1)


def test_no_auction_once_the_game_is_won():
    game = owing_tax({"cash": 5}, deeds=owned(0, 3))
    play(game, "bankrupt")
    assert (game.winners, game.view()["deeds"]) == ([1], {})


def test_a_bankrupt_player_does_not_roll_again_on_a_double():
    game = classic({"cash": 0}, {}, {}, draws=[2, 2])
    play(game, "roll", "bankrupt")
    assert game.to_move == 1


def test_a_debtor_may_make_only_a_trade_that_covers_the_debt_or_raises_their_means():
    game = owing_tax({"cash": 0}, {}, deeds=owned(0, 3, 5))
    refused(game, "offer 1 give 5 get $100", "able to pay")
    play(game, "offer 1 give 5 get $170", "accept")
    assert offered(game) == ["mortgage 3"]


def test_a_trade_that_covers_the_debt_pays_it_before_anything_else():
    game = owing_tax({"cash": 0}, {}, deeds=owned(0, 5, mortgaged=True))
    play(game, "offer 1 give 5 get $250", "accept")
    assert (cash(game), game.to_move) == ([50, 1240], 1)
    play(game, "pass")
    assert offered(game) == ["end"]


def test_an_unknown_verb_bankrupts_nobody():
    state = classic().state.copy()
    with pytest.raises(ValueError, match="no chapter for the verb dance"):
        state.apply(Move("dance"))
    assert state.standing == 2


def test_a_debtor_escapes_by_two_sales():
    game = owing_tax({"cash": 0}, {}, {}, deeds=owned(0, 1, 3, mortgaged=True))
    play(game, "offer 1 give 1 get $120", "accept", "pass")
    play(game, "offer 2 give 3 get $90", "accept", "pass")
    assert (cash(game)[0], offered(game)) == (10, ["end"])


def test_a_counter_cannot_strip_a_debtor_either():
    game = owing_tax({"cash": 0}, {}, deeds=owned(0, 5))
    play(game, "offer 1 give 5 get $200")
    refused(game, "counter give $100 get 5", "Ann is in debt")
    play(game, "counter give $150 get 5", "accept")
    assert (cash(game)[0], offered(game)) == (150, ["bankrupt"])


def test_a_card_pays_each_player_clockwise_from_the_payer():
    game = classic({}, {}, {"cash": 60, "position": 4}, {}, to_move=2, draws=[1, 2, 15])
    play(game, "roll", "bankrupt")
    assert cash(game) == [1510, 1500, 0, 1550]
