"""Monopoly's moves and their notation."""

import re
from dataclasses import dataclass
from typing import Final

from rollick.core.errors import IllegalMove
from rollick.core.state import NOBODY, Move
from rollick.core.text import plain, quoted, suggestion, whole_number

ROLL: Final = Move("roll")
BUY: Final = Move("buy")
DECLINE: Final = Move("decline")
END: Final = Move("end")
PASS: Final = Move("pass")
PAY_FINE: Final = Move("pay-fine")
USE_CARD: Final = Move("use-card")
GO_TO_JAIL: Final = Move("go-to-jail")
ACCEPT: Final = Move("accept")
REJECT: Final = Move("reject")
BANKRUPT: Final = Move("bankrupt")
RESIGN: Final = Move("resign")

LAND_VERBS: Final = ("build", "sell", "mortgage", "unmortgage")


@dataclass(frozen=True)
class LandMove(Move):
    """`build`, `sell`, `mortgage` or `unmortgage` on a cell."""

    cell: int

    def __str__(self) -> str:
        return f"{self.verb} {self.cell}"


@dataclass(frozen=True)
class Bid(Move):
    amount: int

    def __str__(self) -> str:
        return f"bid {self.amount}"


@dataclass(frozen=True, init=False)
class Goods:
    """One side of a trade."""

    cells: tuple[int, ...]  # in board order
    cash: int
    cards: int

    def __init__(self, cells: tuple[int, ...] = (), cash: int = 0, cards: int = 0) -> None:
        object.__setattr__(self, "cells", cells)
        object.__setattr__(self, "cash", cash)
        object.__setattr__(self, "cards", cards)

    def words(self) -> list[str]:
        cash = [f"${self.cash}"] if self.cash else []
        return [str(cell) for cell in self.cells] + cash + ["card"] * self.cards


@dataclass(frozen=True, init=False)
class Offer(Move):
    """A trade with `seat`, in the proposer's words: what they give, and what they get.

    A `counter` names no seat, since it goes to whoever made the offer that it answers.
    """

    seat: int
    give: Goods
    get: Goods

    def __init__(self, verb: str, seat: int, give: Goods, get: Goods) -> None:
        object.__setattr__(self, "verb", verb)
        object.__setattr__(self, "seat", seat)
        object.__setattr__(self, "give", give)
        object.__setattr__(self, "get", get)

    def __str__(self) -> str:
        opening = self.verb if self.verb == "counter" else f"{self.verb} {self.seat}"
        return " ".join([opening, "give", *self.give.words(), "get", *self.get.words()])


_BARE: Final = {
    move.verb: move
    for move in (
        *(ROLL, BUY, DECLINE, END, PASS, PAY_FINE, USE_CARD),
        *(GO_TO_JAIL, ACCEPT, REJECT, BANKRUPT, RESIGN),
    )
}
_VERBS: Final = (*_BARE, *LAND_VERBS, "bid", "offer", "counter")
_SIDES: Final = r"(?: give\b(.*?))?(?: get\b(.*))?"

# Making a frozen object is slow, and bots make the same few moves over and over.
_land_moves: Final[dict[str, dict[int, LandMove]]] = {verb: {} for verb in LAND_VERBS}
_small_bids: Final[dict[int, Bid]] = {}


def on_land(verb: str, cell: int) -> LandMove:
    """The move `verb` on a cell of the board."""
    move = _land_moves[verb].get(cell)
    if move is None:
        move = _land_moves[verb][cell] = LandMove(verb, cell)
    return move


def bid(amount: int) -> Bid:
    move = _small_bids.get(amount)
    if move is None:
        move = Bid("bid", amount)
        if 0 < amount < 5000:
            _small_bids[amount] = move
    return move


def offer(seat: int, give: Goods, get: Goods) -> Offer:
    return Offer("offer", seat, give, get)


def counter(give: Goods, get: Goods) -> Offer:
    return Offer("counter", NOBODY, give, get)


def parse(notation: str, cells: int) -> Move:
    """The move in `notation`, on a board of that many cells."""
    if notation in _BARE:
        return _BARE[notation]
    words = plain(notation).lower().split()
    joined = "-".join(words).replace("_", "-")
    if joined in _BARE:
        return _BARE[joined]
    verb, rest = (words[0], words[1:]) if words else ("", [])
    if verb in LAND_VERBS:
        if len(rest) != 1:
            raise IllegalMove(f"'{verb}' takes one cell number, as in '{verb} 1'.")
        return on_land(verb, _cell(rest[0], cells))
    if verb == "bid":
        amount = whole_number(" ".join(rest))
        if amount is None:
            raise IllegalMove("'bid' takes a whole amount, as in 'bid 100'.")
        return bid(amount)
    if verb == "offer":
        return _offer(" ".join(rest), cells)
    if verb == "counter":
        return _counter(" ".join(["", *rest]), cells)
    if verb in _BARE:
        raise IllegalMove(f"'{verb}' takes nothing after it.")
    raise IllegalMove(f"{quoted(notation)} is not a move. {suggestion(verb, _VERBS)}")


def _cell(word: str, cells: int) -> int:
    cell = whole_number(word) if word.isdecimal() else None
    if cell is None or cell >= cells:
        raise IllegalMove(f"{quoted(word)} is not a cell: they are numbered 0 to {cells - 1}.")
    return cell


def _offer(terms: str, cells: int) -> Offer:
    found = re.fullmatch(r"(\d{1,9})" + _SIDES, terms)
    if not found:
        raise IllegalMove("An offer reads like 'offer 1 give 6 $100 get 8 card'.")
    return offer(int(found[1]), _goods(found[2] or "", cells), _goods(found[3] or "", cells))


def _counter(terms: str, cells: int) -> Offer:
    found = re.fullmatch(_SIDES, terms)
    if not (found and terms):
        raise IllegalMove("A counter reads like 'counter give 6 get 8 $100'.")
    return counter(_goods(found[1] or "", cells), _goods(found[2] or "", cells))


def _goods(items: str, cells: int) -> Goods:
    lands = []
    cash = cards = 0
    for item in items.split():
        word = item.rstrip(",")
        if word == "card":
            cards += 1
        elif word.startswith("$"):
            amount = whole_number(word)
            if amount is None:
                raise IllegalMove(f"{quoted(word)} is not an amount, such as $100.")
            cash += amount
        elif word != "nothing":
            lands.append(_cell(word, cells))
    return Goods(tuple(sorted(lands)), cash, cards)
