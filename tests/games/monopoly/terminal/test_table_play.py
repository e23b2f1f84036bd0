"""Acting out of turn, haggling and finishing early, at one keyboard."""

import io
import sys
from functools import partial
from random import Random

import pytest

import rollick
from rollick import catalog
from rollick.core.bots import RelayBot
from rollick.core.clock import Clock
from rollick.core.draws import RandomDraws
from rollick.core.lengths import lengths
from rollick.games.monopoly.bots.steady import Steady
from rollick.terminal.ticking import time_left
from tests.cli.calling import run, run_json


def game_of(owners, *, players=("Ann", "Bo"), cash=(), draws=(), name="monopoly", **rules):
    deeds = {str(cell): {"owner": seat} for cell, seat in owners.items()}
    position = {"players": [{"cash": amount} for amount in cash], "deeds": deeds}
    return rollick.new_game(name, players, position=position, draws=draws, rules=rules)


def made(game):
    return [(step.seat, step.move) for step in game.history if step.move]


BROWNS = {1: 1, 3: 1}


@pytest.mark.parametrize("keys", [["w", "b", 1], ["bo: build 1"], ["Bo:", "build 1"]])
def test_a_waiting_person_builds_and_the_turn_goes_on(play, keys):
    game = game_of(BROWNS, draws=[4, 6])
    assert "w: Bo acts out of turn" in play(game, *keys, 1)
    assert made(game)[:2] == [(1, "build 1"), (0, "roll")]


def test_at_a_terminal_the_waiting_persons_menu_stays_until_they_go_back(play):
    game = game_of(BROWNS, draws=[4, 6])
    play(game, "w", "b", 1, 1, "", "", "", live=True)
    assert made(game)[:3] == [(1, "build 1"), (1, "build 3"), (0, "roll")]


def test_what_cannot_be_done_out_of_turn_is_refused_with_its_reason(play):
    game = game_of(BROWNS, players=("Ann", "Bo", "bot:steady"), draws=[2, 4])
    said = play(game, "Bo: roll", "steady: end", "Bo: resign", 1, "Bo: build 1", "w")
    for reason in ("It is Ann's turn.", "is a bot", "only in your own turn", "Wait for Ann"):
        assert reason in said
    assert "No waiting player can act now." in said
    assert made(game) == [(0, "roll")]


def test_a_move_out_of_turn_is_undone(play):
    game = game_of(BROWNS)
    play(game, "Bo: offer 0 give 1 get $5", "y", "u", "u")
    assert len(game.steps) == 4
    assert not game.history


def test_the_hku_menus_offer_it_only_under_house_rules(play):
    assert "out of turn" not in play(game_of({1: 1}, name="hku-monopoly"))
    game = game_of({1: 1}, name="hku-monopoly", mortgages=True)
    assert "1: Roll dice\n2: Check game status\nw: Bo acts" in play(game, "w", "g", 1)
    assert game.state.mortgaged[1]


def test_a_person_steps_in_before_each_bots_roll(play):
    players = ("Ann", "bot:steady", "bot:steady")
    game = game_of({1: 0, 3: 0}, players=players, draws=[4, 6] * 4)
    play(game, 1, 1, "Ann: build 1", "pause", "", "w", "b", 1, "")
    assert made(game) == [
        *((0, "roll"), (0, "end"), (0, "build 1"), (1, "roll"), (1, "end")),
        *((0, "build 3"), (2, "roll"), (2, "end")),
    ]


def test_a_bot_that_opts_in_acts_before_the_person_is_asked(play, monkeypatch):
    def build(state):
        return next((move for move in state.moves() if move.verb == "build"), None)

    def eager(*_, **__):
        return RelayBot(Random(), Steady(Random()).choose, build)

    monkeypatch.setattr(rollick, "new_bot", eager)
    game = game_of(BROWNS, players=("Ann", "bot:steady"), cash=(1500, 100))
    play(game)
    assert made(game) == [(1, "build 1"), (1, "build 3")]


@pytest.mark.parametrize("raising", [["g", 1], ["mortgage 39"]])
def test_a_bidder_mortgages_and_bids(play, raising):
    game = game_of({39: 1}, cash=(1500, 20), draws=[1, 2])
    assert "Bo wins Baltic Avenue at auction for $100." in play(game, 1, 2, 50, *raising, 100, "p")


