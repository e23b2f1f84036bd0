import pytest

from tests.games.monopoly.tables import cash, classic, owned, play, refused


@pytest.mark.parametrize(("cell", "value", "cost"), [(39, 200, 220), (37, 175, 193), (12, 75, 83)])
def test_interest_is_on_the_mortgage_and_rounded_up(cell, value, cost):
    game = classic(deeds=owned(0, cell))
    play(game, f"mortgage {cell}")
    assert cash(game)[0] == 1500 + value
    refused(game, f"mortgage {cell}", "already mortgaged")
    play(game, f"unmortgage {cell}")
    assert cash(game)[0] == 1500 + value - cost
    refused(game, f"unmortgage {cell}", "not mortgaged")


def test_no_mortgage_with_buildings_in_the_group():
    refused(classic(deeds=owned(0, 1, 3, houses=[0, 1])), "mortgage 1", "has buildings")


def test_lifting_needs_the_cash():
    game = classic({"cash": 219}, deeds=owned(0, 39, mortgaged=True))
    refused(game, "unmortgage 39", "Not enough cash")
