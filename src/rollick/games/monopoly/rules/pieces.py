"""The parts of a game in play: the players, the card piles, an auction, and business to come."""

from dataclasses import dataclass
from typing import Final

from rollick.core.state import NOBODY

BANK: Final = NOBODY


class Player:
    __slots__ = (
        "bankrupt",
        "cash",
        "jail_cards",
        "jail_tries",
        "jailed",
        "lapped",
        "position",
        "turns_to_miss",
    )

    def __init__(self, cash: int) -> None:
        self.cash = cash
        self.position = 0
        self.jailed = False
        self.jail_tries = 0
        self.jail_cards: list[tuple[int, int]] = []  # deck and number, the one held longest first
        self.bankrupt = False
        self.lapped = False
        self.turns_to_miss = 0  # by cards

    def copy(self) -> "Player":
        twin = Player(self.cash)
        twin.position = self.position
        twin.jailed = self.jailed
        twin.jail_tries = self.jail_tries
        twin.jail_cards = self.jail_cards.copy()
        twin.bankrupt = self.bankrupt
        twin.lapped = self.lapped
        twin.turns_to_miss = self.turns_to_miss
        return twin


class Pile:
    """A deck as an attentive player knows it: unseen cards on top, used ones in order beneath."""

    __slots__ = ("unseen", "used")

    def __init__(self, unseen: tuple[int, ...], used: list[int]) -> None:
        self.unseen = unseen
        self.used = used

    def copy(self) -> "Pile":
        return Pile(self.unseen, self.used.copy())


class Auction:
    __slots__ = ("asker", "bid", "bidder", "bidders", "cell", "lot")

    def __init__(self, lot: str, cell: int, bidders: list[int]) -> None:
        self.lot = lot  # land, house or hotel
        self.cell = cell  # the land, or where the asker wants the piece
        self.bidders = bidders  # those who have not passed, the next to speak first
        self.asker = NOBODY
        self.bid = 0
        self.bidder = NOBODY

    def copy(self) -> "Auction":
        twin = Auction(self.lot, self.cell, self.bidders.copy())
        twin.asker = self.asker
        twin.bid = self.bid
        twin.bidder = self.bidder
        return twin


@dataclass(frozen=True, init=False)
class Business:
    """Something that `seat` must see to before the turn goes on."""

    seat: int

    def __init__(self, seat: int) -> None:
        object.__setattr__(self, "seat", seat)


@dataclass(frozen=True, init=False)
class Debt(Business):
    creditor: int
    amount: int
    reason: str

    def __init__(self, seat: int, creditor: int, amount: int, reason: str) -> None:
        object.__setattr__(self, "seat", seat)
        object.__setattr__(self, "creditor", creditor)
        object.__setattr__(self, "amount", amount)
        object.__setattr__(self, "reason", reason)


@dataclass(frozen=True, init=False)
class LandBusiness(Business):
    cell: int

    def __init__(self, seat: int, cell: int) -> None:
        object.__setattr__(self, "seat", seat)
        object.__setattr__(self, "cell", cell)


@dataclass(frozen=True, init=False)
class ReceivedMortgage(LandBusiness):
    """Land that came mortgaged, and may be freed now for the principal alone."""


@dataclass(frozen=True, init=False)
class ForcedSale(LandBusiness):
    """The land of the bankrupt `seat`, for the bank to auction."""


@dataclass(frozen=True, init=False)
class EndOfTurn(Business):
    """A turn that ends once the business before it is done: an auction, or a bankruptcy's."""


@dataclass(frozen=True, init=False)
class JailRoll(Business):
    """The third failed roll in jail, which moves once the fine is settled."""
