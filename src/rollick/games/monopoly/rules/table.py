"""Everything on the table, and what can be read off it. The rulebook changes it."""

from typing import Final

from rollick.core.state import NOBODY, State
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.pieces import Auction, Business, Debt, Pile, Player

# The phases: what the seat to move is asked.
TO_ROLL: Final = "roll"
TO_BUY: Final = "buy"
TO_END: Final = "end"
TO_USE_CARD: Final = "jail_card"  # on Go To Jail with a card, where jail skips a turn
TO_BID: Final = "auction"
TO_PLACE: Final = "place"  # a house or hotel won at auction
TO_REPLY: Final = "reply"
TO_RECEIVE: Final = "receive"  # mortgaged land
IN_DEBT: Final = "debt"
# The phases that wait for a draw.
DEALING: Final = "dealing"  # the short game's deeds
ROLLING: Final = "rolling"
ROLLING_FOR_RENT: Final = "rolling_for_rent"
DRAWING_CARD: Final = "drawing_card"
OVER: Final = "over"
# Only within a step. A rule that asks nothing further leaves the first, and the turn proceeds.
SETTLED: Final = "settled"
TURN_OVER: Final = "turn_over"

# A cell that changed hands, and to whom. Each is a new object, so `is` tells one from the next.
Transfer = tuple[int, ...]
# The proposer, the refuser, the land offered and the land asked for.
TurnedDown = tuple[int, int, tuple[int, ...], tuple[int, ...]]


class Answer:
    """An offer, whether it was accepted, and how things stood when it was made."""

    __slots__ = (
        "accepted",
        "houses",
        "mortgaged",
        "offer",
        "owner",
        "players",
        "proposer",
        "round",
    )

    def __init__(self, table: "Table", proposer: int, offer: Offer, accepted: bool) -> None:
        self.proposer = proposer
        self.offer = offer
        self.accepted = accepted
        self.round = table.round
        self.owner = table.owner.copy()
        self.houses = table.houses.copy()
        self.mortgaged = table.mortgaged.copy()
        self.players = [player.copy() for player in table.players]


