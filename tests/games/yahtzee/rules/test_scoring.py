from collections import Counter
from itertools import product

import pytest

from rollick.games.yahtzee.rules.scoring import BOXES, OFFICIAL
from tests.games.yahtzee.tables import player, rolled

EVERY_ROLL = list(product(range(1, 7), repeat=5))


def by_the_book(roll):
    counts, faces = Counter(roll), set(roll)
    most = max(counts.values())
    return {
        **{BOXES[face - 1]: face * counts[face] for face in range(1, 7)},
        "three_of_a_kind": sum(roll) * (most >= 3),
        "four_of_a_kind": sum(roll) * (most >= 4),
        "full_house": 25 * (most == 3 and len(faces) == 2),
        "small_straight": 30 * any(faces >= {n, n + 1, n + 2, n + 3} for n in (1, 2, 3)),
        "large_straight": 40 * (faces in ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})),
        "yahtzee": 50 * (most == 5),
        "chance": sum(roll),
    }


def test_every_roll_in_every_box():
    for roll in EVERY_ROLL:
        assert dict(zip(BOXES, OFFICIAL.points(tuple(sorted(roll))), strict=True)) == by_the_book(
            roll
        )


def test_how_many_rolls_fit_each_lower_box():
    lines = [OFFICIAL.points(tuple(sorted(roll))) for roll in EVERY_ROLL]
    fits = [sum(line[box] > 0 for line in lines) for box in range(6, 13)]
    assert fits == [1656, 156, 300, 1200, 240, 6, 7776]


@pytest.mark.parametrize(
    ("dice", "box", "right"),
    [
        ("34466", "small_straight", 0),
        ("12334", "small_straight", 30),
        ("12346", "small_straight", 30),
        ("11115", "large_straight", 0),
        ("33345", "three_of_a_kind", 18),
        ("33333", "large_straight", 0),
        ("33333", "full_house", 0),
    ],
)
def test_rolls_that_programs_often_get_wrong(dice, box, right):
    game = rolled(dice)
    game.play(f"score {box}")
    assert player(game)["boxes"] == {box: right}
