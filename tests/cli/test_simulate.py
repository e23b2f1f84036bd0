import csv
import io
import json
import os
import signal
import subprocess
import sys

import pytest

import rollick
from tests.cli import running
from tests.cli.calling import refusal, run, run_json
from tests.cli.running import COMMAND
from tests.simulation.bot_files import bot_file

PAIR = "--player", "bot:steady", "--player", "bot:random"
YAHTZEE = "simulate", "yahtzee", *PAIR, "--games", 10, "--seed", 1


def test_json_is_what_python_returns():
    expected = rollick.simulate("yahtzee", ["bot:steady", "bot:random"], games=10, seed=1)
    assert run_json(*YAHTZEE) == expected


def test_the_report_is_honest_about_what_it_saw():
    options = "--games", 8, "--seed", 1, "--max-rounds", 40, "--rule", "salary=150"
    report = run("simulate", "monopoly", *options).stdout
    for part in "8 games, seed 1", "salary=150", "nobody's win", "Seat 3", "bot:steady (4)":
        assert part in report
    assert "ahead" not in report
    assert "bot:steady is ahead" in run(*YAHTZEE).stdout


def test_csv_has_a_row_for_each_game_that_adds_up_to_the_result(tmp_path):
    result = run_json(*YAHTZEE, "--output", tmp_path / "games.csv")
    text = (tmp_path / "games.csv").read_text()
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["game"] for row in rows] == [str(n) for n in range(10)]
    assert {row["winner"] for row in rows} == {"bot:steady"}
    scores = [int(row["player_1_score"]) for row in rows]
    assert sum(scores) / 10 == result["players"][1]["mean_score"]
    assert run(*YAHTZEE, "--csv").stdout == text


def test_a_bots_name_is_no_formula_and_no_markup(tmp_path):
    bot_file(tmp_path, "return state.moves()[0]", "=[red]1+1,.py")
    options = "simulate", "yahtzee", "--player", "bot:=[red]1+1,.py:Mine", "--games", 1
    report = running.run(*options, "--output", "games.csv", cwd=tmp_path).stdout
    (row,) = csv.DictReader(io.StringIO((tmp_path / "games.csv").read_text()))
    assert row["winner"] == "bot:=[red]1+1,.py:Mine"
    assert row["winner"] in report


def test_any_game_can_be_saved_and_is_never_saved_over(tmp_path):
    row = list(csv.DictReader(io.StringIO(run(*YAHTZEE, "--csv").stdout)))[7]
    keep = *YAHTZEE, "--save-game", 7, "--save", tmp_path / "seven.jsonl"
    run(*keep)
    players = rollick.load_game(tmp_path / "seven.jsonl").view()["players"]
    assert players[int(row["player_0_seat"])]["total"] == int(row["player_0_score"])
    assert "exists" in refusal(*keep)
    assert "saved game" in refusal(*YAHTZEE, "--output", tmp_path / "seven.jsonl")


def test_a_position_may_be_a_record(tmp_path):
    game = rollick.new_game("hku-monopoly", ["Ann", "Bo"], seed=1)
    game.play("roll")
    game.save(tmp_path / "game.jsonl")
    options = "simulate", "hku-monopoly", "--games", 5, "--seed", 1
    result = run_json(*options, "--position", tmp_path / "game.jsonl")
    assert result == run_json(*options, "--record", tmp_path / "game.jsonl")
    assert [player["plays_for"] for player in result["players"]] == ["Ann", "Bo"]


@pytest.mark.parametrize("workers", [1, 2])
def test_nothing_that_a_bot_prints_gets_into_the_json(tmp_path, workers):
    body = "print('a'); os.write(1, b'b'); sys.__stdout__.write('c')\nreturn state.moves()[-1]"
    label = bot_file(tmp_path, body)
    with (tmp_path / "mine.py").open("a") as file:
        file.write("print('loaded')\n")
    options = "--player", f"bot:{label}", "--games", 2, "--workers", workers, "--json"
    done = running.run("simulate", "yahtzee", *options)
    assert json.loads(done.stdout)["finished"] == 2
    assert "loaded" in done.stderr


def test_a_bot_that_fails_is_named_and_the_old_output_is_kept(tmp_path):
    label = bot_file(tmp_path, "return 'spin'")
    (tmp_path / "old.csv").write_text("kept")
    options = "--player", f"bot:{label}", "--output", tmp_path / "old.csv"
    message = running.refusal("simulate", "yahtzee", *options)
    assert label in message
    assert rollick.load_game(message.splitlines()[-1].partition(": ")[2]).to_move == 0
    assert (tmp_path / "old.csv").read_text() == "kept"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--games", "-1"], "--games must be"),
        (["--json", "--csv"], "cannot both"),
        (["--save-game", "1"], "--seed S --save-game I --save FILE"),
        (["--output", "missing/games.json"], "there is no folder"),
        (["--output", "games.xlsx"], ".txt, .json or .csv"),
    ],
)
def test_bad_options_are_refused_before_any_game(tmp_path, options, message):
    assert message in refusal("simulate", "opoly", "--games", 10**9, *options, cwd=tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a signal to a group")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_reports_what_is_done(tmp_path, workers):
    label = bot_file(tmp_path, "return state.moves()[-1]")
    options = f"--games 1000000000 --json --output games.csv --workers {workers}".split()
    with subprocess.Popen(
        [*COMMAND, "simulate", "yahtzee", "--player", f"bot:{label}", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=tmp_path,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert b"Simulating" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        printed, errors = process.communicate(timeout=120)  # which waits for the workers too
    result = json.loads(printed)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert all(b"Mine was thinking" in line for line in errors.splitlines())  # if it chanced to be
    assert result["games"] == len((tmp_path / "games.csv").read_text().splitlines()) - 1 > 0


def test_force_replaces_no_module_that_a_bot_imports(tmp_path):
    bot = bot_file(tmp_path, "import near\nreturn state.moves()[0]")
    (tmp_path / "near.py").write_text("import far")
    (tmp_path / "far.py").write_text("RESERVE = 3")
    command = "simulate", "yahtzee", "--player", f"bot:{bot}", "--games", 1, "--force", "--output"
    assert "being read" in refusal(*command, "far.py", cwd=tmp_path)
    assert (tmp_path / "far.py").read_text() == "RESERVE = 3"
