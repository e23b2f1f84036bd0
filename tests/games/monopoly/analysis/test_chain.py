from collections import Counter
from dataclasses import replace

import pytest

from rollick.core.draws import RandomDraws
from rollick.core.errors import BadInput
from rollick.games.monopoly.analysis.odds import levels, solve
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.rules import events, moves
from rollick.games.monopoly.rules.board import CLASSIC, HKU, Card, Cell
from rollick.games.monopoly.rules.table import ROLLING
from tests.games.monopoly.odd_boards import bare_board, layout_of, random_board, table_on


def tour(board, games, *, pays=True, uses_cards=False, landlord=False, rounds=300):
    """Games in which nobody buys: where rolls end, rolls a turn, and rent from a turn of seat 0."""
    ends, rents, turns = Counter(), Counter(), 0
    start = table_on(board, cash=10**9, auctions=False, rounds=rounds)
    for deed in start.layout.lands if landlord else ():
        start.hand_over(deed.cell, 1)
    wanted = [moves.USE_CARD if uses_cards else moves.GO_TO_JAIL, moves.ROLL, moves.END]
    for seed in range(games):
        table, draws, roller = start.copy(), RandomDraws(seed), None
        table.events = [] if landlord else None
        while not table.over:
            if table.need is not None:
                roller = table.players[table.current] if table.phase == ROLLING else roller
                table.resolve(draws.draw(table.need))
                for event in table.events or ():
                    if isinstance(event, events.Paid) and event.reason == "rent":
                        rents[roller.position] += event.amount
                table.events = [] if landlord else None
                continue
            if roller is not None and table.phase != "jail_card":
                ends["jail" if roller.jailed else roller.position] += 1
                roller = None
            table.apply(next_move(table, wanted, pays))
        turns += table.turns
    rolls = ends.total()
    shares = {place: count / rolls for place, count in ends.items()}
    return shares, rolls / turns, {cell: 2 * rent / turns for cell, rent in rents.items()}


def next_move(table, wanted, pays):
    player = table.players[table.to_move]
    if table.phase == "roll" and player.jailed and pays:
        return moves.USE_CARD if player.jail_cards else moves.PAY_FINE
    if table.phase == "buy":
        return moves.DECLINE
    return wanted[("jail_card", "roll", "end").index(table.phase)]


def assert_agree(odds, shares, rolls_per_turn, within):
    seen = [shares.get(cell, 0) for cell in range(len(odds.landing))]
    assert seen == pytest.approx(odds.landing, abs=within)
    assert shares.get("jail", 0) == pytest.approx(odds.in_jail, abs=within)
    assert rolls_per_turn == pytest.approx(odds.rolls_per_turn, abs=0.005)


def test_the_classic_board_matches_truman_collins_table():
    odds = solve(layout_of(bundled_board(CLASSIC)))
    published = {0: 3.0961, 7: 0.8650, 10: 2.2695, 19: 3.0852, 24: 3.1858, 30: 0, 39: 2.6260}
    assert {cell: 100 * odds.landing[cell] for cell in published} == pytest.approx(
        published, abs=1e-4
    )
    assert odds.in_jail == pytest.approx(0.039499, abs=1e-6)


def test_a_double_out_of_a_long_stay_does_not_roll_again():
    odds = solve(layout_of(bundled_board(CLASSIC)), "long")
    assert odds.in_jail == pytest.approx(0.093855, abs=1e-6)


def test_an_unknown_stay_is_refused():
    with pytest.raises(BadInput, match="short or long"):
        solve(layout_of(bundled_board(CLASSIC)), "life")


def test_classic_games_agree_with_a_short_stay():
    board = bundled_board(CLASSIC)
    assert_agree(solve(layout_of(board)), *tour(board, 400)[:2], within=0.0015)


