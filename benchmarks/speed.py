"""Turns per CPU second of classic Monopoly with four `steady` bots, beside a bare dice loop.

The two take turns, and each is given its best run, since a machine's speed comes and goes.
"""

import argparse
import random
import time

import rollick
from rollick.core.compiling import is_compiled

BASELINE_TURNS = 500_000


def baseline_rate():
    """Plain Python that only rolls two dice and moves."""
    rng, visits, cell = random.Random(1), [0] * 40, 0
    start = time.process_time()
    for _ in range(BASELINE_TURNS):
        cell = (cell + rng.randint(1, 6) + rng.randint(1, 6)) % 40
        visits[cell] += 1
    return BASELINE_TURNS / (time.process_time() - start)


def simulator_rate(games, seed):
    start = time.process_time()
    result = rollick.simulate("monopoly", ["bot:steady"] * 4, games=games, seed=seed, workers=1)
    return result["turns"] / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--games", type=int, default=4000 if is_compiled() else 1000)
    options = parser.parse_args()

    runs = [(baseline_rate(), simulator_rate(options.games, seed)) for seed in range(options.runs)]
    baseline, rate = map(max, zip(*runs, strict=True))
    engine = "compiled" if is_compiled() else "pure Python"
    print(f"{engine}: {rate:,.0f} turns a second; baseline {baseline:,.0f}")
    print(f"ratio {rate / baseline:.3f}")


if __name__ == "__main__":
    main()
