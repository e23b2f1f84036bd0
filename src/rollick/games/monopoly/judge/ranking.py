"""The options of the seat to move, each with every seat's chance after it."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from typing import Final

import numpy as np

from rollick.core.state import Move
from rollick.games.monopoly.judge import offers, plans, tastes
from rollick.games.monopoly.judge.bidding import Saleroom
from rollick.games.monopoly.judge.choice import Choice
from rollick.games.monopoly.judge.deals import Deals, row_after
from rollick.games.monopoly.judge.manners import is_own_offer
from rollick.games.monopoly.judge.network import Verdicts
from rollick.games.monopoly.judge.plans import Plan, after, settled_row
from rollick.games.monopoly.judge.rows import CASH, ROUNDS_LEFT, Doubles, Row, row_of, seat_at
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Bid, Offer
from rollick.games.monopoly.rules.rulebook import legality, trade
from rollick.games.monopoly.rules.table import (
    IN_DEBT,
    ROLLING,
    TO_BID,
    TO_BUY,
    TO_END,
    TO_REPLY,
    TO_ROLL,
    Table,
)

_ANSWERS: Final = (moves.REJECT, moves.ACCEPT)


def win_chances(states: Sequence[Table]) -> Doubles:
    """By state and seat, for states of one game. An open question is taken to be well answered."""
    if not states:
        return np.zeros((0, 0))
    found = np.zeros((len(states), len(states[0].players)))
    rows: list[Row] = []
    spans: list[tuple[int, int, int]] = []
    for index, table in enumerate(states):
        if table.over:
            found[index, list(table.winners)] = 1 / len(table.winners)
        elif table.need is not None and table.phase != ROLLING:
            found[index] = _over_the_draw(table)
        elif table.phase == TO_BID or (table.phase == TO_BUY and table.rules.auctions):
            found[index] = ranked(table, with_offers=False)[0].chances
        else:
            waits = table.phase in (TO_ROLL, ROLLING)
            options = [row_of(table)] if waits else [plan.row for plan in _plans(table)]
            spans.append((index, len(rows), len(rows) + len(options)))
            rows += options
    if rows:
        chances = Verdicts(states[0].layout, rows).chances
        for index, start, stop in spans:
            found[index] = chances[start + chances[start:stop, states[index].to_move].argmax()]
    return found


def _over_the_draw(table: Table) -> Doubles:
    """The mean over a card, or a roll for rent. A second draw that it leads to is left out."""
    assert table.need is not None
    outcomes = []
    for numbers in product(table.need.choices, repeat=table.need.count):
        twin = table.copy()
        twin.resolve(numbers)
        if twin.need is not None:
            twin.need = None
            twin.ask(twin.current, TO_ROLL)
        outcomes.append(twin)
    return np.asarray(win_chances(outcomes).mean(axis=0))


def ranked(table: Table, *, with_offers: bool = True) -> list[Choice]:
    """The sensible options of the seat to move, best first. None during a draw or once over.

    Out of turn, they are only those that are better than waiting.
    """
    if table.over or table.need is not None:
        return []
    if table.phase == TO_BID:
        return Saleroom(table).choices()
    choices = _judged(table, list(_plans(table)))
    if table.phase == TO_BUY and table.rules.auctions:
        choices.append(Choice((moves.DECLINE,), win_chances([after(table, moves.DECLINE)])[0]))
    elif with_offers:
        otherwise = None if table.phase == TO_REPLY else choices[0].chances
        choices += best_offers(table, otherwise, as_advice=True)
    return list(takewhile(lambda choice: choice.plan, _in_order(table, choices)))


def best_plan(table: Table) -> tuple[Move, ...]:
    """The best short of offers, for a bot that cannot count on its rivals to play well."""
    if table.phase == TO_BID or (table.phase == TO_BUY and table.rules.auctions):
        return ranked(table)[0].plan
    options = list(_plans(table))
    if len(options) == 1:
        return options[0].moves
    chances = Verdicts(table.layout, [plan.row for plan in options], only=table.to_move).chances
    return options[chances[:, table.to_move].argmax()].moves


def best_offers(
    table: Table, otherwise: Doubles | None = None, *, as_advice: bool = False
) -> list[Choice]:
    """The offers or counters worth making now, best first.

    A refusal leaves the chances `otherwise`, or by default as they are.
    """
    replies = table.phase == TO_REPLY
    if table.agenda or table.phase == TO_BUY or trade.trading_refusal(table) is not None:
        return []
    if legality.offering_refusal(table) if table.offer is None else is_fair(table, table.offer):
        return []
    found = offers.counters(table) if replies else list(offers.exchanges(table))
    choices = []
    for each in offers.proposals(table, found, as_advice):
        refused = each.before if otherwise is None else otherwise
        chances = _hoped_for(refused, each.before, each.if_accepted, each.acceptance)
        move = moves.counter(each.offer.give, each.offer.get) if replies else each.offer
        choices.append(
            Choice((*each.first, move), chances, None, each.acceptance, each.if_accepted)
        )
    return _in_order(table, choices)


def is_fair(table: Table, offer: Offer) -> bool:
    """Whether the open offer is clearly worth taking as it is."""
    if table.agenda and best_plan(table) != (moves.ACCEPT,):  # a bankruptcy may hang on it
        return False
    deals = Deals(table, row_of(table), table.proposers[-1], [offer])
    return bool(deals.are_fair()[0] or (deals.replier.gain[0] > 0 and is_own_offer(table, offer)))


def _judged(table: Table, options: list[Plan]) -> list[Choice]:
    if not options:
        return []
    chances = Verdicts(table.layout, [plan.row for plan in options]).chances
    pairs = zip(options, chances, strict=True)
    return _in_order(table, [Choice(plan.moves, each) for plan, each in pairs])


def _in_order(table: Table, choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.chances[table.to_move])


def _hoped_for(refused: Doubles, before: Doubles, accepted: Doubles, hope: float) -> Doubles:
    """Whatever else the seat would do, it can still do after the trade."""
    traded = accepted * (refused + 1e-12) / (before + 1e-12)
    return np.asarray(hope * traded / traded.sum() + (1 - hope) * refused)


def weigh(table: Table, move: Move) -> Choice:
    """Any legal move, on the scale of `ranked`, followed by the best play short of trading."""
    if isinstance(move, Offer):
        return _weigh_offer(table, move)
    if isinstance(move, Bid):
        room = Saleroom(table)
        best = room.choices()[0]
        sound = move.amount <= min(room.limit, room.limits.get(room.keenest, 0))
        chances = best.chances if sound or move == best.move else room.after_bid(move.amount)
        return Choice((move,), chances, room.limit)
    for choice in ranked(table, with_offers=False):
        if choice.move == move:
            return choice
    twin = after(table, move)
    goes_on = twin.to_move == table.to_move and ranked(twin, with_offers=False)
    return Choice((move,), goes_on[0].chances if goes_on else win_chances([twin])[0])


def _weigh_offer(table: Table, move: Offer) -> Choice:
    asked = after(table, move)
    before, accepted = Verdicts(table.layout, [_answered(asked, a) for a in _ANSWERS]).chances
    deals = Deals(table, row_of(table), table.to_move, [trade.addressed(table, move)])
    hope = float(tastes.acceptance(table, deals)[0])
    instead = [] if table.phase == TO_REPLY else ranked(table, with_offers=False)
    refused = instead[0].chances if instead else before
    return Choice((move,), _hoped_for(refused, before, accepted, hope), None, hope, accepted)


def _answered(table: Table, move: Move) -> Row:
    if table.offer is not None and move == moves.ACCEPT and not table.agenda:
        return row_after(table, row_of(table), table.proposers[-1], table.offer)
    return settled_row(after(table, move))


def _plans(table: Table) -> Iterator[Plan]:
    """Everything but bids and offers. Of equals, the first is taken: the one that does least."""
    phase = table.phase
    if phase in (TO_ROLL, TO_END):
        yield from _own_affairs(table)
    elif phase == TO_BUY:
        yield from _purchases(table)
    elif phase == IN_DEBT:
        yield from plans.debt_plans(table)
    else:
        for move in _ANSWERS if phase == TO_REPLY else table.moves():
            yield Plan((move,), _answered(table, move))


def _own_affairs(table: Table) -> Iterator[Plan]:
    carry_on = moves.ROLL if table.phase == TO_ROLL else moves.END
    yield Plan(() if table.out_of_turn else (carry_on,), row_of(table))
    if table.players[table.to_move].jailed:
        for move in (moves.USE_CARD, moves.PAY_FINE):
            if table.refusal(move) is None:
                yield Plan((move,), row_of(after(table, move)))
    yield from _prudent_building(table)
    yield from plans.lifting_plans(table)


def _prudent_building(table: Table) -> Iterator[Plan]:
    """Where houses cannot be sold, any small bill ruins whoever has spent everything on them."""
    cash = seat_at(table, table.to_move) + CASH
    kept = min(table.layout.usual_price, table.rules.cash // 7)
    for plan in plans.building_plans(table):
        if table.rules.builds_by_group or plan.row[cash] >= kept or plan.row[ROUNDS_LEFT] < 3:
            yield plan


def _purchases(table: Table) -> Iterator[Plan]:
    """Buying, and where there are no auctions, not buying."""
    if not table.rules.auctions:
        walks_away = table.refusal(moves.END) is None
        yield Plan((moves.END if walks_away else moves.DECLINE,), row_of(table))
    deed = table.deed(table.players[table.to_move].position)
    twin = table.copy()
    made: list[Move] = []
    if not plans.raise_to(twin, deed.price, (), made):
        return
    twin.apply(moves.BUY)
    made.append(moves.BUY)
    yield Plan(tuple(made), row_of(twin))
    if not table.rules.builds_by_group:
        for plan in _prudent_building(twin):
            yield Plan((*made, *plan.moves), plan.row)
