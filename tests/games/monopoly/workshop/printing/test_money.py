import pytest

from rollick.games.monopoly.workshop.printing.money import NOTES_A_SHEET, banknotes
from tests.games.monopoly.workshop.boards import bundled, made_of, street
from tests.games.monopoly.workshop.printing.games import awkward

IN_THOUSANDS = made_of(
    *[street(f"S{n}", 100_000, 8000) | {"house_cost": 50_000} for n in range(11)],
    rules={"cash": 1_500_000, "salary": 200_000},
)
DESIGNS = [
    bundled("classic"),
    bundled("hku"),
    bundled("classic", cash=1),
    bundled("classic", cash=1237, salary=0),
    bundled("hku", cash=10**9, rounds=100_000),
    awkward(12, "classic", scale=1000),
    awkward(120, "classic"),
    IN_THOUSANDS,
]


def payable(amount, notes):
    for value, count in sorted(notes, reverse=True):
        amount -= value * min(count, amount // value)
    return amount == 0


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("players", [2, 4])
def test_the_notes_add_up_and_pay_every_amount(design, players):
    layout, board = design.layout, design.board
    notes = banknotes(layout, players)
    assert sum(note.value * note.each for note in notes) == layout.rules.cash
    assert all(note.total >= players * note.each + 10 for note in notes)
    assert sum(note.total for note in notes) in range(0, 21 * NOTES_A_SHEET, NOTES_A_SHEET)
    amounts = [layout.rules.salary, *(cell.tax for cell in board.cells)]
    amounts += [card.amount for deck in board.decks for card in deck.cards]
    for deed in layout.lands:
        amounts += [deed.price, deed.house_cost, *deed.rents[:6]]
        amounts += [deed.mortgage + deed.interest, deed.house_resale] * layout.rules.mortgages
    assert all(payable(amount, [(n.value, n.total) for n in notes]) for amount in amounts)


def test_the_classic_game_has_its_usual_notes_and_needs_no_change_at_first():
    notes = banknotes(bundled("classic").layout, 8)
    assert [note.value for note in notes] == [1, 5, 10, 20, 50, 100, 500]
    assert [note.each for note in notes] == [5, 1, 2, 1, 1, 4, 2]
    assert all(payable(amount, [(n.value, n.each) for n in notes]) for amount in range(1501))


def test_a_board_priced_in_thousands_has_no_small_change():
    values = [note.value for note in banknotes(IN_THOUSANDS.layout, 4)]
    assert (values[0], values[-1]) == (1000, 500_000)
