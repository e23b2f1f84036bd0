import rollick
from rollick.coaching.hints import hints

DARK_BLUE = {"37": {"owner": 1, "houses": 1}, "39": {"owner": 1, "houses": 1}}


def monopoly(players, deeds=None, moves=(), draws=(), name="monopoly", **rules):
    position = {"to_move": 0, "players": players, "deeds": deeds or {}}
    names = ["Ann", "Bo", "Cy"][: max(len(players), 2)]
    position["players"] = [*players, *[{}] * (len(names) - len(players))]
    game = rollick.new_game(name, names, position=position, draws=draws, rules=rules)
    for move in moves:
        game.play(move)
    return " ".join(hints(game))


def test_land_earns_from_each_opponent():
    # 2.626% of rolls, 1.187 rolls a turn and a rent of 50 make 1.558.
    buying = {"moves": ["roll"], "draws": [1, 3]}
    alone = monopoly([{"position": 35}], **buying)
    assert "For $400, Boardwalk adds $1.56 a round and pays back in 257 rounds." in alone
    assert "adds $3.12 a round" in monopoly([{"position": 35}, {}, {}], **buying)
    assert "with 9 left after this one" in monopoly([{"position": 35}], **buying, rounds=10)


def test_completing_a_group_counts_the_rise_in_its_other_street():
    said = monopoly([{"position": 35}], {"37": {"owner": 0}}, ["roll"], [1, 3])
    assert "adds $4.02 a round" in said  # Boardwalk's doubled 3.116, and 0.908 more on Park Place
    assert "complete your Dark Blue group" in said


def test_the_house_that_pays_back_soonest_is_named():
    said = monopoly([{}], {"37": {"owner": 0}, "39": {"owner": 0}})
    assert "For $200, a house on Boardwalk adds $3.12 a round and pays back in 65 rounds." in said


def test_a_rent_beyond_cash_is_told_from_one_that_cannot_be_paid():
    # From 35, a 2 or a 4 is 4 throws of 36. Park Place asks 175 and Boardwalk 200.
    poor = [{"position": 35, "cash": 30}]
    assert "a rent that you cannot pay is 11.1%" in monopoly(poor, DARK_BLUE)
    said = monopoly(poor, {**DARK_BLUE, "31": {"owner": 0}})
    assert "beyond your cash is 11.1%, and of one that you cannot pay at all, 8.3%" in said
    assert "you could raise the rest" in monopoly(
        poor, {**DARK_BLUE, "31": {"owner": 0}, "1": {"owner": 0}}
    )
    assert "covers even the highest, $200" in monopoly([{"position": 35}], DARK_BLUE)


def test_a_prisoner_sees_both_ways_out():
    said = monopoly([{"position": 10, "jailed": True}], DARK_BLUE)
    assert "free 16.5%" in said  # a double, less the double 6 that draws Go To Jail
    assert "If you pay the fine and roll" in said


def test_an_auction_warns_of_a_rivals_group():
    said = monopoly([{"position": 35}], {"37": {"owner": 1}}, ["roll", "decline"], [1, 3])
    assert "At the lowest bid, $1, Boardwalk" in said
    assert "complete Bo's Dark Blue group" in said


def test_a_scarce_house_is_weighed_at_auction_and_when_placed():
    full = (6, 8, 9, 11, 13, 14, 16, 18, 19)
    deeds = {str(cell): {"owner": 2, "houses": 4 if cell < 15 else 2} for cell in full}
    deeds["16"]["houses"] = 3
    deeds |= {"1": {"owner": 0}, "3": {"owner": 0}, "37": {"owner": 1}, "39": {"owner": 1}}
    table = [{}, {}, {"cash": 0}], deeds
    assert "For $200, a house on Boardwalk" in monopoly(*table, ["build 1"])
    assert monopoly(*table, ["build 1", "bid 200", "pass"]).startswith("On Boardwalk, the house")


def test_a_trade_is_weighed_for_both_sides():
    deeds = {"37": {"owner": 0}, "39": {"owner": 1}}
    said = monopoly([{}], deeds, ["offer 1 give $300 get 39"])
    assert "Your rent a round goes from $1.56 to $0.00." in said
    assert "It gives Ann all of Dark Blue" in said
    assert "your assets fall by $100" in said


def test_mortgaged_land_received_is_cheaper_to_lift_at_once():
    deeds = {"39": {"owner": 0, "mortgaged": True}}
    said = monopoly([{}], deeds, ["offer 1 give 39 get $1", "accept"])
    assert "For $200, lifting the mortgage on Boardwalk" in said
    assert "later costs $20 more" in said


def test_a_debtor_is_told_the_cash_that_costs_least_rent():
    deeds = {**DARK_BLUE, "5": {"owner": 0}, "31": {"owner": 0}}
    said = monopoly([{"position": 35, "cash": 30}], deeds, ["roll"], [1, 3])
    assert "You are $170 short. Selling and mortgaging all that you can would raise $250." in said
    assert "mortgaging Pacific Avenue raises $150" in said


def test_the_hku_jail_card_saves_a_turn():
    player = {"position": 26, "jail_cards": 1}
    assert "saves you the turn" in monopoly([player], {}, ["roll"], [1, 3], "hku-monopoly")


def test_the_last_try_in_jail_is_not_called_free_without_its_fine():
    said = monopoly([{"position": 10, "jailed": True, "jail_tries": 2}], DARK_BLUE)
    assert "of the time, but on this last try anything but a double costs the $50 fine." in said
