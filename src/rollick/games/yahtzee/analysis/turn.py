"""One turn under the best play, in many states at once, given what each entry is worth in each."""

from itertools import combinations

import numpy as np

from rollick.games.yahtzee.analysis.entries import Entries
from rollick.games.yahtzee.analysis.lattice import Indices, Step, Values, run

# Wide enough to hide the cost of calling NumPy, and narrow enough to stay in the CPU's cache.
WIDEST = 2048
_CACHE_LINE = 64


class Turn:
    """Fill `worths`, by entry (down) and state (across), then ask. It serves one thread."""

    def __init__(self, entries: Entries, width: int) -> None:
        self.entries = entries
        self.width = width
        lattice = entries.lattice
        self.worths = self.rows(len(entries))
        self.holds = self.rows(len(lattice.holds))
        self.rolls = self.holds[lattice.first_roll :]
        self.choose_boxes = self._plan_boxes()
        self.average = lattice.means(self.holds)
        self.choose_holds = lattice.choices(self.holds)

    def values(self) -> Values:
        """What the turn is worth in each state, before its first roll."""
        run(self.choose_boxes)
        for _ in range(self.entries.scoring.design.rerolls):
            run(self.average)
            run(self.choose_holds)
        # Not a matrix product: BLAS would wake threads that cost more than they save.
        return np.asarray(np.einsum("r,rs->s", self.entries.lattice.chances, self.rolls))

    def rows(self, count: int) -> Values:
        """An array that starts on a cache line, where NumPy's vector loops run fastest."""
        memory = np.zeros(count * self.width * 8 + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return memory[start : start - _CACHE_LINE].view(np.float64).reshape(count, self.width)

    def _plan_boxes(self) -> list[Step]:
        """Each roll is worth its best entry.

        Boxes are compared in groups that few different rolls tell apart, so that rolls share
        comparisons. It goes roll by roll, so that what one writes is still in cache for the next.
        """
        steps: list[Step] = []
        rows = list(self.worths)
        found: dict[tuple[int, int], int] = {}

        def best_of(group: _Group, line: list[int]) -> int:
            if isinstance(group, int):
                return line[group]
            pair = best_of(group[0], line), best_of(group[1], line)
            if pair not in found:
                found[pair] = len(rows)
                rows.append(self.rows(1)[0])
                steps.append((np.maximum, rows[pair[0]], rows[pair[1]], rows[-1]))
            return found[pair]

        groups = _groups(self.entries.scores)
        for line, best in zip(self.entries.of_roll.T.tolist(), self.rolls, strict=True):
            plain = line[0] < len(self.entries.plain)
            first, *rest = [best_of(group, line) for group in groups] if plain else line
            so_far = rows[first]
            for other in rest or [first]:
                steps.append((np.maximum, so_far, rows[other], best))
                so_far = best
        return steps


_Group = int | tuple["_Group", "_Group"]


def _groups(scores: Indices) -> list[_Group]:
    """Joins the two that make the fewest kinds of roll, for as long as that saves much."""
    kinds: dict[_Group, Indices] = {box: _kinds(line) for box, line in enumerate(scores)}
    count = scores.shape[1]

    def joined(pair: tuple[_Group, _Group]) -> Indices:
        if pair not in tried:
            tried[pair] = _kinds(kinds[pair[0]] * count + kinds[pair[1]])
        return tried[pair]

    tried: dict[_Group, Indices] = {}
    while len(kinds) > 2:
        pair = min(combinations(kinds, 2), key=lambda pair: int(joined(pair).max()))
        if joined(pair).max() > count // 2:
            break
        kinds[pair] = joined(pair)
        del kinds[pair[0]], kinds[pair[1]]
    return list(kinds)


def _kinds(line: Indices) -> Indices:
    return np.unique(line, return_inverse=True)[1]
