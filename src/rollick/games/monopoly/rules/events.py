"""What can happen in Monopoly. A creditor of None is the bank."""

from rollick.core.events import Event
from rollick.games.monopoly.rules.moves import Goods


class Dealt(Event, frozen=True):
    seat: int
    cell: int


class TimeCalled(Event, frozen=True):
    round: int


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class MissedTurn(Event, frozen=True):
    """In place of a `TurnBegan`, for a turn that a card has cost."""

    seat: int
    round: int


class Rolled(Event, frozen=True):
    seat: int
    dice: tuple[int, ...]
    for_rent: bool = False
    fined: bool = False  # the last try in jail, and no double


class Moved(Event, frozen=True):
    seat: int
    start: int
    cell: int
    backwards: bool = False


class Collected(Event, frozen=True):
    """Money from the bank or the pot."""

    seat: int
    amount: int
    reason: str  # salary, go_bonus, snake_eyes, card or pot


class Paid(Event, frozen=True):
    seat: int
    creditor: int | None
    amount: int
    reason: str  # rent, tax, fine, card or interest


class RentWaived(Event, frozen=True):
    seat: int
    cell: int
    reason: str  # mortgaged or jailed


class DrewCard(Event, frozen=True):
    seat: int
    deck: str
    number: int
    text: str


class Bought(Event, frozen=True):
    seat: int
    cell: int
    price: int


class Declined(Event, frozen=True):
    seat: int
    cell: int


class LapNeeded(Event, frozen=True):
    seat: int
    cell: int


class Built(Event, frozen=True):
    seat: int
    cell: int
    houses: int  # now standing
    cost: int  # 0 for a piece already paid for at auction


class Sold(Event, frozen=True):
    seat: int
    cell: int
    houses: int  # left standing
    amount: int


class Mortgaged(Event, frozen=True):
    seat: int
    cell: int
    amount: int


class Unmortgaged(Event, frozen=True):
    seat: int
    cell: int
    cost: int


class KeptMortgage(Event, frozen=True):
    seat: int
    cell: int


class Jailed(Event, frozen=True):
    seat: int
    for_doubles: bool = False


class StayedInJail(Event, frozen=True):
    seat: int
    tries: int = 0  # failed so far; 0 where jail skips a turn


class LeftJail(Event, frozen=True):
    seat: int


class UsedJailCard(Event, frozen=True):
    seat: int


class AuctionOpened(Event, frozen=True):
    lot: str  # land, house or hotel
    cell: int


class BidMade(Event, frozen=True):
    seat: int
    amount: int


class Passed(Event, frozen=True):
    seat: int


class AuctionWon(Event, frozen=True):
    seat: int
    lot: str
    cell: int
    price: int


class AuctionUnsold(Event, frozen=True):
    cell: int


class Offered(Event, frozen=True):
    seat: int
    to: int
    give: Goods
    get: Goods
    # What `seat` and `to` would each pay at once on the mortgaged land that they receive.
    interest: tuple[int, int] = (0, 0)
    counter: bool = False  # it turns down an offer from `to`


class Accepted(Event, frozen=True):
    """`seat` takes the offer in which `proposer` gives `give` and gets `get`."""

    seat: int
    proposer: int
    give: Goods
    get: Goods


class Rejected(Event, frozen=True):
    seat: int
    proposer: int


class FellIntoDebt(Event, frozen=True):
    seat: int
    creditor: int | None
    amount: int


class WentBankrupt(Event, frozen=True):
    seat: int
    creditor: int | None
    owed: int
    paid: int  # all the cash that there was
    cells: tuple[int, ...] = ()
    jail_cards: int = 0
    heir: int | None = None  # who takes those; None is the bank
    resigned: bool = False


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
    assets: int | None = None  # the winning figure, if assets decided it
