"""Turns per CPU second of classic Monopoly with four `steady` bots, beside a bare dice loop.

The two take turns in short slices, so that a change in the machine's speed touches both alike.
"""

import argparse
import random
import time

import rollick
from rollick.core import state

SLICE_TURNS = 100_000


def baseline_seconds():
    """Plain Python that only rolls two dice and moves."""
    rng, visits, cell = random.Random(1), [0] * 40, 0
    start = time.process_time()
    for _ in range(SLICE_TURNS):
        cell = (cell + rng.randint(1, 6) + rng.randint(1, 6)) % 40
        visits[cell] += 1
    return time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=8)
    parser.add_argument("--games", type=int, default=500, help="in each slice")
    options = parser.parse_args()

    turns, seconds, baseline = 0, 0.0, 0.0
    for seed in range(options.slices):
        baseline += baseline_seconds()
        start = time.process_time()
        result = rollick.simulate(
            "monopoly", ["bot:steady"] * 4, games=options.games, seed=seed, workers=1
        )
        seconds += time.process_time() - start
        turns += result["turns"]

    rate, baseline_rate = turns / seconds, options.slices * SLICE_TURNS / baseline
    engine = "pure Python" if state.__file__.endswith(".py") else "compiled"
    print(f"{engine}: {rate:,.0f} turns a second; baseline {baseline_rate:,.0f}")
    print(f"ratio {rate / baseline_rate:.3f}")


if __name__ == "__main__":
    main()
