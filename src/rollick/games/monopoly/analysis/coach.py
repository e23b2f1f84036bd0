"""Exact facts for the question that Monopoly is asking. What to make of them is the player's."""

from collections.abc import Callable, Iterator
from math import ceil

from rollick.coaching.caution import Caution
from rollick.coaching.figures import percent
from rollick.core.progress import Progress
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.earnings import (
    earning,
    house_earning,
    income,
    land_earning,
    mean_money,
    whole_groups,
)
from rollick.games.monopoly.analysis.odds import NextRoll, next_roll
from rollick.games.monopoly.rules import table
from rollick.games.monopoly.rules.board import STREET
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import PAY_FINE, USE_CARD, LandMove
from rollick.games.monopoly.rules.rulebook import auction, building, buying, debt, mortgage, trade
from rollick.games.monopoly.rules.state import MonopolyState

Sentences = Iterator[str]


def hints(state: MonopolyState, progress: Progress | None) -> Sentences:
    return _PHASES[state.phase](state)


def _to_roll(state: MonopolyState) -> Sentences:
    seat = state.to_move
    player = state.players[seat]
    if player.jailed:
        staying = next_roll(state, seat)
        free = f"Rolling leaves you free {percent(1 - staying.in_jail)} of the time"
        if player.jail_tries + 1 < state.rules.jail_tries:
            yield f"{free}."
        else:
            fine = state.board.money(state.board.jail_fine)
            yield f"{free}, but on this last try anything but a double costs the {fine} fine."
        yield _risk(state, staying, "If you roll from jail")
        if {PAY_FINE, USE_CARD}.intersection(state.moves()):
            way = "use your card" if player.jail_cards else "pay the fine"
            yield _risk(state, next_roll(state, seat, leaves_jail=True), f"If you {way} and roll")
    else:
        yield _risk(state, next_roll(state, seat))
    yield from _investments(state)


def _to_end(state: MonopolyState) -> Sentences:
    seat = state.to_move
    deed = state.layout.deeds[state.players[seat].position]
    if deed is not None and state.owner[deed.cell] == seat and not state.mortgaged[deed.cell]:
        yield f"{deed.name} earns you {_a_round(state, earning(state, deed))}."
    yield from _investments(state)
    if missed := state.players[seat].turns_to_miss:
        yield f"You miss {counted(missed, 'turn')} before you roll again, and still collect rent."
    yield _risk(state, next_roll(state, seat))


def _to_buy(state: MonopolyState) -> Sentences:
    seat = state.to_move
    deed = state.deed(state.players[seat].position)
    gain = land_earning(state, seat, deed)
    price = state.board.money(deed.price)
    yield f"For {price}, {deed.name} {_returns(state, deed.price, gain)}."
    yield from _group_facts(state, deed)
    if buying.buy_refusal(state) is None:
        bought = state.copy()
        buying.buy(bought)
        if deed.max_houses and building.site_refusal(bought, seat, deed) is None:
            yield _house(bought, deed, deed.house_cost)
        yield _risk(state, next_roll(bought, seat), "If you buy, on your next roll")
    else:
        yield _risk(state, next_roll(state, seat))


def _to_bid(state: MonopolyState) -> Sentences:
    seat, money = state.to_move, state.board.money
    sale, least = auction.under_way(state), auction.least_bid(state)
    cash = state.players[seat].cash
    if least > cash:
        yield f"The lowest bid is {money(least)}, and you have {money(cash)}."
    elif sale.lot == "land":
        deed = state.deed(sale.cell)
        gain = land_earning(state, seat, deed)
        yield f"At the lowest bid, {money(least)}, {deed.name} {_returns(state, least, gain)}."
        pawn = f", and it mortgages for {money(deed.mortgage)}" if state.rules.mortgages else ""
        yield f"Its price is {money(deed.price)}{pawn}."
        yield from _group_facts(state, deed)
    else:
        asked = [state.deed(sale.cell)] if seat == sale.asker else None
        sites = asked or building.sites(state, seat, sale.lot, cash)
        best = max(sites, key=lambda site: house_earning(state, site))
        yield _house(state, best, max(least, best.house_cost))


def _to_place(state: MonopolyState) -> Sentences:
    lot = auction.under_way(state).lot
    for deed in sorted(_sites(state, "build"), key=lambda site: -house_earning(state, site))[:3]:
        yield f"On {deed.name}, the {lot} adds {_a_round(state, house_earning(state, deed))}."


def _to_reply(state: MonopolyState) -> Sentences:
    seat, proposer = state.to_move, state.proposers[-1]
    after = state.copy()
    after.agenda = []  # a debt that the trade would settle is no part of its worth
    trade.accept(after)
    # A trade is a balance, so no side of it may be left out.
    for party, who in ((seat, "Your"), (proposer, f"{state.names[proposer]}'s")):
        before, then = (mean_money(state.board, income(each, party)) for each in (state, after))
        change = f"stays at {before}" if before == then else f"goes from {before} to {then}"
        yield Caution(f"{who} rent a round {change}.")
        gained = [g for g in whole_groups(after, party) if g not in whole_groups(state, party)]
        if gained:
            whom = "you" if party == seat else state.names[party]
            yield Caution(f"It gives {whom} all of {listed(gained)}, to build on.")
    worth = after.score(seat) - state.score(seat)
    if worth:
        verb = "rise" if worth > 0 else "fall"
        yield Caution(f"At list prices, your assets {verb} by {state.board.money(abs(worth))}.")
    yield _risk(state, next_roll(after, seat), "If you accept, on your next roll")


