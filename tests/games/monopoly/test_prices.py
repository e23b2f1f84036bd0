"""Every option says what it does to cash and what it sets off."""

import re
from collections import Counter
from itertools import chain
from random import Random

import pytest

from rollick.core.state import Move
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.question import land, question
from rollick.games.monopoly.rules.rulebook import trade
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.screen import screen_for
from tests.games.monopoly.tables import classic, hku, owned, play

# These take 31 of the bank's 32 houses.
HOARD = owned(2, 11, 13, 14, 16, 18, 19, houses=4) | owned(2, 1, 3, houses=[4, 3])
LAST_HOUSE = owned(1, 6, 8, 9, houses=[1, 0, 0])
HOTELS = owned(0, 37, 39, houses=5)
MORTGAGES = owned(0, 5, 15, mortgaged=True) | owned(1, 25, 12, mortgaged=True) | owned(0, 28, 35)
LAST_TRY = {"position": 10, "jailed": True, "jail_tries": 2}
EXTRAS = {"parking_pot": True, "go_landing_bonus": True, "snake_eyes_bonus": True, "salary": 20}
DEALING = {"auctions": True, "trading": True, "mortgages": True}

STARTS = {
    "no houses": lambda: classic({"cash": 90}, {}, {}, deeds=HOTELS | HOARD | LAST_HOUSE),
    "one house": lambda: classic({}, {}, {}, deeds=HOARD | owned(0, 37, 39) | owned(1, 6, 8, 9)),
    "mortgages": lambda: classic({"cash": 40}, {"cash": 9}, {"cash": 5}, deeds=MORTGAGES | HOARD),
    "jail": lambda: classic(LAST_TRY | {"cash": 25}, LAST_TRY, {}, deeds=MORTGAGES | HOARD),
    "house rules": lambda: classic({}, {}, {}, rules=EXTRAS | {"cash": 250, "auctions": False}),
    "hku": lambda: hku({}, {}, {}, rules={"cash": 400}),
    "hku dealing": lambda: hku({}, {}, {}, deeds=MORTGAGES, rules=DEALING | {"cash": 200}),
}


def in_the_question(game):
    """Each legal option as its move, its label and its warning."""
    for option in chain(question(game.state).options, *land(game.state).values()):
        if option.refusal is None:
            change, _, decided = outcome(game, option.move)
            assert option.cash == (change or None if decided else None), option
            yield option.move, option.label, option.warning
        else:
            assert option.cash is option.warning is None


class Shown(Exception):
    pass


def in_the_terminal(game):
    """Likewise, as the terminal lists them: its bids, its land and the HKU edition's words."""

    def pick(lines, choices, **_):
        raise Shown(lines, choices)

    screen = screen_for(game.setup.game)(game, Dialogue())
    screen.display.redraws, screen.pick = True, pick
    menus = [screen.decide]
    for menu in menus:
        with pytest.raises(Shown) as shown:
            menu()
        lines, choices = shown.value.args
        for choice in choices:
            if choice.key in "bsgf" and callable(choice.value):
                menus.append(choice.value)
            elif isinstance(choice.value, Move) and not game.state.refusal(choice.value):
                prices = [line for line in lines if line.startswith(f"{choice.label} costs")]
                yield choice.value, " ".join([choice.label, *prices]), choice.warning


def outcome(game, move):
    """The change in the mover's cash, the events, and whether no draw is needed to finish."""
    twin, seat = game.state.copy(), game.to_move
    twin.events = []
    assert twin.attempt(move) is None
    change = twin.players[seat].cash - game.state.players[seat].cash
    return change, twin.events, twin.need is None


def stated(label):
    """The sum of a label's amounts, as a person would read them."""
    amounts = re.findall(r"(\+|get |[-−]|for |[Pp]ay |costs |Bid )\$([\d,]+)", label)
    return sum(int(n.replace(",", "")) * (1 if way in ("+", "get ") else -1) for way, n in amounts)


def check(game, move, label, warning, met):
    state = game.state
    change, events, _ = outcome(game, move)
    kinds = [event.kind for event in events]
    if move.verb == "bankrupt":
        met["bankruptcy"] += 1
        assert f"all that you have: ${-change:,}" in warning
    elif move.verb == "build" and "auction_opened" in kinds:
        met["auction"] += 1
        assert f"bid of ${events[1].amount} is binding" in warning
        assert f"bid ${events[1].amount}" in label.lower()
    elif move.verb == "bid" and "auction_won" not in kinds:
        assert stated(label) == -move.amount
    else:
        assert stated(label) == change, label
    sales = [event for event in events if event.kind == "sold" and move.verb == "sell"]
    if sum(state.houses[sale.cell] - sale.houses for sale in sales) > 1:
        met["razing"] += 1
        assert all(state.deed(sale.cell).name in warning for sale in sales)
    elif "moved" in kinds:
        met["move"] += 1
        assert state.board.cells[events[kinds.index("moved")].cell].name in warning
    elif len(events) == 1:
        assert warning is None
    if move.verb == "decline" and "auction_opened" in kinds:
        assert "auction" in f"{label} {warning}".lower()
    met["debt paid"] += state.phase == "debt" and "paid" in kinds
    met["interest"] += move.verb == "accept" and "paid" in kinds
    met[state.phase] += 1


def any_move(game, generator):
    state = game.state
    if generator.random() < 0.15:
        other = generator.choice(state.live_seats())
        give, get = (
            Goods(
                tuple(cell for cell in trade.tradable(state, seat) if generator.random() < 0.4), n
            )
            for seat, n in ((state.to_move, 0), (other, generator.choice([0, 5, 150])))
        )
        if state.refusal(offer := moves.offer(other, give, get)) is None:
            return offer
    listed = game.moves()
    return listed[0] if generator.random() < 0.6 else generator.choice(listed)


@pytest.mark.sample(shown=[in_the_question])
@pytest.mark.parametrize("shown", [in_the_question, in_the_terminal])
def test_every_option_states_its_change_in_cash_and_what_it_sets_off(shown):
    met = Counter()
    for start in STARTS.values():
        for seed in range(6):
            game, generator = start(), Random(seed)
            while not game.over and len(game.steps) < 130:
                if (need := game.state.need) is not None:
                    game.resolve(tuple(generator.choices(need.choices, k=need.count)))
                    continue
                for option in shown(game):
                    check(game, *option, met)
                game.decide(any_move(game, generator))
    awkward = "bankruptcy,auction,razing,move,debt paid,interest,place,receive,reply,buy"
    assert [kind for kind in awkward.split(",") if not met[kind]] == []


def options(shown, game):
    return {str(move): (label, warning) for move, label, warning in shown(game)}


def test_breaking_a_hotel_with_no_houses_in_the_bank():
    game = STARTS["no houses"]()
    warning = (
        "The bank has too few houses to break a hotel, so this sells Park Place down to no houses"
        " and Boardwalk down to no houses, for $1,000."
    )
    assert options(in_the_question, game)["sell 37"] == ("Sell hotel +$1,000", warning)
    assert options(in_the_terminal, game)["sell 37"] == ("Park Place +$1,000 (a hotel)", warning)


def test_a_mortgage_that_settles_a_debt_shows_the_payment_and_needs_no_confirming():
    game = classic({"cash": 150}, deeds=owned(0, 39), draws=[1, 3])
    play(game, "roll")
    assert options(in_the_question, game) == {"mortgage 39": ("Mortgage +$200, pay $200", None)}
