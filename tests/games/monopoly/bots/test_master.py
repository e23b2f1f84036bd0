from collections import Counter
from random import Random

import pytest

import rollick
from rollick import catalog
from rollick.core.bots import Interjections
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.bots.haggling import terms
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.judge import ranked, weigh, win_chances
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.board import CLASSIC, HKU
from rollick.games.monopoly.rules.table import TO_REPLY
from tests.games.monopoly.invariants import random_rules, wild_move
from tests.games.monopoly.odd_boards import bare_board, random_board, table_on
from tests.games.monopoly.tables import classic, owned, play

# Ann lacks one orange and Bo one red, each held by the other.
CROSSED = owned(0, 16, 18, 24) | owned(1, 19, 21, 23)
IDLE = "reject", "decline", "pass", "roll", "end"


def master(game="monopoly"):
    return rollick.new_bot(game, "master", seed=1)


def answer(game, offer):
    game.play(offer)
    return master().choose(game.state)


@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_game_has_one(name):
    assert "master" in catalog.definition(name).bots


def test_it_takes_a_gift_and_a_fortune_but_sells_no_group_at_its_price():
    assert answer(classic({}, {}, {}), "offer 1 give $1") == moves.ACCEPT
    assert answer(classic({}, {}, {}, deeds=owned(1, 1)), "offer 1 give $900 get 1") == moves.ACCEPT
    assert answer(classic({}, {}, {}, deeds=CROSSED), "offer 1 give $220 get 19") != moves.ACCEPT


def test_it_gives_nothing_away_however_far_ahead_or_behind():
    for cash in (1, 10**6):
        game = classic({}, {"cash": cash}, {}, deeds=owned(1, 1) | owned(2, 37, 39, houses=5))
        assert answer(game, "offer 1 give $5 get 1") != moves.ACCEPT


def test_it_counters_a_poor_offer_with_one_that_gains():
    game = classic({}, {}, {}, {}, deeds=CROSSED)
    counter = answer(game, "offer 1 give $220 get 19")
    assert counter.verb == "counter"
    assert 19 in counter.give.cells
    assert "whole group" in master().remark(game.state, counter)
    assert weigh(game.state, counter).if_accepted[1] > weigh(game.state, moves.REJECT).chances[1]


def test_it_stands_by_its_counter():
    game = classic({}, {}, {}, {}, deeds=CROSSED)
    counter = answer(game, "offer 1 give $220 get 19")
    play(game, counter, "reject")
    assert answer(game, moves.offer(1, counter.get, counter.give)) == moves.ACCEPT


def test_it_names_terms_that_it_then_accepts():
    game = classic({}, {}, {}, deeds=owned(1, 12))
    named = terms(master(), game.state, game.state.parse("offer 1 get 12"))
    assert answer(game, named.offer) == moves.ACCEPT


def test_it_asks_more_of_a_rival_whose_offers_keep_being_taken():
    def price(gifts):
        game = classic({}, {}, {}, deeds=owned(1, 12))
        play(game, *["offer 2 give $1", "accept"] * gifts)
        return terms(master(), game.state, game.state.parse("offer 1 get 12")).offer.give.cash

    assert price(2) > price(0) + 30


def test_it_pays_dearly_for_a_group_rather_than_sit_on_cash():
    deeds = owned(0, 16, 18) | owned(1, 19, 1, 6, 11, 21, 26, 31, 37) | owned(2, 3, 8, 13, 23, 27)
    table = classic({"cash": 5000}, {"cash": 3000}, {"cash": 3000}, deeds=deeds).state
    draws, bot = RandomDraws(4), master()
    while table.round <= 25 and not table.buildings:
        if table.need is not None:
            table.resolve(draws.draw(table.need))
        elif not table.to_move:
            table.apply(bot.choose(table))
        elif offer := table.offer:  # the others sell only at five times the price
            price = sum(table.deed(cell).price for cell in offer.get.cells)
            table.apply(moves.ACCEPT if offer.give.cash >= 5 * price > 0 else moves.REJECT)
        else:
            table.apply(next(m for m in table.moves() if m.verb in IDLE))
    assert table.buildings


def test_it_builds_out_of_turn_as_a_rival_comes_up():
    def interjection(cell):
        game = classic({"position": cell}, {}, deeds=owned(1, 16, 18, 19))
        return master().out_of_turn(game.state.as_seen_by(1))

    assert interjection(11).verb == "build"
    assert interjection(21) is None


