"""Offering, countering, accepting and rejecting a trade. It happens whole or not at all."""

from typing import Final

from rollick.core.text import counted
from rollick.games.monopoly.rules.events import Accepted, Offered, Rejected
from rollick.games.monopoly.rules.house_rules import OFFERS_A_TURN
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.pieces import BANK
from rollick.games.monopoly.rules.rulebook import debt, money, mortgage
from rollick.games.monopoly.rules.table import TO_REPLY, Answer, Table

_ANSWERS_KEPT: Final = 200


def trading_refusal(table: Table) -> str | None:
    """Why the seat to move may make no offer at all."""
    if not table.rules.trading:
        return "This game is played without trading."
    if table.proposers.count(table.to_move) >= OFFERS_A_TURN:
        return f"You may make at most {OFFERS_A_TURN} offers in a turn."
    return None


def addressed(table: Table, move: Offer) -> Offer:
    """`move` as a plain offer: a counter goes to whoever made the open one."""
    if move.verb != "counter":
        return move
    return Offer("offer", table.proposers[-1], move.give, move.get)


def offer_refusal(table: Table, offer: Offer) -> str | None:
    return (
        goods_refusal(table, offer)
        or _interest_refusal(table, table.to_move, offer.give, offer.get)
        or _interest_refusal(table, offer.seat, offer.get, offer.give)
        or _debtor_refusal(table, offer)
    )


def goods_refusal(table: Table, offer: Offer) -> str | None:
    """Why these two cannot exchange these things, whatever it would leave them."""
    seat, other = table.to_move, offer.seat
    if not 0 <= other < len(table.players):
        return f"There is no seat {other}."
    if other == seat:
        return "You cannot trade with yourself."
    if table.players[other].bankrupt:
        return f"{table.names[other]} is bankrupt."
    if _is_empty(offer.give) and _is_empty(offer.get):
        return "A trade needs something to change hands."
    return _side_refusal(table, seat, offer.give) or _side_refusal(table, other, offer.get)


def tradable(table: Table, seat: int) -> list[int]:
    """The land that `seat` could put into a trade."""
    return [deed.cell for deed in table.deeds_of(seat) if not table.is_built_on(deed.group)]


def cash_after(table: Table, seat: int, give: Goods, get: Goods) -> int:
    """What `seat` would have left after the trade and its interest."""
    return table.players[seat].cash - give.cash + get.cash - mortgage.interest_on(table, get.cells)


def interest_due(table: Table, offer: Offer) -> tuple[int, int]:
    """What the proposer and the other side each pay at once on mortgaged land received."""
    return (
        mortgage.interest_on(table, offer.get.cells),
        mortgage.interest_on(table, offer.give.cells),
    )


def propose(table: Table, move: Offer) -> None:
    offer, counters = addressed(table, move), table.offer is not None
    if counters:
        _turn_down(table)
    table.offer = offer
    table.proposers.append(table.to_move)
    if table.events is not None:
        due = interest_due(table, offer)
        seat = table.to_move
        table.events.append(Offered(seat, offer.seat, offer.give, offer.get, due, counters))
    table.ask(offer.seat, TO_REPLY)


def reject(table: Table) -> None:
    _turn_down(table)
    if table.events is not None:
        table.events.append(Rejected(table.to_move, table.proposers[-1]))


def accept(table: Table) -> None:
    proposer, offer = _close_offer(table, accepted=True)
    if table.events is not None:
        table.events.append(Accepted(offer.seat, proposer, offer.give, offer.get))
    _deliver(table, proposer, offer.seat, offer.give)
    _deliver(table, offer.seat, proposer, offer.get)
    proposers, takers = interest_due(table, offer)
    money.pay(table, proposer, BANK, proposers, "interest")
    money.pay(table, offer.seat, BANK, takers, "interest")
    debt.pay_what_is_covered(table)
    mortgage.queue_received(table, offer.give.cells + offer.get.cells)


def _turn_down(table: Table) -> None:
    proposer, offer = _close_offer(table, accepted=False)
    table.offers_turned_down.add((proposer, offer.seat, offer.give.cells, offer.get.cells))


def _close_offer(table: Table, accepted: bool) -> tuple[int, Offer]:
    offer = table.offer
    assert offer is not None
    table.offer = None
    answer = Answer(table, table.proposers[-1], offer, accepted)
    table.answers = (*table.answers[1 - _ANSWERS_KEPT :], answer)
    return table.proposers[-1], offer


def _deliver(table: Table, giver: int, taker: int, goods: Goods) -> None:
    money.transfer(table, giver, taker, goods.cash, "trade")
    for cell in goods.cells:
        table.hand_over(cell, taker)
    for _ in range(goods.cards):
        table.players[taker].jail_cards.append(table.players[giver].jail_cards.pop(0))


def _is_empty(goods: Goods) -> bool:
    return not (goods.cells or goods.cash or goods.cards)


def _side_refusal(table: Table, seat: int, goods: Goods) -> str | None:
    name, player = table.names[seat], table.players[seat]
    for cell in goods.cells:
        land = table.board.cells[cell].name
        if table.owner[cell] != seat:
            return f"{name} does not own {land}."
        if goods.cells.count(cell) > 1:
            return f"{land} is listed twice."
        if table.is_built_on(table.deed(cell).group):
            return f"{land} cannot be traded while it or its group has buildings."
    if not 0 <= goods.cash <= player.cash:
        return f"{name} has only {table.board.money(player.cash)}."
    if goods.cards > len(player.jail_cards):
        return f"{name} holds {counted(len(player.jail_cards), 'jail card')}."
    return None


def _interest_refusal(table: Table, seat: int, give: Goods, get: Goods) -> str | None:
    if cash_after(table, seat, give, get) >= 0:
        return None
    interest = table.board.money(mortgage.interest_on(table, get.cells))
    return f"{table.names[seat]} could not pay the {interest} interest on the mortgaged land."


def _debtor_refusal(table: Table, offer: Offer) -> str | None:
    """A debtor cannot give away what is the creditor's, whichever side words the trade."""
    due = table.debt()
    if due is None:
        return None
    seat = due.seat
    speaks = seat == table.to_move
    give, get = (offer.give, offer.get) if speaks else (offer.get, offer.give)
    kept = [deed for deed in table.deeds_of(seat) if deed.cell not in give.cells]
    land = kept + [table.deed(cell) for cell in get.cells]
    means = cash_after(table, seat, give, get) + debt.raisable(table, land)
    if means >= debt.total_owed(table, seat) or means > debt.means(table, seat):
        return None
    if speaks:
        return "In debt, a trade must leave you able to pay, or raise what you can pay."
    return f"{table.names[seat]} is in debt: a trade must cover it, or raise what they can pay."
