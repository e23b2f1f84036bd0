"""Which move belongs to which moment, and the moves on offer."""

from typing import Final

from rollick.core.state import Move
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Bid, LandMove, Offer
from rollick.games.monopoly.rules.rulebook import (
    auction,
    building,
    buying,
    debt,
    jail,
    mortgage,
    trade,
)
from rollick.games.monopoly.rules.table import (
    IN_DEBT,
    TO_BID,
    TO_BUY,
    TO_END,
    TO_PLACE,
    TO_RECEIVE,
    TO_REPLY,
    TO_ROLL,
    TO_USE_CARD,
    Table,
)

# The moves that answer each phase's question, in the order that they are offered.
_ANSWERS: Final[dict[str, tuple[Move, ...]]] = {
    TO_ROLL: (moves.ROLL, moves.PAY_FINE, moves.USE_CARD),
    TO_BUY: (moves.BUY, moves.DECLINE),
    TO_END: (moves.END,),
    TO_USE_CARD: (moves.USE_CARD, moves.GO_TO_JAIL),
    TO_BID: (moves.PASS,),
    TO_PLACE: (),
    TO_REPLY: (moves.ACCEPT, moves.REJECT),
    TO_RECEIVE: (moves.PASS,),
    IN_DEBT: (moves.BANKRUPT,),
}


def on_offer(table: Table) -> list[Move]:
    """Every legal move but trades and resigning, with the lowest bid standing for all bids."""
    phase = table.phase
    if phase not in _ANSWERS:
        return []
    candidates = list(_ANSWERS[phase])
    if phase == TO_BUY and _may_walk_away(table):
        candidates = [*candidates, moves.END] if table.rules.auctions else [moves.BUY, moves.END]
    elif phase == TO_BID:
        candidates.insert(0, moves.bid(auction.least_bid(table)))
    for deed in table.deeds_of(table.to_move):
        cell = deed.cell
        if table.mortgaged[cell]:
            candidates.append(moves.on_land("unmortgage", cell))
            continue
        if deed.max_houses and table.held(table.to_move, deed.group) == len(deed.group):
            candidates.append(moves.on_land("build", cell))
        candidates.append(moves.on_land("sell" if table.houses[cell] else "mortgage", cell))
    return [move for move in candidates if refusal(table, move) is None]


def refusal(table: Table, move: Move) -> str | None:
    if isinstance(move, LandMove):
        return land_refusal(table, move)
    if isinstance(move, Bid):
        if table.phase != TO_BID:
            return "No auction is open."
        return auction.bid_refusal(table, move.amount)
    if isinstance(move, Offer):
        return moment_refusal(table, move) or trade.offer_refusal(
            table, trade.addressed(table, move)
        )
    if move.verb == "resign":
        return _resign_refusal(table)
    if table.to_move != table.current and table.out_of_turn:  # the first is the quicker test
        return f"It is {table.names[table.current]}'s turn."
    return _answer_refusal(table, move.verb)


def waiting_refusal(table: Table, seat: int) -> str | None:
    """Others may see to their property only while the game waits for a roll or an end."""
    if table.players[seat].bankrupt:
        return f"{table.names[seat]} is bankrupt."
    if table.phase in (TO_ROLL, TO_END):
        return None
    return "The game is over." if table.over else f"Wait for {table.names[table.to_move]} to move."


def offering_refusal(table: Table) -> str | None:
    """Why the seat to move may offer no trade just now."""
    if table.rules.trading and not (_manages_property(table) or table.phase in (IN_DEBT, TO_BUY)):
        return _what_comes_first(table)
    return trade.trading_refusal(table)


def countering_refusal(table: Table) -> str | None:
    """Why the seat to move may make no counter just now."""
    if table.phase != TO_REPLY:
        return "There is no offer to counter."
    return trade.trading_refusal(table)


def moment_refusal(table: Table, move: Offer) -> str | None:
    return countering_refusal(table) if move.verb == "counter" else offering_refusal(table)


def _resign_refusal(table: Table) -> str | None:
    if table.phase not in _ANSWERS:
        return _what_comes_first(table)
    if table.to_move == table.current or debt.next_debt(table, table.to_move) is not None:
        return None
    return "You can resign only in your own turn, or in debt."


