"""CPU time of a whole process, from its start to the first question.

    python benchmarks/startup.py [--runs N]

Each command meets the end of input at that question. Exits 1 if a median is over the limit.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile

LIMIT = 0.3  # CPU seconds
TWO = "--player Ann --player bot:steady"
COMMANDS = [
    "",
    "play opoly",
    "play hku-monopoly",
    "play yahtzee-duel",
    f"play monopoly {TWO}",
    f"play yahtzee {TWO}",
]


def cpu_seconds(command, bytecode):
    # An installed package has its bytecode, which a checkout may lack.
    compiled = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    with tempfile.TemporaryDirectory() as home:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        stopped = subprocess.run(
            [sys.executable, "-m", "rollick", *command.split()],
            env={**os.environ, **compiled, "ROLLICK_HOME": home},
            input=b"",
            capture_output=True,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if stopped.returncode != 1 or b"Traceback" in stopped.stderr:
        sys.exit(f"rollick {command} did not reach a question: {stopped.stderr.decode()}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as bytecode:
        rounds = [[cpu_seconds(each, bytecode) for each in COMMANDS] for _ in range(runs + 1)]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    for command, seconds in zip(COMMANDS, medians, strict=True):
        print(f"{seconds:5.2f} s  rollick {command}")
    return int(max(medians) >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
