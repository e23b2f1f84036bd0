import pytest

from rollick.games.monopoly.judge import ERROR, ranked, weigh, win_chances
from tests.games.monopoly.tables import classic, hku, houses, owned, play

ORANGE, RED = (16, 18, 19), (21, 23, 24)
# Ann lacks one orange and Bo one red, each held by the other.
CROSSED = owned(0, 16, 18, 24) | owned(1, 19, 21, 23)


def at_the_end_of_a_turn(ann, *others, **more):
    game = classic({"position": 16} | ann, *others, draws=[1, 3], **more)
    play(game, "roll")
    return game


def weighed(game, move):
    return weigh(game.state, game.state.parse(move))


def test_leaving_a_group_bare_costs_more_than_the_error():
    deeds = owned(0, *ORANGE) | owned(1, 31, 32, 34)
    game = at_the_end_of_a_turn({}, {"position": 10}, {"position": 11}, deeds=deeds)
    choices = ranked(game.state)
    mine = [choice.chances[0] for choice in choices]
    assert mine == sorted(mine, reverse=True)
    assert mine[0] - weighed(game, "end").chances[0] > ERROR
    assert win_chances([game.state])[0] == pytest.approx(choices[0].chances, abs=1e-5)
    play(game, *choices[0].plan)
    assert sum(houses(game, *ORANGE)) >= 8


def test_a_plan_mortgages_odd_land_to_build():
    deeds = owned(0, *ORANGE, houses=2) | owned(0, 31, 37, 28)
    game = at_the_end_of_a_turn({"cash": 20}, {"position": 10}, {"position": 11}, deeds=deeds)
    plan = ranked(game.state, with_offers=False)[0].plan
    assert plan[0].verb == "mortgage"
    play(game, *plan)
    assert sum(houses(game, *ORANGE)) > 6


def test_the_street_that_completes_a_group_is_bought_and_bid_for():
    game = classic({"position": 15}, {}, {}, deeds=owned(0, 16, 18), draws=[1, 3])
    play(game, "roll")
    assert [str(choice.move) for choice in ranked(game.state)] == ["buy", "decline"]
    play(game, "decline")
    bid, passing = ranked(game.state)
    assert (bid.move.verb, str(passing.move)) == ("bid", "pass")
    assert bid.limit > 300
    assert bid.chances[0] > passing.chances[0] + ERROR
    assert weighed(game, "bid 1500").chances[0] < bid.chances[0] - ERROR


def test_a_ruinous_bid_is_left_to_its_maker():
    game = classic({"position": 37}, {}, {}, draws=[1, 3])
    play(game, "roll", "decline", "bid 900")
    assert [choice.move.verb for choice in ranked(game.state)] == ["pass", "bid"]


def test_jail_is_the_place_to_be_among_hotels():
    deeds = owned(1, *ORANGE, houses=5) | owned(0, *RED, houses=4)
    game = classic({"position": 10, "jailed": True, "cash": 140}, {}, deeds=deeds)
    assert weighed(game, "roll").chances[0] > weighed(game, "pay-fine").chances[0]


def test_a_debt_is_met_by_mortgages_before_houses_are_sold():
    deeds = owned(0, *ORANGE, houses=3) | owned(0, 31, 37)
    game = classic({"cash": 0}, {}, deeds=deeds, draws=[1, 3])
    play(game, "roll")
    play(game, *ranked(game.state)[0].plan)
    assert houses(game, *ORANGE) == [3, 3, 3]
    assert game.state.debt() is None


def test_an_offer_is_valued_as_if_the_rival_will_build():
    game = at_the_end_of_a_turn({}, {}, {}, deeds=CROSSED)
    before = win_chances([game.state])[0]
    sale = weighed(game, "offer 1 give 24 get $300")
    assert sale.if_accepted[0] < before[0] - ERROR
    assert sale.if_accepted[1] > before[1] + ERROR
    assert sale.acceptance > 0.6
    assert weighed(game, "offer 1 give $10 get 19").acceptance < 0.1


def test_refusals_teach_it_that_a_rival_is_hard_to_please():
    game = at_the_end_of_a_turn({}, {}, {}, deeds=CROSSED)
    before = weighed(game, "offer 1 give 24 get $300").acceptance
    play(game, "offer 1 give 24 get $250", "reject", "offer 1 give 24 get $200", "reject")
    assert weighed(game, "offer 1 give 24 get $300").acceptance < before / 2


def test_out_of_turn_only_what_beats_waiting_is_listed():
    game = classic({"position": 10}, {}, {}, deeds=owned(1, *ORANGE))
    assert ranked(game.state.as_seen_by(1))[0].move.verb == "build"
    assert ranked(game.state.as_seen_by(2), with_offers=False) == []


def test_hku_land_is_valued_with_the_houses_that_go_on_it():
    game = hku({"position": 1}, {}, {}, draws=[1, 3])
    play(game, "roll")
    plan = [str(move) for move in ranked(game.state)[0].plan]
    assert plan[:4] == ["buy", "build 5", "build 5", "build 5"]
