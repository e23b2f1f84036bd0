"""CPU time of whole `odds`, `advise` and `review` processes, once their results are cached.

    python benchmarks/odds.py [--runs N]

Exits 1 if the median of a command is over its limit.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from measuring import ROLLICK, medians, run

import rollick

ADVISE, ODDS = 0.5, 2.0  # CPU seconds
FLOOR = [sys.executable, "-c", "import numpy"]
COMMANDS = [
    ("advise yahtzee --dice 11346", ADVISE),
    ("advise yahtzee --dice 11346 --json", ADVISE),
    ("odds yahtzee", ODDS),
    ("odds yahtzee-duel", ODDS),
    ("odds monopoly", ODDS),
    ("odds monopoly --jail long", ODDS),
    ("odds hku-monopoly", ODDS),
    ("odds opoly", ODDS),
    ("odds opoly --rule size=100", ODDS),
    ("odds opoly --rule size=500", ODDS),
    ("odds opoly --rule size=1000", ODDS),
    ("review yahtzee.jsonl", None),
    ("review monopoly.jsonl", None),
]


def record(name, folder):
    game = rollick.new_game(name, ["Ann", "Bo", "Cy", "Di"], seed=1)
    bot = rollick.new_bot(name, "steady", seed=1)
    while not game.over and game.state.round <= 100:
        game.play(bot.choose(game.state))
    game.save(folder / f"{name}.jsonl")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    missed = False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        record("yahtzee", folder)
        record("monopoly", folder)
        commands = [[*ROLLICK, *command.split()] for command, _ in COMMANDS]
        home = folder / "home"
        floor, *times = medians(lambda each: run(each, home).cpu, [FLOOR, *commands], runs)
    print(f"{floor:5.2f} s  Python with NumPy imported, for scale")
    for (command, limit), seconds in zip(COMMANDS, times, strict=True):
        over = limit is not None and seconds >= limit
        missed |= over
        print(f"{seconds:5.2f} s  rollick {command}{f'  OVER {limit} s' if over else ''}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
