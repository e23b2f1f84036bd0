"""Many short lists of chances, each over its own range of points, and their weighted sums."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollick.games.yahtzee.analysis.lattice import Indices, Values

Cells = NDArray[np.floating[Any]]

_CELLS_AT_ONCE = 100_000
_SPAN = 24  # sums are worked out in lengths of this, or of more if they are long
_MOST_SPANS = 6
_SHORT = 256  # cells


class Terms(NamedTuple):
    """Strips, each moved up and weighted. The terms of one sum adjoin."""

    strips: Indices
    shifts: Indices  # from the start of the sum
    weights: Values


class Strips:
    """They lie end to end in one array, since most are far shorter than the longest."""

    def __init__(self, pieces: list[Cells], widths: Indices, longest: int) -> None:
        """No sum of them will be wider than `longest`."""
        margin = np.zeros(2 * longest + _SPAN, pieces[0].dtype)
        self._cells = np.concatenate([margin, *pieces, margin])
        self.cells = self._cells[len(margin) : -len(margin)]
        self.widths = widths
        self._starts = len(margin) + widths.cumsum() - widths

    def sums(
        self, terms: Terms, firsts: Indices, counts: Indices, widths: Indices, kind: type
    ) -> Cells:
        """End to end. Each has `counts` terms from `firsts` on."""
        step = max(_SPAN, int(widths.max()) // _MOST_SPANS)
        spans = -(-widths // step) * step
        # Sums of one span and about as many terms are worked out together.
        order = np.lexsort((-counts, spans))
        homes = runs((widths.cumsum() - widths)[order], widths[order])
        firsts, counts, widths, spans = firsts[order], counts[order], widths[order], spans[order]
        most, widest = int(spans.max()), int(self.widths.max())
        # A window that opens before a strip is that strip moved up, once its neighbours are
        # masked. The mask is a window too, on a run of as many ones as the strip has cells.
        kind_of_ones = self._cells.dtype if widest <= _SHORT else bool  # which is slower
        ones = np.zeros((widest + 2, most + widest), kind_of_ones)
        ones[:, most:] = np.tri(widest + 2, widest, -1, bool)
        opens = self._starts[terms.strips] - terms.shifts
        mask_opens = self.widths[terms.strips] * ones.shape[1] + most - terms.shifts
        weights = terms.weights.astype(self._cells.dtype)

        found = []
        for done, end in pairwise([*np.flatnonzero(np.diff(spans, prepend=0)), len(spans)]):
            span = int(spans[done])
            while done < end:
                places = np.arange(counts[done])
                part = slice(done, min(end, done + 1 + _CELLS_AT_ONCE // (len(places) * span)))
                real = places < counts[part, None]
                chosen = firsts[part, None] + places * real
                moved = _windows(self._cells, opens[chosen], span)
                moved *= _windows(ones, mask_opens[chosen], span)
                sums = (weights[chosen] * real)[:, None] @ moved
                found.append(sums[:, 0][np.arange(span) < widths[part, None]])
                done = part.stop
        cells: Cells = np.empty(len(homes), kind)
        cells[homes] = np.concatenate(found)
        return cells


def _windows(cells: NDArray[Any], opens: Indices, span: int) -> NDArray[Any]:
    """So many cells from each of these on. NumPy copies a window fastest as one item."""
    size = cells.itemsize
    every: NDArray[Any] = np.ndarray(cells.size - span + 1, f"V{span * size}", cells, 0, [size])
    return every[opens[..., None]].view(cells.dtype)


def runs(firsts: Indices, counts: Indices) -> Indices:
    """The numbers from each of `firsts` on, so many of each, end to end."""
    ends = counts.cumsum()
    return np.asarray(np.repeat(firsts - ends + counts, counts) + np.arange(ends[-1]))
