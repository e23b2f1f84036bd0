from collections import Counter

import pytest

from rollick.core.errors import BadInput
from rollick.games.monopoly.boards import bundled_board, losses
from rollick.games.monopoly.boards.from_places import board_from_names


def places(count):
    return [f"Place {number}" for number in range(count)]


def spread(board):
    ratios = [cell.price / cell.rents[0] for cell in board.cells if cell.kind == "street"]
    return max(ratios) / min(ratios)


@pytest.mark.parametrize("edition", ["hku", "classic"])
def test_any_number_of_names_makes_a_sensible_board(edition):
    for count in range(2, 120):
        board = board_from_names(places(count), edition)
        streets = [cell for cell in board.cells if cell.kind == "street"]
        prices = [cell.price for cell in streets]
        assert [cell.name for cell in streets] == places(count)
        assert prices == sorted(prices)
        assert (prices[0], prices[-1], len(board.cells) % 4) == (60, 400, 0)
        assert spread(board) <= spread(bundled_board(edition))
        if edition == "classic":
            assert set(Counter(cell.group for cell in streets).values()) <= {2, 3}
            assert len({(cell.group, cell.house_cost) for cell in streets}) == -(-count // 3)
            assert len({group.colour for group in board.groups}) == len(board.groups)


def test_22_names_take_the_places_of_the_classic_streets():
    board, classic = board_from_names(places(22), "classic"), bundled_board("classic")
    assert [(c.kind, c.group, c.price, c.house_cost) for c in board.cells] == [
        (c.kind, c.group, c.price, c.house_cost) for c in classic.cells
    ]


@pytest.mark.parametrize("count", [2, 9, 22, 60, 119])
def test_the_simple_formats_hold_all_of_it(count):
    assert losses(board_from_names(places(count), "hku"), "txt") == []
    assert losses(board_from_names(places(count), "classic"), "csv") == []


@pytest.mark.parametrize("count", [0, 1, 120])
def test_too_few_or_too_many(count):
    with pytest.raises(BadInput, match="2 to 119 names"):
        board_from_names(places(count), "hku")
