import doctest
import io
from pathlib import Path

import pytest

from rollick.classroom import Opoly, YahtzeeGame, YahtzeePlayer

ROLLS = [[2, 2, 2, 2, 5], [6, 6, 6, 6, 5], [3, 3, 4, 4, 4], [5, 4, 3, 2, 1], [1, 1, 1, 1, 1]]


def test_overriding_spin_changes_the_game(capsys, home):
    spins = iter([1, 4, 5, 2, 5, 4, 4, 2, 3, 4, 3, 4])

    class Loaded(Opoly):
        def spin(self):
            return next(spins)

    Loaded(17).play_game()
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["o**************** 100", "*o*************** 100"]
    assert lines[-4:] == [
        "*******o********* 1800",
        "game over",
        "rounds of play: 12",
        "final reward: 1800",
    ]
    assert not (home / "saves").exists()


def test_a_seed_repeats_the_spins():
    first, second = Opoly(20, seed=1), Opoly(20, seed=1)
    spins = [first.spin() for _ in range(60)]
    assert spins == [second.spin() for _ in range(60)]
    assert set(spins) == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("spin", [0, 6, True, 2.0, "3", None])
def test_a_move_takes_only_1_to_5(spin):
    with pytest.raises(ValueError, match="spin"):
        Opoly(20).move(spin)


@pytest.mark.parametrize("size", [3, 10_001, None, 4.5])
def test_a_bad_size(size):
    with pytest.raises(ValueError, match="size"):
        Opoly(size)


def test_a_player_reports_what_the_checks_have_found():
    rolls = [roll.copy() for roll in ROLLS]
    player = YahtzeePlayer(rolls)
    rolls[0][0] = 6
    assert (player.has_full_house(), player.get_four_of_a_kind_total()) == (False, 0)
    for _ in range(2):
        assert player.check_four_of_a_kind() is None
        player.check_full_house()
        player.calculate_total()
    assert (player.get_four_of_a_kind_total(), player.get_total()) == (13, 38)
    player.check_large_straight()
    player.check_yahtzee()
    assert (player.has_large_straight(), player.has_yahtzee(), player.get_total()) == (1, 1, 38)
    player.calculate_total()
    assert player.get_total() == 128
    assert all(name.startswith("_") for name in vars(player))
    assert not YahtzeePlayer([]).has_yahtzee()


@pytest.mark.parametrize("rolls", [[[1, 2, 3, 4]], [[1, 2, 3, 4, 7]], ["12345"], [1] * 5, None])
def test_a_bad_roll(rolls):
    with pytest.raises(ValueError, match=r"roll|die|numbers"):
        YahtzeePlayer(rolls)


@pytest.mark.parametrize("through", ["input", "stdin"])
def test_the_duel(monkeypatch, capsys, through):
    answers = ["none", "1", "1,1,2,3,4", "q", "3, 3, 3, 2, 2"]
    if through == "input":
        monkeypatch.setattr("builtins.input", lambda: answers.pop(0))
    else:
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers)))
    YahtzeeGame().play()
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Welcome to Yahtzee!"
    assert lines[-4:] == [
        "Enter the roll results separated by commas for roll 1 for player 2.",
        "Player 1 did not score any points",
        "Player 2 scored the following: Full House",
        "Player 2 is the winner by a score of 25-0!",
    ]


def test_the_examples_in_the_manual():
    page = Path(__file__).parents[1] / "docs" / "classroom.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_test_in_the_manual(monkeypatch, capsys):
    page = (Path(__file__).parents[1] / "docs" / "classroom.md").read_text(encoding="utf-8")
    names = {}
    exec(page.split("```python")[1].split("```")[0], names)
    names["test_five_alike_are_a_full_house_too"](monkeypatch, capsys)


def test_a_subclass_can_set_its_own_goal():
    class Short(Opoly):
        def spin(self):
            return 1

        def is_game_over(self):
            return self.get_reward() > 100

    game = Short(20)
    game.play_game()
    assert (game.get_position(), game.get_reward(), game.get_rounds()) == (7, 200, 7)
