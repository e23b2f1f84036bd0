"""Monopoly on the page: the land, rents and trades that go with its question."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from rollick.core.state import NOBODY
from rollick.games.monopoly.analysis import odds
from rollick.games.monopoly.rules.board import UTILITY
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.question import land
from rollick.games.monopoly.rules.rulebook import legality, trade
from rollick.games.monopoly.rules.state import MonopolyState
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
        "land": {cell: [button(way) for way in ways] for cell, ways in land(state).items()},
        "trade": _trade(state) if state.rules.trading else None,
    }


def _interest(state: MonopolyState) -> dict[str, int] | None:
    if state.offer is None:
        return None
    proposer, taker = trade.interest_due(state, state.offer)
    return {"from": proposer, "to": taker} if proposer or taker else None


def _rent(state: MonopolyState, deed: Deed) -> str:
    rent = state.rent(deed.cell, roll=1)
    return f"{rent}× roll" if rent and deed.kind == UTILITY else state.board.money(rent)


def _trade(state: MonopolyState) -> dict[str, Any]:
    return {
        "reason": legality.offering_refusal(state),
        "tradable": [trade.tradable(state, seat) for seat in range(len(state.players))],
    }


TABLE = WebTable(
    scene=lambda state: board_scene(state.layout) | {"guide": board_guide(state.layout)},
    controls=_controls,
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
