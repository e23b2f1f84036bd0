"""Each way to go from a state to one of the next turn's: millions, and so tightly packed."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rollick.games.yahtzee.analysis.lattice import Indices, Values

_FIELDS = ["source", "target", "gain", "chance"]
_RUN = 64  # states


class Part(NamedTuple):
    sources: Indices
    targets: Indices
    gains: Indices
    chances: Values  # given the source
    share: float  # of all the links


class Links:
    """They are dealt into parts by where they lead, to be followed one part at a time.

    Runs down the table's columns stay together. Most links keep their column, so the links of a
    part come from few enough states for the CPU's cache.
    """

    def __init__(
        self, parts: int, sources: int, shape: tuple[int, int], richest: int, kind: type
    ) -> None:
        """`richest` is the highest gain, and `kind` the precision of the chances."""
        self._parts = [bytearray() for _ in range(parts)]
        self._height, self._width = shape
        to_a_part = (self._height * self._width // (_RUN * parts) + 1) * _RUN
        whole = map(np.min_scalar_type, (sources, to_a_part, richest))
        self._link = np.dtype({"names": _FIELDS, "formats": [*whole, kind]})
        self._count = 0

    def add(self, sources: Indices, targets: Indices, gains: Indices, chances: Values) -> None:
        down = _transposed(targets, self._height, self._width)
        rounds, parts = np.divmod(down // _RUN, len(self._parts))
        links = np.empty(len(sources), self._link)
        fields = sources, rounds * _RUN | down & _RUN - 1, gains, chances
        for name, field in zip(_FIELDS, fields, strict=True):
            links[name] = field
        packed = links.take(parts.astype(np.uint16).argsort(kind="stable")).tobytes()
        ends = np.bincount(parts, minlength=len(self._parts)).cumsum() * links.itemsize
        for part, (start, end) in zip(self._parts, pairwise([0, *ends.tolist()]), strict=True):
            part.extend(packed[start:end])
        self._count += len(links)

    def drain(self) -> Iterator[Part]:
        return (self._take(number) for number, part in enumerate(self._parts) if part)

    def _take(self, number: int) -> Part:
        links, self._parts[number] = np.frombuffer(self._parts[number], self._link), bytearray()
        sources, places, gains = (links[name].astype(np.intp) for name in _FIELDS[:3])
        down = (places // _RUN * len(self._parts) + number) * _RUN | places & _RUN - 1
        targets = _transposed(down, self._width, self._height)
        chances = links["chance"].astype(np.float64)
        return Part(sources, targets, gains, chances, len(links) / self._count)


def _transposed(cells: Indices, height: int, width: int) -> Indices:
    """From a cell's number along the rows to its number down the columns."""
    rows = cells // width
    return np.asarray((cells - rows * width) * height + rows)
