"""`rollick practice`, on short games whose mistakes are known."""

import io
import os
import sys
from itertools import count

import pytest

import rollick
from rollick.coaching.practice import studies
from rollick.coaching.review import review
from rollick.storage.saves import saves_folder
from tests.cli.calling import refusal, run, run_json

_times = count(1_700_000_000, 3600)


@pytest.fixture
def practise(monkeypatch):
    def practise(*arguments, keys=("q",), status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{key}\n" for key in keys)))
        return run("practice", *arguments, status=status)

    return practise


def saved(game, name):
    path = saves_folder() / f"{name}.jsonl"
    path.parent.mkdir(exist_ok=True)
    game.save(path)
    os.utime(path, (when := next(_times), when))
    return path


def wasted(dice, box, players=("Ann",)):
    """Each player rolls `dice` and scores them in `box`."""
    game = rollick.new_game("yahtzee", players, draws=list(dice) * len(players))
    for _ in players:
        game.play("roll")
        game.play(f"score {box}")
    return game


def whole(bot, seed):
    game = rollick.new_game("yahtzee", ["Ann"], seed=seed)
    player = rollick.new_bot("yahtzee", bot, seed=seed)
    while not game.over:
        game.play(player.choose(game.state))
    return game


@pytest.fixture
def two_mistakes():
    return saved(wasted([6] * 5, "ones"), "old"), saved(wasted([2, 3, 4, 5, 6], "chance"), "new")


def test_the_worst_comes_first_and_a_solved_one_is_not_dealt_again(practise, two_mistakes):
    before = [path.read_bytes() for path in two_mistakes]
    said = practise(keys=["y", "c", "ls"]).stdout
    assert said.index("Ann has 6 6 6 6 6") < said.index("Ann has 2 3 4 5 6")
    assert "Right: the best move is to score 50 in Yahtzee." in said
    assert "It is what was played. Try again" in said
    assert "You solved 1 of 2 at first try. 1 puzzle will come again." in said

    said = practise(keys=["ls"]).stdout
    assert "Puzzle 1 of 1" in said
    assert "6 6 6 6 6" not in said
    assert "solved every puzzle" in practise().stdout
    assert "Puzzle 1 of 2" in practise("--again").stdout
    assert [path.read_bytes() for path in two_mistakes] == before
    assert sorted(saves_folder().iterdir()) == sorted(two_mistakes)


def test_a_puzzle_that_is_shown_or_skipped_is_not_solved(practise, two_mistakes):
    said = practise(keys=["u", "nonsense", "h", "skip"]).stdout
    assert "The best move is to score 50 in Yahtzee." in said
    assert "Large Straight." not in said
    assert [puzzle["solved"] for puzzle in run_json("practice")["puzzles"]] == [False, False]


def test_the_end_of_input_keeps_what_was_solved_and_still_shows_progress(practise, two_mistakes):
    assert "loss per game" in practise(keys=["y"], status=1).stdout
    assert [puzzle["solved"] for puzzle in run_json("practice")["puzzles"]] == [True, False]


def test_only_peoples_mistakes_are_dealt_and_a_name_picks_one_persons():
    saved(wasted([6] * 5, "ones", ["Ann", "bot:random", "Bo"]), "three")
    assert {each["player"] for each in run_json("practice")["puzzles"]} == {"Ann", "Bo"}
    found = run_json("practice", "--player", "ann")
    assert [each["player"] for each in found["puzzles"] + found["progress"]] == ["Ann", "Ann"]
    assert "Did you mean 'Ann'?" in refusal("practice", "--player", "Anne")
    assert "No person called 'Random'" in refusal("practice", "--player", "Random")


def test_the_loss_per_game_is_the_reviews_and_only_whole_games_are_compared(practise):
    games = [whole("random", 1), whole("steady", 2), wasted([6] * 5, "ones")]
    for number, game in enumerate(games):
        saved(game, number)
    losses = [review(game).losses[0] for game in games]
    (trend,) = run_json("practice")["progress"]
    assert [game["loss"] for game in trend["games"]] == losses
    assert [trend["before"], trend["latest"]] == losses[:2]
    assert f"Down: from {losses[0]:.2f} points in the first game" in practise().stdout


def test_a_game_is_reviewed_again_only_when_it_changes(two_mistakes, monkeypatch):
    first = run_json("practice")
    reviewed = []
    monkeypatch.setattr(studies, "review", lambda game, _: reviewed.append(game) or review(game))
    assert run_json("practice") == first
    assert not reviewed
    game = rollick.load_game(two_mistakes[0], draws=[5] * 5)
    game.play("roll")
    game.play("score twos")
    saved(game, "old")
    keys = {puzzle["key"] for puzzle in run_json("practice")["puzzles"]}
    assert len(reviewed) == 1
    assert keys > {puzzle["key"] for puzzle in first["puzzles"]}


def test_damaged_huge_and_copied_saves_cost_no_other_puzzle(two_mistakes, home):
    old, new = two_mistakes
    old.with_name("copy.jsonl").write_bytes(old.read_bytes())
    old.with_name("junk.jsonl").write_bytes(b"\xff junk\n")
    old.with_name("huge.jsonl").write_bytes(old.read_bytes() + b" " * 2**21 + b"\n")
    new.write_bytes(new.read_bytes() + b'{"seat":0,"move":"fly"}\n')
    (home / "solved-puzzles.txt").write_bytes(b"\xff\x00")
    assert len(run_json("practice")["puzzles"]) == 2
    notices = run("practice", "--json").stderr
    assert "junk.jsonl, line 1" in notices
    assert "huge.jsonl is over the limit of 2 MB" in notices
    assert "new.jsonl, line 5" in notices


def test_the_latest_games_one_game_or_one_record(two_mistakes):
    old, new = map(str, two_mistakes)

    def files(*arguments):
        return [puzzle["file"] for puzzle in run_json("practice", *arguments)["puzzles"]]

    assert files("yahtzee") == [old, new]
    assert files("--games", 1) == [new]
    assert files(old) == [old]
    assert files("monopoly") == []
    assert "gone.jsonl" in refusal("practice", "gone.jsonl")


def test_with_nothing_to_practise_it_says_why(practise):
    assert "Play one: rollick play" in practise().stdout
    assert run_json("practice") == {"puzzles": [], "progress": []}
    assert "Opoly has no decisions" in practise("opoly").stdout
    saved(wasted([6] * 5, "yahtzee"), "perfect")
    assert "no mistake in 1 saved game" in practise().stdout


@pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
def test_monopolys_mistakes_are_put_on_its_own_screen(practise, name):
    game = rollick.new_game(name, ["Ann", "bot:steady"], seed=0, rules={"rounds": 10})
    bots = [rollick.new_bot(name, bot, seed=0) for bot in ("random", "steady")]
    while not game.over:
        game.play(bots[game.to_move].choose(game.state))
    saved(game, name)
    worst = run_json("practice")["puzzles"][0]
    assert worst["loss"] == max(mark.loss for mark in review(game).marks if mark.seat == 0)
    said = practise(keys=["x", "w", "time", worst["best"], "q"]).stdout
    assert "out of turn" not in said
    assert "Finish early" not in said
    assert "You solved 1 of 1" in said
