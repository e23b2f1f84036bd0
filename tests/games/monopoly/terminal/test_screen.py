"""Monopoly's menus, played in this process."""

import pytest

import rollick
from rollick.core.draws import FixedDraws


def classic(deeds, *, draws=(), ann=None, players=("Ann", "Bo")):
    position = {"players": [ann or {}], "deeds": {str(cell): deed for cell, deed in deeds.items()}}
    return rollick.new_game("monopoly", players, position=position, draws=draws)


ANNS, BOS = {"owner": 0}, {"owner": 1}


def test_building_and_selling_by_name(play):
    game = classic({1: ANNS, 3: ANNS})
    said = play(game, "b", "baltic", "build", 1, "b", "medit", "s", 1)
    assert "2: Baltic Avenue -$50 (to 1 house, rent $20)" in said
    assert game.state.houses[1:4] == [1, 0, 1]


def test_composing_a_trade_and_taking_mortgaged_land(play):
    game = classic({1: ANNS, 6: ANNS, 3: BOS | {"mortgaged": True}})
    said = play(game, "t", "baltic", "", "1 9", "oriental", "$100", 1, "accept", 1)
    assert "You give Oriental Avenue and $100, and get Baltic Avenue." in said
    assert "You give Baltic Avenue, and get Oriental Avenue and $100." in said
    assert game.view()["deeds"]["3"] == {"owner": 0, "houses": 0, "mortgaged": False}
    assert game.state.owner[6] == 1


@pytest.mark.parametrize("answer", ["f", "lift", "free"])
def test_a_mortgage_is_lifted_by_its_key_or_either_name(play, answer):
    game = classic({1: ANNS | {"mortgaged": True}})
    play(game, answer, 1)
    assert not game.state.mortgaged[1]


def test_a_refused_way_out_of_jail_keeps_its_key(play):
    said = play(classic({}, ann={"position": 10, "jailed": True, "cash": 5}), 2)
    assert "1: Try for a double\n2: Pay $50 (not now)\n" in said


def test_an_auction(play):
    game = classic({}, draws=[1, 2])
    said = play(game, "", 2, 5000, "lots", 40, "a", "p")
    assert "limited to your cash" in said
    assert "Bo wins Baltic Avenue at auction for $50." in said


def test_a_bidder_who_can_only_pass_is_not_asked(play):
    said = play(classic({}, draws=[1, 2], ann={"cash": 0}), "", 2, 1)
    assert "Ann ($0), type an amount" not in said
    assert "Bo wins Baltic Avenue" in said


def test_raising_cash_and_going_bankrupt(play):
    game = classic({39: ANNS}, draws=[1, 3], ann={"cash": 10})
    said = play(game, 1, "bankrupt", "g", 1)
    assert "Ann ($10): $200 is owed to the bank. Raise $190 more." in said
    assert "cannot go bankrupt" in said
    assert game.state.players[0].cash == 10

    game = classic({1: ANNS}, draws=[1, 3], ann={"cash": 10})
    play(game, 1, 9)
    assert game.winners == [1]


def test_a_title_deed(play):
    said = play(classic({}), "d boardwalk", "d", "water", "d penn")
    assert "$2,000" in said
    assert "10 × roll" in said
    assert "'d 15' for Pennsylvania Railroad" in said


def test_undo_takes_back_the_bots_answers_too_but_no_roll(play):
    game = classic({}, draws=[1, 2], players=("Ann", "bot:steady"))
    said = play(game, 1, 2, "p", "u", "u", "u")
    assert "Steady wins Baltic" in said
    assert said.count("taken back.") == 3
    assert said.count("nothing to undo") == 1
    assert [str(step.move or step.draw) for step in game.history] == ["roll", "(1, 2)"]


def test_a_bid_is_not_taken_for_the_start_of_a_larger_one(play):
    said = play(classic({}, draws=[1, 2]), "", 2, "bid $5", "p")
    assert "Ann wins Baltic Avenue at auction for $5." in said


def test_a_bots_building_is_one_sentence_under_the_ring(play):
    game = classic({1: ANNS, 3: ANNS}, players=("bot:steady", "Bo"))
    game.draws = FixedDraws([4, 6])
    said = " ".join(play(game, live=True).split())
    assert "to a hotel and" in said
    assert "it has" not in said


def test_the_mortgage_menu_stays_open_only_until_the_debt_is_paid(play):
    game = classic({1: ANNS, 37: ANNS, 39: ANNS}, draws=[1, 3], ann={"cash": 10})
    play(game, 1, "g", 1, 1, 1, live=True)
    assert [cell for cell in (1, 37, 39) if game.state.mortgaged[cell]] == [1, 37]
    assert game.to_move == 1


@pytest.mark.parametrize(("answer", "phase"), [("y", "end"), ("Yes", "end"), ("n", "auction")])
def test_yes_or_no_answers_a_purchase(play, answer, phase):
    game = classic({39: {"owner": 0}}, draws=[1, 2])
    play(game, "1", answer)
    assert game.view()["phase"] == phase


def last_house():
    """Ann and Bo could both build, and the bank has one house."""
    deeds = {cell: BOS | {"houses": 4} for cell in (11, 13, 14, 16, 18, 19, 1)}
    return classic(deeds | {3: BOS | {"houses": 3}, 37: ANNS, 39: ANNS})


def test_a_typed_move_that_sets_more_off_is_confirmed_first(play):
    game = last_house()
    assert "this opens an auction" in play(game, "build 37", "", live=True)
    assert not game.history
    play(game, "build 37", "y", live=True)
    assert game.view()["auction"]["bid"] == 200


def test_a_piped_game_is_warned_and_asked_nothing_new(play):
    game = last_house()
    assert "Your bid of $200 is binding" in play(game, "build 37")
    assert game.view()["auction"]["bid"] == 200


def test_an_offer_states_both_sides_interest(play):
    game = classic({39: ANNS | {"mortgaged": True}, 1: BOS | {"mortgaged": True}})
    game.play("offer 1 give 39 get 1")
    assert "you would pay $20 and Ann would pay $3 at once." in play(game)


def test_help_gives_the_rules_in_play(play):
    assert "you collect $75." in play(
        rollick.new_game("monopoly", ["Ann", "Bo"], rules={"salary": 75}), "?"
    )
