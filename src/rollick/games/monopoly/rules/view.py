"""The table as plain data. Each key is chosen here, and nothing is hidden to begin with."""

from typing import Any

from rollick.core.state import NOBODY
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.rulebook import auction, mortgage
from rollick.games.monopoly.rules.table import TO_BID, Table


def extend(view: dict[str, Any], table: Table) -> dict[str, Any]:
    """`view`, with Monopoly's keys added."""
    decks = table.board.decks
    for seat, player in enumerate(table.players):
        view["players"][seat].update(
            cash=player.cash,
            position=player.position,
            jailed=player.jailed,
            jail_cards=len(player.jail_cards),
            bankrupt=player.bankrupt,
            jail_tries=player.jail_tries,
            jail_card_decks=[decks[deck].name for deck, _ in player.jail_cards],
            lapped=player.lapped,
            turns_to_miss=player.turns_to_miss,
            assets=table.score(seat),
        )
    stocked = table.rules.builds_by_group
    return view | {
        "deeds": {
            str(cell): {
                "owner": owner,
                "houses": table.houses[cell],
                "mortgaged": table.mortgaged[cell],
            }
            for cell, owner in enumerate(table.owner)
            if owner != NOBODY
        },
        "round": table.round,
        "last_round": table.last_round,
        "time_called": table.time_called,
        "pot": table.pot,
        "used_cards": {
            deck.name: list(pile.used) for deck, pile in zip(decks, table.piles, strict=True)
        },
        "turn": None if table.over else table.current,
        "phase": table.phase,
        "dice": list(table.dice),
        "bank": {"houses": table.houses_left, "hotels": table.hotels_left} if stocked else None,
        "auction": _auction(table),
        "offer": _offer(table),
        "debt": _debt(table),
        "received": mortgage.received_cell(table),
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _auction(table: Table) -> dict[str, Any] | None:
    sale = table.auction
    if sale is None:
        return None
    return {
        "lot": sale.lot,
        "cell": sale.cell,
        "bid": sale.bid,
        "bidder": _seat(sale.bidder),
        "bidders": list(sale.bidders),
        "least": auction.least_bid(table) if table.phase == TO_BID else None,
    }


def _offer(table: Table) -> dict[str, Any] | None:
    offer = table.offer
    if offer is None:
        return None
    return {
        "from": table.proposers[-1],
        "to": offer.seat,
        "give": _goods(offer.give),
        "get": _goods(offer.get),
    }


def _goods(goods: Goods) -> dict[str, Any]:
    return {"cells": list(goods.cells), "cash": goods.cash, "cards": goods.cards}


def _debt(table: Table) -> dict[str, Any] | None:
    debt = table.debt()
    if debt is None:
        return None
    return {
        "debtor": debt.seat,
        "creditor": _seat(debt.creditor),
        "amount": debt.amount,
        "reason": debt.reason,
    }
