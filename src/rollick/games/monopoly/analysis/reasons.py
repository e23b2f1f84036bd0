"""Why a plan is good, in a player's words: the facts of the table that the judge goes by.

They name no "you", since a review tells them of anyone.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from rollick.core.state import NOBODY, Move
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.earnings import income, mean_money, whole_groups
from rollick.games.monopoly.analysis.labels import site_name
from rollick.games.monopoly.analysis.odds import next_roll
from rollick.games.monopoly.judge import Choice
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.board import STREET
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import LandMove
from rollick.games.monopoly.rules.rulebook import auction, jail, mortgage
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import (
    IN_DEBT,
    TO_BID,
    TO_BUY,
    TO_RECEIVE,
    TO_REPLY,
    TO_ROLL,
    TO_USE_CARD,
)

Sentences = Iterator[str]


def reasons(state: MonopolyState, choice: Choice) -> Sentences:
    plan, phase = choice.plan, state.phase
    last = plan[-1]
    if phase == TO_REPLY:
        yield from trade_facts(state)
    elif phase == TO_BID:
        yield from _bidding(state, choice)
    elif phase == IN_DEBT:
        yield _debt(state, last)
    elif phase == TO_USE_CARD:
        yield "The card saves the turn that jail would skip, and can be used only once."
    elif isinstance(last, LandMove):
        yield from _investing(state, plan, state.deed(last.cell))
    elif phase == TO_BUY:
        yield from _buying(state, plan)
    elif phase == TO_RECEIVE:
        cell = mortgage.received_cell(state)
        assert cell is not None
        interest = state.board.money(state.deed(cell).interest)
        yield f"That keeps the cash in hand, though lifting it later costs {interest} more."
    elif phase == TO_ROLL and state.players[state.to_move].jailed:
        yield from _jail(state, stays=last == moves.ROLL)


def drawback(state: MonopolyState, move: LandMove) -> str:
    """Of a move that was better left unmade."""
    deed, money = state.deed(move.cell), state.board.money
    if move.verb == "mortgage":
        return f"A mortgage stops the rent, and costs {money(deed.interest)} in interest to lift."
    if move.verb == "sell":
        return f"It sells for {money(deed.house_resale)}, and cost {money(deed.house_cost)}."
    cash = after_plan(state, [move]).players[state.to_move].cash
    return f"It left {money(cash)} in hand for the rents to come."


def after_plan(state: MonopolyState, plan: Sequence[Move]) -> MonopolyState:
    """A copy, on which the plan is followed until a rival has a say, as in an auction."""
    twin = state.copy()
    for move in plan:
        if twin.to_move != state.to_move or twin.attempt(move) is not None:
            break
    return twin


def trade_facts(asked: MonopolyState) -> Sentences:
    """What the open offer would let each side build, or else what it does to their assets."""
    if asked.phase != TO_REPLY:
        return
    traded = asked.copy()
    traded.agenda = []  # a debt that the trade would settle is no part of its worth
    traded.apply(moves.ACCEPT)
    parties = asked.proposers[-1], asked.to_move
    for seat in parties:
        yield from _side(asked, traded, seat)
    worth, seat = max((traded.score(seat) - asked.score(seat), seat) for seat in parties)
    if worth > 0:
        yield f"At list prices, {asked.names[seat]} comes out {asked.board.money(worth)} ahead."


def _side(asked: MonopolyState, traded: MonopolyState, seat: int) -> Sentences:
    name, had, has = asked.names[seat], whole_groups(asked, seat), whole_groups(traded, seat)
    nearer = {
        f"{held} of the {len(deed.group)} in {asked.board.cells[deed.cell].group}": None
        for deed in traded.deeds_of(seat)
        if deed.kind == STREET
        and max(1, asked.held(seat, deed.group)) < (held := traded.held(seat, deed.group))
    }
    if gained := [group for group in has if group not in had]:
        yield f"{name} gets all of {listed(gained)}, {_means_to_build(traded, seat, gained)}."
    elif traded.players[seat].cash > asked.players[seat].cash and _room(traded, seat, has):
        yield f"{name} is left {_means_to_build(traded, seat, has)}."
    elif nearer:
        yield f"{name} then holds {listed(nearer)}."
    if lost := [group for group in had if group not in has]:
        yield f"{name} gives up {listed(lost)}."


def _room(state: MonopolyState, seat: int, groups: list[str]) -> list[Deed]:
    """The streets of those groups, each as many times as it could take another building."""
    return [
        deed
        for deed in state.deeds_of(seat)
        if deed.max_houses and site_name(state, deed) in groups
        for _ in range(deed.pieces(deed.max_houses) - deed.pieces(state.houses[deed.cell]))
    ]


def _means_to_build(state: MonopolyState, seat: int, groups: list[str]) -> str:
    sites = _room(state, seat, groups)
    if not sites:
        return "with higher rents"
    owing = {deed.cell: deed for deed in sites if state.mortgaged[deed.cell]}.values()
    cash = state.players[seat].cash - sum(mortgage.lifting_cost(state, deed) for deed in owing)
    houses = sum(spent <= cash for spent in accumulate(sorted(deed.house_cost for deed in sites)))
    if houses == len(sites):
        return "with the cash to build in full"
    return f"with the cash for {counted(houses, 'house')}" if houses else "with no cash to build"


def _investing(state: MonopolyState, plan: Sequence[Move], deed: Deed) -> Sentences:
    seat, money, then = state.to_move, state.board.money, after_plan(state, plan)
    if then.phase == TO_BID:
        yield f"The bank is short of {auction.under_way(then).lot}s, so this opens an auction."
        return
    left = f"and leaves {money(then.players[seat].cash)} in hand"
    if plan[-1].verb != "build":
        more = mean_money(state.board, income(then, seat) - income(state, seat))
        yield f"That brings back {more} a round in rent, {left}."
        return
    top = max((c for c in deed.group if then.houses[c] > state.houses[c]), key=then.rent)
    was = f" from {money(state.rent(top))}" if state.rent(top) else ""
    yield f"That takes the rent on {state.deed(top).name}{was} to {money(then.rent(top))}, {left}."


def _buying(state: MonopolyState, plan: Sequence[Move]) -> Sentences:
    seat, money = state.to_move, state.board.money
    deed, cash = state.deed(state.players[seat].position), state.players[seat].cash
    if moves.BUY in plan:
        yield from _worth_of_land(state, deed)
        yield f"That leaves {money(after_plan(state, plan).players[seat].cash)} in hand."
    elif cash < deed.price:
        yield f"It costs {money(deed.price)}, and there is {money(cash)} in hand."
    else:
        cheaper = ", and it may go for less at auction" * state.rules.auctions
        yield f"Buying would leave {money(cash - deed.price)} in hand{cheaper}."


def _bidding(state: MonopolyState, choice: Choice) -> Sentences:
    sale, money = auction.under_way(state), state.board.money
    deed, cash = state.deed(sale.cell), state.players[state.to_move].cash
    least, limit = auction.least_bid(state), choice.limit or 0
    lot, price = (deed.name, deed.price) if sale.lot == "land" else (f"The {sale.lot}", None)
    listed_at = f", against a price of {money(price)}" if price else ""
    if least > cash and choice.move == moves.PASS:
        yield f"The lowest bid is {money(least)}, and there is {money(cash)} in hand."
    elif limit < least:
        yield f"{lot} is worth about {money(limit)} here, and the lowest bid is {money(least)}."
    else:
        yield f"{lot} is worth up to {money(limit)} here{listed_at}."
        if price:
            yield from _worth_of_land(state, deed)


def _worth_of_land(state: MonopolyState, deed: Deed) -> Sentences:
    seat, size = state.to_move, len(deed.group)
    group = state.board.cells[deed.cell].group
    bought = state.copy()
    bought.hand_over(deed.cell, seat)
    held = bought.held(seat, deed.group)
    if deed.kind != STREET or size == 1:
        rises = ", and raises it on the rest of its kind" * (held > 1)
        grows = ", and more with houses" * bool(deed.max_houses)
        yield f"It takes a rent of {state.board.money(bought.rent(deed.cell))}{rises}{grows}."
    elif held == size:
        yield f"It completes the {group} group, to build on."
    elif rival := [s for s in state.live_seats() if state.held(s, deed.group) == size - 1]:
        yield f"It keeps {state.names[rival[0]]} from completing {group}."
    elif held > 1:
        yield f"It makes {held} of the {size} streets in {group}."
    elif all(state.owner[cell] == NOBODY for cell in deed.group):
        yield f"It is a start on {group}, of which nobody holds any yet."
    else:
        use = "is something to trade with" if state.rules.trading else "stops any building there"
        yield f"A rival holds some of {group}, so it {use}."


def _jail(state: MonopolyState, stays: bool) -> Sentences:
    seat = state.to_move
    rent = next_roll(state, seat, leaves_jail=True).mean_rent
    roll = f"averages {mean_money(state.board, rent)} in rent" if rent else "can cost no rent"
    unsold = sum(state.owner[deed.cell] == NOBODY for deed in state.layout.lands)
    if not stays:
        to_buy = f", and {counted(unsold, 'deed')} can still be bought" * (unsold > 0)
        yield f"A roll from here {roll}{to_buy}."
    elif jail.is_last_try(state):
        fine = state.board.money(state.board.jail_fine)
        yield f"On this last try, only a double saves the {fine} fine."
    else:
        earns = ", and rent still comes in" * (not state.rules.no_rent_in_jail)
        yield f"Staying saves the fine{earns}. A roll from here {roll}."


def _debt(state: MonopolyState, last: Move) -> str:
    due = state.debt()
    assert due is not None
    short = state.board.money(due.amount - state.players[state.to_move].cash)
    if last == moves.BANKRUPT:
        return f"Selling and mortgaging everything would not raise the {short} that is missing."
    return f"That raises the missing {short} where it costs least rent."
