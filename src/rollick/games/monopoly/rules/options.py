"""What a move costs or pays, and what it sets off, found by trying it on a copy of the table."""

from rollick.core.events import Event
from rollick.core.question import Option
from rollick.core.state import Move
from rollick.core.text import counted, listed
from rollick.games.monopoly.rules import events, moves
from rollick.games.monopoly.rules.moves import Bid, LandMove
from rollick.games.monopoly.rules.naming import with_jail
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.rulebook import auction, building, mortgage, trade
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import IN_DEBT, TO_PLACE, TO_RECEIVE

_LABELS = {
    "end": "End turn",
    "use-card": "Use jail card",
    "go-to-jail": "Go to jail",
    "bankrupt": "Go bankrupt",
    "unmortgage": "Lift mortgage",
}
# With no business waiting these set nothing off, which spares the server most of its copies.
_PLAIN = ("roll", "end", "mortgage", "unmortgage")
_MONEY_EVENTS = (events.Paid, events.Collected, events.FellIntoDebt, events.WentBankrupt)


def option(state: MonopolyState, move: Move) -> Option:
    """`move` as the seat to move should see it."""
    refusal = state.refusal(move)
    if refusal is not None:
        return refused(state, move, refusal)
    if move.verb in _PLAIN and not state.agenda:
        usual = _usual_change(state, move)
        label, price = _label(state, move, usual)
        return Option(move, label, None, usual or None, None, price)

    after = state.copy()
    happened: list[Event] = []
    after.events = happened
    after.apply(move)
    change = after.players[state.to_move].cash - state.players[state.to_move].cash
    cash = change if change and after.need is None else None
    if move in (moves.BANKRUPT, moves.RESIGN):
        return Option(move, _words(state, move), None, cash, _bankruptcy(state, happened))
    if isinstance(move, LandMove) and isinstance(happened[0], events.AuctionOpened):
        return _opening_bid(state, move, after)

    own, sequel = _own_part(state, move, happened)
    label, price = _label(state, move, own)
    if change != own:
        rest = f", {'get' if change > own else 'pay'} {state.board.money(abs(change - own))}"
        label, price = label + rest, price + rest
    warnings = [_razing(state, happened), _sequel(state, sequel, after.need is not None)]
    return Option(move, label, None, cash, " ".join(filter(None, warnings)) or None, price)


def refused(state: MonopolyState, move: Move, reason: str) -> Option:
    """It is labelled with its usual price."""
    label, price = _label(state, move, _usual_change(state, move))
    return Option(move, label, reason, price=price)


def resign(state: MonopolyState) -> Option:
    """No question offers it, so that it is never under a finger by habit."""
    return option(state, moves.RESIGN)


def _usual_change(state: MonopolyState, move: Move) -> int:
    """What the deed, the board or the offer says that `move` pays; a cost is negative."""
    if isinstance(move, LandMove):
        deed = state.deed(move.cell)
        if move.verb == "build":
            return 0 if state.phase == TO_PLACE else -deed.house_cost
        if move.verb == "unmortgage":
            return -mortgage.lifting_cost(state, deed)
        return deed.house_resale if move.verb == "sell" else deed.mortgage
    if move == moves.BUY:
        return -state.deed(state.players[state.current].position).price
    if move == moves.ACCEPT and (offer := state.offer) is not None:
        return offer.give.cash - offer.get.cash - mortgage.interest_on(state, offer.give.cells)
    return -state.board.jail_fine if move == moves.PAY_FINE else 0


def _own_part(state: MonopolyState, move: Move, happened: list[Event]) -> tuple[int, list[Event]]:
    """What the move itself pays, and the events that follow from it."""
    own, count = _usual_change(state, move), 1
    if move.verb == "sell":
        sales = _sales(happened)
        own, count = sum(sale.amount for sale in sales), len(sales)
    elif isinstance(move, Bid) and happened[1:] and isinstance(happened[1], events.AuctionWon):
        own, count = -move.amount, 2
    elif move == moves.ACCEPT and (offer := state.offer) is not None:
        count += sum(interest > 0 for interest in trade.interest_due(state, offer))
    if state.phase == IN_DEBT:  # paying it is the point of the move, and the label says so
        count += 1
    return own, happened[count:]


