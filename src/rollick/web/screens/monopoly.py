"""Monopoly's question of the moment, and every answer with its cost or its refusal."""

from typing import Any

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly import moves, odds, table
from rollick.games.monopoly.board import UTILITY
from rollick.games.monopoly.events import Sold
from rollick.games.monopoly.layout import Deed
from rollick.games.monopoly.rulebook import auction, building, debt, legality, mortgage, trade
from rollick.games.monopoly.state import MonopolyState
from rollick.web.screens.monopoly_scene import board_scene
from rollick.web.screens.screen import Screen, action

Question = tuple[str, list[tuple[Move, str]]]  # a prompt, and each answer with its label


def _controls(state: MonopolyState) -> dict[str, Any]:
    controls: dict[str, Any] = {"prompt": "", "actions": [], "land": {}, "trade": None}
    controls["rents"] = {
        deed.cell: _rent(state, deed)
        for deed in state.layout.lands
        if state.owner[deed.cell] != NOBODY
    }
    if state.over:
        return controls
    prompt, answers = _QUESTIONS[state.phase](state)
    return controls | {
        "prompt": prompt,
        "actions": [action(state, move, label) for move, label in answers],
        "land": {deed.cell: _on_land(state, deed) for deed in state.deeds_of(state.to_move)},
        "trade": _trade(state) if state.rules.trading else None,
    }


def _rent(state: MonopolyState, deed: Deed) -> str:
    rent = state.rent(deed.cell, roll=1)
    return f"{rent}× roll" if rent and deed.kind == UTILITY else state.board.money(rent)


def _trade(state: MonopolyState) -> dict[str, Any]:
    return {
        "reason": legality.offering_refusal(state),
        "tradable": [trade.tradable(state, seat) for seat in range(len(state.players))],
    }


def _on_land(state: MonopolyState, deed: Deed) -> list[dict[str, Any]]:
    money, cell = state.board.money, deed.cell
    labels = {}
    if state.mortgaged[cell]:
        labels["unmortgage"] = f"Lift mortgage −{money(mortgage.lifting_cost(state, deed))}"
    else:
        if deed.max_houses:
            price = "" if state.phase == table.TO_PLACE else f" −{money(deed.house_cost)}"
            labels["build"] = f"Build {building.next_piece(state, cell)}{price}"
        if state.houses[cell] and state.rules.builds_by_group:
            labels["sell"] = f"Sell +{money(_proceeds(state, deed))}"
        elif state.rules.mortgages:
            labels["mortgage"] = f"Mortgage +{money(deed.mortgage)}"
    return [action(state, moves.on_land(verb, cell), label) for verb, label in labels.items()]


def _proceeds(state: MonopolyState, deed: Deed) -> int:
    """Found by trying it, because breaking a hotel in a shortage can sell more than one piece."""
    if not building.is_hotel(state, state.houses[deed.cell]):
        return deed.house_resale
    twin = state.copy()
    twin.events = []
    building.sell(twin, deed)
    return sum(event.amount for event in twin.events if isinstance(event, Sold))


def _to_roll(state: MonopolyState) -> Question:
    player = state.players[state.to_move]
    if not player.jailed:
        prompt = "A double, so another roll." if state.doubles else "Time to roll."
        return prompt, [(moves.ROLL, "Roll")]
    answers = [
        (moves.ROLL, "Try for a double"),
        (moves.PAY_FINE, f"Pay {state.board.money(state.board.jail_fine)}"),
    ]
    if player.jail_cards:
        answers.append((moves.USE_CARD, "Use jail card"))
    return "In jail, and looking for a way out.", answers


def _to_buy(state: MonopolyState) -> Question:
    deed = state.deed(state.players[state.current].position)
    price = state.board.money(deed.price)
    if not state.rules.auctions and state.refusal(moves.END) is None:
        otherwise = (moves.END, "End turn")
    else:
        otherwise = (moves.DECLINE, "Auction it" if state.rules.auctions else "Leave it")
    return f"{deed.name} is for sale.", [(moves.BUY, f"Buy for {price}"), otherwise]


def _to_end(state: MonopolyState) -> Question:
    player = state.players[state.to_move]
    answers: list[tuple[Move, str]] = [(moves.END, "End turn")]
    build = moves.on_land("build", player.position)
    if not state.rules.builds_by_group and state.refusal(build) is None:
        deed = state.deed(player.position)
        answers.append((build, f"Build for {state.board.money(deed.house_cost)}"))
        return f"A house can go up on {deed.name}.", answers
    return "In jail for now." if player.jailed else "Ready to end the turn.", answers


def _to_use_card(state: MonopolyState) -> Question:
    return "Sent to jail!", [(moves.USE_CARD, "Use jail card"), (moves.GO_TO_JAIL, "Go to jail")]


def _to_bid(state: MonopolyState) -> Question:
    sale = auction.under_way(state)
    lot = state.deed(sale.cell).name if sale.lot == "land" else f"a {sale.lot}"
    least = auction.least_bid(state)
    bid = (moves.bid(least), f"Bid {state.board.money(least)}")
    return f"Auction of {lot}.", [bid, (moves.PASS, "Pass")]


def _to_place(state: MonopolyState) -> Question:
    sites = [move for move in state.moves() if isinstance(move, moves.LandMove)]
    prompt = f"Place the {auction.under_way(state).lot} won at auction."
    return prompt, [(move, state.deed(move.cell).name) for move in sites]


def _to_reply(state: MonopolyState) -> Question:
    prompt = f"{state.names[state.proposers[-1]]} offers a trade."
    return prompt, [(moves.ACCEPT, "Accept"), (moves.REJECT, "Reject")]


def _to_receive(state: MonopolyState) -> Question:
    cell = mortgage.received_cell(state)
    assert cell is not None
    deed = state.deed(cell)
    cost = state.board.money(mortgage.lifting_cost(state, deed))
    lift = (moves.on_land("unmortgage", cell), f"Lift it for {cost}")
    return f"{deed.name} came with a mortgage.", [lift, (moves.PASS, "Keep it mortgaged")]


def _in_debt(state: MonopolyState) -> Question:
    due = state.debt()
    assert due is not None
    money = state.board.money
    whom = "the bank" if due.creditor == NOBODY else state.names[due.creditor]
    short = money(due.amount - state.players[due.seat].cash)
    advice = "Selling everything would not cover it." if debt.is_hopeless(state) else ""
    prompt = f"{money(due.amount)} is owed to {whom}. {advice or f'Raise {short} more.'}"
    return prompt, [(moves.BANKRUPT, "Go bankrupt")]


_QUESTIONS = {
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

SCREEN = Screen(
    scene=lambda state: board_scene(state.layout),
    controls=_controls,
    landing=lambda state: odds.solve(state.layout).landing,
)
