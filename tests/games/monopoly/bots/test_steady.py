import pytest

import rollick
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from tests.games.monopoly.tables import cash, classic, hku, houses, owned, play

SPLIT_GROUPS = owned(0, 16, 18, 24) | owned(1, 19, 21, 23)


def choice(game):
    return str(rollick.new_bot(game.setup.game, "steady").choose(game.state))


def rest_of_turn(game):
    seat, made = game.to_move, []
    while game.to_move == seat:
        made.append(choice(game))
        game.play(made[-1])
    return made


def results(bots, games):
    start = rollick.new_game("monopoly", ["Ann", "Bo", "Cy", "Di"]).state
    for seed in range(games):
        state = start.copy()
        seated = [rollick.new_bot("monopoly", b, seed=seed, seat=s) for s, b in enumerate(bots)]
        play_out(state, seated, RandomDraws(seed), last_round=500)
        yield state


def test_four_steady_bots_finish_their_games():
    assert sum(state.over for state in results(["steady"] * 4, 200)) >= 190


def test_steady_beats_three_random_bots_from_the_last_seat():
    assert sum(state.winners == (3,) for state in results(["random"] * 3 + ["steady"], 60)) >= 54


@pytest.mark.parametrize(
    ("money", "moves"),
    [
        (259, ["end"]),
        (260, ["buy", "end"]),
        (310, ["buy", "build 3", "end"]),
        (1500, ["buy", "build 3", "build 3", "end"]),
    ],
)
def test_in_the_hku_edition_it_keeps_200_and_builds_two_houses_a_visit(money, moves):
    assert rest_of_turn(hku({"cash": money}, draws=[1, 2])) == ["roll", *moves]


def test_it_builds_but_keeps_a_reserve():
    game = classic({"cash": 700}, deeds=owned(0, 16, 18, 19), draws=[4, 6])
    rest_of_turn(game)
    assert sum(houses(game, 16, 18, 19)) >= 4
    assert cash(game)[0] >= 100


def test_it_bids_more_for_land_that_completes_its_group():
    def replies_to_250(deeds):
        game = classic({"position": 16}, deeds=deeds, draws=[1, 2])
        play(game, "roll", "decline", "bid 250")
        return choice(game).split()[0]

    assert (replies_to_250({}), replies_to_250(owned(1, 16, 18))) == ("pass", "bid")


def test_it_mortgages_odd_land_before_it_sells_houses():
    deeds = owned(0, 16, 18, 19, houses=2) | owned(0, 39)
    game = classic({"cash": 0, "position": 1}, deeds=deeds, draws=[1, 2])
    assert rest_of_turn(game) == ["roll", "mortgage 39", "end"]


def test_it_proposes_a_swap_that_completes_a_group_for_both_and_would_take_it_itself():
    game = classic(deeds=SPLIT_GROUPS, draws=[4, 6])
    rest_of_turn(game)
    terms = game.view()["offer"]
    assert (terms["give"]["cells"], terms["get"]["cells"], choice(game)) == ([24], [19], "accept")


def test_it_never_repeats_a_refused_offer_even_after_a_resume():
    game = classic({"position": 10}, {"position": 10}, deeds=SPLIT_GROUPS)
    game.draws = RandomDraws(1)
    asked = []
    while game.state.round < 15:
        if game.view()["offer"]:
            asked.append((game.state.offer.give.cells, game.state.offer.get.cells))
            game.play("reject")
        else:
            game.play(choice(game) if game.to_move == 0 else game.moves()[0])
    assert asked
    assert len(set(asked)) == len(asked)


@pytest.mark.parametrize(
    ("terms", "reply"),
    [
        ("give $100 get 39", "reject"),
        ("give $400 get 19", "reject"),
        ("give get $1", "reject"),
        ("give 1 get $200", "reject"),
        ("give 1 get 39", "reject"),
        ("give $700 get 39", "accept"),
        ("give 24 get $300", "accept"),
    ],
)
def test_it_takes_good_offers_and_refuses_bad_ones(terms, reply):
    game = classic(deeds=SPLIT_GROUPS | owned(0, 1) | owned(1, 39))
    play(game, f"offer 1 {terms}")
    assert choice(game) == reply


@pytest.mark.parametrize(
    ("money", "terms", "table"),
    [
        ((3000, 60), "give 37 get 19", {}),
        ((1500, 1500), "give 37 get $1450", {}),
        ((100, 1500), "give 37 get $900", {"rules": {"rounds": 30}, "round": 30}),
    ],
    ids=["no cash to build with", "no reserve left", "no rounds left"],
)
def test_it_refuses_a_group_that_it_could_not_use(money, terms, table):
    deeds = owned(0, 16, 18, 37) | owned(1, 19, 39)
    game = classic(*({"cash": amount} for amount in money), deeds=deeds, **table)
    play(game, f"offer 1 {terms}")
    assert choice(game) == "reject"


@pytest.mark.parametrize("seed", range(3))
def test_its_notes_never_change_its_choice_even_after_an_undo(seed):
    game = rollick.new_game("monopoly", ["Ann", "Bo", "Cy"], seed=seed)
    bots = [rollick.new_bot("monopoly", "steady") for _ in range(3)]
    for step in range(1, 500):
        move = bots[game.to_move].choose(game.state)
        assert str(move) == choice(game)
        game.play(move)
        if game.over:
            break
        while step % 7 == 0 and game.can_undo:
            game.undo()
