"""Fitting the judge's two small networks by gradient descent, in plain NumPy."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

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
        for name, shape in shapes.items():
            if "bias" not in name and name != "direct":
                self.layers[name] += self.random.normal(0, 0.8 * shape[0] ** -0.5, shape)
        self.moments = {name: np.zeros((2, *shape), np.float32) for name, shape in shapes.items()}
        self.steps = 0

    def standardised(self, seen: np.ndarray) -> np.ndarray:
        seen = seen.astype(np.float32)
        seen -= self.mean
        seen *= self.scale
        return seen

    def epoch(
        self,
        kinds: list[np.ndarray],
        slopes: Callable[[np.ndarray], Layers],
        rates: tuple[float, float],
    ) -> None:
        """One pass, in batches of one kind, with the learning rate going from one to the other."""
        batches = [
            batch
            for items in kinds
            for batch in np.array_split(self.random.permutation(items), -(-len(items) // BATCH))
        ]
        self.random.shuffle(batches)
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

    def exported(self, unseen: int = 0) -> Layers:
        """The same layers, for inputs as they come. The last `unseen` are taken to be nothing."""
        layers = {name: layer.copy() for name, layer in self.layers.items()}
        for name in ("own", "direct"):
            scaled = (layers[name].T * self.scale).T
            layers[name] = scaled[: len(scaled) - unseen].copy()
            if f"{name}_bias" in layers:
                layers[f"{name}_bias"] -= self.mean @ scaled
        return layers


def new_judge(lessons: Lessons, width: int, seed: int) -> Learner:
    inputs = lessons.seen.shape[1]
    shapes = {"own": (inputs, width), "own_bias": (width,), "out": (width,), "direct": (inputs,)}
    for depth in range(network.DEPTH):
        shapes |= {f"{name}{depth}": (width, width) for name in ("self", "rivals")}
        shapes[f"bias{depth}"] = (width,)
    return Learner(lessons.seen, shapes, seed)


class Reading:
    """A learner's view of lessons, in batches that have one number of seats standing."""

    def __init__(self, learner: Learner, lessons: Lessons) -> None:
        self.learner, self.lessons = learner, lessons
        self.counts = lessons.live.sum(axis=1)
        self.starts = np.cumsum(self.counts) - self.counts

    def kinds(self, items: np.ndarray) -> list[np.ndarray]:
        return [items[self.counts[items] == count] for count in np.unique(self.counts[items])]

    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, list]:
        """The batch's lines, their inputs, the rivalry, and the activations with chances last."""
        count = self.counts[batch[0]]
        lines = self.starts[batch, None] + np.arange(count)
        seen = self.learner.standardised(self.lessons.seen.take(lines, axis=0))
        rivalry = network.rivalry(np.ones((1, count), np.float32))
        *values, scores = network.activations(self.learner.layers, seen, rivalry)
        strengths = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -30))
        return lines, seen, rivalry, [*values, strengths / strengths.sum(axis=1, keepdims=True)]

    def slopes(self, targets: np.ndarray, batch: np.ndarray) -> Layers:
        layers = self.learner.layers
        lines, seen, rivalry, (*values, chances) = self.forward(batch)
        seen, *values = (each.reshape(lines.size, -1) for each in (seen, *values))
        at_scores, ones = ((chances - targets[lines]) / BATCH).ravel(), np.ones_like(seen[:, 0])
        found = {"out": at_scores @ values[-1], "direct": at_scores @ seen}
        at = at_scores[:, None] * layers["out"]
        for depth in reversed(range(network.DEPTH)):
            own, rivals, both = values[2 * depth : 2 * depth + 3]
            at *= both > 0
            found[f"self{depth}"], found[f"rivals{depth}"] = own.T @ at, rivals.T @ at
            found[f"bias{depth}"] = ones @ at
            by_rivals = rivalry @ (at @ layers[f"rivals{depth}"].T).reshape(*lines.shape, -1)
            at = at @ layers[f"self{depth}"].T
            at += by_rivals.reshape(at.shape)
        at *= values[0] > 0
        return found | {"own": seen.T @ at, "own_bias": ones @ at}

    def chances(self) -> np.ndarray:
        """By position and seat."""
        found = np.empty(len(self.lessons.seen), np.float32)
        for items in self.kinds(np.arange(len(self.counts))):
            for batch in np.array_split(items, -(-len(items) // BATCH)):
                lines, _, _, values = self.forward(batch)
                found[lines] = values[-1]
        chances = np.zeros_like(self.lessons.result)
        chances[self.lessons.live] = found
        return chances


def fit_judge(learner: Learner, lessons: Lessons, epochs: int, rates: tuple[float, float]) -> None:
    """By TD(λ). A new judge has no view of its own to learn from, so it starts on results alone."""
    reading = Reading(learner, lessons)
    kinds = reading.kinds(np.flatnonzero(~lessons.cut))
    for span in pairwise(np.linspace(*rates, epochs + 1)):
        targets = _targets(reading.chances(), lessons) if learner.steps else lessons.result
        learner.epoch(kinds, partial(reading.slopes, targets[lessons.live]), span)


def _targets(view: np.ndarray, lessons: Lessons) -> np.ndarray:
    """For each position, a blend of the judge's views of the later ones, and of the result."""
    targets = np.where(lessons.cut[:, None], view, lessons.result)
    known = np.flatnonzero(lessons.last | lessons.cut)
    while len(known):
        later = known[known > 0]
        later = later[~(lessons.last[later - 1] | lessons.cut[later - 1])]
        known = later - 1
        targets[known] = (1 - TRACE) * view[later] + TRACE * targets[later]
    return targets


def fit_tastes(clues: np.ndarray, said: np.ndarray, width: int, epochs: int, seed: int) -> Layers:
    inputs, kinds = clues.shape[1], said.shape[1]
    shapes = {"own": (inputs, width), "self": (width, width), "out": (width, kinds)}
    shapes |= {"own_bias": (width,), "both_bias": (width,)}
    learner = Learner(clues, shapes | {"direct": (inputs, kinds), "direct_bias": (kinds,)}, seed)

    def slopes(batch: np.ndarray) -> Layers:
        seen, layers = learner.standardised(clues[batch]), learner.layers
        first, second, leanings = tastes.activations(layers, seen)
        at_leanings = (0.5 + 0.5 * np.tanh(leanings / 2) - said[batch]) / len(batch)
        at_second = at_leanings @ layers["out"].T * (second > 0)
        at_first = at_second @ layers["self"].T * (first > 0)
        return {
            "own": seen.T @ at_first,
            "own_bias": at_first.sum(axis=0),
            "self": first.T @ at_second,
            "both_bias": at_second.sum(axis=0),
            "out": second.T @ at_leanings,
            "direct": seen.T @ at_leanings,
            "direct_bias": at_leanings.sum(axis=0),
        }

    for span in pairwise(np.linspace(4e-3, 0, epochs + 1)):
        learner.epoch([np.arange(len(clues))], slopes, span)
    return learner.exported()
