"""Each event as a third-person sentence, for logs, replays, bots' turns and the browser."""

from collections.abc import Iterable

from rollick.core.events import Event
from rollick.core.text import counted, listed
from rollick.games.monopoly.rules import events
from rollick.games.monopoly.rules.board import HOTEL, Board
from rollick.games.monopoly.rules.layout import Layout
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.naming import with_jail

_SOURCES = {
    "salary": " from Go",
    "go_bonus": " more for landing on Go",
    "snake_eyes": " for snake eyes",
    "pot": " from the pot",
}
_PURPOSES = {"rent": " in rent", "tax": " in tax", "fine": " as a fine", "interest": " in interest"}
_WAIVERS = {"mortgaged": "it is mortgaged", "jailed": "its owner is in jail"}


def narrate(event: Event, names: tuple[str, ...], layout: Layout) -> str:
    for chapter in (_movement, _jail, _money, _property, _auction, _trade):
        sentence = chapter(event, names, layout)
        if sentence is not None:
            return sentence
    raise ValueError(f"{event!r} is not a Monopoly event.")


def describe_goods(goods: Goods, board: Board) -> str:
    """`Baltic Avenue, $100 and a jail card`."""
    items = [board.cells[cell].name for cell in goods.cells]
    if goods.cash:
        items.append(board.money(goods.cash))
    if goods.cards:
        cards = "a jail card" if goods.cards == 1 else f"{goods.cards} jail cards"
        items.append(with_jail(cards, board))
    return listed(items) or "nothing"


def describe_buildings(houses: int, layout: Layout) -> str:
    """`no houses`, `2 houses`, `a hotel`."""
    if houses == HOTEL and layout.rules.builds_by_group:
        return "a hotel"
    return counted(houses, "house") if houses else "no houses"


def describe_interest(dues: Iterable[tuple[str, int]], board: Board) -> str:
    """A sentence to follow a trade's terms, with its space; empty if nobody would pay any."""
    sums = [f"{payer} would pay {board.money(due)}" for payer, due in dues if due]
    return f" Interest on mortgaged land: {listed(sums)} at once." if sums else ""


def describe_jail_try(tries: int, layout: Layout) -> str:
    """What a prisoner who has failed `tries` times should know before the next."""
    board, most = layout.board, layout.rules.jail_tries
    which = f"Try {tries + 1} of {most} for a double" if most > 1 else "One try for a double"
    if tries + 1 < most:
        return f"{which}."
    return f"{which}: if it fails, you pay the {board.money(board.jail_fine)} fine and move."


def _movement(event: Event, names: tuple[str, ...], layout: Layout) -> str | None:
    match event:
        case events.TurnBegan(seat, round):
            return f"Round {round}: {names[seat]}'s turn."
        case events.TimeCalled(round):
            return f"Time is called: round {round} is the last, and then the greatest assets win."
        case events.MissedTurn(seat, round):
            return f"Round {round}: {names[seat]} misses a turn."
        case events.Rolled(seat, (first, second), for_rent, fined):
            double = first == second and layout.rules.doubles_roll_again
            note = " for the rent" if for_rent else ", a double" if double else ""
            if fined:
                fine = layout.board.money(layout.board.jail_fine)
                note = f": no double on the last try, which costs the {fine} fine"
            return f"{names[seat]} rolls {first + second} ({first} and {second}){note}."
        case events.Moved(seat, _, cell, backwards):
            verb = "goes back to" if backwards else "lands on"
            return f"{names[seat]} {verb} {layout.board.cells[cell].name}."
        case events.DrewCard(seat, deck, _, text):
            return f"{names[seat]} draws from {deck}: {text}"
        case events.GameEnded(winners, assets):
            who = listed([names[seat] for seat in winners])
            how = "" if assets is None else f" with assets of {layout.board.money(assets)}"
            return f"{who} {'wins' if len(winners) == 1 else 'share the win'}{how}."
    return None


def _jail(event: Event, names: tuple[str, ...], layout: Layout) -> str | None:
    def told(seat: int, deed: str) -> str:
        return f"{names[seat]} {with_jail(deed, layout.board)}."

    match event:
        case events.Jailed(seat, for_doubles):
            return told(seat, f"goes to jail{' for a third double' if for_doubles else ''}")
        case events.StayedInJail(seat, 0):
            return told(seat, "misses this turn in jail")
        case events.StayedInJail(seat, tries):
            return told(seat, f"stays in jail after try {tries} of {layout.rules.jail_tries}")
        case events.LeftJail(seat):
            return told(seat, "is out of jail")
        case events.UsedJailCard(seat):
            return told(seat, "uses a get out of jail card")
    return None


