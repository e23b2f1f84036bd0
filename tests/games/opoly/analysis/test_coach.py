import rollick
from rollick.coaching.hints import hints


def test_opoly_names_the_spins_that_win():
    position = {"players": [{"position": 4, "reward": 500}]}
    (hint,) = hints(rollick.new_game("opoly", position=position))
    assert hint.endswith("A spin of 3 wins (20%).")
