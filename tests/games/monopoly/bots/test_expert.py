from random import Random

import pytest

import rollick
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.rules.board import CLASSIC, HKU
from rollick.games.monopoly.rules.moves import Offer
from tests.games.monopoly.invariants import random_rules, wild_move
from tests.games.monopoly.odd_boards import bare_board, random_board, table_on
from tests.games.monopoly.tables import classic, hku, houses, owned, play

# Ann lacks one orange and Bo one red, each held by the other.
CROSSED = owned(0, 16, 18, 24) | owned(1, 19, 21, 23)


def choice(game):
    return rollick.new_bot(game.view()["game"], "expert").choose(game.state)


def finish_turn(game):
    """The expert's moves up to `end`, with every offer turned down."""
    made = []
    while (move := str(choice(game))) != "end":
        made.append(move)
        play(game, move, *["reject"] * move.startswith("offer"))
    return made


def answer(game, offer):
    game.play(offer)
    return str(choice(game))


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "games", "least"), [(CLASSIC, 300, 0.38), (HKU, 400, 0.65)])
def test_it_beats_three_steady_bots(edition, games, least):
    start, wins = table_on(bundled_board(edition), 4), 0
    for seed in range(games):
        names = ["expert" if seat == seed % 4 else "steady" for seat in range(4)]
        table = start.copy()
        bots = [rollick.new_bot(GAME_OF_EDITION[edition], name, seed=1) for name in names]
        play_out(table, bots, RandomDraws(f"test/{seed}"), 500)
        wins += table.winners == (seed % 4,)
    assert wins / games >= least


def play_anything(edition, seed):
    """Every move is legal, no turn drags on, and a new expert would choose the same."""
    generator, name = Random(seed), GAME_OF_EDITION[edition]
    board = [bundled_board(edition), random_board(seed, edition), bare_board(12, edition)][
        generator.choices(range(3), (4, 5, 1))[0]
    ]
    rules = random_rules(generator, "hku-monopoly")
    rules["no_rent_in_jail"] &= board.first("jail") is not None
    if seed % 2:
        rules["cash"] = max(1, 8 * max(cell.price for cell in board.cells))
    table = table_on(board, generator.randint(2, 8 if edition == CLASSIC else 4), **rules)
    draws, expert = RandomDraws(seed), rollick.new_bot(name, "expert", seed=1)
    turn, made, sale, bids = -1, [], None, 0
    while not table.over:
        if table.need is not None:
            table.resolve(draws.draw(table.need))
            continue
        move = expert.choose(table)
        assert table.refusal(move) is None
        if generator.random() < 0.3:
            assert rollick.new_bot(name, "expert", seed=2).choose(table) == move
        if table.turns != turn:
            turn, made = table.turns, []
        if move.verb == "bid":
            sale, bids = table.auction, bids + 1 if table.auction is sale else 1
        assert bids < 100
        if move.verb in ("mortgage", "unmortgage"):
            made.append((table.to_move, move))
            assert made.count(made[-1]) <= 3
        if table.to_move == 0 and generator.random() < 0.3:
            wild = table.parse(wild_move(generator, table))
            move = wild if table.refusal(wild) is None else generator.choice(table.moves())
            made = []
        table.apply(move)


@pytest.mark.parametrize("edition", [CLASSIC, HKU])
@pytest.mark.parametrize("seed", [*range(30), 195, 345])
def test_it_plays_any_board_under_any_rules(edition, seed):
    play_anything(edition, seed)


def test_it_mortgages_odd_land_to_build():
    deeds = owned(0, 16, 18, 19, 1, 12, 31, 37)
    game = classic({"cash": 300}, {}, {}, deeds=deeds, draws=[4, 6])
    game.play("roll")
    made = finish_turn(game)
    assert "mortgage 37" in made
    assert sum(houses(game, 16, 18, 19)) >= 6


def test_it_pays_no_interest_with_no_time_to_earn_it_back():
    def moves_in(last_round):
        deeds = owned(0, 5, mortgaged=True)
        game = classic(deeds=deeds, draws=[4, 6], rules={"rounds": last_round})
        game.play("roll")
        return finish_turn(game)

    assert (moves_in(60), moves_in(1)) == (["unmortgage 5"], [])


def test_it_keeps_scarce_houses_from_a_rival():
    mine = owned(0, 1, 3, 6, 8, 9, 11, 13, 14, houses=4)
    game = classic({"cash": 5000}, deeds=mine | owned(1, 37, 39), draws=[4, 6])
    game.play("roll")
    assert finish_turn(game) == []


def test_it_leaves_jail_for_land_and_stays_among_hotels():
    prisoner = {"position": 10, "jailed": True}
    assert str(choice(classic(prisoner))) == "pay-fine"
    hotels = owned(1, 16, 18, 19, 21, 23, 24, houses=5)
    assert str(choice(classic(prisoner, deeds=hotels))) == "roll"


def test_it_offers_what_it_would_accept_and_takes_no_for_an_answer():
    game = classic({}, {}, {}, {}, deeds=CROSSED, draws=[4, 6])
    game.play("roll")
    offer = choice(game)
    assert isinstance(offer, Offer)
    assert answer(game, offer) == "accept"

    table, offers = game.state, [offer]
    game.play("reject")
    for table.round in range(2, 40):
        table.proposers = []
        offers += [move for move in finish_turn(game) if move.startswith("offer")]
    assert len(offers) <= 2


@pytest.mark.parametrize(
    ("offer", "reply"),
    [
        ("offer 1 give $400 get 19", "reject"),  # twice its price, but it completes the oranges
        ("offer 1 give $150 get 5", "reject"),
        ("offer 1 give 1 get $300", "reject"),
        ("offer 1 give $20 get card", "reject"),
        ("offer 1 give card get $50", "reject"),
        ("offer 1 give $100 get $101", "reject"),
        ("offer 1 give $900 get 5", "accept"),
        ("offer 1 give 24 get $300", "accept"),
        ("offer 1 give $1 get", "accept"),
    ],
)
def test_it_cannot_be_fleeced(offer, reply):
    deeds = CROSSED | owned(0, 1) | owned(1, 5)
    game = classic({"jail_cards": 1}, {"jail_cards": 1}, {}, {}, deeds=deeds)
    assert answer(game, offer) == reply


def test_it_does_not_pay_the_full_price_for_mortgaged_land():
    game = classic({}, {}, {}, deeds=owned(0, 39, mortgaged=True))
    assert answer(game, "offer 1 give 39 get $400") == "reject"


def test_in_hku_it_piles_cheap_houses_until_the_rent_is_ruinous():
    game = hku({}, {}, {}, {}, draws=[2, 3])
    game.play("roll")
    finish_turn(game)
    assert game.state.rent(5) > 1500
    assert game.state.players[0].cash > 500


def test_in_hku_it_builds_nothing_that_nobody_can_reach():
    game = hku({}, {"position": 10}, to_move=1, round=30, deeds=owned(1, 15), draws=[2, 3])
    game.play("roll")
    assert finish_turn(game) == []


@pytest.mark.parametrize(("price", "reply"), [(250, "reject"), (1400, "accept")])
def test_in_hku_it_sells_land_only_for_what_it_could_earn(price, reply):
    game = hku(deeds=owned(1, 5), rules={"trading": True}, round=25)
    assert answer(game, f"offer 1 give ${price} get 5") == reply