def _to_receive(state: MonopolyState) -> Sentences:
    cell = mortgage.received_cell(state)
    assert cell is not None
    deed = state.deed(cell)
    yield _lifting(state, deed)
    yield f"Lifting it later costs {state.board.money(deed.interest)} more."


def _to_use_card(state: MonopolyState) -> Sentences:
    seat = state.to_move
    yield "The card saves you the turn that jail would skip."
    yield _risk(state, next_roll(state, seat), "If you use it, on your next roll")


def _in_debt(state: MonopolyState) -> Sentences:
    seat, money, due = state.to_move, state.board.money, state.debt()
    assert due is not None
    cash = state.players[seat].cash
    yield (
        f"You are {money(due.amount - cash)} short. Selling and mortgaging all that you can would"
        f" raise {money(debt.means(state, seat) - cash)}."
    )
    if debt.is_hopeless(state):
        yield "That is not enough."
        return
    ways = [way for way in _ways_to_raise(state) if way[1] > 0]
    if ways:
        what, raised, lost = min(ways, key=lambda way: way[2] / way[1])
        yield (
            f"The cash that costs least rent: {what} raises {money(raised)}, and gives up"
            f" {_a_round(state, lost)}."
        )


def _ways_to_raise(state: MonopolyState) -> Iterator[tuple[str, int, float]]:
    """Each sale or mortgage on offer, with the cash that it brings and the income that it costs."""
    seat = state.to_move
    for verb, make, words in (
        ("mortgage", mortgage.mortgage, "mortgaging"),
        ("sell", building.sell, "selling a building on"),
    ):
        for deed in _sites(state, verb):
            after = state.copy()
            make(after, deed)
            raised = after.players[seat].cash - state.players[seat].cash
            yield f"{words} {deed.name}", raised, income(state, seat) - income(after, seat)


def _investments(state: MonopolyState) -> Sentences:
    """The house, and the mortgage to lift, that pay back soonest of those on offer."""
    if sites := _sites(state, "build"):
        best = max(sites, key=lambda deed: house_earning(state, deed) / max(deed.house_cost, 1))
        soonest = " No other building on offer pays back sooner." if len(sites) > 1 else ""
        yield _house(state, best, best.house_cost) + soonest
    if sites := _sites(state, "unmortgage"):
        yield _lifting(state, max(sites, key=lambda deed: earning(state, deed) / deed.price))


def _group_facts(state: MonopolyState, deed: Deed) -> Sentences:
    if deed.kind != STREET or len(deed.group) == 1:
        return
    group = state.board.cells[deed.cell].group
    for seat in state.live_seats():
        held = state.held(seat, deed.group)
        if held == len(deed.group) - 1:
            whose = "your" if seat == state.to_move else f"{state.names[seat]}'s"
            yield Caution(f"It would complete {whose} {group} group.")
        elif held and seat == state.to_move:
            yield f"You hold {held} of the {len(deed.group)} streets in {group}."


def _sites(state: MonopolyState, verb: str) -> list[Deed]:
    moves = [move for move in state.moves() if isinstance(move, LandMove) and move.verb == verb]
    return [state.deed(move.cell) for move in moves]


def _house(state: MonopolyState, deed: Deed, cost: int) -> str:
    piece = building.next_piece(state, deed.cell)
    returns = _returns(state, cost, house_earning(state, deed))
    return f"For {state.board.money(cost)}, a {piece} on {deed.name} {returns}."


def _lifting(state: MonopolyState, deed: Deed) -> str:
    cost = mortgage.lifting_cost(state, deed)
    returns = _returns(state, cost, earning(state, deed))
    return f"For {state.board.money(cost)}, lifting the mortgage on {deed.name} {returns}."


def _returns(state: MonopolyState, cost: int, gain: float) -> str:
    if gain <= 0:
        return "adds no rent"
    rounds = max(ceil(cost / gain), 1)
    text = f"adds {_a_round(state, gain)} and pays back in {counted(rounds, 'round')}"
    if state.rules.rounds is not None and rounds > (left := state.rules.rounds - state.round):
        return f"{text}, with {left or 'none'} left after this one"
    return text


def _a_round(state: MonopolyState, amount: float) -> str:
    return f"{mean_money(state.board, amount)} a round"


def _risk(state: MonopolyState, roll: NextRoll, when: str = "On your next roll") -> str:
    if not roll.mean_rent:
        return f"{when}, no rent can fall due."
    opening = f"{when}, rent averages {mean_money(state.board, roll.mean_rent)}"
    if not roll.short_of_cash:
        highest = state.board.money(max(outcome.rent for outcome in roll.outcomes))
        return f"{opening}, and your cash covers even the highest, {highest}."
    return Caution(f"{opening}. {_danger(roll)}")


def _danger(roll: NextRoll) -> str:
    if roll.cannot_pay == roll.short_of_cash:
        return f"The chance of a rent that you cannot pay is {percent(roll.cannot_pay)}."
    short = f"The chance of a rent beyond your cash is {percent(roll.short_of_cash)}"
    if roll.cannot_pay:
        return f"{short}, and of one that you cannot pay at all, {percent(roll.cannot_pay)}."
    return f"{short}, but you could raise the rest."


_PHASES: dict[str, Callable[[MonopolyState], Sentences]] = {
    table.TO_ROLL: _to_roll,
    table.TO_BUY: _to_buy,
    table.TO_END: _to_end,
    table.TO_USE_CARD: _to_use_card,
    table.TO_BID: _to_bid,
    table.TO_PLACE: _to_place,
    table.TO_REPLY: _to_reply,
    table.TO_RECEIVE: _to_receive,
    table.IN_DEBT: _in_debt,
}
