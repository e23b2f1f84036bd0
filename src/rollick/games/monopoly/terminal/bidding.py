"""An auction's question: an amount, a larger step, a pass, or raising cash first."""

from typing import TYPE_CHECKING

from rollick.core.errors import BadInput
from rollick.core.question import Question
from rollick.core.state import NOBODY, Move
from rollick.core.text import whole_number
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.options import option
from rollick.games.monopoly.rules.rulebook import auction, debt
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.terminal import deeds
from rollick.terminal.choices import choice_of

if TYPE_CHECKING:
    from rollick.games.monopoly.terminal.screen import Action, MonopolyScreen

_RAISES = (10, 50, 100)


def can_bid(table: MonopolyState) -> bool:
    return table.refusal(moves.bid(auction.least_bid(table))) is None


def could_raise_a_bid(table: MonopolyState) -> bool:
    has_a_way = any(isinstance(move, moves.LandMove) for move in table.moves())
    return has_a_way and debt.means(table, table.to_move) >= auction.least_bid(table)


def ask(screen: "MonopolyScreen", question: Question) -> "Action":
    """Any amount may be typed, so the keys are for larger steps than the least bid."""
    table, money = screen.table, screen.money
    sale, least = auction.under_way(table), auction.least_bid(table)
    lot, deed = question.prompt, table.deed(sale.cell)
    if sale.lot == "land":
        lot += f" {money(deed.price)} ({deeds.brief(table, deed)})"
    leads = "No bids yet"
    if sale.bidder != NOBODY:
        leads = f"{table.names[sale.bidder]} bids {money(sale.bid)}"
    raises = [option(table, moves.bid(sale.bid + step)) for step in _RAISES]
    allowed = [each for each in raises if each.refusal is None]
    choices = [*map(choice_of, "abc", allowed), choice_of("p", question.options[-1])]

    def amount(answer: str) -> Move:
        if (number := whole_number(answer)) is None:
            raise BadInput(f"Type an amount of {money(least)} or more, or p to pass.")
        return moves.bid(number)

    what = "type an amount, or choose" if can_bid(table) else "raise cash to bid, or pass"
    lines = [lot, f"{leads}. {screen.purse}, {what}:"]
    return screen.menu(lines, [*choices, *screen.dealings()], otherwise=amount)