@pytest.mark.slow
def test_classic_games_agree_with_a_long_stay():
    board = bundled_board(CLASSIC)
    # A jail card that is never used would thin its deck for good.
    decks = [
        replace(
            deck,
            cards=tuple(Card("collect", "") if c.effect == "jail_card" else c for c in deck.cards),
        )
        for deck in board.decks
    ]
    shares, rolls, _ = tour(replace(board, decks=tuple(decks)), 500, pays=False)
    assert_agree(solve(layout_of(board), "long"), shares, rolls, within=0.0015)


@pytest.mark.slow
@pytest.mark.parametrize("uses_cards", [False, True])
def test_hku_games_agree(uses_cards):
    board = bundled_board(HKU)
    odds = solve(layout_of(board), jail_cards=uses_cards)
    assert_agree(odds, *tour(board, 1, uses_cards=uses_cards, rounds=100_000)[:2], within=0.0015)
    assert (odds.landing[30] > 0.005) == uses_cards


def test_games_pay_the_expected_rents_with_card_multipliers():
    board = replace(random_board(1, CLASSIC), edition=HKU)  # whose cards are replaced
    assert len(board.cells) < 30
    odds = solve(layout_of(board))
    shares, rolls, rents = tour(board, 200, landlord=True)
    assert_agree(odds, shares, rolls, within=0.003)
    for deed in odds.layout.lands:
        expected = odds.rent_per_turn(deed, 0, len(deed.group))
        assert rents.get(deed.cell, 0) == pytest.approx(expected, rel=0.07)


def test_with_no_jail_a_third_double_ends_where_it_stands():
    odds = solve(layout_of(bare_board(12)), "long")
    assert odds.landing == pytest.approx([1 / 12] * 12)
    assert odds.in_jail == 0
    assert odds.rolls_per_turn == pytest.approx(1 + 1 / 6 + 1 / 36)
    assert sum(odds.visits) == pytest.approx(odds.rolls_per_turn - 1 / 216)


def test_land_behind_a_wall_of_cards_never_pays_back():
    cells = {cell: Cell("card", "Wall", deck="Home") for cell in range(5, 17)}
    cells[20] = Cell("street", "Far", 100, (1, 2, 3, 4, 5, 6), 50, "Far")
    layout = layout_of(bare_board(30, cells=cells, decks={"Home": [Card("advance", "", cell=0)]}))
    odds = solve(layout)
    assert odds.landing[5:] == [0] * 25
    assert {level.payback_turns for level in levels(odds, layout.lands[0])} == {None}


def test_two_traps_share_the_long_run():
    cells = {cell: Cell("card", "Fork", deck="Fork") for cell in range(1, 13)}
    cells |= {cell: Cell("card", "Left", deck="Left") for cell in range(14, 26)}
    cells |= {cell: Cell("card", "Right", deck="Right") for cell in range(27, 39)}
    left, right = Card("advance", "", cell=13), Card("advance", "", cell=26)
    decks = {"Fork": [left, right, right, right], "Left": [left], "Right": [right]}
    odds = solve(layout_of(bare_board(40, HKU, cells, decks)))
    assert (odds.landing[13], odds.landing[26]) == pytest.approx((0.25, 0.75), abs=1e-3)


@pytest.mark.parametrize("edition", [CLASSIC, HKU])
@pytest.mark.parametrize("seed", range(8))
def test_any_board_has_odds_that_make_one(edition, seed):
    layout = layout_of(random_board(seed, edition))
    for odds in (solve(layout), solve(layout, "long", jail_cards=True)):
        assert sum(odds.landing) + odds.in_jail == pytest.approx(1)
        assert min(odds.landing) >= 0
        assert {type(share) for share in [*odds.landing, odds.in_jail]} == {float}


@pytest.mark.parametrize("edition", [HKU, CLASSIC])
def test_games_agree_where_cards_cost_turns(edition):
    luck = Cell("card", "Luck", deck="Luck")
    cells = {3: luck, 6: Cell("jail", "Jail"), 8: luck, 9: Cell("go_to_jail", "Arrest")}
    board = bare_board(12, edition, cells, {"Luck": [Card("miss_turn", "")]})
    shares, rolls, _ = tour(board, 1, rounds=30_000)
    assert_agree(solve(layout_of(board)), shares, rolls, within=0.005)