def test_a_piped_game_need_not_answer_for_someone_who_cannot_pay(play):
    game = game_of({39: 1}, cash=(1500, 20), draws=[1, 2])
    play(game, 1, 2, 50, 1)
    assert made(game)[2:] == [(0, "bid 50"), (1, "pass"), (0, "end")]
    game = game_of({39: 1}, cash=(0, 1500), draws=[1, 2])
    play(game, 1, 5)
    assert made(game)[1:] == [(0, "decline"), (0, "pass"), (1, "bid 5")]


@pytest.mark.parametrize(("land", "is_asked"), [(39, True), (1, False)])
def test_at_a_terminal_a_poor_bidder_is_asked_if_a_bid_is_within_reach(play, land, is_asked):
    game = game_of({land: 1}, cash=(1500, 20), draws=[1, 2])
    assert ("raise cash to bid, or pass" in play(game, 1, 2, 100, live=True)) == is_asked


def test_a_buyer_trades_for_the_price(play):
    game = game_of({39: 1}, cash=(0, 1500), draws=[1, 2])
    play(game, 1, "t", "", 60, 1, "y", "y")
    assert game.state.owner[3] == 0


def test_a_counter_starts_from_the_offers_terms(play):
    game = game_of({6: 0, 39: 1})
    said = play(game, "offer 1 give 6 $100 get 39", "c", "", 300, "", "", 1, "c", 0, "", "", 0, 0)
    assert "0 for none, or Enter for Oriental Avenue." in said
    assert "Enter for $100." in said
    assert made(game)[1:] == [(1, "counter give 39 get 6 $300")]
    assert "You give Oriental Avenue, and get nothing." in said


def test_a_bot_says_why_not_and_names_a_price_that_it_takes(play):
    game = game_of({39: 1}, players=("Ann", "bot:steady"))
    said = play(game, "offer 1 give $1 get 39", "t", 1, "", "", 3, 1)
    assert "Steady rejects Ann's offer.\nSteady: \"" in said
    assert 'Steady: "I would take $' in said
    assert game.state.owner[39] == 0


def test_at_a_terminal_a_rejected_offer_is_the_start_of_the_next(play):
    game = game_of({39: 1})
    play(game, "offer 1 give $10 get 39", "n", "t", "", "", 20, 1, live=True)
    assert made(game)[-1] == (0, "offer 1 give $20 get 39")


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("keys", [["resign"], ["x", "r"]])
def test_resigning_takes_a_yes_and_can_be_undone(play, keys, live):
    game = game_of({}, players=("Ann", "Bo", "Cy"))
    play(game, *keys, 1, "", live=live)
    assert not game.history
    play(game, *keys, "y", "u", *keys, "yes", live=live)
    assert [step.move for step in game.steps] == ["resign", None, "resign"]


@pytest.mark.parametrize(("name", "end"), [("monopoly", []), ("hku-monopoly", [2])])
def test_time_is_called_by_agreement_and_the_round_is_finished(play, name, end):
    game = game_of({}, name=name, cash=(5, 9), draws=[4, 6] * 2)
    said = play(game, "time", "", "x", "t", "y", "time", "u", 1, *end, 1, *end)
    assert said.count("Do Ann and Bo agree?") == 2
    assert "Time has been called." in said
    assert "a call of time is never taken back" in said
    assert game.winners == [1]


def test_the_clock_counts_only_play_and_ends_the_round_in_which_it_runs_out(
    play, monkeypatch, tmp_path
):
    def now():  # each line of one key takes 20 seconds
        return 10 * sys.stdin.tell()

    monkeypatch.setattr("rollick.terminal.screen.Clock", partial(Clock, now=now))
    game = game_of({39: 0}, draws=[4, 6] * 2, minutes=2)
    assert "Time left: 2 minutes" in play(game, 1, 1)
    game.save(path := tmp_path / "game.jsonl")
    assert "Time left: 1 minute\n" in run("show", path).stdout

    game = rollick.load_game(path, draws=[4, 6])
    assert game.seconds_played == 60
    said = play(game, 1, "o", 1)  # it runs out while Bo thinks about ending the round
    assert "Time is called: round 1 is the last" in said
    assert game.over
    game.save(path)
    assert "Time is called" in run("replay", path).stdout
    assert [step.get("call_time") for step in run_json("replay", path)["steps"]].count(True) == 1


