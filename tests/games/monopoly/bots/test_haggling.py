from itertools import combinations
from random import Random

import pytest

import rollick
from rollick.games.monopoly.bots.haggling import terms
from rollick.games.monopoly.rules.moves import Goods, offer
from rollick.games.monopoly.rules.rulebook import trade
from tests.games.monopoly.tables import NAMES, classic, owned, play

BOTS = ["steady", "expert"]
ORANGES = owned(0, 16, 18) | owned(1, 19)


def bot_of(name, game="monopoly"):
    return rollick.new_bot(game, name, seed=1)


def reply(bot, game, move):
    twin = game.copy()
    twin.play(move)
    answer = bot.choose(twin.state)
    return str(answer), bot.remark(twin.state, answer)


def ask(bot, game, notation):
    before = game.view(), game.record()
    found = terms(bot, game.state, game.state.parse(notation))
    assert (game.view(), game.record()) == before
    return found


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    ("deeds", "purse", "move", "reason"),
    [
        (ORANGES, 1500, "give $200 get 19", "New York Avenue would give you a whole group"),
        (owned(1, 37, 39), 1500, "give $400 get 39", "I need Boardwalk for my own group"),
        (owned(1, 5), 1500, "give $10 get 5", "I would not gain enough"),
        (owned(0, 39), 100, "give 39 get $100", "too short of cash"),
    ],
)
def test_a_bot_says_why_it_rejects(name, deeds, purse, move, reason):
    game = classic({}, {"cash": purse}, {}, deeds=deeds)
    answer, remark = reply(bot_of(name), game, f"offer 1 {move}")
    assert answer == "reject"
    assert reason in remark


def test_a_bot_that_accepts_needs_no_reason():
    assert reply(bot_of("steady"), classic(), "offer 1 give $5") == ("accept", None)


@pytest.mark.parametrize("name", BOTS)
def test_the_price_is_the_least_in_round_figures(name):
    game, bot = classic({}, {}, {}, deeds=owned(1, 5)), bot_of(name)
    found = ask(bot, game, "offer 1 give $1 get 5")
    price = found.offer.give.cash
    assert found.words == f"I would take ${price} for Reading Railroad."
    assert reply(bot, game, found.offer)[0] == "accept"
    assert reply(bot, game, f"offer 1 give ${price - 5} get 5")[0] == "reject"


def test_a_bot_names_what_it_would_pay():
    game, bot = classic(deeds=owned(0, 5)), bot_of("steady")
    found = ask(bot, game, "offer 1 give 5 get $1000").offer
    assert 0 < found.get.cash < 1000
    assert reply(bot, game, found)[0] == "accept"
    assert ask(bot, game, "offer 1 get $100").offer == offer(1, Goods((5,)), Goods(cash=100))


def test_land_is_asked_for_when_cash_will_not_do():
    game = classic({"cash": 0}, {}, deeds=owned(0, 1, 39, 31) | owned(1, 5))
    assert str(ask(bot_of("steady"), game, "offer 1 get 5").offer) == "offer 1 give 31 get 5 $100"


def test_a_counter_can_be_asked_about_too():
    game, bot = classic(deeds=owned(1, 5), to_move=1), bot_of("steady")
    play(game, "offer 0 give 5 get $900")
    found = ask(bot, game, "counter get 5").offer
    assert found.verb == "counter"
    assert reply(bot, game, found)[0] == "accept"


def test_a_bot_in_debt_asks_no_less_than_the_rules_let_it_take():
    # It would swap its railroad for mortgaged land, which raises nothing for its creditor.
    deeds = owned(0, 5) | owned(1, 39, 31, mortgaged=True)
    game = classic({"cash": 50}, {}, deeds=deeds, draws=[1, 3])
    play(game, "roll", "offer 1 give 5 get $900")
    found = ask(bot_of("steady"), game, "counter give 31 39 get 5").offer
    assert str(found) == "counter give 31 39 $140 get 5"
    assert reply(bot_of("steady"), game, found)[0] == "accept"


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("steady", "offer 1 get 19", "There is no deal"),
        ("steady", "offer 1 get 39", "Bo does not own Boardwalk"),
        ("steady", "offer 1 give $5", "First choose"),
        ("steady", "offer 7 get 19", "no seat 7"),
        ("steady", "counter get 19", "no offer to counter"),
        ("random", "offer 1 get 19", "coin"),
    ],
)
def test_it_says_when_there_is_no_deal(name, move, words):
    found = ask(bot_of(name), classic({"cash": 5}, {}, deeds=owned(1, 19)), move)
    assert found.offer is None
    assert words in found.words


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("edition", ["monopoly", "hku-monopoly"])
def test_a_deal_named_is_accepted_and_one_denied_does_not_exist(name, edition):
    generator, bot, answers = Random(1), bot_of(name, edition), set()
    lands = [deed.cell for deed in rollick.new_game(edition).state.layout.lands]
    for _ in range(25):
        cells = generator.sample(lands, 12)
        deeds = owned(0, *cells[:3]) | owned(0, cells[3], mortgaged=True) | owned(1, *cells[4:])
        purses = [{"cash": generator.choice([0, 40, 900])} for _ in range(3)]
        game = rollick.new_game(
            edition,
            NAMES[:3],
            rules={"trading": True, "mortgages": True},
            position={"players": purses, "deeds": deeds},
        )
        want = Goods(tuple(sorted(cells[4 : generator.randint(5, 9)])))
        found = terms(bot, game.state, offer(1, Goods(), want)).offer
        answers.add(found is None)
        if found is not None:
            assert reply(bot, game, found)[0] == "accept"
            continue
        for size in range(5):
            for land in combinations(trade.tradable(game.state, 0), size):
                move = offer(1, Goods(land, purses[0]["cash"]), want)
                assert game.state.refusal(move) or reply(bot, game, move)[0] == "reject"
    assert answers == {True, False}
