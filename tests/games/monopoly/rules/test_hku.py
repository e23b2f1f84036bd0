import pytest

from tests.games.monopoly.tables import cash, each, hku, houses, offered, owned, play, refused


def rolled(*players, draws=(1, 2), **table):
    game = hku(*players, draws=draws, **table)
    play(game, "roll")
    return game


def test_doubles_mean_nothing():
    assert offered(rolled(draws=[5, 5])) == ["end"]


def test_ending_the_turn_leaves_land_with_the_bank():
    game = rolled()
    assert offered(game) == ["buy", "end"]
    play(game, "end")
    assert (game.view()["deeds"], game.to_move) == ({}, 1)


@pytest.mark.parametrize(("cell", "cost"), [(9, 50), (11, 100), (20, 150), (29, 150), (31, 200)])
def test_a_house_costs_by_the_quarter_and_exact_cash_buys_it(cell, cost):
    game = rolled({"position": cell - 3, "cash": 2 * cost}, deeds=owned(0, cell))
    play(game, f"build {cell}", f"build {cell}")
    assert (cash(game)[0], houses(game, cell)) == (0, [2])
    refused(game, f"build {cell}", "Not enough cash")


def test_building_is_only_where_you_have_just_landed():
    game = hku({"position": 1}, deeds=owned(0, 1), draws=[1, 1])
    refused(game, "build 1", "just landed")
    play(game, "roll", "buy", "build 3")
    refused(game, "build 1", "just landed")
    refused(game, "sell 3", "cannot be sold")


def test_each_house_doubles_the_rent():
    assert cash(rolled(deeds=owned(1, 3, houses=6))) == [1500 - 256, 1500 + 256]


def test_thirty_houses_at_most():
    refused(rolled(deeds=owned(0, 3, houses=30)), "build 3", "at most 30 houses")


def test_jail_ends_the_turn_and_skips_the_next():
    game = rolled({"position": 27}, draws=[1, 2, 4, 6, 4, 6])
    assert (game.to_move, each(game, "position")[0], each(game, "jailed")[0]) == (1, 10, True)
    play(game, "roll", "end")
    assert offered(game) == ["end"]
    refused(game, "roll", "miss this turn")
    play(game, "end", "roll", "end")
    assert (each(game, "jailed")[0], offered(game)) == (False, ["roll"])


@pytest.mark.parametrize(("move", "cell", "cards"), [("use-card", 30, 0), ("go-to-jail", 10, 1)])
def test_someone_with_a_card_is_asked_and_either_answer_ends_the_turn(move, cell, cards):
    game = rolled({"position": 27, "jail_cards": 1})
    assert offered(game) == ["use-card", "go-to-jail"]
    play(game, move)
    assert (each(game, "position")[0], each(game, "jail_cards")[0], game.to_move) == (
        cell,
        cards,
        1,
    )


@pytest.mark.parametrize(
    ("card", "at", "cell", "change"),
    [
        (1, 7, 7, 50),
        (2, 7, 4, -20),
        (2, 2, 39, 0),
        (3, 7, 7, -15),
        (4, 7, 7, 150),
        (6, 7, 25, 0),
        (6, 33, 25, 200),
        (7, 7, 0, 200),
    ],
)
def test_chance(card, at, cell, change):
    game = rolled({"position": at - 2}, draws=[1, 1, card])
    assert (each(game, "position")[0], cash(game)[0]) == (cell, 1500 + change)


def test_cards_are_replaced_and_can_chain():
    game = rolled({"position": 33, "jail_cards": 1}, draws=[1, 2, 2, 5])
    assert (each(game, "position")[0], each(game, "jail_cards")[0]) == (33, 2)


def test_bankruptcy_is_instant_and_the_land_returns_bare_to_the_bank():
    deeds = owned(1, 3, houses=3) | owned(0, 39, houses=2)
    game = rolled({"cash": 31}, {}, {}, deeds=deeds)
    assert (cash(game), each(game, "bankrupt")) == ([0, 1531, 1500], [True, False, False])
    assert (game.view()["deeds"], game.to_move) == (owned(1, 3, houses=3), 1)


def test_paying_with_the_last_coin_is_no_bankruptcy():
    assert each(rolled({"cash": 4}, deeds=owned(1, 3)), "bankrupt") == [False, False]


def test_the_last_player_standing_wins_at_once():
    assert rolled({"cash": 3}, deeds=owned(1, 3)).winners == [1]


def test_assets_count_fifty_a_house():
    assert each(hku(deeds=owned(0, 39, houses=5)), "assets") == [1500 + 400 + 250, 1500]


def test_no_dealing_by_default():
    game = hku(deeds=owned(0, 1))
    refused(game, "mortgage 1", "without mortgages")
    refused(game, "offer 1 give 1 get", "without trading")


def test_with_auctions_declined_land_is_sold_and_can_be_built_on():
    game = rolled(rules={"auctions": True})
    assert offered(game) == ["buy", "decline", "end"]
    play(game, "decline", "bid 5", "pass", "build 3")
    assert cash(game) == [1445, 1500]


def test_with_auctions_ending_the_turn_auctions_the_land_first():
    game = rolled(rules={"auctions": True})
    play(game, "end", "bid 5", "pass")
    assert (game.view()["deeds"], game.to_move, offered(game)) == (owned(0, 3), 1, ["roll"])


def test_with_mortgages_a_debtor_raises_cash_if_that_can_cover_it():
    rules, theirs = {"mortgages": True}, owned(1, 3, houses=3)
    game = rolled({"cash": 2}, deeds=theirs | owned(0, 1), rules=rules)
    play(game, "mortgage 1")
    assert cash(game) == [0, 1532]
    assert rolled({"cash": 1}, deeds=theirs | owned(0, 1), rules=rules).winners == [1]


def test_with_trading_bare_land_changes_hands():
    game = hku(deeds=owned(0, 1, 3, houses=[0, 1]), rules={"trading": True})
    refused(game, "offer 1 give 3 get", "has buildings")
    play(game, "offer 1 give 1 get $70", "accept")
    assert cash(game) == [1570, 1430]