def test_the_time_left_is_never_rounded_to_nothing():
    assert [time_left(s, exact=True) for s in (0.2, 725, 3725)] == ["0:01", "12:05", "1:02:05"]


def test_the_short_games_deal_is_told_by_hand_and_never_typed(play):
    setup = catalog.make_setup("monopoly", ["Ann", "Bo"], rules={"short_game": True})
    game = catalog.begin(setup, RandomDraws(1))
    said = " ".join(play(game, live=True, own_dice=True).split())
    first, second, third = (game.state.deed(step.draw[0]).name for step in game.history[::2])
    assert f"Ann is dealt {first}, {second} and {third}." in said


@pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
def test_each_length_can_be_played_and_the_first_is_the_default(name):
    definition = catalog.definition(name)
    for seats in definition.seats:
        first, *others = lengths(definition, seats)
        players = ["bot:steady"] * seats
        assert first.rules.items() <= catalog.make_setup(name, players).rules.items()
        for length in others:
            assert length.rules.keys() == first.rules.keys()
            catalog.begin(catalog.make_setup(name, players, rules=length.rules))


def test_the_menu_starts_the_length_that_is_chosen(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("monopoly\nl\nshort\n1\n2\nAnn\nBo\nq\n"))
    said = run().stdout
    assert "2: Short game       about " in said
    assert said.count(" is dealt ") == 6


def test_a_hint_in_the_composer_values_the_draft(play):
    said = play(game_of({19: 0, 16: 1, 18: 1}), "t", "h", "", 200, "new york", "", "h", 0, "h")
    empty, _, drafted = said.partition("You give")
    assert "the coach values it for both sides" in empty
    assert "Bo gets all of Orange, with the cash for 13 houses." in drafted
    assert drafted.count("your next roll") == 1  # once the draft is dropped


@pytest.mark.parametrize(
    "keys", [["build baltic"], ["Build Baltic Avenue"], ["b", "build baltic"], ["b", "build 3"]]
)
def test_land_goes_by_its_name_in_a_move(play, keys):
    game = game_of({1: 0, 3: 0, 37: 1, 39: 1})
    said = play(game, *keys, "Bo: mortgage park", "sell avenue", "sell moon")
    assert made(game) == [(0, "build 3"), (1, "mortgage 37")]
    assert "'sell 1' for Mediterranean Avenue" in said
    assert "No land is called 'moon'" in said


@pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
def test_real_dice_may_be_typed_in_place_of_choosing_to_roll(play, name):
    game = game_of({}, name=name)
    said = play(game, "7 1", "21", own_dice=True)
    assert "'7 1' is not one of the choices" in said
    assert [step.move or step.draw for step in game.history] == ["roll", (2, 1)]


def test_a_bidder_who_cannot_pay_leaves_anothers_mortgage_to_its_owner(play):
    game = game_of({5: 0, 15: 1}, cash=(1500, 0), draws=[1, 2])
    play(game, "roll", "decline", "bid 10", "mortgage 5")
    assert made(game)[-2:] == [(1, "pass"), (0, "mortgage 5")]


def test_the_coach_values_a_draft_as_it_stands_and_before_it_is_made(play):
    game = game_of({1: 0, 3: 1})
    said = play(game, "coach", "t", "baltic", "h", "", "", "100", "0")
    asked, offered = said.split("How much cash do you give")
    assert "Ann comes out $60 ahead" in asked
    assert "Bo comes out $40 ahead" in offered


def test_a_refused_undo_keeps_the_draft(play):
    game = game_of({1: 0, 3: 1})
    play(game, "t", "baltic", "u", "", "", "100", "1")
    assert made(game) == [(0, "offer 1 give $100 get 3")]


def test_a_bots_building_out_of_turn_is_told_before_the_question(play):
    position = {"players": [{"position": 31}], "deeds": {"37": {"owner": 1}, "39": {"owner": 1}}}
    game = rollick.new_game("monopoly", ["Ann", "bot:master"], position=position)
    said = play(game, live=True)
    assert "Master builds" in said.partition("Time to roll")[0]


def test_the_coachs_hint_is_back_after_a_menu_that_led_nowhere(play):
    said = play(game_of({1: 0}), "coach", "g", "0", live=True)
    assert "Coach: Best" in said.rpartition("Mortgage which land?")[2]
