"""Boards unlike the bundled ones, for whatever must work on any board."""

from random import Random

from rollick.core.rules import settle_rules
from rollick.games.monopoly.rules.board import CLASSIC, Board, Card, Cell, Deck
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES, rules_for
from rollick.games.monopoly.rules.layout import lay_out
from rollick.games.monopoly.rules.state import MonopolyState
from tests.games.monopoly.tables import NAMES

GO = Cell("go", "Go")
REST = Cell("free_parking", "Rest")


def layout_of(board, **rules):
    return lay_out(board, rules_for(board, settle_rules(HOUSE_RULES[board.edition], rules)))


def table_on(board, seats=2, **rules):
    return MonopolyState(tuple(NAMES[:seats]), layout_of(board, **rules))


def bare_board(size, edition=CLASSIC, cells=None, decks=None):
    """Go and resting places, but for `cells` by number. `decks` gives each name its cards."""
    placed = [GO] + [(cells or {}).get(index, REST) for index in range(1, size)]
    named = tuple(Deck(name, tuple(cards)) for name, cards in (decks or {}).items())
    return Board("Test", edition, tuple(placed), decks=named)


def random_board(seed, edition):
    generator = Random(seed)
    size = generator.choice([12, 23, 40, 120])
    scale = generator.choice([1, 20, 20, 5000])
    free = generator.sample(range(1, size), size - 1)
    cells = {free.pop(): Cell("tax", "Tax", tax=3 * scale)}
    cards = [
        Card("advance", "", cell=0),
        Card("jail_card", ""),
        Card("pay_each", "", amount=scale),
        Card("repairs", "", per_house=scale, per_hotel=4 * scale),
        Card("nearest_railroad", "", multiplier=2),
        Card("nearest_utility", "", multiplier=10),
        Card("move", "", steps=-3),
    ]
    if generator.random() < 0.7:
        cells |= {free.pop(): Cell("jail", "Jail"), free.pop(): Cell("go_to_jail", "Arrest")}
        cards.append(Card("go_to_jail", ""))
    cells[free.pop()] = Cell("card", "Luck", deck="Luck")
    for kind, rents in (("railroad", (scale, 3 * scale)), ("utility", (4, 10))):
        for _ in range(2):
            cells[free.pop()] = Cell(kind, kind, 8 * scale, rents, group=kind)
    while free:
        group, price = f"Group {len(free)}", generator.randint(1, 20) * scale
        ladder = [price * step // 12 for step in (1, 5, 15, 40, 50, 60)]
        if generator.random() < 0.2:
            generator.shuffle(ladder)
        rents = tuple(ladder if edition == CLASSIC else ladder[:1])
        cost = generator.randint(0, 10) * scale
        for _ in range(min(len(free), generator.randint(1, 4))):
            cells[free.pop()] = Cell("street", "Street", price, rents, cost, group)
    return bare_board(size, edition, cells, {"Luck": cards})