def _answer_refusal(table: Table, verb: str) -> str | None:
    phase = table.phase
    if verb == "end" and phase == TO_BUY and _may_walk_away(table):
        return None
    for answer in _ANSWERS.get(phase, ()):
        if answer.verb == verb:
            break
    else:
        return _out_of_place(table, verb)
    if verb == "buy":
        return buying.buy_refusal(table)
    if verb == "pay-fine":
        return jail.fine_refusal(table)
    if verb == "use-card" and phase == TO_ROLL:
        return jail.card_refusal(table)
    if verb == "bankrupt" and not debt.is_hopeless(table):
        return "You cannot go bankrupt while selling and mortgaging would cover the debt."
    return None


def land_refusal(table: Table, move: LandMove) -> str | None:
    verb = move.verb
    phase = table.phase
    if phase != TO_END and not (
        (verb in ("sell", "mortgage") and phase in (IN_DEBT, TO_BUY))
        or _manages_property(table)
        or (verb in ("sell", "mortgage") and phase == TO_BID and table.rules.bidders_raise_cash)
        or (verb == "build" and phase == TO_PLACE)
        or (verb == "unmortgage" and move.cell == mortgage.received_cell(table))
    ):
        return _what_comes_first(table)
    deed = table.layout.deeds[move.cell]
    if deed is None:
        return f"{table.board.cells[move.cell].name} is not land."
    if table.owner[move.cell] != table.to_move:
        return f"You do not own {deed.name}."
    if verb == "build":
        if phase == TO_PLACE:
            return auction.place_refusal(table, deed)
        return building.build_refusal(table, deed)
    if verb == "sell":
        if phase == TO_BID and auction.under_way(table).lot != "land":
            return "Buildings cannot be sold while one is being auctioned."
        return building.sell_refusal(table, deed)
    if verb == "mortgage":
        return mortgage.mortgage_refusal(table, deed)
    return mortgage.lift_refusal(table, deed)


def _may_walk_away(table: Table) -> bool:
    """Whether unowned land can be declined simply by ending the turn."""
    return not table.rules.doubles_roll_again


def _manages_property(table: Table) -> bool:
    """Property is managed whenever the player could roll or end the turn."""
    phase = table.phase
    return phase in (TO_END, TO_ROLL) or (phase == TO_BUY and _may_walk_away(table))


def _out_of_place(table: Table, verb: str) -> str:
    if table.phase not in (TO_ROLL, TO_END):
        return _what_comes_first(table)
    jailed = table.players[table.to_move].jailed
    if verb == "end":
        return "Roll again first: you rolled a double." if table.doubles else "Roll the dice first."
    if verb in ("roll", "pay-fine", "use-card") and jailed and table.rules.jail_skips_a_turn:
        return "You miss this turn in jail. End it."
    if verb == "roll":
        return "You have no roll left this turn."
    if verb in ("pay-fine", "use-card"):
        return "You can leave jail only before you roll." if jailed else "You are not in jail."
    return {
        "buy": "There is no land to buy.",
        "decline": "There is no land to decline.",
        "pass": "No auction is open.",
        "accept": "There is no offer to accept.",
        "reject": "There is no offer to reject.",
        "bankrupt": "You are not in debt.",
        "go-to-jail": "You have not been sent to jail.",
    }.get(verb, "That is not a move in Monopoly.")


def _what_comes_first(table: Table) -> str:
    phase = table.phase
    if phase == TO_BUY:
        name = table.deed(table.players[table.current].position).name
        return f"First decide whether to buy {name}."
    received = mortgage.received_cell(table)
    if received is not None:
        return f"First lift the mortgage on {table.deed(received).name}, or pass."
    return {
        TO_USE_CARD: "First use your jail card, or go to jail.",
        TO_BID: "An auction is open: bid or pass.",
        TO_PLACE: "First place the building that you won.",
        TO_REPLY: "First accept, reject or counter the offer.",
        IN_DEBT: "First settle your debt: raise the cash, or go bankrupt.",
    }.get(phase, "No move can be made now.")
