import pytest

import rollick
from rollick.coaching.hints import hints
from tests.coaching.playing import moments


@pytest.mark.sample(name=["opoly", "yahtzee-duel", "hku-monopoly"])
@pytest.mark.parametrize(
    ("name", "bots", "rules"),
    [
        ("opoly", ["steady"], {}),
        ("yahtzee-duel", ["steady"] * 2, {}),
        ("yahtzee", ["random", "steady"], {}),
        ("hku-monopoly", ["random", "steady"], {"auctions": True, "mortgages": True}),
        ("monopoly", ["steady", "random", "steady"], {}),
    ],
)
def test_every_moment_has_a_hint_and_is_left_as_it_was(name, bots, rules):
    for game in moments(name, bots, seed=3, moves=600, rules=rules):
        before = game.view()
        said = hints(game)
        assert said
        assert all(hint.endswith(".") and "\n" not in hint for hint in said)
        assert game.view() == before


def test_a_game_stopped_at_a_draw_has_nothing_to_decide():
    game = rollick.new_game("monopoly")
    game.decide("roll")
    assert hints(game) == ["There is nothing to decide: the game waits for a die."]
