"""Users' bots that act while they wait."""

import json

import numpy as np
import pytest

import rollick
from rollick.core.bots import MOVES_OUT_OF_TURN
from rollick.simulation import GameRunner, plan_from
from tests.cli.running import run
from tests.simulation.bot_files import bot_file

POSITION = {"players": [{}, {}, {}], "deeds": {"1": {"owner": 2}}}


class Plain:
    def __init__(self, rng):
        self.rng, self.usual = rng, rollick.new_bot("monopoly", "steady", seed=1)

    def choose(self, state):
        return self.usual.choose(state)


class Busy(Plain):
    def out_of_turn(self, state):
        assert state.view()["turn"] != state.to_move
        moves = state.moves()
        state.players[state.to_move].cash = 10**6  # on its own copy
        if self.rng.random() < 0.1:
            return self.rng.choice(moves) if moves else None
        return None


def waiting_bot(folder, body):
    """`out_of_turn` has that line, as line 8."""
    label = bot_file(folder, "return state.moves()[0]")
    with (folder / "mine.py").open("a") as file:
        file.write(f"    def out_of_turn(self, state):\n        {body}\n")
    return f"bot:{label}"


@pytest.mark.parametrize("rules", [{}, {"short_game": True}], ids=["full", "short"])
def test_a_game_is_the_same_at_speed_recorded_and_retraced(rules):
    players = [Busy, Plain, "bot:steady", Busy]
    runner = GameRunner(plan_from("monopoly", players, seed=1, rules=rules, max_rounds=15))
    for index in range(2):
        answers, again = [], []
        outcome, game = runner.play(index, answers.append), runner.record(index, again.append)
        assert answers == again
        assert outcome.scores == tuple(map(game.state.score, outcome.seats))
        assert runner.retrace(index, list(map(str, answers))).record() == game.record()
        twin, early = runner.plan.begin(runner.plan.shift(index)), set()
        for step in game.history:
            early |= {step.seat} - {None, twin.to_move}
            twin.redo(step)
        assert early == {outcome.seats[0], outcome.seats[3]}


def test_each_short_game_has_its_own_deal():
    runner = GameRunner(plan_from("monopoly", rules={"short_game": True}, seed=1, max_rounds=1))
    first, fifth = (runner.record(index).history[:8] for index in (0, 4))
    assert all(step.draw for step in first)
    assert first != fifth


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", r"raised ZeroDivisionError.*mine.py, line 8"),
        ("return 'roll'", "illegal move 'roll' out of turn: .*returned 'mortgage 1' or None"),
        ("return False", "returned the bool 'False', which is not a move.* or None"),
        ("os._exit(3)", "brought its process down"),
    ],
)
def test_a_failure_while_waiting_names_the_bot_and_leads_there(tmp_path, body, message):
    label = waiting_bot(tmp_path, f"if state.turns == 1: {body}")
    players, workers = [Plain, "bot:steady", label], 2 if "exit" in body else 1
    with pytest.raises(rollick.BotFailed, match=f"in seat 2 in round 1, .*{message}") as caught:
        rollick.simulate("monopoly", players, position=POSITION, games=1, seed=1, workers=workers)
    assert f"bot:{caught.value.bot}" == label
    game = rollick.load_game(caught.value.record)
    assert (game.state.turns, game.to_move, game.view()["phase"]) == (1, 1, "roll")


def test_a_bot_that_never_waits_cannot_stall_a_turn(tmp_path):
    players = ["bot:steady", "bot:steady", waiting_bot(tmp_path, "return state.moves()[0]")]
    plan = plan_from("monopoly", players, position=POSITION, seed=1, max_rounds=1)
    movers = [step.seat for step in GameRunner(plan).record(0).history]
    assert movers[: MOVES_OUT_OF_TURN + 1] == [2] * MOVES_OUT_OF_TURN + [0]


def test_a_waiting_bot_acts_and_is_guarded_at_the_terminal_too(tmp_path):
    label = waiting_bot(tmp_path, "return 'mortgage 1'")
    (tmp_path / "start.json").write_text(json.dumps(POSITION))
    players = [word for each in ("bot:steady", "Bo", f"Al={label}") for word in ("--player", each)]
    options = "--position", tmp_path / "start.json", "--save", tmp_path / "game.jsonl"
    done = run("play", "monopoly", *players, *options, status=2)
    assert "illegal move 'mortgage 1' out of turn" in done.stderr
    game = rollick.load_game(tmp_path / "game.jsonl")
    assert [(step.seat, step.move) for step in game.history] == [(2, "mortgage 1")]
    assert game.setup.names[2] == "Al"


def test_a_simulation_says_that_it_has_no_clock():
    options = {"games": 1, "seed": 1, "max_rounds": np.int64(2)}
    with pytest.warns(UserWarning, match="no clock, so minutes=5"):
        timed = rollick.simulate("monopoly", rules={"minutes": np.int64(5)}, **options)
    assert timed.players == rollick.simulate("monopoly", **options).players
    done = run("simulate", "hku-monopoly", "--games", 1, "--against-rule", "minutes=5", "--json")
    assert "no clock" in done.stderr