def test_it_leaves_alone_those_who_refuse_everything():
    table = classic({}, {}, {}, deeds=CROSSED | owned(0, 6, 8) | owned(2, 9, 5)).state
    draws, made = RandomDraws(4), []
    while not table.over and table.round <= 40:
        if table.need is not None:
            table.resolve(draws.draw(table.need))
            continue
        # A new bot each time, as after a resume. The others buy nothing and take no offer.
        idle = [m for m in table.moves() if m.verb in IDLE]
        move = idle[0] if table.to_move and idle else master().choose(table)
        if move.verb == "offer":
            made.append((table.round, move))
        assert table.attempt(move) is None
    assert len({move for _, move in made}) == len(made) > 0
    assert max(Counter(round for round, _ in made).values()) <= 2
    assert max(Counter(move.seat for _, move in made).values()) <= 8


@pytest.mark.slow
def test_it_beats_three_steady_bots_in_the_hku_edition():
    start, wins = table_on(bundled_board(HKU), 4), 0
    for seed in range(40):
        names = ["master" if seat == seed % 4 else "steady" for seat in range(4)]
        table = start.copy()
        bots = [rollick.new_bot("hku-monopoly", name, seed=1) for name in names]
        play_out(table, bots, RandomDraws(f"test/{seed}"), 500)
        wins += table.winners == (seed % 4,)
    assert wins >= 22


def play_anything(edition, seed, rounds=12):
    """Among players who do anything, all that the judge ranks is legal, and no turn drags on."""
    generator, name = Random(seed), GAME_OF_EDITION[edition]
    board = [bundled_board(edition), random_board(seed, edition), bare_board(12, edition)][
        [0, 1, 1, 0, 1, 2][seed % 6]
    ]
    rules = random_rules(generator, "hku-monopoly")
    rules["no_rent_in_jail"] &= board.first("jail") is not None
    rules["cash"] = max(1, generator.choice([2, 8]) * max(cell.price for cell in board.cells))
    table = table_on(board, generator.randint(2, 5 if edition == CLASSIC else 4), **rules)
    bots = [master(name) if seat % 2 == 0 else None for seat in range(len(table.players))]
    draws, interjections, steps = RandomDraws(seed), Interjections(bots), Counter()
    while not table.over and table.round <= rounds:
        if generator.random() < 0.05 or table.phase == TO_REPLY:
            assert win_chances([table]).sum() == pytest.approx(1)
            for choice in ranked(table):
                assert table.refusal(choice.move) is None
                assert choice.chances.sum() == pytest.approx(1)
        bot = bots[table.to_move]
        if table.need is not None:
            table.resolve(draws.draw(table.need))
        elif early := interjections.next(table):
            assert table.attempt_as(*early) is None
        elif bot is None:
            move = table.parse(wild_move(generator, table))
            if generator.random() < 0.8 or table.refusal(move) is not None:
                move = generator.choice(table.moves())
            if move.verb != "roll" and generator.random() < 0.1:
                assert weigh(table, move).chances.sum() == pytest.approx(1)
            table.apply(move)
        else:
            steps[table.turns] += 1
            assert steps[table.turns] < 500
            assert table.attempt(bot.choose(table)) is None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("edition", [CLASSIC, HKU])
@pytest.mark.parametrize("seed", range(6))
def test_it_plays_any_board_and_rules(edition, seed):
    play_anything(edition, seed)


def test_it_pays_more_to_block_a_group_once_it_sees_that_nobody_trades():
    def most_bid(*replies):
        deeds, rules = owned(1, 31, 32), {"rounds": 100}
        game = classic({"position": 30}, {}, {}, {}, deeds=deeds, draws=[1, 3], rules=rules)
        for seat, reply in enumerate(replies):
            play(game, f"offer {seat % 3 + 1} give $1", reply)
        play(game, "roll", "decline")
        bid = 0
        while sale := game.state.auction:
            if game.to_move == 0:
                game.play(move := master().choose(game.state))
                bid = getattr(move, "amount", bid)
            else:
                game.play(f"bid ${sale.bid + 1}" if game.to_move == 1 else "pass")
        return bid

    refused = ["reject"] * 3
    assert most_bid("reject", *refused) > max(most_bid(), most_bid("accept", *refused)) + 100
