import pytest

import rollick
from tests.games.monopoly.tables import cash, classic, each, offered, owned, play


def chance(card, *players, at=7, then=(), **table):
    """Ann lands on Chance, or on another card cell, and draws `card`."""
    ann, *others = players or [{}]
    game = classic(ann | {"position": at - 3}, *others, draws=[1, 2, card, *then], **table)
    play(game, "roll")
    return game


@pytest.mark.parametrize(
    ("card", "at", "cell", "change"),
    [
        (1, 7, 0, 200),
        (2, 7, 5, 200),
        (3, 7, 11, 0),
        (3, 22, 11, 200),
        (4, 36, 24, 200),
        (5, 7, 39, 0),
        (6, 7, 15, 0),
        (7, 36, 5, 200),
        (8, 22, 28, 0),
        (8, 36, 12, 200),
        (9, 7, 4, -200),
        (10, 36, 10, 0),
        (12, 7, 7, 50),
        (13, 7, 7, 150),
        (14, 7, 7, -15),
    ],
)
def test_chance(card, at, cell, change):
    game = chance(card, at=at)
    assert (each(game, "position")[0], cash(game)[0]) == (cell, 1500 + change)


@pytest.mark.parametrize(
    ("card", "change"), list(enumerate([200, 100, 100, 100, 50, 25, 20, 10, -100, -50, -50], 4))
)
def test_community_chest_money(card, change):
    assert cash(chance(card, at=17)) == [1500 + change, 1500]


def test_rent_is_paid_after_a_card_move():
    assert cash(chance(5, deeds=owned(1, 39))) == [1450, 1550]


def test_going_back_onto_community_chest_draws_there():
    game = chance(9, at=36, then=[4])
    assert (each(game, "position")[0], cash(game)[0]) == (33, 1700)


def test_the_nearest_railroad_costs_double():
    assert cash(chance(6, deeds=owned(1, 5, 15))) == [1400, 1600]


def test_the_nearest_utility_costs_ten_times_a_fresh_roll_which_is_no_double():
    game = chance(8, deeds=owned(1, 12), then=[4, 4])
    assert (cash(game), offered(game)) == ([1420, 1580], ["end"])


@pytest.mark.parametrize("deeds", [{}, owned(0, 12), owned(1, 12, mortgaged=True)])
def test_no_fresh_roll_when_no_rent_is_due(deeds):
    assert cash(chance(8, deeds=deeds)) == [1500, 1500]


@pytest.mark.parametrize(("at", "bill"), [(7, 4 * 25 + 100), (17, 4 * 40 + 115)])
def test_repairs_count_a_hotel_as_no_houses(at, bill):
    assert cash(chance(16, at=at, deeds=owned(0, 1, 3, houses=[4, 5])))[0] == 1500 - bill


def test_paying_each_player_skips_the_bankrupt():
    assert cash(chance(15, {}, {}, {"bankrupt": True}, {})) == [1400, 1550, 0, 1550]


def test_payments_queue_in_seat_order():
    game = chance(15, {"cash": 70}, {}, {}, {})
    assert (cash(game), game.view()["debt"]["creditor"]) == ([20, 1550, 1500, 1500], 2)
    play(game, "bankrupt")
    assert cash(game) == [0, 1550, 1520, 1500]


def test_a_birthday_can_put_another_player_in_debt_out_of_turn():
    game = chance(15, {}, {"cash": 3}, {}, at=17, deeds=owned(1, 1))
    assert (game.to_move, cash(game)) == (1, [1500, 3, 1500])
    play(game, "mortgage 1")
    assert (game.to_move, cash(game), offered(game)) == (0, [1520, 23, 1490], ["end"])


def test_a_card_cannot_come_twice_before_the_deck_is_drawn_through():
    game = classic({"position": 4}, {"position": 4}, draws=[1, 2, 12, 1, 2, 12])
    play(game, "roll", "end")
    with pytest.raises(rollick.BadInput, match="Draw 6: '12' is impossible"):
        game.play("roll")


def test_a_deck_drawn_through_keeps_its_order_and_takes_no_draw():
    order = [13, *range(1, 11), 14, 15, 16]
    game = classic(
        {"position": 4},
        {"position": 4, "jail_card_decks": ["Chance"]},
        used_cards={"Chance": order},
        draws=[1, 2, 12, 1, 2],
    )
    play(game, "roll", "end", "roll")
    assert cash(game) == [1550, 1650]
    assert game.view()["used_cards"]["Chance"] == [*order[1:], 12, 13]


def test_a_jail_card_stays_out_of_its_deck():
    game = chance(11)
    assert (each(game, "jail_cards"), game.view()["used_cards"]["Chance"]) == ([1, 0], [])
