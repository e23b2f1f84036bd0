"""A position as one flat list of numbers, so that many can be edited and judged at once.

A row holds each cell's owner, houses and mortgage, then six figures for each seat, then four
for the table. It stands for the moment before the next roll.
"""

from typing import Final

import numpy as np

from rollick.games.monopoly.rules.pieces import BANK, Debt, Player
from rollick.games.monopoly.rules.table import ROLLING, Answer, Table

Row = list[int]
Floats = np.typing.NDArray[np.float32]
Doubles = np.typing.NDArray[np.float64]

CASH, PLACE, STAY, CARDS, LIVE, MISSES = range(6)
PER_SEAT: Final = 6
NEXT_SEAT, ROUNDS_LEFT, POT, HOUSES_LEFT = range(-4, 0)
# What STAY holds: how the seat's next turn begins.
FREE, MAY_STAY, SITS_OUT = range(3)
NO_LIMIT: Final = 1_000_000


def row_of(table: Table) -> Row:
    """Debts count as paid, and an offer or an auction as not yet begun."""
    row = table.owner + table.houses + table.mortgaged + _seats(table, table.players)
    rolls = table.rolls_again or table.phase == ROLLING
    if not rolls and table.rules.jail_skips_a_turn:  # this is the turn that a prisoner sits out
        row[seat_at(table, table.current) + STAY] = FREE
    for due in table.agenda:
        if isinstance(due, Debt):
            row[seat_at(table, due.seat) + CASH] -= due.amount
            if due.creditor != BANK:
                row[seat_at(table, due.creditor) + CASH] += due.amount
    if table.over:
        return [*row, len(table.players), 0, table.pot, table.houses_left]
    first = table.current + (not rolls)
    return [*row, first, _rounds_left(table, table.round), table.pot, table.houses_left]


def row_at(table: Table, answer: Answer) -> Row:
    """As things stood when an earlier offer was made."""
    row = answer.owner + answer.houses + answer.mortgaged + _seats(table, answer.players)
    return [*row, answer.proposer + 1, _rounds_left(table, answer.round), 0, table.board.houses]


def seat_at(table: Table, seat: int) -> int:
    """Where that seat's figures begin."""
    return 3 * len(table.owner) + PER_SEAT * seat


def _seats(table: Table, players: list[Player]) -> Row:
    figures: Row = []
    skips = table.rules.jail_skips_a_turn
    tries = table.rules.jail_tries
    for player in players:
        stay = FREE
        if player.jailed:
            stay = SITS_OUT if skips else MAY_STAY if player.jail_tries + 1 < tries else FREE
        cards, live = len(player.jail_cards), not player.bankrupt
        figures += (player.cash, player.position, stay, cards, live, player.turns_to_miss)
    return figures


def _rounds_left(table: Table, now: int) -> int:
    last = table.last_round
    return NO_LIMIT if last is None else last - now
