"""Fitting the judge's two small networks by gradient descent, in plain NumPy."""

from collections.abc import Callable

import numpy as np
from self_play import Lessons

from rollick.games.monopoly.judge import network, tastes
from rollick.games.monopoly.judge.network import Layers

BATCH = 512
TRACE = 0.75  # how much of a position's target comes from beyond the next position
DECAY = 0.02


class Learner:
    """Layers that are fitted on standardised inputs, by Adam with weight decay."""

    def __init__(self, sample: np.ndarray, shapes: dict[str, tuple[int, ...]], seed: int) -> None:
        self.random = np.random.default_rng(seed)
        sample = sample[:: max(1, len(sample) // 200_000)].astype(np.float32)
        self.mean, self.scale = sample.mean(axis=0), 1 / (sample.std(axis=0) + np.float32(0.05))
        self.layers = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
        for name in sorted({"own", "self", "rivals", "out"} & set(shapes)):
            self.layers[name] += self.random.normal(0, shapes[name][0] ** -0.5, shapes[name])
        self.moments = {name: np.zeros((2, *shape), np.float32) for name, shape in shapes.items()}
        self.steps = 0

    def standardised(self, seen: np.ndarray) -> np.ndarray:
        seen = seen.astype(np.float32)
        seen -= self.mean
        seen *= self.scale
        return seen

    def epoch(
        self, items: np.ndarray, slopes: Callable[[np.ndarray], Layers], rates: tuple[float, float]
    ) -> None:
        """One pass over `items`, with the learning rate going from one of `rates` to the other."""
        batches = np.array_split(self.random.permutation(items), max(1, len(items) // BATCH))
        for batch, rate in zip(batches, np.linspace(*rates, len(batches)).tolist(), strict=True):
            self.steps += 1
            step = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
            for name, slope in slopes(batch).items():
                first, second = self.moments[name]
                # The small amounts keep an idle unit's numbers from shrinking into slow subnormals.
                first += 0.1 * (slope - first) + 1e-20
                second += 0.001 * (slope * slope - second) + 1e-20
                self.layers[name] *= 1 - rate * DECAY
                self.layers[name] -= step * first / np.sqrt(second)

    def exported(self) -> Layers:
        """The same layers, for inputs as they come."""
        layers = {name: layer.copy() for name, layer in self.layers.items()}
        for name in ("own", "direct"):
            layers[name] = (layers[name].T * self.scale).T.copy()
            layers[f"{name}_bias"] = layers[f"{name}_bias"] - self.mean @ layers[name]
        return layers


def _shapes(inputs: int, width: int, outputs: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
    return {
        "own": (inputs, width),
        "own_bias": (width,),
        "self": (width, width),
        "both_bias": (width,),
        "out": (width, *outputs),
        "direct": (inputs, *outputs),
        "direct_bias": outputs,
    }


def new_judge(lessons: Lessons, width: int, seed: int) -> Learner:
    shapes = _shapes(lessons.seen.shape[1], width, ()) | {"rivals": (width, width)}
    return Learner(lessons.seen, shapes, seed)


def fit_judge(learner: Learner, lessons: Lessons, epochs: int, rate: float) -> None:
    """By TD(λ). A new judge has no view of its own to learn from, so it starts on results alone."""
    counts = lessons.live.sum(axis=1)
    starts = np.cumsum(counts) - counts

    def slopes(batch: np.ndarray) -> Layers:
        count = counts[batch]
        lines = (starts[batch] - (np.cumsum(count) - count)).repeat(count) + np.arange(count.sum())
        seen, layers = learner.standardised(lessons.seen[lines]), learner.layers
        own, rivals, both, scores = network.activations(layers, seen, count)
        at_scores = (_shared_out(scores, count) - targets[lines]) / len(batch)
        at_both = at_scores[:, None] * layers["out"] * (both > 0)
        at_own = at_both @ layers["self"].T + network.mean_of_rivals(
            at_both @ layers["rivals"].T, count
        )
        at_own *= own > 0
        return _common_slopes(seen, own, both, at_own, at_both, at_scores) | {
            "rivals": rivals.T @ at_both
        }

    rates = np.linspace(rate, 0, epochs + 1)
    for epoch in range(epochs):
        targets = (_targets(learner, lessons) if learner.steps else lessons.result)[lessons.live]
        learner.epoch(np.flatnonzero(~lessons.cut), slopes, (rates[epoch], rates[epoch + 1]))


def _common_slopes(seen, own, both, at_own, at_both, at_scores) -> Layers:
    return {
        "own": seen.T @ at_own,
        "own_bias": at_own.sum(axis=0),
        "self": own.T @ at_both,
        "both_bias": at_both.sum(axis=0),
        "out": both.T @ at_scores,
        "direct": seen.T @ at_scores,
        "direct_bias": at_scores.sum(axis=0),
    }


def _shared_out(scores: np.ndarray, counts: np.ndarray) -> np.ndarray:
    starts = np.cumsum(counts) - counts
    strengths = np.exp(np.maximum(scores - np.maximum.reduceat(scores, starts).repeat(counts), -30))
    return strengths / np.add.reduceat(strengths, starts).repeat(counts)


def _targets(learner: Learner, lessons: Lessons) -> np.ndarray:
    """For each position, a blend of the judge's views of the later ones, and of the result."""
    counts = lessons.live.sum(axis=1)
    edges = np.concatenate([[0], np.cumsum(counts)])
    views = []
    for first in range(0, len(counts), BATCH):
        count = counts[first : first + BATCH]
        seen = learner.standardised(lessons.seen[edges[first] : edges[first + len(count)]])
        views.append(_shared_out(network.activations(learner.layers, seen, count)[-1], count))
    view = np.zeros_like(lessons.result)
    view[lessons.live] = np.concatenate(views)
    targets = np.where(lessons.cut[:, None], view, lessons.result)
    known = np.flatnonzero(lessons.last | lessons.cut)
    while len(known):
        later = known[known > 0]
        later = later[~(lessons.last[later - 1] | lessons.cut[later - 1])]
        known = later - 1
        targets[known] = (1 - TRACE) * view[later] + TRACE * targets[later]
    return targets


def fit_tastes(clues: np.ndarray, said: np.ndarray, width: int, epochs: int, seed: int) -> Layers:
    learner = Learner(clues, _shapes(clues.shape[1], width, said.shape[1:]), seed)

    def slopes(batch: np.ndarray) -> Layers:
        seen, layers = learner.standardised(clues[batch]), learner.layers
        first, second, leanings = tastes.activations(layers, seen)
        at_leanings = (0.5 + 0.5 * np.tanh(leanings / 2) - said[batch]) / len(batch)
        at_second = at_leanings @ layers["out"].T * (second > 0)
        at_first = at_second @ layers["self"].T * (first > 0)
        return _common_slopes(seen, first, second, at_first, at_second, at_leanings)

    rates = np.linspace(4e-3, 0, epochs + 1)
    for epoch in range(epochs):
        learner.epoch(np.arange(len(clues)), slopes, (rates[epoch], rates[epoch + 1]))
    return learner.exported()
