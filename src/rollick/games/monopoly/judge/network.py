"""The learned part: each seat is seen beside the mean of its rivals, and the seats share out 1."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

import numpy as np

from rollick.games.monopoly.judge.features import features
from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.judge.positions import Positions, times
from rollick.games.monopoly.judge.rows import Doubles, Floats, Row
from rollick.games.monopoly.rules.layout import Layout

Layers = dict[str, Floats]

WEIGHTS: Final = Path(__file__).with_name("weights.npz")
DEPTH: Final = 2  # the layers in which a seat is seen beside its rivals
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


def activations(layers: Layers, seen: Floats, rivalry: Floats) -> list[Floats]:
    """Each layer's values by position and seat, with the rivals' means between. Scores are last."""
    values = [_rectified(times(seen, layers["own"]), layers["own_bias"])]
    for depth in range(DEPTH):
        own = values[-1]
        rivals = rivalry @ own
        both = times(own, layers[f"self{depth}"])
        both += times(rivals, layers[f"rivals{depth}"])
        values += rivals, _rectified(both, layers[f"bias{depth}"])
    return [*values, times(values[-1], layers["out"]) + times(seen, layers["direct"])]


def rivalry(live: Floats) -> Floats:
    """By position, seat and rival: the weights that take the mean of a seat's standing rivals."""
    others = live[:, None, :] * (1 - np.eye(live.shape[1], dtype=np.float32))
    return np.asarray(others / np.maximum(live.sum(axis=1) - 1, 1)[:, None, None])


def _rectified(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)


class Verdicts:
    """The judge's view of a batch of rows. Arrays are by position and seat.

    Every seat is taken to play well. In the HKU edition, where few people pile up houses, that can
    be said of `only` one, and the others are then judged by what they have built.
    """

    def __init__(
        self, layout: Layout, rows: Sequence[Row] | Doubles, only: int | None = None
    ) -> None:
        positions = self.positions = Positions(figures_of(layout), np.asarray(rows, np.float64))
        if only is not None:
            positions.known *= positions.seats == only
        live = positions.live > 0
        self.seen = features(positions)
        layers = weights(layout.board.edition)
        scores = activations(layers, self.seen, rivalry(positions.live))[-1].astype(np.float64)
        scores[~live] = -np.inf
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
