from tests.games.monopoly.tables import cash, classic, each, offered, owned, play, refused

JAILED = {"jailed": True}


def test_go_to_jail_ends_the_rolling_even_on_a_double():
    game = classic({"position": 26}, draws=[2, 2])
    play(game, "roll")
    assert (each(game, "position")[0], cash(game)[0], offered(game)) == (10, 1500, ["end"])
    refused(game, "pay-fine", "before you roll")


def test_after_the_fine_a_double_rolls_again_as_usual():
    game = classic(JAILED, draws=[5, 5])
    play(game, "pay-fine", "roll")
    assert (cash(game)[0], each(game, "position")[0], offered(game)) == (1450, 20, ["roll"])


def test_the_fine_needs_the_cash_and_the_card_needs_a_card():
    game = classic(JAILED | {"cash": 49})
    refused(game, "pay-fine", "Not enough cash")
    refused(game, "use-card", "no get out of jail card")


def test_a_visitor_has_nothing_to_pay():
    refused(classic({"position": 10}), "pay-fine", "not in jail")


def test_a_used_card_goes_under_its_own_deck():
    game = classic(JAILED | {"jail_card_decks": ["Community Chest"]})
    play(game, "use-card")
    assert game.view()["used_cards"] == {"Chance": [], "Community Chest": [3]}
    assert (each(game, "jailed")[0], each(game, "jail_cards")[0]) == (False, 0)


def test_a_double_frees_and_moves_with_no_further_roll():
    game = classic(JAILED, draws=[5, 5])
    play(game, "roll")
    assert (each(game, "position")[0], cash(game)[0], offered(game)) == (20, 1500, ["end"])


def test_there_is_no_fourth_turn_in_jail():
    game = classic(JAILED, JAILED, draws=[4, 6] * 5)
    play(game, *["roll", "end"] * 4)
    assert each(game, "jail_tries") == [2, 2]
    play(game, "roll")
    assert (each(game, "jailed")[0], each(game, "position")[0], cash(game)[0]) == (False, 20, 1450)


def test_after_the_third_failure_the_fine_is_settled_before_the_move():
    game = classic(JAILED | {"jail_tries": 2, "cash": 0}, deeds=owned(0, 5), draws=[4, 6])
    play(game, "roll")
    assert (each(game, "position")[0], offered(game)) == (10, ["mortgage 5"])
    play(game, "mortgage 5")
    assert (each(game, "position")[0], cash(game)[0]) == (20, 50)


def test_bankrupt_on_the_fine_never_moves():
    game = classic(JAILED | {"jail_tries": 2, "cash": 0}, {}, {}, draws=[4, 6])
    play(game, "roll", "bankrupt")
    assert (each(game, "position")[0], game.to_move) == (10, 1)


def test_a_prisoner_collects_rent():
    game = classic({}, JAILED, deeds=owned(1, 3), draws=[1, 2])
    play(game, "roll")
    assert cash(game) == [1496, 1504]
