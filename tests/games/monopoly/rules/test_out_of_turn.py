from random import Random

import pytest

import rollick
from rollick.core.bots import MOVES_OUT_OF_TURN, RelayBot
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from tests.games.monopoly.tables import cash, classic, hku, houses, offered, owned, play, refused

BLUES = owned(1, 37, 39)


def test_a_waiting_player_builds_sells_and_mortgages_and_the_turn_stays_put():
    game = classic(deeds=BLUES | owned(1, 5), draws=[4, 6])
    assert offered(game, 1) == ["mortgage 5", "build 37", "mortgage 37", "build 39", "mortgage 39"]
    for move in ("build 39", "sell 39", "mortgage 5"):
        game.play(move, seat=1)
        assert (game.to_move, offered(game)) == (0, ["roll"])
    play(game, "roll")
    game.play("unmortgage 5", seat=1)
    assert (game.to_move, offered(game), cash(game)) == (0, ["end"], [1500, 1390])


def test_the_seat_to_move_may_name_itself():
    game = classic(draws=[4, 6])
    assert game.moves(seat=0) == game.moves()
    game.play("roll", seat=0)
    assert offered(game) == ["end"]


@pytest.mark.parametrize("move", ["roll", "end", "pay-fine", "use-card", "buy", "bankrupt"])
def test_a_waiting_player_makes_none_of_the_turns_moves(move):
    refused(classic({}, {"jailed": True, "jail_cards": 1}), move, "Ann's turn", seat=1)


def test_a_copy_seen_out_of_turn_does_not_roll_by_the_short_path():
    seen = classic().state.as_seen_by(1)
    bots = [rollick.new_bot("monopoly", "steady")] * 2
    with pytest.raises(rollick.IllegalMove, match="It is Ann's turn"):
        play_out(seen, bots, RandomDraws(1), last_round=1)


@pytest.mark.parametrize("seat", [-1, 2, "1", True, 1.0])
def test_a_seat_that_is_none_is_named(seat):
    refused(classic(deeds=BLUES), "build 39", "There is no seat", seat=seat)


def test_nothing_is_slipped_in_while_a_roll_a_purchase_an_auction_or_a_reply_waits():
    game = classic({}, {}, {}, deeds=owned(2, 37, 39), draws=[1, 2])
    for step in (
        lambda: game.decide("roll"),
        lambda: game.play("roll"),
        lambda: game.play("decline"),
        lambda: play(game, "pass", "pass", "pass", "offer 1 give $1"),
    ):
        step()
        assert offered(game, 2) == []
        refused(game, "build 39", "[Ww]ait", seat=2)


def test_the_bankrupt_do_nothing():
    refused(classic({}, {}, {"bankrupt": True}), "offer 0 get $1", "Cy is bankrupt", seat=2)


def test_a_trade_between_two_waiting_players_is_settled_and_a_double_rolls_on():
    game = classic({}, {}, {}, deeds=owned(1, 5, mortgaged=True), draws=[5, 5])
    play(game, "roll")
    game.play("offer 2 give 5 get $50", seat=1)
    play(game, "accept", "unmortgage 5")
    assert (game.to_move, offered(game), cash(game)) == (0, ["roll"], [1500, 1550, 1340])
    assert game.state.doubles == 1


def test_a_house_asked_for_out_of_turn_in_a_shortage_is_auctioned():
    full = owned(2, 6, 8, 9, 11, 13, 14, houses=4) | owned(2, 1, 3, houses=[4, 3])
    game = classic({}, {}, {"cash": 0}, deeds=full | BLUES | owned(0, 16, 18, 19))
    game.play("build 39", seat=1)
    play(game, "bid 210", "pass", "build 16")
    assert (game.to_move, offered(game)[0], houses(game, 16, 39)) == (0, "roll", [1, 0])


def test_each_player_has_ten_offers_in_a_turn():
    game = classic()
    for _ in range(10):
        game.play("offer 0 get $1", seat=1)
        game.play("reject")
    refused(game, "offer 0 get $1", "at most 10 offers", seat=1)
    play(game, "offer 1 get $1")


def test_in_the_hku_edition_nobody_builds_out_of_turn():
    game = hku({}, {"position": 1}, deeds=owned(1, 1), draws=[4, 6], rules={"mortgages": True})
    play(game, "roll")
    refused(game, "build 1", "just landed", seat=1)
    assert offered(game, 1) == ["mortgage 1"]


def test_other_games_have_no_such_moves():
    game = rollick.new_game("yahtzee", ["Ann", "Bo"])
    assert game.moves(seat=1) == []
    refused(game, "roll", "Ann is to move", seat=1)


def test_it_is_undone_and_saved(tmp_path):
    game = classic(deeds=BLUES)
    for move in ("build 39", "build 37"):
        game.play(move, seat=1)
    game.undo()
    game.save(tmp_path / "game")
    assert (game.to_move, houses(game, 37, 39)) == (0, [0, 1])
    assert rollick.load_game(tmp_path / "game").view() == game.view()


def test_a_bot_that_opts_in_cannot_stall_a_turn():
    game, asked = classic(deeds=owned(1, 5), draws=[4, 6, 4, 6]), []

    def fidget(state):
        asked.append(state.to_move)
        return state.moves()[0]

    def first(state):
        return state.moves()[0]

    bots = [RelayBot(Random(), first), RelayBot(Random(), first, fidget)]
    play_out(game.state, bots, game.draws, last_round=1)
    assert asked == [1] * MOVES_OUT_OF_TURN
