import pytest

from tests.games.monopoly.tables import cash, classic, owned, play


@pytest.mark.parametrize(
    ("start", "deeds", "rent"),
    [
        (0, owned(1, 3), 4),
        (0, owned(1, 1, 3), 8),
        (0, owned(1, 3) | owned(1, 1, mortgaged=True), 8),
        (0, owned(1, 1) | owned(1, 3, mortgaged=True), 0),
        (0, owned(1, 1, 3, houses=[1, 0]), 8),
        (0, owned(1, 1, 3, houses=1), 20),
        (0, owned(1, 1, 3, houses=5), 450),
        (0, owned(0, 3), 0),
        (2, owned(1, 5), 25),
        (2, owned(1, 5, 15) | owned(0, 25), 50),
        (2, owned(1, 5) | owned(1, 15, 25, mortgaged=True), 100),
        (2, owned(1, 5, 15, 25, 35), 200),
        (9, owned(1, 12), 12),
        (9, owned(1, 12) | owned(1, 28, mortgaged=True), 30),
    ],
)
def test_rent_after_a_roll_of_three(start, deeds, rent):
    game = classic({"position": start}, deeds=deeds, draws=[1, 2])
    assert game.state.rent(start + 3, roll=3) == rent or deeds[str(start + 3)]["owner"] == 0
    play(game, "roll")
    assert cash(game) == [1500 - rent, 1500 + rent]
