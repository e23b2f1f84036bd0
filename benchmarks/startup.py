"""CPU time of a whole process, up to its first question or its answer. Needs Unix.

    python benchmarks/startup.py [--against ../other-checkout/.venv/bin/python]

A game meets the end of input at its first question. Each figure is the best of several runs, in
which the commands and the two Pythons take turns.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

TWO = "--player Ann --player bot:steady"
ASKING = [
    "",
    "play opoly",
    "play hku-monopoly",
    "play yahtzee-duel",
    f"play monopoly {TWO}",
    f"play yahtzee {TWO}",
]
ANSWERING = ["--help", "advise yahtzee --dice 11346"]
STOPPED = 1  # the status at the end of input


def cpu_seconds(python, command, folder):
    """`folder` is that Python's own, for its cache and its bytecode."""
    with tempfile.TemporaryDirectory() as empty:
        environment = {
            **os.environ,
            "ROLLICK_HOME": empty if command in ASKING else str(folder / "home"),
            # An installed package has its bytecode, which a checkout may lack.
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        ended = subprocess.run(
            [python, "-m", "rollick", *command.split()],
            env=environment,
            input=b"",
            capture_output=True,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ended.returncode != STOPPED * (command in ASKING) or b"Traceback" in ended.stderr:
        sys.exit(f"rollick {command} failed with {python}: {ended.stderr.decode()}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="PYTHON", help="one with another Rollick, to compare")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    pythons = [sys.executable, *filter(None, [options.against])]
    times = {command: [[] for _ in pythons] for command in ASKING + ANSWERING}
    with tempfile.TemporaryDirectory() as scratch:
        for _ in range(options.runs + 1):  # the first fills the caches
            for command, runs in times.items():
                for number, python in enumerate(pythons):
                    runs[number].append(cpu_seconds(python, command, Path(scratch, str(number))))
    for command, runs in times.items():
        own, *others = (min(each[1:]) for each in runs)
        compared = "".join(f" against {other:.3f} s, {own / other:.2f}x" for other in others)
        print(f"{own:.3f} s{compared}  rollick {command}")


if __name__ == "__main__":
    main()
