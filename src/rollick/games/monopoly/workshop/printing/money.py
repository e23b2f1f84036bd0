"""Which banknotes a board needs, how many of each, and who starts with which."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil, gcd
from typing import Final

from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.rules.layout import Layout

NOTES_A_SHEET: Final = 21
_MOST_KINDS: Final = 8
_FOR_CHANGE: Final = 10  # of each note, left in the bank once everyone has their cash
_LARGEST_IN_BANK: Final = 40  # with more than this, a larger note is called for
_USUAL_ROUNDS: Final = 50
_MOST_LAPS: Final = 20  # money comes back to the bank too


@dataclass(frozen=True)
class Note:
    value: int
    each: int  # to every player at the start
    total: int


def banknotes(layout: Layout, players: int) -> list[Note]:
    """Smallest first. Every amount in the game is a multiple of the smallest."""
    rules = layout.rules
    rounds = rules.rounds or _USUAL_ROUNDS
    laps = min(ceil(rounds * MEAN_ROLL / len(layout.board.cells)), _MOST_LAPS)
    loans = sum(deed.mortgage for deed in layout.lands) * rules.mortgages
    reserve = max(players * laps * (rules.salary + rules.go_landing_bonus // 4) + loans, rules.cash)
    dearest = max((deed.price for deed in layout.lands), default=0)
    largest = max(rules.cash // 3, min(dearest, rules.cash), reserve * 2 // _LARGEST_IN_BANK)
    values = _denominations(gcd(*_amounts(layout)), largest)

    hand = _hand(rules.cash, values)
    bank = dict.fromkeys(values, _FOR_CHANGE)
    bank[values[-1]] = max(
        _FOR_CHANGE, ceil((reserve - _FOR_CHANGE * sum(values[:-1])) / values[-1])
    )
    spare = -(players * sum(hand.values()) + sum(bank.values())) % NOTES_A_SHEET
    for value in islice(cycle(reversed(values)), spare):
        bank[value] += 1
    return [Note(value, hand[value], players * hand[value] + bank[value]) for value in values]


def _amounts(layout: Layout) -> Iterator[int]:
    """Whatever changes hands is a sum of these."""
    board, rules = layout.board, layout.rules
    yield from (rules.cash, rules.salary, rules.go_landing_bonus, rules.snake_eyes_bonus)
    yield from (cell.tax for cell in board.cells)
    if layout.jail is not None and not rules.jail_skips_a_turn:
        yield board.jail_fine
    for deed in layout.lands:
        yield from (deed.price, *deed.rents)
        if deed.max_houses:
            yield deed.house_resale if rules.builds_by_group else 0
            yield deed.house_cost
        if rules.mortgages:
            yield from (deed.mortgage, deed.interest)
    for deck in board.decks:
        for card in deck.cards:
            yield from (card.amount, card.per_house, card.per_hotel)


def _denominations(unit: int, largest: int) -> list[int]:
    """Ones and fives at each power of ten, and one kind of twos, as most currencies have."""
    ladder = [step * 10**power for power in range(13) for step in (1, 5)]
    smallest = max(value for value in ladder if unit % value == 0)
    values = [value for value in ladder if smallest <= value <= max(largest, smallest)]
    if twos := [2 * value for value in values[:-2] if value in ladder[::2]]:
        values = sorted([*values, twos[-1]])
    while len(values) > _MOST_KINDS and (fives := [v for v in values[1:-1] if v in ladder[1::2]]):
        values.remove(fives[0])
    return values


def _hand(cash: int, values: list[int]) -> dict[int, int]:
    """As few notes as can be, with one of each broken into smaller ones to need no change."""
    hand = {}
    for value in reversed(values):
        hand[value] = max(0, cash // value - (value != values[0]))
        cash -= hand[value] * value
    return hand
