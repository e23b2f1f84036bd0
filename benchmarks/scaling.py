"""How a simulation scales: two workers against one, and memory against the number of games.

python benchmarks/scaling.py [speed | memory]

Speed is wall time of the whole command, start-up included, so it needs two idle cores.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time

import psutil

SPEED_TARGET = 1.8
MEMORY_TARGET = 150  # MB


def start(game, games, workers, *options):
    command = [sys.executable, "-m", "rollick", "simulate", game, "--seed", "1", "--json"]
    command += ["--games", str(games), "--workers", str(workers), *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def timed(*runs):
    """Wall and CPU seconds for runs of (games, workers) side by side, and the first's result."""
    began, spent = time.perf_counter(), cpu_seconds()
    processes = [start("monopoly", games, workers) for games, workers in runs]
    results = [json.loads(process.communicate()[0]) for process in processes]
    return time.perf_counter() - began, cpu_seconds() - spent, results[0]


def speed(games, repeats):
    print(f"{games:,} games of Monopoly, four steady bots. Load before: {load():.2f}")
    gains, ceilings = [], []
    for _ in range(repeats):
        one, cpu_one, alone = timed((games, 1))
        two, cpu_two, shared = timed((games, 2))
        # Two commands that share nothing show what this machine's second core is good for.
        apart, _, _ = timed((games // 2, 1), (games // 2, 1))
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


def peaks(game, games):
    """The most MB that the command held, and that any worker did, with its CSV streaming."""
    process = start(game, games, 2, "--csv", "--output", os.devnull)
    parent, most = psutil.Process(process.pid), {}
    while True:
        try:
            for each in [parent, *parent.children()]:
                most[each.pid] = max(most.get(each.pid, 0), each.memory_info().rss / 2**20)
        except psutil.Error:  # it ended while being looked at
            pass
        try:
            if json.loads(process.communicate(timeout=0.1)[0])["games"] != games:
                sys.exit("The run stopped short.")
            return most.pop(parent.pid), max(most.values(), default=0)
        except subprocess.TimeoutExpired:
            continue


def memory():
    worst = 0
    for game, most in ("opoly", 1_000_000), ("monopoly", 100_000):
        for games in most // 10, most:
            command, worker = peaks(game, games)
            print(f"{games:>9,} games of {game}: command {command:.0f} MB, worker {worker:.0f} MB")
            worst = max(worst, command, worker)
    print(f"The most: {worst:.0f} MB (target under {MEMORY_TARGET}).")
    return worst < MEMORY_TARGET


def cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def load():
    return psutil.getloadavg()[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("only", nargs="?", choices=["speed", "memory"])
    parser.add_argument("--games", type=int, default=20_000, help="for speed")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    fast = options.only == "memory" or speed(options.games, options.repeats)
    small = options.only == "speed" or memory()
    sys.exit(0 if fast and small else 1)


if __name__ == "__main__":
    main()
