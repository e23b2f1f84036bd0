import pytest

import rollick
from rollick.core.clock import Clock
from tests.games.monopoly.tables import cash, classic, each, hku, offered, owned, play, refused

TO_JAIL = [4, 6]  # only visiting


def test_resigning_is_a_bankruptcy_to_the_bank_and_is_never_listed():
    game = classic({}, {}, {}, deeds=owned(0, 37, 39, houses=1), rules={"parking_pot": True})
    assert "resign" not in offered(game)
    told = [game.narrate(event) for event in play(game, "resign")]
    assert "Ann resigns: the bank gets $1,700." in told[2]
    play(game, "bid 5", "pass", "pass", "pass")
    view = game.view()
    assert (view["turn"], view["deeds"], view["pot"]) == (1, owned(1, 37), 0)


def test_resigning_in_debt_leaves_everything_to_the_creditor():
    game = classic({"cash": 5}, {}, {}, deeds=owned(0, 39) | owned(1, 5), draws=[2, 3])
    play(game, "roll", "resign")
    assert (game.view()["deeds"], cash(game)) == (owned(1, 5, 39), [0, 1505, 1500])


def test_a_debtor_resigns_in_anothers_turn_but_nobody_else_does():
    game = classic({}, {"cash": 0}, {}, deeds=owned(1, 5), draws=[1, 1, 15])
    refused(game, "resign", "own turn, or in debt", seat=1)
    play(game, "offer 1 give $1")
    refused(game, "resign", "own turn, or in debt")
    play(game, "reject", "roll", "resign")
    assert (game.to_move, game.view()["deeds"]) == (0, owned(0, 5))


def test_an_auction_goes_on_without_a_bidder_who_resigns():
    game = classic({}, {}, {}, draws=[1, 2])
    play(game, "roll", "decline", "resign", "bid 7", "pass")
    assert (game.view()["turn"], game.view()["deeds"]) == (1, owned(1, 3))


@pytest.mark.parametrize("moves", [["roll"], ["roll", "decline"], []])
def test_the_last_one_left_wins_whatever_was_being_asked(moves):
    game = classic(draws=[1, 2])
    play(game, *moves) or game.play("offer 0 get $1", seat=1)
    play(game, "resign")
    view = game.view()
    assert (game.winners, view["auction"], view["offer"]) == ([1], None, None)


def test_in_the_hku_edition_the_land_goes_back_and_it_can_be_undone():
    game = hku({}, {}, {}, deeds=owned(0, 1, houses=2))
    before = game.view()
    play(game, "resign")
    assert (game.to_move, game.view()["deeds"]) == (1, {})
    game.undo()
    assert game.view() == before


@pytest.mark.parametrize("edition", [classic, hku])
def test_called_time_finishes_the_round(edition, tmp_path):
    game = edition({}, {}, {"cash": 1600}, to_move=1, round=4, draws=TO_JAIL * 2)
    assert "round 4 is the last" in game.narrate(*game.call_time())
    assert game.call_time() == []
    play(game, "roll", "end", "roll")
    assert (game.over, game.view()["last_round"]) == (False, 4)
    play(game, "end")
    assert (game.winners, game.view()["round"]) == ([2], 4)
    game.save(tmp_path / "game")
    assert rollick.load_game(tmp_path / "game").view() == game.view()
    with pytest.raises(rollick.IllegalMove, match="over"):
        game.call_time()


def test_an_undo_stops_at_the_call():
    game = classic(deeds=owned(0, 5, 15))
    play(game, "mortgage 5")
    game.call_time()
    play(game, "mortgage 15")
    game.undo()
    assert (game.view()["time_called"], each(game, "cash")[0]) == (True, 1600)
    with pytest.raises(rollick.IllegalMove, match="Time has been called"):
        game.undo()


def test_no_move_calls_time_and_other_games_have_none_to_call():
    refused(classic(), "call_time", "not a move")
    with pytest.raises(rollick.IllegalMove, match="cannot be called"):
        rollick.new_game("yahtzee").call_time()


def test_the_clock_counts_only_while_it_runs_and_goes_on_from_the_record(tmp_path):
    now = [0.0]
    game = classic(deeds=owned(0, 5), rules={"minutes": 2})
    clock = Clock(game, lambda: now[0])
    clock.run()
    now[0] += 50
    play(game, "mortgage 5")
    clock.stop()
    now[0] += 1000
    assert (clock.tick(game), clock.left) == ([], 70)
    game.undo()
    game.save(tmp_path / "game")

    game = rollick.load_game(tmp_path / "game")
    clock = Clock(game, lambda: now[0])
    clock.run()
    now[0] += 69
    assert clock.tick(game, every=100) == []
    assert game.seconds_played == 50
    now[0] += 1
    assert [event.kind for event in clock.tick(game, every=100)] == ["time_called"]


@pytest.mark.parametrize(
    ("given", "on", "pot"), [(500, True, 500), ("1", True, 0), (True, True, 0), (0, False, 0)]
)
def test_the_pot_starts_with_an_amount_once(given, on, pot):
    game = classic({"position": 10}, rules={"parking_pot": given}, draws=[4, 6])
    assert (game.state.rules.parking_pot, game.view()["pot"]) == (on, pot)
    play(game, "roll")
    assert (cash(game)[0], game.view()["pot"]) == (1500 + pot, 0)
