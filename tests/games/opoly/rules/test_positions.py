import pytest

import rollick
from rollick.core.errors import BadInput


def test_a_view_is_a_position():
    game = rollick.new_game("opoly", seed=3)
    for _ in range(9):
        game.play("spin")
    assert rollick.new_game("opoly", position=game.view()).view() == game.view()


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"players": [{"position": 19}]}, "last cell"),
        ({"players": [{"position": 20}]}, "cells are 0 to 19"),
        ({"players": [{"position": -1}]}, "cells are 0 to 19"),
        ({"players": [{"reward": 1000}]}, "the game ends at"),
        ({"players": [{"reward": -1_000_000}]}, "the game ends at"),
        ({"players": [{"rewrad": 5}]}, "Did you mean 'reward'"),
        ({"turns": -1}, "turns must be"),
        ({"size": 17}, "the rule size is 20"),
    ],
)
def test_an_impossible_position_is_refused(position, reason):
    with pytest.raises(BadInput, match=reason):
        rollick.new_game("opoly", position=position)


@pytest.mark.parametrize("size", [3, 10_001, "many"])
def test_the_size_has_limits(size):
    with pytest.raises(BadInput, match="4 to 10,000"):
        rollick.new_game("opoly", rules={"size": size})
