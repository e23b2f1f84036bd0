"""One turn under the best play, in many states at once, given what each entry is worth in each."""

from functools import cache, lru_cache, partial
from itertools import combinations
from threading import get_ident

import numpy as np

from rollick.games.yahtzee.analysis.entries import Entries
from rollick.games.yahtzee.analysis.lattice import (
    LARGER,
    Indices,
    Step,
    Values,
    gather,
    run,
    take_in,
)

# States at a time: enough to hide the cost of calling NumPy, and few enough for the CPU's cache.
WIDTH = 128
BATCH = 6 * WIDTH  # states whose entries are valued at a time
_CACHE_LINE = 64


class Turn:
    """It serves one thread."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        lattice = entries.lattice
        pairs, groups = _comparisons(entries)
        bests = len(entries) + sum(pair.shape[1] for pair in pairs)
        # Boxes are chosen before any hold has a value, so they borrow the holds' rows.
        memory = _rows(max(bests, lattice.first_roll) + len(lattice.rolls))
        self._bests = memory[:bests]
        self.worths = memory[: len(entries)]
        self.holds = memory[-len(lattice.holds) :]
        self.rolls = self.holds[lattice.first_roll :]
        self.spare = _rows(lattice.spare_rows)
        self.choose_boxes = self._plan_boxes(pairs, groups)
        self.average = lattice.means(self.holds, self.spare)
        self.choose_holds = lattice.choices(self.holds, self.spare)
        rerolls = entries.scoring.design.rerolls
        self._whole = self.choose_boxes + (self.average + self.choose_holds) * rerolls

    def values(self, worths: Values) -> Values:
        """From each entry's worth (down) in each state, the turn's worth before its first roll."""
        values = np.empty(worths.shape[1])
        for start in range(0, len(values), WIDTH):
            part = worths[:, start : start + WIDTH]
            self.worths[:, : part.shape[1]] = part
            values[start : start + WIDTH] = self.play()[: part.shape[1]]
        return values

    def play(self) -> Values:
        """The same for the WIDTH states in `self.worths`."""
        run(self._whole)
        return np.asarray(self.entries.lattice.chances.dot(self.rolls))

    def _plan_boxes(self, pairs: list[Indices], groups: list[Indices]) -> list[Step]:
        """Each roll is worth its best entry."""
        steps: list[Step] = []
        start = len(self.entries)
        for pair in pairs:
            both, end = self.spare[: pair.size], start + pair.shape[1]
            steps.append(gather(self._bests, pair.ravel(), both))
            steps.append(partial(LARGER, *np.split(both, 2), self._bests[start:end]))
            start = end
        steps.append(gather(self._bests, groups[0], self.rolls))
        for rows in groups[1:]:
            steps += take_in(LARGER, self._bests, rows, self.rolls, self.spare)
        if faces := len(self.entries.five_alike):  # they are the last rolls
            own = self.worths[len(self.entries.plain) :].reshape(faces, -1, WIDTH)
            steps.append(partial(LARGER.reduce, own, 1, None, self.rolls[-faces:]))
        return steps


def turn_for(entries: Entries) -> Turn:
    return _turn(entries, get_ident())


@lru_cache(maxsize=8)
def _turn(entries: Entries, thread: int) -> Turn:
    return Turn(entries)


def _rows(count: int) -> Values:
    """An array that starts on a cache line, where NumPy's vector loops run fastest."""
    memory = np.zeros(count * WIDTH * 8 + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start - _CACHE_LINE].view(np.float64).reshape(count, WIDTH)


def _comparisons(entries: Entries) -> tuple[list[Indices], list[Indices]]:
    """Rolls share the comparisons of boxes that tell few of them apart.

    Returns the pairs of rows to compare, each pair making the next new row; and for each group
    of boxes that is left, the row of its best entry for each roll.
    """
    groups = dict(enumerate(entries.base[entries.of_roll]))
    count, rolls = len(entries), entries.of_roll.shape[1]
    pairs: list[Indices] = []

    @cache
    def kinds(pair: tuple[int, int]) -> int:
        return len(set(zip(groups[pair[0]].tolist(), groups[pair[1]].tolist(), strict=True)))

    while len(groups) > 1 and kinds(pair := min(combinations(groups, 2), key=kinds)) < rolls / 2:
        keys, places = np.unique(groups.pop(pair[0]) * count + groups.pop(pair[1]), False, True)
        pairs.append(np.array(np.divmod(keys, count)))
        groups[count] = count + places
        count += len(keys)
    return pairs, list(groups.values())
