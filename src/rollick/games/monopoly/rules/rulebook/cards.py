"""Drawing a card, and what it does."""

from rollick.core.state import Need
from rollick.games.monopoly.rules import board
from rollick.games.monopoly.rules.events import DrewCard
from rollick.games.monopoly.rules.pieces import BANK, Debt
from rollick.games.monopoly.rules.rulebook import building, jail, landing, money
from rollick.games.monopoly.rules.table import SETTLED, Table


def reach_for_card(table: Table) -> None:
    """Ask for a draw while the deck has unseen cards. After that its order is known."""
    deck = _deck_here(table)
    pile = table.piles[deck]
    if pile.unseen:
        table.need = Need("card", 1, pile.unseen)
    else:
        table.phase = SETTLED
        _read(table, deck, pile.used.pop(0))


def draw_unseen(table: Table, number: int) -> None:
    deck = _deck_here(table)
    if not table.rules.cards_are_replaced:
        pile = table.piles[deck]
        index = pile.unseen.index(number)
        pile.unseen = pile.unseen[:index] + pile.unseen[index + 1 :]
    _read(table, deck, number)


def _deck_here(table: Table) -> int:
    return table.layout.decks[table.players[table.current].position]


def _read(table: Table, deck: int, number: int) -> None:
    card = table.board.decks[deck].cards[number - 1]
    if table.events is not None:
        name = table.board.decks[deck].name
        table.events.append(DrewCard(table.current, name, number, card.text))
    if card.effect == board.JAIL_CARD:
        table.players[table.current].jail_cards.append((deck, number))
    else:
        jail.return_card(table, (deck, number))
        _obey(table, card)


def _obey(table: Table, card: board.Card) -> None:
    seat = table.current
    effect = card.effect
    if effect == board.COLLECT:
        money.collect(table, seat, card.amount, "card")
    elif effect == board.PAY:
        money.charge(table, seat, BANK, card.amount, "card")
    elif effect == board.REPAIRS:
        money.charge(table, seat, BANK, repair_bill(table, seat, card), "card")
    elif effect == board.GO_TO_JAIL:
        jail.arrest(table)
    elif effect == board.PAY_EACH:
        table.agenda += [Debt(seat, other, card.amount, "card") for other in _others(table)]
    elif effect == board.COLLECT_FROM_EACH:
        table.agenda += [Debt(other, seat, card.amount, "card") for other in _others(table)]
    elif effect == board.MISS_TURN:
        table.players[seat].turns_to_miss += 1
    elif effect != board.NOTHING:
        _travel(table, card)


def _others(table: Table) -> list[int]:
    seats = table.live_seats(table.current if table.rules.pays_clockwise else 0)
    seats.remove(table.current)
    return seats


def repair_bill(table: Table, seat: int, card: board.Card) -> int:
    bill = 0
    for deed in table.deeds_of(seat):
        houses = table.houses[deed.cell]
        bill += card.per_hotel if building.is_hotel(table, houses) else card.per_house * houses
    return bill


def _travel(table: Table, card: board.Card) -> None:
    start = table.players[table.current].position
    cell = table.board.destination(card, start)
    assert cell is not None
    forwards = (cell - start) % len(table.board.cells)
    landing.advance(table, card.steps if card.effect == board.MOVE else forwards, card)
