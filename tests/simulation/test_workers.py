import os
import signal
import subprocess
import sys

import pytest

import rollick
from rollick import catalog
from rollick.simulation import Workers, plan_from, run
from tests.cli.running import COMMAND
from tests.simulation.bot_files import bot_file, dies_once

SCRIPT = """
import multiprocessing, rollick
multiprocessing.set_start_method("spawn")
class Mine:
    def choose(self, state):
        return state.moves()[-1]
print(rollick.simulate("yahtzee", [Mine], games=6, seed=1, workers=2).finished)
"""


@pytest.fixture(scope="module")
def three():
    with Workers(3, patience=0) as workers:
        yield workers


def both_ways(plan, games, workers):
    found = []
    for pool in Workers(1), workers:
        outcomes = []
        found.append((run(plan, games, pool, on_game=outcomes.append), outcomes))
    return found


@pytest.mark.parametrize("game", catalog.GAMES)
def test_any_number_of_workers_plays_the_same_games(game, three):
    players = ["bot:random", "bot:steady", "bot:steady"][: catalog.definition(game).seats[-1]]
    here, there = both_ways(plan_from(game, players, seed=5), 25, three)
    assert here == there
    assert [outcome.game for outcome in there[1]] == list(range(25))


@pytest.mark.parametrize(
    "choice",
    ["random.choice(moves)", "moves[numpy.random.randint(len(moves))]", "random.choice(moves[:N])"],
)
def test_so_does_a_bot_that_uses_the_shared_generators(tmp_path, three, choice):
    label = bot_file(tmp_path, f"moves = state.moves()\nreturn {choice}")
    with (tmp_path / "mine.py").open("a") as file:
        file.write("import numpy\nN = random.randrange(2, 12)\n")
    here, there = both_ways(plan_from("yahtzee", [f"bot:{label}"], seed=5), 12, three)
    assert here == there
    assert len({outcome.scores for outcome in here[1]}) > 5


def test_a_small_run_starts_no_process(monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    assert run(plan_from("opoly"), 50, Workers(8, patience=3600)).games == 50
    with pytest.raises(AttributeError, match="Popen"):
        run(plan_from("opoly"), 50, Workers(8, patience=0))


def test_a_worker_killed_in_mid_run_changes_nothing(tmp_path, three):
    plan = plan_from("yahtzee", [f"bot:{dies_once(tmp_path)}"], seed=5)
    survived = run(plan, 60, three)
    assert (tmp_path / "died").exists()
    assert survived == run(plan, 60, Workers(1))


def test_a_bot_that_ends_its_process_is_named_with_a_record(tmp_path, three):
    label = bot_file(tmp_path, "return os._exit(7) if state.round == 3 else state.moves()[-1]")
    with pytest.raises(rollick.BotFailed, match=r"process down \(exit status 7\)") as caught:
        run(plan_from("yahtzee", ["bot:steady", f"bot:{label}"], seed=5), 20, three)
    game = rollick.load_game(caught.value.record)
    assert (caught.value.bot, game.state.round, game.to_move) == (label, 3, 1)
    assert run(plan_from("opoly"), 10, three).games == 10


def test_what_the_first_game_works_out_is_there_for_every_worker(tmp_path, three):
    label = bot_file(
        tmp_path,
        """\
        table = Path(__file__).with_name("table")
        if not table.exists():
            __import__("time").sleep(0.5)
            with table.open("a") as file:
                file.write("solved")
        return state.moves()[-1]""",
    )
    run(plan_from("yahtzee", [f"bot:{label}"]), 9, three)
    assert (tmp_path / "table").read_text() == "solved"


@pytest.mark.parametrize("arguments", [["-c", SCRIPT], ["unguarded.py"]], ids=["-c", "script"])
def test_a_script_needs_no_main_guard(tmp_path, arguments):
    (tmp_path / "unguarded.py").write_text(SCRIPT)
    done = subprocess.run(
        [sys.executable, "-W", "error", *arguments], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("6\n", "")


def test_importing_rollick_does_not_import_the_simulator():
    code = (
        "import rollick, sys; print('rollick.coaching' in sys.modules, callable(rollick.simulate))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False True\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("way", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_worker_stuck_in_one_c_call_ends_with_its_parent_and_so_do_its_children(tmp_path, way):
    label = bot_file(
        tmp_path,
        """\
        __import__("subprocess").Popen(["sleep", "100"])
        print(os.getpid(), flush=True)
        sum(__import__("itertools").repeat(0))""",
    )
    with subprocess.Popen(
        [*COMMAND, "simulate", "yahtzee", "--player", f"bot:{label}", "--workers", "2"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as parent:
        worker = int(parent.stderr.readline())
        parent.send_signal(getattr(signal, way))
        try:
            parent.communicate(timeout=60)  # until all who share its standard error have ended
        except subprocess.TimeoutExpired:
            os.killpg(worker, signal.SIGKILL)
            raise
