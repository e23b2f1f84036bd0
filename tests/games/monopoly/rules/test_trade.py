import pytest

from tests.games.monopoly.tables import cash, classic, each, offered, owned, play, refused


def test_an_accepted_trade_moves_everything_and_each_deed_has_one_owner():
    game = classic({}, {"jail_cards": 1}, deeds=owned(0, 6) | owned(1, 8))
    play(game, "offer 1 give 6 $100 get 8 card")
    assert (game.to_move, offered(game)) == (1, ["accept", "reject"])
    play(game, "accept")
    assert game.view()["deeds"] == owned(1, 6) | owned(0, 8)
    assert (cash(game), each(game, "jail_cards"), game.to_move) == ([1400, 1600], [1, 0], 0)


def test_a_rejected_trade_moves_nothing():
    game = classic(deeds=owned(0, 6))
    before = game.view()
    play(game, "offer 1 give 6 get $5", "reject")
    assert game.view() == before


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("offer 0 give 6 get $1", "yourself"),
        ("offer 2 give 6 get", "bankrupt"),
        ("offer 3 give 6 get", "no seat 3"),
        ("offer 1 give get", "needs something"),
        ("offer 1 give 8 get", "Ann does not own"),
        ("offer 1 give get 6", "Bo does not own"),
        ("offer 1 give 0 get", "does not own Go"),
        ("offer 1 give 6 6 get", "twice"),
        ("offer 1 give 1 get", "has buildings"),
        ("offer 1 give $1501 get $1000", r"only \$1,500"),
        ("offer 1 give $-5 get", "not an amount"),
        ("offer 1 give card get", "0 jail cards"),
        ("offer Bo 6", "reads like"),
    ],
)
def test_bad_offers(move, reason):
    deeds = owned(0, 6) | owned(0, 1, 3, houses=[0, 1]) | owned(1, 8)
    refused(classic({}, {}, {"bankrupt": True}, deeds=deeds), move, reason)


def test_ten_offers_a_turn():
    game = classic(draws=[4, 6] * 2)
    play(game, *["offer 1 give $1 get", "reject"] * 10)
    refused(game, "offer 1 give $1 get", "at most 10")
    play(game, "roll", "end", "roll", "end", "offer 1 give $1 get")


def test_mortgaged_land_costs_interest_at_once_and_is_decided_on_in_board_order():
    game = classic(deeds=owned(0, 39, 5, mortgaged=True) | owned(1, 37, mortgaged=True))
    play(game, "offer 1 give 39 5 get 37", "accept")
    assert cash(game) == [1500 - 18, 1500 - 30]
    assert (game.to_move, offered(game)) == (1, ["pass", "unmortgage 5"])
    play(game, "unmortgage 5")
    assert (game.to_move, cash(game)[1]) == (0, 1370)
    play(game, "pass", "pass", "unmortgage 37")
    assert cash(game) == [1482 - 193, 1370]


def test_a_trade_whose_interest_cannot_be_paid_is_refused():
    game = classic({}, {"cash": 19}, deeds=owned(0, 39, mortgaged=True))
    refused(game, "offer 1 give 39 get", r"Bo could not pay the \$20 interest")
    play(game, "offer 1 give 39 $1 get", "accept")
    assert (cash(game)[1], offered(game)) == (0, ["pass"])


def test_the_card_held_longest_is_traded():
    game = classic({"jail_card_decks": ["Community Chest", "Chance"]})
    play(game, "offer 1 give card get", "accept")
    assert each(game, "jail_card_decks") == [["Chance"], ["Community Chest"]]


def test_a_counter_closes_the_offer_and_play_returns_to_its_first_maker():
    game = classic({}, {}, {}, deeds=owned(1, 5))
    refused(game, "counter give $5", "no offer to counter")
    play(game, "offer 1 give $100 get 5")
    refused(game, "counter give $100 get 5", "Ann does not own")
    told = game.narrate(*play(game, "counter give 5 get $300"))
    assert told == "Bo counters, and offers Ann Reading Railroad in return for $300."
    assert (game.view()["offer"]["from"], game.view()["offer"]["to"]) == (1, 0)
    play(game, "counter give $250 get 5", "accept")
    assert (game.to_move, game.view()["deeds"], cash(game)) == (0, owned(0, 5), [1250, 1750, 1500])


def test_counters_count_among_the_speakers_ten():
    game = classic()
    play(game, "offer 1 get $1", *["counter get $1"] * 19)
    refused(game, "counter get $1", "at most 10 offers")
    play(game, "reject")
    assert game.to_move == 0


def test_a_bare_counter_is_told_how_it_reads():
    for move in ("counter", "counter 1 give 5"):
        refused(classic(), move, "A counter reads like")
