"""Times the Yahtzee solver beside the PyPI package yatzy-solver, and the exact odds. Needs Unix.

    uv run --with yatzy-solver==1.0.0 python benchmarks/solver.py [--peer-only]

Each command is a whole process, and its CPU time counts every thread. A figure is the best of
several runs, in which the commands take turns.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import rollick
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.rules.scoring import Scoring

ROLLICK = [sys.executable, "-m", "rollick"]
# The peer's American rules have the free joker.
ADVISE = [*ROLLICK, "advise", "yahtzee", "--dice", "11346", "--rule", "joker=free"]
PEER = """
import yatzy_solver as ys
solver = ys.Solver.build(ys.Variant("american"))
options = solver.option_values("dice 1 1 3 4 6 | rolls 2 | upper 0 | filled -")
print(max(value for _, value in options))
"""
# The five boxes whose totals vary most, with the bonus and extra Yahtzees still to play for.
NEED = ["--open", "5s,6s,3k,4k,c", "--upper", "30", "--yahtzee-box", "50", "--need", "160"]
OTHERS = {
    "advise yatzy, cold": ["advise", "yatzy", "--dice", "11346"],
    "advise --need, cold": ["advise", "yahtzee", *NEED],
    "odds opoly, 1,000 cells": ["odds", "opoly", "--rule", "size=1000"],
    "odds yahtzee-duel": ["odds", "yahtzee-duel"],
    "odds yahtzee, cold": ["odds", "yahtzee"],
    "odds yahtzee, warm": ["odds", "yahtzee"],
}
# The most states come of six faces, ten different other boxes, and a bonus halfway up.
LARGEST = """
name = "Largest"
dice = 6
rolls = 5
upper_bonus = { at = 63, points = 50 }
boxes = [
    { key = "ones", face = 1 },
    { key = "twos", face = 2 },
    { key = "threes", face = 3 },
    { key = "fours", face = 4 },
    { key = "fives", face = 5 },
    { key = "sixes", face = 6 },
    { key = "pair", alike = [2], points = "sum" },
    { key = "two_pairs", alike = [2, 2], points = "sum" },
    { key = "three_pairs", alike = [2, 2, 2], points = "matched" },
    { key = "three_alike", alike = [3], points = "sum" },
    { key = "four_alike", alike = [4], points = "sum" },
    { key = "five_alike", alike = [5], points = "matched" },
    { key = "house", alike = [3, 2], points = "sum" },
    { key = "short_run", run = 4, points = "sum" },
    { key = "long_run", run = 5, points = 40 },
    { key = "chance", points = "sum" },
]
"""


def run(command: list[str], home: Path) -> tuple[float, float, str]:
    """The command's CPU seconds, peak memory in MB, and output."""
    # Both sides get compiled bytecode, as they would from pip.
    environment = {key: value for key, value in os.environ.items() if "DONTWRITE" not in key}
    environment.update(ROLLICK_HOME=str(home), PYTHONPYCACHEPREFIX=str(home.parent / "bytecode"))
    with subprocess.Popen(
        command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes, output


def decision_times(games: int) -> list[float]:
    """CPU seconds to rank every move, for each decision of some seeded games."""
    advisor = load_advisor(Scoring("free"))
    times = []
    for seed in range(games):
        game = rollick.new_game("yahtzee", rules={"joker": "free"}, seed=seed)
        while not game.over:
            if not game.state.dice:
                game.play("roll")
            start = time.thread_time()
            options = advisor.options(game.state)
            times.append(time.thread_time() - start)
            game.play(options[0].move)
    return times


def measure(scratch: Path, peer_python: str, repeats: int, others: dict) -> dict[str, list]:
    run(ADVISE, scratch / "warm-up")
    run([peer_python, "-c", "import yatzy_solver, numpy"], scratch / "warm-up")
    if others:
        run([*ROLLICK, "odds", "opoly", "--json"], scratch / "warm-up")
    commands = {"peer": [peer_python, "-c", PEER], "advise, cold": ADVISE, "advise, warm": ADVISE}
    commands |= {name: [*ROLLICK, *words, "--json"] for name, words in others.items()}
    results: dict[str, list] = {}
    for repeat in range(repeats):
        for name, command in commands.items():
            results.setdefault(name, []).append(run(command, scratch / f"home-{repeat}"))
    return results


def measure_largest(scratch: Path) -> dict[str, list]:
    card = scratch / "largest.toml"
    card.write_text(LARGEST)
    results = {}
    for name, verb in {"advise, largest card": "advise", "then its odds": "odds"}.items():
        command = [*ROLLICK, verb, "yahtzee", "--scorecard", str(card), "--json"]
        results[name] = [run(command, scratch / "largest")]
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer-python", default=sys.executable, help="one with yatzy-solver")
    parser.add_argument("--peer-only", action="store_true", help="only `advise` and the peer")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch, others = Path(folder), {} if options.peer_only else OTHERS
        results = measure(scratch, options.peer_python, options.repeats, others)
        advice = json.loads(run([*ADVISE, "--json"], scratch / "warm-up")[2])
        if not options.peer_only:
            results |= measure_largest(scratch)
            os.environ["ROLLICK_HOME"] = str(scratch / "warm-up")
            times = [1000 * seconds for seconds in decision_times(100)]
            slow = quantiles(times, n=100)[-1]
            print(f"A decision takes {median(times):.2f} ms; 99 in 100, {slow:.2f} ms or less.")

    seconds = {name: min(each[0] for each in runs) for name, runs in results.items()}
    for name, runs in results.items():
        print(f"{name:26}{seconds[name]:6.2f} CPU s{max(each[1] for each in runs):6.0f} MB")
    print(
        f"A cold advise takes {seconds['advise, cold'] / seconds['peer']:.3f} of the peer's time."
    )
    ours = advice["options"][0]["expected"]
    print(f"Best move's value: {ours:.6f}; the peer's, {float(results['peer'][0][2]):.6f}.")


if __name__ == "__main__":
    main()
