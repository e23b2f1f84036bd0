import pytest

import rollick
from rollick.games.opoly.rules.state import advance


def game_at(cell, reward, draws, turns=0, size=20):
    position = {"players": [{"position": cell, "reward": reward}], "turns": turns}
    return rollick.new_game("opoly", rules={"size": size}, position=position, draws=draws)


def test_the_sample_run():
    game = rollick.new_game("opoly", rules={"size": 17}, draws=[1, 4, 5, 2, 5, 4, 4, 2, 3, 4, 3, 4])
    seen = []
    while not game.over:
        game.play("spin")
        seen.append((game.state.position, game.state.reward))
    assert [cell for cell, _ in seen] == [1, 5, 10, 12, 0, 4, 8, 10, 13, 0, 3, 7]
    assert [reward for _, reward in seen] == [100] * 4 + [400] * 5 + [900, 900, 1800]
    assert (game.view()["turns"], game.winners, game.to_move) == (12, [0], None)


@pytest.mark.parametrize(
    ("size", "cell", "reward", "move", "spin", "after"),
    [
        pytest.param(20, 1, 100, 10, 1, (2, 50), id="the tenth move costs 50"),
        pytest.param(20, 1, 100, 11, 1, (2, 100), id="the eleventh is free"),
        pytest.param(20, 6, 0, 20, 1, (7, -100), id="the fee comes first and a debt doubles"),
        pytest.param(20, 18, 100, 1, 3, (1, 200), id="passing 0 earns 100"),
        pytest.param(20, 18, 100, 1, 2, (0, 400), id="reaching 0 earns and then doubles"),
        pytest.param(20, 18, 100, 1, 1, (16, 100), id="the last cell goes back 3"),
        pytest.param(15, 13, 100, 1, 1, (11, 100), id="the last cell never doubles"),
        pytest.param(18, 16, 100, 1, 1, (14, 200), id="going back may double"),
        pytest.param(4, 0, 100, 1, 3, (0, 200), id="going back to 0 is no lap"),
        pytest.param(4, 2, 100, 1, 5, (0, 400), id="a lap and then the last cell"),
    ],
)
def test_one_move(size, cell, reward, move, spin, after):
    assert advance(size, cell, reward, move, spin) == after


@pytest.mark.parametrize(
    ("reward", "over", "winners"),
    [(500, True, [0]), (499, False, []), (-500_000, True, []), (-499_999, False, [])],
)
def test_the_game_ends_at_the_goal_or_at_ruin(reward, over, winners):
    game = game_at(6, reward, [1])
    game.play("spin")
    assert (game.over, game.winners) == (over, winners)


def test_every_step_of_a_move_is_told():
    game = game_at(2, 450, [5], turns=9, size=4)
    assert [game.narrate(event) for event in game.play("ＳＰＩＮ ")] == [
        "Player 1 pays 50 for move 10.",
        "Player 1 spins 5 and moves to cell 3.",
        "Player 1 completes a lap and earns 100.",
        "Player 1 stops on the last cell and goes back to cell 0.",
        "Player 1's reward doubles to 1,000.",
        "Player 1 wins in 10 moves with 1,000.",
    ]


def test_spin_is_the_only_move():
    with pytest.raises(rollick.IllegalMove, match="only move is 'spin'"):
        rollick.new_game("opoly").play("roll")
