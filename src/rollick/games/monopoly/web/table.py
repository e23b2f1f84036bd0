"""Monopoly on the page: the land, rents and trades that go with its question."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from rollick.core.bots import BuiltInBot
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.question import Option
from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.analysis import odds
from rollick.games.monopoly.bots import haggling
from rollick.games.monopoly.rules import moves, options
from rollick.games.monopoly.rules.board import UTILITY
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.question import land, waiting_land
from rollick.games.monopoly.rules.rulebook import auction, legality, trade
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import TO_BID, TO_PLACE, TO_RECEIVE, TO_REPLY
from rollick.games.monopoly.web.scene import board_guide, board_scene
from rollick.web.table import ExtraPage, WebTable, button


def _controls(state: MonopolyState) -> dict[str, Any]:
    controls: dict[str, Any] = {"land": {}, "trade": None}
    controls["interest"] = _interest(state)
    controls["rents"] = {
        deed.cell: _rent(state, deed)
        for deed in state.layout.lands
        if state.owner[deed.cell] != NOBODY
    }
    if state.over:
        return controls
    return controls | {
        "land": _buttons(land(state)),
        "trade": _trade(state, legality.offering_refusal(state)),
        "counter_refusal": legality.countering_refusal(state),
        "resign": button(options.resign(state)),
    }


def _waiting(state: MonopolyState, seat: int) -> dict[str, Any]:
    reason = state.waiting_refusal(seat)
    return {
        "reason": reason,
        "land": _buttons(waiting_land(state, seat)),
        "trade": _trade(state, reason),
    }


def _waiting_basis(state: MonopolyState, seat: int) -> object:
    """Others' cash counts only in a shortage, when a building might go to auction."""
    if state.waiting_refusal(seat) or state.agenda:
        return None
    is_short = min(state.houses_left, state.hotels_left) < state.standing
    cash = [each.cash for other, each in enumerate(state.players) if is_short or other == seat]
    return cash, state.standing, [*state.owner], [*state.houses], [*state.mortgaged]


def _buttons(by_cell: dict[int, tuple[Option, ...]]) -> dict[int, list[dict[str, Any]]]:
    return {cell: [button(way) for way in ways] for cell, ways in by_cell.items()}


def _default_answer(state: MonopolyState) -> Move | None:
    """An auction of land and a debt are part of the turn, and too weighty to answer for anyone."""
    if state.to_move == state.current:
        return None
    if state.phase == TO_REPLY:
        return moves.REJECT
    if state.phase == TO_PLACE:
        return state.moves()[0]
    for_a_piece = state.phase == TO_BID and auction.under_way(state).lot != "land"
    return moves.PASS if for_a_piece or state.phase == TO_RECEIVE else None


def _terms(
    state: MonopolyState, asked: Move, bot_at: Callable[[int], BuiltInBot]
) -> dict[str, Any]:
    if not isinstance(asked, moves.Offer):
        raise BadInput("move must be an offer or a counter.")
    if refusal := legality.moment_refusal(state, asked):
        raise IllegalMove(refusal)
    answer = haggling.terms(bot_at(trade.addressed(state, asked).seat), state, asked)
    deal = answer.offer
    return {
        "words": answer.words,
        "move": deal and str(deal),
        "give": deal and deal.give,
        "get": deal and deal.get,
    }


def _interest(state: MonopolyState) -> dict[str, int] | None:
    if state.offer is None:
        return None
    proposer, taker = trade.interest_due(state, state.offer)
    return {"from": proposer, "to": taker} if proposer or taker else None


def _rent(state: MonopolyState, deed: Deed) -> str:
    rent = state.rent(deed.cell, roll=1)
    return f"{rent}× roll" if rent and deed.kind == UTILITY else state.board.money(rent)


def _trade(state: MonopolyState, reason: str | None) -> dict[str, Any] | None:
    if not state.rules.trading:
        return None
    return {
        "reason": reason,
        "tradable": [trade.tradable(state, seat) for seat in range(len(state.players))],
    }


TABLE = WebTable(
    scene=lambda state: board_scene(state.layout) | {"guide": board_guide(state.layout)},
    controls=_controls,
    waiting=_waiting,
    waiting_basis=_waiting_basis,
    default_answer=_default_answer,
    terms=_terms,
    weigh="rollick.games.monopoly.analysis.coach:weigh_offer",
    is_out=lambda state, seat: state.players[seat].bankrupt,
    landing=lambda state: odds.solve(state.layout).endings,
    static=Path(__file__).with_name("static"),
    script="kit.js",
    styles="style.css",
    picture="classic.svg",
    colour="#1c6b5f",
    rank=1,
    pages=(
        ExtraPage(
            path="workshop",
            title="Design your own board",
            script="workshop/page.js",
            styles="workshop/style.css",
            service="rollick.games.monopoly.workshop.web.routes:Workshop",
        ),
    ),
)
HKU_TABLE = replace(TABLE, picture="hku.svg", colour="#3564b8", rank=3, pages=())