def _money(event: Event, names: tuple[str, ...], layout: Layout) -> str | None:
    money = layout.board.money
    match event:
        case events.Collected(seat, amount, reason):
            return f"{names[seat]} collects {money(amount)}{_SOURCES.get(reason, '')}."
        case events.Paid(seat, creditor, amount, reason):
            whom = "" if creditor is None else f"{names[creditor]} "
            return f"{names[seat]} pays {whom}{money(amount)}{_PURPOSES.get(reason, '')}."
        case events.RentWaived(_, cell, reason):
            why = with_jail(_WAIVERS[reason], layout.board)
            return f"No rent is due on {layout.board.cells[cell].name}: {why}."
        case events.FellIntoDebt(seat, creditor, amount):
            whom = "the bank" if creditor is None else names[creditor]
            return f"{names[seat]} owes {whom} {money(amount)}, and must raise it."
        case events.WentBankrupt(seat, creditor, owed, paid, cells, cards, heir, resigned):
            whom = "the bank" if creditor is None else names[creditor]
            ruin = f"{names[seat]} is bankrupt: {whom} gets {money(paid)} of {money(owed)} owed."
            if resigned:
                ruin = f"{names[seat]} resigns: {whom} gets {money(paid)}."
            if not (cells or cards):
                return ruin
            taker = "The bank takes back" if heir is None else f"{names[heir]} takes"
            return f"{ruin} {taker} {describe_goods(Goods(cells, 0, cards), layout.board)}."
    return None


def _property(event: Event, names: tuple[str, ...], layout: Layout) -> str | None:
    money, cells = layout.board.money, layout.board.cells
    match event:
        case events.Dealt(seat, cell):
            return f"{names[seat]} is dealt {cells[cell].name}."
        case events.Bought(seat, cell, price):
            return f"{names[seat]} buys {cells[cell].name} for {money(price)}."
        case events.Declined(seat, cell):
            return f"{names[seat]} does not buy {cells[cell].name}."
        case events.LapNeeded(seat, cell):
            return f"{names[seat]} must pass Go before buying {cells[cell].name}."
        case events.Built(seat, cell, houses, cost):
            paid = f" for {money(cost)}" if cost else ""
            now = describe_buildings(houses, layout)
            return f"{names[seat]} builds on {cells[cell].name}{paid}: it has {now}."
        case events.Sold(seat, cell, houses, amount):
            left = describe_buildings(houses, layout)
            return f"{names[seat]} sells {cells[cell].name} down to {left} for {money(amount)}."
        case events.Mortgaged(seat, cell, amount):
            return f"{names[seat]} mortgages {cells[cell].name} for {money(amount)}."
        case events.Unmortgaged(seat, cell, cost):
            return f"{names[seat]} lifts the mortgage on {cells[cell].name} for {money(cost)}."
        case events.KeptMortgage(seat, cell):
            return f"{names[seat]} keeps {cells[cell].name} mortgaged."
    return None


def _auction(event: Event, names: tuple[str, ...], layout: Layout) -> str | None:
    money, cells = layout.board.money, layout.board.cells
    match event:
        case events.AuctionOpened("land", cell):
            return f"{cells[cell].name} goes to auction."
        case events.AuctionOpened(lot, _):
            return f"The bank is short of {lot}s, so this one goes to auction."
        case events.BidMade(seat, amount):
            return f"{names[seat]} bids {money(amount)}."
        case events.Passed(seat):
            return f"{names[seat]} passes."
        case events.AuctionWon(seat, lot, cell, price):
            prize = cells[cell].name if lot == "land" else f"the {lot}"
            return f"{names[seat]} wins {prize} at auction for {money(price)}."
        case events.AuctionUnsold(cell):
            return f"Nobody bids, and the bank keeps {cells[cell].name}."
    return None


def _trade(event: Event, names: tuple[str, ...], layout: Layout) -> str | None:
    match event:
        case events.Offered(seat, to, give, get, interest, counter):
            gives, gets = describe_goods(give, layout.board), describe_goods(get, layout.board)
            verb = "counters, and offers" if counter else "offers"
            offer = f"{names[seat]} {verb} {names[to]} {gives} in return for {gets}."
            payers = (names[seat], names[to])
            return offer + describe_interest(zip(payers, interest, strict=True), layout.board)
        case events.Accepted(seat, proposer):
            return f"{names[seat]} accepts {names[proposer]}'s offer."
        case events.Rejected(seat, proposer):
            return f"{names[seat]} rejects {names[proposer]}'s offer."
    return None
