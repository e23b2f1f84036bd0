import re

import pytest

import rollick
from rollick.coaching.advice import advise
from rollick.coaching.chances import chances
from rollick.coaching.hints import hints
from rollick.games.monopoly.analysis.coach import weigh_offer
from rollick.games.monopoly.analysis.labels import label
from rollick.games.monopoly.analysis.reasons import reasons
from rollick.games.monopoly.judge import Choice, ranked
from tests.coaching.playing import moments
from tests.games.monopoly.analysis.positions import ORANGE, RED, giveaway
from tests.games.monopoly.tables import classic, hku, owned, play

DARK_BLUE = owned(1, 37, 39, houses=1)
NO_AUCTIONS = {"auctions": False}
CHANGE = r"your chance goes from ([\d.]+)% to ([\d.]+)%, and \w+'s from ([\d.]+)% to ([\d.]+)%"


def said(game, *moves):
    play(game, *moves)
    return " ".join(hints(game))


def told(game, *plan):
    """The label and the reason of a plan, whether or not the judge would choose it."""
    moves = tuple(map(game.state.parse, plan))
    return label(game.state, moves), " ".join(reasons(game.state, Choice(moves, None)))


def test_the_street_that_completes_a_group_is_bought_with_the_reason():
    game = classic(
        {"position": 15}, deeds=owned(0, 16, 18), draws=[1, 3], rules={"auctions": False}
    )
    text = said(game, "roll")
    best, other = map(float, re.search(r"then ([\d.]+)%, against ([\d.]+)%", text).groups())
    assert text.startswith("Best: buy New York Avenue for $200.")
    assert best > other
    assert "It completes the Orange group" in text
    assert "everyone plays about as well as" in text
    assert "pays back" not in text


def test_a_bare_group_with_a_rival_near_is_built_on():
    game = classic({}, {"position": 10}, deeds=owned(0, *ORANGE), draws=[4, 6])
    assert re.match(r"Best: build .* on Orange\..* takes the rent on", said(game, "roll"))


def test_a_prisoner_stays_while_hotels_wait_outside():
    deeds = owned(1, *ORANGE, houses=5) | owned(0, *RED, houses=4)
    text = said(classic({"position": 10, "jailed": True, "cash": 100}, {"cash": 300}, deeds=deeds))
    assert text.startswith("Best: stay in jail")
    assert "rent still comes in" in text


def test_a_bidder_is_told_how_high_to_go_and_of_a_rivals_group():
    text = said(classic({"position": 15}, deeds=owned(1, 16, 18), draws=[1, 3]), "roll", "decline")
    assert re.match(r"Best: bid \$\d+, and go up to \$", text)
    assert int(re.search(r"worth up to \$([\d,]+)", text)[1].replace(",", "")) > 200
    assert "It keeps Bo from completing Orange." in text


def test_a_trade_that_hands_over_a_group_is_valued_as_built_on():
    game = giveaway()
    text = " ".join(weigh_offer(game.state, game.state.parse("offer 1 give 19 get $200")))
    mine, mine_after, theirs, theirs_after = map(float, re.search(CHANGE, text).groups())
    assert mine_after < mine - 3
    assert theirs_after > theirs + 3
    assert "Bo gets all of Orange, with the cash for 13 houses." in text
    assert said(game, "offer 1 give 19 get $200").startswith("Best: accept the offer.")


def test_a_trade_is_advised_only_if_likely_to_be_taken_and_not_after_a_refusal():
    game = classic({}, {}, {}, deeds=owned(0, 16, 18, 24) | owned(1, 19, 21, 23))
    assert re.match(r"Best: offer .* allowing for a refusal", said(game))
    assert all(each.acceptance > 1 / 3 for each in ranked(game.state) if each.acceptance)
    assert "offer" not in said(game, "offer 1 give $1 get 19", "reject").split(".")[0]
    assert weigh_offer(game.state, None)[0].startswith("You could offer")


def test_only_a_small_difference_is_a_close_call():
    game = classic({"position": 15}, {}, deeds=owned(0, 16, 18), draws=[1, 3], rules=NO_AUCTIONS)
    assert "close call" not in said(game, "roll")
    assert "close call" in said(classic({"position": 10, "jailed": True}, {"cash": 20_000}))