class Table(State):
    __slots__ = (
        "agenda",
        "announced_debt",
        "answers",
        "auction",
        "board",
        "buildings",
        "built",
        "current",
        "dice",
        "doubles",
        "for_sale",
        "holdings",
        "hotels_left",
        "houses",
        "houses_left",
        "land",
        "last_transfer",
        "layout",
        "mortgaged",
        "mortgages",
        "offer",
        "offers_turned_down",
        "owner",
        "phase",
        "piles",
        "players",
        "pot",
        "proposers",
        "rent_multiplier",
        "rolls_again",
        "rules",
        "standing",
    )

    def __init__(self, names: tuple[str, ...], layout: Layout, like: "Table | None" = None) -> None:
        """Set out for a new game, or as a copy of `like`."""
        super().__init__(names)
        self.layout = layout
        self.board = layout.board
        self.rules = layout.rules
        if like is not None:
            self._copy(like)
            return
        self.players = [Player(layout.rules.cash) for _ in names]
        self.standing = len(names)  # how many are not bankrupt
        self.piles = [Pile(tuple(range(1, len(deck.cards) + 1)), []) for deck in self.board.decks]
        self.pot = layout.rules.pot

        size = len(self.board.cells)
        self.owner = [NOBODY] * size  # changed only by hand_over, which keeps the next two in step
        self.land: list[list[Deed]] = [[] for _ in names]  # by seat
        # By seat, with the bank last: at each group's first cell, how many of it they hold.
        self.holdings = [[0] * size for _ in range(len(names) + 1)]
        for group in layout.groups:
            self.holdings[NOBODY][group[0]] = len(group)
        self.houses = [0] * size
        self.mortgaged = [False] * size
        self.mortgages = 0  # how many of `mortgaged` are true
        self.buildings = 0  # the sum of `houses`
        self.houses_left = self.board.houses
        self.hotels_left = self.board.hotels

        self.current = 0  # whose turn it is, who is not always the one to move
        self.phase = TO_ROLL
        self.rolls_again = True
        self.for_sale = False  # the current player has yet to buy or decline where they stand
        self.dice: tuple[int, ...] = ()  # the last roll to move
        self.doubles = 0
        self.built = 0  # pieces asked for this turn, by its player
        self.rent_multiplier = 0  # of the roll that a utility card has called for
        self.agenda: list[Business] = []
        self.announced_debt: Debt | None = None
        self.auction: Auction | None = None
        self.offer: Offer | None = None
        self.proposers: list[int] = []  # of each offer this turn, the open one last

        # The history of the whole game.
        self.last_transfer: Transfer = ()
        self.offers_turned_down: set[TurnedDown] = set()
        self.answers: tuple[Answer, ...] = ()  # to the latest offers, in order

    def _copy(self, other: "Table") -> None:
        other.copy_progress_to(self)
        self.players = [player.copy() for player in other.players]
        self.standing = other.standing
        self.piles = [pile.copy() for pile in other.piles]
        self.pot = other.pot
        self.owner = other.owner.copy()
        self.land = [deeds.copy() for deeds in other.land]
        self.holdings = [counts.copy() for counts in other.holdings]
        self.houses = other.houses.copy()
        self.mortgaged = other.mortgaged.copy()
        self.mortgages = other.mortgages
        self.buildings = other.buildings
        self.houses_left = other.houses_left
        self.hotels_left = other.hotels_left
        self.current = other.current
        self.phase = other.phase
        self.rolls_again = other.rolls_again
        self.for_sale = other.for_sale
        self.dice = other.dice
        self.doubles = other.doubles
        self.built = other.built
        self.rent_multiplier = other.rent_multiplier
        self.agenda = other.agenda.copy()
        self.announced_debt = other.announced_debt
        self.auction = None if other.auction is None else other.auction.copy()
        self.offer = other.offer
        self.proposers = other.proposers.copy()
        self.last_transfer = other.last_transfer
        self.offers_turned_down = other.offers_turned_down.copy()
        self.answers = other.answers

    def copy(self) -> "Table":
        raise NotImplementedError

    @property
    def out_of_turn(self) -> bool:
        """Whether the seat to move has stepped in while another has yet to roll or end."""
        return self.to_move != self.current and self.phase in (TO_ROLL, TO_END)

    @property
    def last_round(self) -> int | None:
        return self.round if self.time_called else self.rules.rounds

    def is_decided(self) -> bool:
        """Whether bankruptcies have ended the game."""
        return self.standing == 1 or (self.rules.short_game and self.standing < len(self.players))

    def ask(self, seat: int, phase: str) -> None:
        self.to_move = seat
        self.phase = phase

    def hand_over(self, cell: int, seat: int) -> None:
        deed = self.deed(cell)
        before = self.owner[cell]
        self.owner[cell] = seat
        self.last_transfer = (cell, seat)
        self.holdings[before][deed.first] -= 1
        self.holdings[seat][deed.first] += 1
        if before != NOBODY:
            self.land[before].pop(_place_among(self.land[before], cell))
        if seat != NOBODY:
            self.land[seat].insert(_place_among(self.land[seat], cell), deed)

    def set_mortgaged(self, cell: int, mortgaged: bool) -> None:
        if mortgaged != self.mortgaged[cell]:
            self.mortgaged[cell] = mortgaged
            self.mortgages += 1 if mortgaged else -1

    def deed(self, cell: int) -> Deed:
        deed = self.layout.deeds[cell]
        if deed is None:
            raise ValueError(f"Cell {cell} is not land.")
        return deed

    def deeds_of(self, seat: int) -> list[Deed]:
        """A player's land in board order. The list is the table's own: do not change it."""
        return self.land[seat]

    def held(self, seat: int, group: tuple[int, ...]) -> int:
        """How many of `group` belong to `seat`."""
        return self.holdings[seat][group[0]]

    def is_built_on(self, group: tuple[int, ...]) -> bool:
        for cell in group:  # noqa: SIM110 - a generator would double the cost of this hot loop
            if self.houses[cell]:
                return True
        return False

    def live_seats(self, first: int = 0) -> list[int]:
        """The seats still in the game, in order from `first`."""
        count = len(self.players)
        seats = [(first + offset) % count for offset in range(count)]
        return [seat for seat in seats if not self.players[seat].bankrupt]

    def debt(self) -> Debt | None:
        """The debt that the game is waiting on."""
        business = self.agenda[0] if self.agenda else None
        return business if isinstance(business, Debt) else None

    def score(self, seat: int) -> int:
        """Assets: cash, land at its price or half that if mortgaged, and buildings."""
        assets = self.players[seat].cash
        for deed in self.deeds_of(seat):
            assets += deed.mortgage if self.mortgaged[deed.cell] else deed.price
            if self.houses[deed.cell]:
                assets += deed.pieces(self.houses[deed.cell]) * deed.house_value
        return assets


def _place_among(land: list[Deed], cell: int) -> int:
    place = 0
    for deed in land:
        if deed.cell >= cell:
            break
        place += 1
    return place
