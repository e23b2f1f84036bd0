"""The chance that a turn ends in each entry under the best play, in many states at once."""

import numpy as np

from rollick.games.yahtzee.analysis.entries import Entries
from rollick.games.yahtzee.analysis.lattice import Indices, Values, run
from rollick.games.yahtzee.analysis.turn import Turn

# A worth's last bits give way to its rank, so that the same steps that find the best worth also
# tell whose it is, and so that worths which differ only by rounding are settled by rank.
_TAG = 2**14 - 1
_OFFSET = np.pi  # keeps worths positive, and round ones away from the edge between two tags


class Policy:
    """Among equal moves it chooses as the advisor does. It serves one thread."""

    def __init__(self, entries: Entries, width: int) -> None:
        self.entries = entries
        self.width = width
        self._plain, self._tagged = Turn(entries, width), Turn(entries, width)
        self._spread = entries.lattice.spread(self._plain.holds)

    def endings(self, worths: Values) -> Values:
        """From each entry's worth (down) in each state, its chance."""
        plain, tagged, lattice = self._plain, self._tagged, self.entries.lattice
        np.add(worths, _OFFSET, out=plain.worths)
        _tag(plain.worths, tagged.worths, _TAG - np.arange(len(worths)))
        run(plain.choose_boxes)
        run(tagged.choose_boxes)
        boxes = _TAG - _tags(tagged.rolls)
        holds = []
        for rerolls in reversed(range(self.entries.scoring.design.rerolls)):
            run(plain.average)
            _tag(plain.holds, tagged.holds, np.arange(len(lattice.holds)))
            run(tagged.choose_holds)
            holds.append(_tags(tagged.rolls))
            if rerolls:
                run(plain.choose_holds)

        plain.rolls[:] = lattice.chances[:, None]
        for choices in reversed(holds):
            plain.holds[:] = self._pooled(choices, len(lattice.holds))
            run(self._spread)
        return self._pooled(boxes, len(worths))

    def _pooled(self, choices: Indices, count: int) -> Values:
        """The chance of each choice, from each roll's chance and its choice."""
        choices *= self.width
        choices += np.arange(self.width)
        pooled = np.bincount(choices.ravel(), self._plain.rolls.ravel(), count * self.width)
        return np.asarray(pooled, np.float64).reshape(count, self.width)


def _tag(worths: Values, tagged: Values, ranks: Indices) -> None:
    bits = tagged.view(np.int64)
    np.bitwise_and(worths.view(np.int64), ~_TAG, out=bits)
    bits |= ranks[:, None]


def _tags(tagged: Values) -> Indices:
    return tagged.view(np.int64) & _TAG
