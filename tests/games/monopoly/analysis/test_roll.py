import pytest

import rollick
from rollick.games.monopoly.analysis.odds import next_roll
from rollick.games.monopoly.rules.board import Card, Cell
from tests.games.monopoly.odd_boards import bare_board, table_on
from tests.games.monopoly.tables import NAMES, classic, hku, owned, play

HOTELS = owned(1, 37, 39, houses=5)
# From cell 35, Boardwalk takes a 4, or a 12 to Chance and then its card.
BOARDWALK = 3 / 36 + 1 / 36 / 16


def test_a_rent_beyond_cash_may_be_within_means():
    deeds = HOTELS | owned(0, 5, 15)
    roll = next_roll(classic({"position": 35, "cash": 1400}, deeds=deeds).state, 0)
    assert roll.short_of_cash == pytest.approx(BOARDWALK + 1 / 36)
    assert roll.cannot_pay == pytest.approx(BOARDWALK)
    assert roll.mean_rent == pytest.approx(2000 * BOARDWALK + 1500 / 36)


def test_only_the_cards_that_can_come_count():
    game = classic({"position": 35}, deeds=HOTELS, used_cards={"Chance": [5]})
    assert next_roll(game.state, 0).landing[39] == pytest.approx(3 / 36)
    known = {"Chance": [5, *range(1, 5), *range(6, 17)]}
    game = classic({"position": 35}, deeds=HOTELS, used_cards=known)
    assert next_roll(game.state, 0).landing[39] == pytest.approx(4 / 36)


def test_salary_on_the_way_helps_to_pay():
    deeds = owned(1, 1, 3, houses=5)
    roll = next_roll(classic({"position": 39, "cash": 50}, deeds=deeds).state, 0)
    assert roll.cannot_pay == pytest.approx(3 / 36)  # Baltic's 450, not Mediterranean's 250


def test_a_utility_charges_by_the_roll_or_by_a_fresh_one():
    roll = next_roll(classic(deeds=owned(1, 12)).state, 0)
    rents = {outcome.rent: outcome.chance for outcome in roll.outcomes if outcome.cell == 12}
    assert rents[48] == pytest.approx(1 / 36)
    assert rents[70] == pytest.approx(6 / 36 / 16 * 6 / 36)


def test_a_prisoner_moves_only_on_a_double_unless_they_leave_first():
    state = classic({"position": 10, "jailed": True}).state
    assert next_roll(state, 0).in_jail == pytest.approx(5 / 6 + 1 / 36 / 16)
    assert next_roll(state, 0, leaves_jail=True).landing[18] == pytest.approx(5 / 36)


def test_a_third_double_is_jail_for_the_roller_alone():
    game = classic(draws=[2, 2, 3, 3])
    play(game, "roll", "roll")
    assert next_roll(game.state, 0).in_jail > 1 / 6
    assert next_roll(game.state, 1).in_jail < 0.02


def test_an_hku_jail_card_keeps_its_holder_on_go_to_jail():
    state = hku({"position": 23, "jail_cards": 1}, {"position": 23}).state
    assert next_roll(state, 0).landing[30] == pytest.approx(6 / 36 + 3 / 36 / 7)
    assert next_roll(state, 1).in_jail == pytest.approx(6 / 36 + 3 / 36 / 7)


def test_a_long_chain_of_cards_is_followed_to_its_end():
    cells = {cell: Cell("card", "On", deck="On") for cell in range(1, 25)}
    table = table_on(bare_board(30, cells=cells, decks={"On": [Card("move", "", steps=1)] * 6}))
    assert next_roll(table, 0).landing[25] == pytest.approx(1)


@pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
def test_it_suits_every_moment_and_changes_nothing(name):
    game = rollick.new_game(name, NAMES[:3], seed=4, rules={"cash": 400, "rounds": 25})
    bot = rollick.new_bot(name, "steady")
    while not game.over:
        before = game.view()
        roll = next_roll(game.state, game.to_move)
        assert sum(roll.landing) + roll.in_jail == pytest.approx(1)
        assert game.view() == before
        game.play(bot.choose(game.state))
