import pytest

from tests.games.monopoly.tables import cash, classic, each, offered, owned, play, refused


def test_a_turn_is_a_roll_and_then_end():
    game = classic(draws=[4, 6])
    refused(game, "end", "Roll the dice first")
    play(game, "roll")
    refused(game, "roll", "no roll left")
    play(game, "end")
    assert (game.to_move, each(game, "position")) == (1, [10, 0])


def test_a_double_must_roll_again():
    game = classic(draws=[5, 5, 4, 6])
    play(game, "roll")
    refused(game, "end", "double")
    play(game, "roll", "end")
    assert each(game, "position") == [20, 0]


def test_a_third_double_goes_to_jail_unmoved_and_unpaid():
    game = classic({"position": 10}, deeds=owned(0, 32), draws=[5, 5, 6, 6, 6, 6])
    play(game, "roll", "roll", "roll")
    assert (each(game, "position")[0], each(game, "jailed")[0], cash(game)[0]) == (10, True, 1500)
    assert "roll" not in offered(game)


def test_the_count_of_doubles_starts_afresh_each_turn():
    game = classic(draws=[5, 5, 5, 5, 1, 2, 5, 5], deeds=owned(0, 23))
    play(game, "roll", "roll", "roll", "end", "roll")
    assert each(game, "jailed") == [False, False]


@pytest.mark.parametrize(("start", "cell"), [(37, 0), (38, 1)])
def test_reaching_or_passing_go_pays_once(start, cell):
    game = classic({"position": start}, draws=[1, 2])
    play(game, "roll")
    assert (each(game, "position")[0], cash(game)[0]) == (cell, 1700)


@pytest.mark.parametrize(("start", "tax"), [(1, 200), (35, 100)])
def test_taxes(start, tax):
    game = classic({"position": start}, draws=[1, 2])
    play(game, "roll")
    assert cash(game) == [1500 - tax, 1500]


def test_the_bankrupt_are_skipped():
    game = classic({}, {"bankrupt": True}, {}, draws=[4, 6])
    play(game, "roll", "end")
    assert game.to_move == 2


def test_after_the_last_round_assets_count_buildings_at_cost_and_mortgages_at_half():
    deeds = owned(0, 37, 39, houses=[5, 4]) | owned(1, 5, mortgaged=True)
    game = classic({"cash": 0}, {"cash": 2449}, deeds=deeds, rules={"rounds": 1}, draws=[4, 6] * 2)
    play(game, "roll", "end", "roll", "end")
    assert each(game, "assets") == [350 + 400 + 9 * 200, 2549]
    assert (game.over, game.winners, game.to_move) == (True, [0], None)
    refused(game, "roll", "over")


def test_equal_assets_share_the_win():
    game = classic(rules={"rounds": 1}, draws=[4, 6] * 2)
    play(game, "roll", "end", "roll", "end")
    assert game.winners == [0, 1]
