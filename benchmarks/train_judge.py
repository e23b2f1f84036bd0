"""Makes the weights of Monopoly's judge again, from self-play.

    uv run python benchmarks/train_judge.py
    uv run python benchmarks/train_judge.py --scale 0.05 --output trial.npz
    uv run --extra cluster python benchmarks/train_judge.py --cluster tcp://scheduler:8786

The first round learns from `expert` and other quick bots. In the second `master` also plays, by the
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
from math import ceil
from pathlib import Path
from typing import NamedTuple

import fitting
import numpy as np
import self_play
from self_play import Lessons

from rollick.games.monopoly.judge import network
from rollick.games.monopoly.rules.board import CLASSIC, HKU

WIDTH = 80
TASTES_WIDTH = 48


class Round(NamedTuple):
    games: int  # of quick bots
    judged_games: int  # in which the weights so far have a say
    games_of_offers: int
    epochs: int  # passes over all the games so far
    rates: tuple[float, float]  # of learning, at first and at last


ROUNDS = {
    CLASSIC: [Round(70_000, 0, 300, 3, (2e-3, 3e-4)), Round(50_000, 2500, 1500, 3, (1e-3, 0))],
    HKU: [Round(35_000, 0, 200, 2, (2e-3, 2e-4)), Round(40_000, 5000, 800, 3, (1.5e-3, 0))],
}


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
    pool: Executor, job, edition: str, games: float, seed: str, weights: dict | None = None
) -> Iterator:
    """Starts the job on that many games, at tables of a few games each. The results follow."""
    each = 40 if weights is None else 12
    seeds = [f"{seed}/{edition}/{table}" for table in range(ceil(games / each))]
    return pool.map(partial(job, edition, each, weights=weights), seeds)


def train(options: argparse.Namespace, edition: str) -> dict[str, network.Layers]:
    scale, seed = options.scale, options.seed
    weights: dict[str, network.Layers] = {}
    parts: list[Lessons] = []
    learner = None
    with workers(options) as pool:
        play = partial(played, pool, self_play.lessons, edition)
        # These need no judge, so a later round's are played while an earlier one is fitted.
        quick = [play(r.games * scale, f"train/{seed}/{n}") for n, r in enumerate(ROUNDS[edition])]
        for number, round in enumerate(ROUNDS[edition]):
            name = f"train/{seed}/{number}"
            judged = play(round.judged_games * scale, f"{name}/judged", weights)
            lessons = Lessons.joined([*parts, *quick[number], *judged])
            parts = [lessons]
            report(f"{edition}: {lessons.last.sum():,} games, {len(lessons.last):,} positions")
            learner = learner or fitting.new_judge(lessons, WIDTH, seed)
            fitting.fit_judge(learner, lessons, round.epochs, round.rates)
            weights[edition] = learner.exported(unseen=len(self_play.TOLD_OF[edition]))
            report(f"{edition}: fitted")
            games = round.games_of_offers * scale  # their clues include the judge's own view
            asked = list(played(pool, self_play.answers, edition, games, f"{name}/offers", weights))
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
    parser.add_argument("--only", choices=ROUNDS, help="one edition; the other keeps its weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--workers", type=int, help="for each edition; by default one for each core"
    )
    parser.add_argument("--cluster", metavar="ADDRESS", help="play the games on a Dask cluster")
    parser.add_argument("--output", type=Path, default=network.WEIGHTS)
    options = parser.parse_args()
    arrays = dict(np.load(network.WEIGHTS)) if options.only else {}
    chosen = [options.only] if options.only else list(ROUNDS)
    with ProcessPoolExecutor(len(ROUNDS)) as editions:  # one plays while the other is fitted
        for weights in editions.map(partial(train, options), chosen):
            for purpose, layers in weights.items():
                arrays |= {f"{purpose}.{name}": layer for name, layer in layers.items()}
    np.savez(options.output, **arrays)
    spent = os.times()
    report(f"wrote {options.output}, after {sum(spent[:4]) / 60:.1f} CPU minutes")


if __name__ == "__main__":
    main()
