"""A plan as a player would say it: `mortgage Baltic Avenue, then build 3 houses on Red`."""

from collections.abc import Sequence
from itertools import groupby

from rollick.core.state import Move
from rollick.core.text import counted, listed
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import Bid, LandMove, Offer
from rollick.games.monopoly.rules.narration import describe_goods
from rollick.games.monopoly.rules.rulebook import building
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import TO_BID, TO_BUY, TO_RECEIVE

_LANDS_NAMED = 3
_PLAIN = {
    "end": "end the turn",
    "use-card": "use the jail card",
    "go-to-jail": "go to jail",
    "accept": "accept the offer",
    "reject": "reject the offer",
    "bankrupt": "go bankrupt",
}


def label(state: MonopolyState, plan: Sequence[Move]) -> str:
    # Mortgages are taken as the cash is needed, but are told first and together.
    order = list(dict.fromkeys(move.verb for move in plan))
    told = sorted(plan, key=lambda move: (move.verb != "mortgage", order.index(move.verb)))
    return ", then ".join(
        _words(state, list(alike)) for _, alike in groupby(told, lambda move: move.verb)
    )


def site_name(state: MonopolyState, deed: Deed) -> str:
    """Its group's, where houses go up by groups."""
    return (state.rules.builds_by_group and state.board.cells[deed.cell].group) or deed.name


def _words(state: MonopolyState, alike: list[Move]) -> str:
    move, money = alike[0], state.board.money
    if isinstance(move, LandMove):
        deeds = [state.deed(each.cell) for each in alike if isinstance(each, LandMove)]
        return _on_land(state, move.verb, deeds)
    if isinstance(move, Bid):
        return f"bid {money(move.amount)}"
    if isinstance(move, Offer):
        give, get = (describe_goods(goods, state.board) for goods in (move.give, move.get))
        if move.verb == "counter":
            return f"counter with {give} for {get}"
        return f"offer {state.names[move.seat]} {give} for {get}"
    if state.phase == TO_BUY and move.verb in ("buy", "decline", "end"):
        deed = state.deed(state.players[state.to_move].position)
        if move.verb == "buy":
            return f"buy {deed.name} for {money(deed.price)}"
        return f"send {deed.name} to auction" if state.rules.auctions else f"leave {deed.name}"
    if move.verb == "roll" and state.players[state.to_move].jailed:
        return "stay in jail and try for a double"
    if move.verb == "pay-fine":
        return f"pay the {money(state.board.jail_fine)} fine"
    if move.verb == "pass" and state.phase in (TO_BID, TO_RECEIVE):
        return "drop out of the auction" if state.phase == TO_BID else "keep the mortgage"
    return _PLAIN.get(move.verb, move.verb)


def _on_land(state: MonopolyState, verb: str, deeds: list[Deed]) -> str:
    names = list(dict.fromkeys(deed.name for deed in deeds))
    lands = listed(names) if len(names) <= _LANDS_NAMED else f"{len(names)} properties"
    if verb == "mortgage":
        return f"mortgage {lands}"
    if verb == "unmortgage":
        return f"lift the mortgage{'s' * (len(names) > 1)} on {lands}"
    where = listed(dict.fromkeys(site_name(state, d) for d in deeds)) if names[1:] else names[0]
    return f"{verb} {_pieces(state, verb, deeds)} on {where}"


def _pieces(state: MonopolyState, verb: str, deeds: list[Deed]) -> str:
    levels, hotels = state.houses.copy(), 0
    for deed in deeds:
        old = levels[deed.cell]
        levels[deed.cell] = deed.level_above(old) if verb == "build" else deed.level_below(old)
        hotels += building.is_hotel(state, max(old, levels[deed.cell]))
    counts = (len(deeds) - hotels, "house"), (hotels, "hotel")
    return listed(f"a {piece}" if n == 1 else counted(n, piece) for n, piece in counts if n)
