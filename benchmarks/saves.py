"""Wall time of a whole process that lists 1,000 saved games which it has seen before, against 10.

    python benchmarks/saves.py [--runs N]

All but the oldest are over, so `resume` has to look at each. Exits 1 if a ratio is 2 or more.
"""

import argparse
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from measuring import ROLLICK, medians, run

import rollick

LIMIT = 2
FEW, MANY = 10, 1000
COMMANDS = ["saves", "saves --json", "", "resume"]


def fill(home, count):
    folder = home / "saves"
    folder.mkdir(parents=True)
    game = rollick.new_game("monopoly", ["Ann", "Bo"], rules={"rounds": 30}, seed=1)
    game.save(folder / "unfinished.jsonl")
    os.utime(folder / "unfinished.jsonl", (0, 0))
    bot = rollick.new_bot("monopoly", "steady", seed=1)
    while not game.over:
        game.play(bot.choose(game.state))
    for number in range(count - 1):
        (folder / f"{number}.jsonl").write_bytes(game.record())


def seconds(command, home):
    return run([*ROLLICK, *command.split()], home, b"q\n").wall


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=15)
    runs, worst = parser.parse_args().runs, 0
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder, str(count)) for count in (FEW, MANY)]
        for home in homes:
            fill(home, int(home.name))
            print(f"{seconds('saves', home):.2f} s to list {int(home.name):,} for the first time")
        for command in COMMANDS:
            few, many = medians(partial(seconds, command), homes, runs)
            worst = max(worst, many / few)
            print(f"{few:.2f} s and {many:.2f} s, ratio {many / few:.2f}: rollick {command}")
    return int(worst >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
