import copy

import pytest

import rollick
from rollick.core import game as driver


def test_the_same_seed_gives_the_same_game():
    def record(seed):
        game = rollick.new_game("opoly", seed=seed)
        while not game.over:
            game.play("spin")
        return game.record()

    assert record(1) == record(1) != record(2)


def test_running_out_of_draws_leaves_a_game_that_can_be_saved_and_finished(tmp_path):
    game = rollick.new_game("monopoly", draws=[3])
    with pytest.raises(rollick.OutOfDraws):
        game.play("roll")
    game.save(tmp_path / "game.jsonl")
    resumed = rollick.load_game(tmp_path / "game.jsonl", draws=[4, 6])
    assert resumed.view() == game.view()
    assert [str(move) for move in resumed.moves()] == ["roll"]
    with pytest.raises(rollick.IllegalMove, match="waits for a die"):
        resumed.play("end")
    resumed.play("roll")
    assert (resumed.view()["players"][0]["position"], len(resumed.steps)) == (10, 2)


@pytest.mark.parametrize("draws", [[7, 1], [1, 0], [1.5, 1], ["1", "2"], [True, 1]])
def test_an_impossible_draw_is_refused(draws):
    with pytest.raises(rollick.BadInput):
        rollick.new_game("monopoly", draws=draws).play("roll")


def test_undo_goes_back_decision_by_decision_as_far_as_the_last_draw():
    game = rollick.new_game("hku-monopoly", draws=[1, 2])
    with pytest.raises(rollick.IllegalMove, match="no move to undo"):
        game.undo()
    game.play("roll")
    views = []
    for move in ("buy", "build 3", "end"):
        views.append(game.view())
        game.play(move)
    for view in reversed(views):
        game.undo()
        assert game.view() == view
    with pytest.raises(rollick.IllegalMove, match="cannot be undone"):
        game.undo()


@pytest.mark.parametrize("move", [None, 3, b"roll", "roll " * 4000, rollick.Move("spin")])
def test_what_is_no_move_is_refused(move):
    with pytest.raises(rollick.IllegalMove):
        rollick.new_game("monopoly").play(move)


def test_changing_a_view_or_a_given_position_does_not_change_the_game():
    position = {"players": [{"cash": 5}, {}]}
    game = rollick.new_game("monopoly", position=position)
    position["players"][0]["cash"] = game.view()["players"][0]["cash"] = 9
    assert game.view()["players"][0]["cash"] == 5
    assert b'"cash":9' not in game.record()


@pytest.mark.parametrize("seed", [1, None])
def test_a_deep_copy_is_a_game_of_its_own(seed):
    game = rollick.new_game("yahtzee", seed=seed)
    twin, state = copy.deepcopy(game), copy.deepcopy(game.state)
    rolled = game.play("roll")
    assert twin.view()["dice"] == state.view()["dice"] == []
    assert seed is None or twin.play("roll") == rolled


def test_a_long_run_of_undos_retraces_every_position_without_replaying_it_all(monkeypatch):
    position = {"players": [{"cash": 10**6}], "deeds": {"1": {"owner": 0}}}
    game = rollick.new_game("monopoly", position=position, draws=[4, 6])
    game.play("roll")
    views = []
    for move in ["mortgage 1", "unmortgage 1"] * 500:
        views.append(game.view())
        game.play(move)
    replayed, after = [], driver._after
    monkeypatch.setattr(
        driver, "_after", lambda s, steps: replayed.extend(steps) or after(s, steps)
    )
    while views:
        game.undo()
        twin, view = game.copy(), views.pop()
        assert game.view() == view
        twin.play("end")
        twin.undo()
        assert twin.view() == view
    assert not game.can_undo
    assert len(replayed) < 40_000