def _sales(happened: list[Event]) -> list[events.Sold]:
    """Those that the move opens with. Any later one belongs to a bankruptcy."""
    sales = []
    for event in happened:
        if not isinstance(event, events.Sold):
            break
        sales.append(event)
    return sales


def _label(state: MonopolyState, move: Move, change: int) -> tuple[str, str]:
    """The whole label, and the money in it."""
    money = state.board.money
    price = f"{'+' if change > 0 else '−'}{money(abs(change))}" if change else ""
    if isinstance(move, Bid):
        return f"Bid {money(move.amount)}", price
    if move.verb == "buy":
        return f"Buy for {money(-change)}", price
    if move.verb == "pay-fine":
        return f"Pay {money(-change)}", price
    if state.phase == TO_RECEIVE and isinstance(move, LandMove) and move.verb == "unmortgage":
        return f"Lift it for {money(-change)}", price
    return f"{_words(state, move)} {price}".rstrip(), price


def _words(state: MonopolyState, move: Move) -> str:
    verb = move.verb
    if isinstance(move, LandMove) and verb == "build":
        return f"Build {building.next_piece(state, move.cell)}"
    if isinstance(move, LandMove) and verb == "sell":
        return f"Sell {'hotel' if building.is_hotel(state, state.houses[move.cell]) else 'house'}"
    if verb == "roll" and state.players[state.to_move].jailed:
        return "Try for a double"
    if verb == "decline":
        return "Auction it" if state.rules.auctions else "Leave it"
    if verb == "pass" and state.phase == TO_RECEIVE:
        return "Keep it mortgaged"
    if move in (moves.USE_CARD, moves.GO_TO_JAIL):
        return with_jail(_LABELS[verb], state.board)
    return _LABELS.get(verb) or verb.capitalize()


def _opening_bid(state: MonopolyState, move: LandMove, after: MonopolyState) -> Option:
    sale = auction.under_way(after)
    bid = state.board.money(sale.bid)
    left = counted(building.pieces_left(state, move.cell), sale.lot)
    warning = (
        f"The bank has {left} left and {len(sale.bidders)} players could build, so this opens an"
        f" auction. Your bid of {bid} is binding, and another player may outbid you."
    )
    return Option(move, f"Bid {bid} for {sale.lot}", warning=warning, price=f"bid {bid}")


def _razing(state: MonopolyState, happened: list[Event]) -> str | None:
    sales = _sales(happened)
    if len(sales) <= 1 and all(
        sale.houses == state.deed(sale.cell).level_below(state.houses[sale.cell]) for sale in sales
    ):
        return None
    levels = listed(
        f"{state.deed(sale.cell).name} down to {describe_buildings(sale.houses, state.layout)}"
        for sale in sales
    )
    total = state.board.money(sum(sale.amount for sale in sales))
    return f"The bank has too few houses to break a hotel, so this sells {levels}, for {total}."


def _sequel(state: MonopolyState, sequel: list[Event], draws: bool) -> str | None:
    """The business that was waiting on this move, if it touches the mover."""
    seat = state.to_move
    told = [
        event
        for event in sequel
        if (isinstance(event, events.Moved | events.Jailed) and event.seat == seat)
        or (
            isinstance(event, _MONEY_EVENTS)
            and seat in (event.seat, getattr(event, "creditor", None))
        )
    ]
    if not told:
        return None
    rest = " Luck decides the rest." if draws else ""
    return f"Then {' '.join(map(state.narrate, told))}{rest}"


def _bankruptcy(state: MonopolyState, happened: list[Event]) -> str:
    ruin = next(event for event in happened if isinstance(event, events.WentBankrupt))
    lost = [state.board.money(state.players[ruin.seat].cash)]
    lost += ["your buildings"] * any(state.houses[cell] for cell in ruin.cells)
    lost += [counted(len(ruin.cells), "deed")] * bool(ruin.cells)
    lost += [counted(ruin.jail_cards, with_jail("jail card", state.board))] * bool(ruin.jail_cards)
    heir = "the bank" if ruin.heir is None else state.names[ruin.heir]
    land = f" Your land goes to {heir}." if ruin.cells else ""
    end = " That ends the game." * any(isinstance(event, events.GameEnded) for event in happened)
    return f"You leave the game, and lose all that you have: {listed(lost)}.{land}{end}"
