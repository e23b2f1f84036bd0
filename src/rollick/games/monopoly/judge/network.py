"""The learned part: each seat is seen beside the mean of its rivals, and the seats share out 1."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

import numpy as np

from rollick.games.monopoly.judge.features import Positions, features
from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.judge.rows import Doubles, Floats, Row
from rollick.games.monopoly.rules.layout import Layout

Layers = dict[str, Floats]
Counts = np.typing.NDArray[np.intp]

WEIGHTS: Final = Path(__file__).with_name("weights.npz")
_FAINTEST: Final = 1e-15  # of chances

_in_use: Final[dict[str, Layers]] = {}


def weights(purpose: str) -> Layers:
    """An edition's by its name, and those of its traders' tastes by that and `_tastes`."""
    if not _in_use:
        found: dict[str, Layers] = {}
        with np.load(WEIGHTS) as arrays:
            for key in arrays.files:
                kind, name = key.split(".")
                found.setdefault(kind, {})[name] = arrays[key]
        use(found)
    return _in_use[purpose]


def use(others: dict[str, Layers]) -> None:
    """Go by these weights, as training does between games."""
    _in_use.update(others)


def activations(
    layers: Layers, seen: Floats, counts: Counts
) -> tuple[Floats, Floats, Floats, Floats]:
    """Each layer's values, the scores last. `seen` has a line for each seat of each position."""
    own = np.maximum(seen @ layers["own"] + layers["own_bias"], 0)
    rivals = mean_of_rivals(own, counts)
    both = np.maximum(own @ layers["self"] + rivals @ layers["rivals"] + layers["both_bias"], 0)
    return own, rivals, both, both @ layers["out"] + seen @ layers["direct"] + layers["direct_bias"]


def mean_of_rivals(values: Floats, counts: Counts) -> Floats:
    sums = np.add.reduceat(values, np.cumsum(counts) - counts).repeat(counts, axis=0)
    sums -= values
    sums /= np.maximum(counts - 1, 1).astype(np.float32).repeat(counts)[:, None]
    return sums


class Verdicts:
    """The judge's view of a batch of rows. Arrays are by position and seat."""

    def __init__(self, layout: Layout, rows: Sequence[Row] | Doubles) -> None:
        positions = self.positions = Positions(figures_of(layout), np.asarray(rows, np.float64))
        live = positions.live > 0
        self.seen = features(positions)
        layers = weights(layout.board.edition)
        scores = np.full(live.shape, -np.inf)
        scores[live] = activations(layers, self.seen[live], live.sum(axis=1))[-1]
        ended = ~positions.turns_left.any(axis=1)
        if ended.any():
            behind = positions.lead(positions.assets) < -0.5 / positions.figures.unit
            scores[ended] = np.where(behind | ~live, -np.inf, 0.0)[ended]
        strengths = np.exp(scores - scores.max(axis=1, keepdims=True))
        self.chances: Doubles = strengths / strengths.sum(axis=1, keepdims=True)

    @property
    def odds(self) -> Doubles:
        return log_odds(self.chances)


def log_odds(chances: Doubles) -> Doubles:
    """In which a gain is of one size, whether the seat is far ahead or far behind."""
    return np.log(chances + _FAINTEST) - np.log(1 - chances + _FAINTEST)
