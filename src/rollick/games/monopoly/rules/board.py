"""A board: its cells, groups and decks. Every file format reads into this one model."""

from dataclasses import dataclass, field
from typing import Final

from rollick.core.rules import RuleValue

# The editions, each a preset of the rules.
HKU: Final = "hku"
CLASSIC: Final = "classic"

# The kinds of cell. The first three are land, which can be owned.
STREET: Final = "street"
RAILROAD: Final = "railroad"
UTILITY: Final = "utility"
GO: Final = "go"
TAX: Final = "tax"
CARD: Final = "card"
JAIL: Final = "jail"
GO_TO_JAIL: Final = "go_to_jail"  # a card's effect too
FREE_PARKING: Final = "free_parking"
LAND: Final = (STREET, RAILROAD, UTILITY)

# What a card can do, with the fields that it reads.
COLLECT: Final = "collect"  # amount
PAY: Final = "pay"  # amount
COLLECT_FROM_EACH: Final = "collect_from_each"  # amount
PAY_EACH: Final = "pay_each"  # amount
REPAIRS: Final = "repairs"  # per_house, per_hotel
ADVANCE: Final = "advance"  # cell
MOVE: Final = "move"  # steps: backwards if negative, and then never paid for Go
NEAREST_RAILROAD: Final = "nearest_railroad"  # multiplier, of the usual rent
NEAREST_UTILITY: Final = "nearest_utility"  # multiplier, of a fresh roll
JAIL_CARD: Final = "jail_card"
MISS_TURN: Final = "miss_turn"
NOTHING: Final = "nothing"  # it is only read out, as a dare or a memory is

HOTEL: Final = 5  # the level above four houses, on the classic rules


@dataclass(frozen=True, slots=True)
class Cell:
    kind: str
    name: str
    price: int = 0
    # A classic street: bare, with one to four houses, with a hotel. An HKU street: bare only.
    # A railroad: by how many of its group are owned. A utility: likewise, as multiples of the roll.
    rents: tuple[int, ...] = ()
    house_cost: int = 0
    group: str = ""  # on the HKU rules a street's group gives only its colour, and is optional
    tax: int = 0
    deck: str = ""


@dataclass(frozen=True)
class Group:
    name: str
    colour: str  # "#rrggbb"


@dataclass(frozen=True, slots=True)
class Card:
    effect: str
    text: str
    amount: int = 0
    cell: int = 0
    steps: int = 0
    multiplier: int = 1
    per_house: int = 0
    per_hotel: int = 0


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]  # a draw numbers them from 1


@dataclass(frozen=True)
class Board:
    name: str
    edition: str
    cells: tuple[Cell, ...]
    groups: tuple[Group, ...] = ()
    decks: tuple[Deck, ...] = ()
    currency: str = "$"
    jail_fine: int = 50
    houses: int = 32  # the bank's stock, on the classic rules
    hotels: int = 12
    # The house rules that it is played by, unless the players say otherwise: only those it sets.
    rules: dict[str, RuleValue] = field(default_factory=dict, hash=False)
    # The print-out's fixed words: the designer's own, by the English word or phrase.
    words: dict[str, str] = field(default_factory=dict, hash=False)

    def word(self, english: str) -> str:
        """The designer's word for `english`, whatever its case, or else `english` itself."""
        for known, own in self.words.items():
            if known.casefold() == english.casefold():
                return own
        return english

    def called(self, kind: str, usual: str) -> str:
        """A corner within a sentence: `usual`, unless that cell has been renamed."""
        index = self.first(kind)
        name = usual if index is None else self.cells[index].name
        words = " ".join("".join([c if c.isalnum() else " " for c in name.casefold()]).split())
        is_usual = f" {usual.casefold()} " in f" {words} " or words == "just visiting"
        return usual if is_usual else name

    def has_card(self, effect: str) -> bool:
        return any(card.effect == effect for deck in self.decks for card in deck.cards)

    def first(self, kind: str) -> int | None:
        """The first cell of that kind."""
        for index, cell in enumerate(self.cells):
            if cell.kind == kind:
                return index
        return None

    def destination(self, card: Card, start: int) -> int | None:
        """Where `card`, drawn on `start`, moves the token to land. Going to jail is no landing."""
        size = len(self.cells)
        if card.effect == ADVANCE:
            return card.cell
        if card.effect == MOVE:
            return (start + card.steps) % size
        if card.effect in (NEAREST_RAILROAD, NEAREST_UTILITY):
            kind = RAILROAD if card.effect == NEAREST_RAILROAD else UTILITY
            for steps in range(1, size):
                if self.cells[(start + steps) % size].kind == kind:
                    return (start + steps) % size
        return None

    def money(self, amount: int) -> str:
        """`$1,200`, or with a currency that is a word, `1,200 credits`."""
        if self.currency[-1:].isalpha():
            return f"{amount:,} {self.currency}"
        return f"{'-' if amount < 0 else ''}{self.currency}{abs(amount):,}"
