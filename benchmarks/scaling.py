"""How a simulation scales: two workers against one, and memory against the number of games.

python benchmarks/scaling.py [speed | memory]

Speed is wall time of the whole command, start-up included, so it needs two idle cores.
"""

import argparse
import os
import statistics
import sys
import tempfile
from pathlib import Path

from measuring import ROLLICK, peak_megabytes, run_together

SPEED_TARGET = 1.8
MEMORY_TARGET = 150  # MB


def simulate(game, games, workers):
    options = "--seed", 1, "--json", "--games", games, "--workers", workers
    return [*ROLLICK, "simulate", game, *options]


def timed(home, *runs):
    """Wall and CPU seconds for runs of (games, workers) side by side, and the first's result."""
    costs = run_together([simulate("monopoly", *each) for each in runs], home)
    return costs[-1].wall, sum(cost.cpu for cost in costs), costs[0].output


def speed(home, games, repeats):
    load = os.getloadavg()[0]
    print(f"{games:,} games of Monopoly, four steady bots. Load before: {load:.2f}")
    gains, ceilings = [], []
    for _ in range(repeats):
        one, cpu_one, alone = timed(home, (games, 1))
        two, cpu_two, shared = timed(home, (games, 2))
        # Two commands that share nothing show what this machine's second core is good for.
        apart, _, _ = timed(home, (games // 2, 1), (games // 2, 1))
        if alone != shared:
            sys.exit("One worker and two gave different results.")
        gains.append(one / two)
        ceilings.append(one / apart)
        print(
            f"  one worker {one:.1f} s ({cpu_one:.1f} CPU), two {two:.1f} s ({cpu_two:.1f} CPU),"
            f" two separate halves {apart:.1f} s"
        )
    gain, ceiling = statistics.median(gains), statistics.median(ceilings)
    print(f"Two workers: {gain:.2f} times one (target {SPEED_TARGET}; halves {ceiling:.2f}).")
    return gain >= SPEED_TARGET


def memory(home):
    worst = 0
    for game, most in ("opoly", 1_000_000), ("monopoly", 100_000):
        for games in most // 10, most:
            streaming = [*simulate(game, games, 2), "--csv", "--output", os.devnull]
            command, worker = peak_megabytes(streaming, home)
            print(f"{games:>9,} games of {game}: command {command:.0f} MB, worker {worker:.0f} MB")
            worst = max(worst, command, worker)
    print(f"The most: {worst:.0f} MB (target under {MEMORY_TARGET}).")
    return worst < MEMORY_TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("only", nargs="?", choices=["speed", "memory"])
    parser.add_argument("--games", type=int, default=20_000, help="for speed")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        fast = options.only == "memory" or speed(home, options.games, options.repeats)
        small = options.only == "speed" or memory(home)
    sys.exit(0 if fast and small else 1)


if __name__ == "__main__":
    main()
