"""Where a token that reaches a cell comes to rest, once its cards are drawn and obeyed."""

from collections import defaultdict
from dataclasses import dataclass, field

from rollick.games.monopoly.rules.board import (
    CARD,
    GO_TO_JAIL,
    JAIL_CARD,
    MISS_TURN,
    NEAREST_RAILROAD,
    NEAREST_UTILITY,
    Card,
)
from rollick.games.monopoly.rules.layout import Layout

NEGLIGIBLE = 1e-15
LONGEST_CHAIN = 1000  # of cards in one roll

Chances = defaultdict[int, float]  # by cell


def _chances() -> Chances:
    return defaultdict(float)


@dataclass
class Arrival:
    rests: Chances = field(default_factory=_chances)
    arrests: Chances = field(default_factory=_chances)  # by the cell that sends it to jail
    rents: Chances = field(default_factory=_chances)  # how many times the usual rent is due
    rolled_rents: Chances = field(default_factory=_chances)  # how many times a fresh roll is
    jail_cards: float = 0.0
    missed_turns: float = 0.0


def arrive(layout: Layout, cell: int) -> Arrival:
    """What follows from reaching `cell`, with cards drawn with replacement."""
    arrival = Arrival()
    moving = {cell: 1.0}
    for _ in range(LONGEST_CHAIN):
        onward = _chances()
        for here, chance in moving.items():
            _land(layout, arrival, here, chance, onward)
        moving = {there: chance for there, chance in onward.items() if chance > NEGLIGIBLE}
        if not moving:
            break
    return arrival


def _land(layout: Layout, arrival: Arrival, cell: int, chance: float, onward: Chances) -> None:
    kind = layout.board.cells[cell].kind
    if kind == CARD:
        cards = layout.board.decks[layout.decks[cell]].cards
        for card in cards:
            _obey(layout, arrival, card, cell, chance / len(cards), onward)
    elif kind == GO_TO_JAIL:
        arrival.arrests[cell] += chance
    else:
        arrival.rests[cell] += chance
        arrival.rents[cell] += chance


def _obey(
    layout: Layout, arrival: Arrival, card: Card, cell: int, chance: float, onward: Chances
) -> None:
    there = layout.board.destination(card, cell)
    if card.effect == GO_TO_JAIL:
        arrival.arrests[cell] += chance
    elif there is None:
        arrival.rests[cell] += chance
        if card.effect == JAIL_CARD:
            arrival.jail_cards += chance
        elif card.effect == MISS_TURN:
            arrival.missed_turns += chance
    elif card.effect in (NEAREST_RAILROAD, NEAREST_UTILITY):
        arrival.rests[there] += chance
        due = arrival.rents if card.effect == NEAREST_RAILROAD else arrival.rolled_rents
        due[there] += chance * card.multiplier
    else:
        onward[there] += chance
