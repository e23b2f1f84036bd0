"""Makes the weights of Monopoly's judge again, from self-play.

    uv run python benchmarks/train_judge.py
    uv run python benchmarks/train_judge.py --scale 0.05 --output trial.npz
    uv run --extra cluster python benchmarks/train_judge.py --cluster tcp://scheduler:8786

The first round learns from `expert` and other quick bots. In each later one `master` plays by the
weights so far, and the haggler hunts for its blind spots.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = (
    "1"  # before NumPy loads: these products are too small to share
)

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import fitting
import numpy as np
import self_play
from self_play import Lessons

from rollick.games.monopoly.judge import network
from rollick.games.monopoly.rules.board import CLASSIC, HKU

WIDTH = 64
TASTES_WIDTH = 48
# For each round: its games, the passes over all the games so far, and the first learning rate.
ROUNDS = {
    CLASSIC: [(80_000, 4, 2e-3), (5_000, 2, 1e-3)],
    HKU: [(50_000, 5, 2e-3), (2_000, 2, 1e-3)],
}
GAMES_OF_OFFERS = {CLASSIC: 2000, HKU: 1500}


@contextmanager
def workers(options: argparse.Namespace) -> Iterator[Executor]:
    if options.cluster is None:
        with ProcessPoolExecutor(options.workers) as pool:
            yield pool
        return
    from distributed import Client

    with Client(options.cluster) as client:
        for module in ("sparring", "self_play"):
            client.upload_file(str(Path(__file__).with_name(f"{module}.py")))
        yield client.get_executor()


def played(
    pool: Executor, job, edition: str, games: float, seed: str, weights: dict | None
) -> list:
    """The job's results for that many games, at tables of a few games each."""
    each = 40 if weights is None else 12
    seeds = [f"{seed}/{edition}/{table}" for table in range(max(2, round(games / each)))]
    return list(pool.map(partial(job, edition, each, weights=weights), seeds))


def train(pool: Executor, edition: str, scale: float, seed: int) -> dict[str, network.Layers]:
    weights: dict[str, network.Layers] = {}
    parts: list[Lessons] = []
    learner = None
    for number, (games, epochs, rate) in enumerate(ROUNDS[edition]):
        name = f"train/{seed}/{number}"
        parts += played(pool, self_play.lessons, edition, games * scale, name, weights or None)
        lessons = Lessons.joined(parts)
        parts = [lessons]
        report(f"{edition}: {lessons.last.sum():,} games, {len(lessons.last):,} positions")
        learner = learner or fitting.new_judge(lessons, WIDTH, seed)
        fitting.fit_judge(learner, lessons, epochs, rate)
        weights[edition] = learner.exported()
        report(f"{edition}: fitted")
        if number in (0, len(ROUNDS[edition]) - 1):  # its clues include the judge's own view
            games = GAMES_OF_OFFERS[edition] * scale
            asked = played(pool, self_play.answers, edition, games, f"{name}/offers", weights)
            clues = np.concatenate([batch for batches, _ in asked for batch in batches])
            said = np.array([answer for _, answers in asked for answer in answers], np.float32)
            weights[f"{edition}_tastes"] = fitting.fit_tastes(clues, said, TASTES_WIDTH, 8, seed)
            report(f"{edition}: fitted the answers to {len(said):,} offers")
    return weights


def report(news: str, began: float = time.monotonic()) -> None:
    print(f"{(time.monotonic() - began) / 60:5.1f} min  {news}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scale", type=float, default=1, help="a multiple of the usual games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    parser.add_argument("--cluster", metavar="ADDRESS", help="play the games on a Dask cluster")
    parser.add_argument("--output", type=Path, default=network.WEIGHTS)
    options = parser.parse_args()
    arrays = {}
    with workers(options) as pool:
        for edition in ROUNDS:
            for purpose, layers in train(pool, edition, options.scale, options.seed).items():
                arrays |= {f"{purpose}.{name}": layer for name, layer in layers.items()}
    np.savez(options.output, **arrays)
    spent = os.times()
    report(f"wrote {options.output}, after {sum(spent[:4]) / 60:.1f} CPU minutes")


if __name__ == "__main__":
    main()