def test_the_missing_street_is_priced_even_if_no_bargain_is_in_sight():
    def price(**rules):
        game = classic({}, {}, {}, {}, deeds=owned(0, 16, 18) | owned(1, 19), rules=rules)
        found = re.search(r"Bo's New York Avenue would complete Orange.*?\$([\d,]+)", said(game))
        return found and int(found[1].replace(",", ""))

    assert 400 < price() < 1400
    assert price(trading=False) is None


def test_a_counter_and_an_offer_out_of_turn_are_valued_for_their_maker():
    game = giveaway()
    waiting = game.state.as_seen_by(1)
    out_of_turn = weigh_offer(waiting, waiting.parse("offer 0 give $1 get 19"))
    play(game, "offer 1 give 19 get $900")
    assert weigh_offer(game.state, game.state.parse("counter give $1 get 19")) == out_of_turn
    assert "Ann's from" in out_of_turn[0]


def test_a_rent_beyond_cash_is_told_from_one_that_cannot_be_paid():
    # From 35, a 2 or a 4 is 4 throws of 36. Park Place asks 175 and Boardwalk 200.
    def risk(cash, *land):
        deeds = DARK_BLUE | owned(0, *land)
        return said(classic({"position": 35, "cash": cash}, deeds=deeds))

    assert "a rent that you cannot pay is 11.1%" in risk(30)
    assert "beyond your cash is 11.1%, and of one that you cannot pay at all, 8.3%" in risk(30, 31)
    assert "you could raise the rest" in risk(30, 31, 1)
    assert "covers even the highest, $200" in risk(1500)


def test_a_debtor_is_told_what_to_raise():
    game = classic({"position": 35, "cash": 60}, deeds=DARK_BLUE | owned(0, 31), draws=[1, 3])
    text = said(game, "roll")
    assert text.startswith("Best: mortgage Pacific Avenue.")
    assert "the missing $140" in text


def test_a_plan_is_told_in_a_players_words():
    game = classic({"cash": 150}, deeds=owned(0, *ORANGE, houses=[3, 4, 4]) | owned(0, 5))
    assert told(game, "build 16", "mortgage 5", "build 19") == (
        "mortgage Reading Railroad, then build a house and a hotel on Orange",
        "That takes the rent on New York Avenue from $800 to $1,000, and leaves $50 in hand.",
    )
    jailed = classic({"position": 10, "jailed": True, "jail_tries": 2})
    assert told(jailed, "roll")[1] == "On this last try, only a double saves the $50 fine."
    assert told(jailed, "pay-fine")[1].endswith("and 28 deeds can still be bought.")


def test_the_hku_jail_card_saves_a_turn():
    assert "saves the turn" in said(hku({"position": 26, "jail_cards": 1}, draws=[1, 3]), "roll")


def test_a_position_outside_what_was_checked_is_called_rough_however_short_the_hint():
    game = rollick.new_game("monopoly", rules={"cash": 10**6})
    assert "rough" in hints(game, most=1)[-1]
    assert chances(game).rough
    assert not chances(rollick.new_game("monopoly")).rough


@pytest.mark.parametrize(
    ("name", "rules"), [("monopoly", {"short_game": True}), ("hku-monopoly", {"auctions": True})]
)
def test_options_are_legal_and_best_first(name, rules):
    for game in moments(name, ["expert", "random", "steady"], moves=80, rules=rules):
        advice = advise(game)
        assert sum(advice.win_chances) == pytest.approx(1)
        assert bool(advice.options) != game.over
        losses = [option.loss for option in advice.options]
        assert losses == sorted(losses)
        for option in advice.options:
            game.copy().decide(option.move)
            assert option.win_chance + option.loss == pytest.approx(
                advice.win_chances[game.to_move]
            )


def test_a_game_stopped_at_a_draw_has_chances_and_no_options():
    game = rollick.new_game("monopoly")
    game.decide("roll")
    advice = advise(game)
    assert (advice.options, len(advice.win_chances)) == ([], 2)
