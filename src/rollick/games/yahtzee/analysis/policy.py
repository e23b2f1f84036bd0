"""The chance that a turn ends in each entry under the best play, in many states at once."""

from functools import lru_cache
from threading import get_ident

import numpy as np

from rollick.games.yahtzee.analysis.entries import Entries
from rollick.games.yahtzee.analysis.lattice import Indices, Values, run
from rollick.games.yahtzee.analysis.turn import WIDTH, Turn

# A worth's last bits give way to its rank, so that the same steps that find the best worth also
# tell whose it is, and so that worths which differ only by rounding are settled by rank.
_TAG = 2**14 - 1
_OFFSET = np.pi  # keeps worths positive, and round ones away from where those bits carry over


class Policy:
    """Among equal moves it chooses as the advisor does. It serves one thread."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._plain, self._tagged = Turn(entries), Turn(entries)
        self._spread = entries.lattice.spread(self._plain.holds, self._plain.spare)
        self._entry_ranks = np.repeat(np.arange(len(entries))[::-1, None], WIDTH, axis=1)
        self._hold_ranks = np.repeat(entries.lattice.rank[:, None], WIDTH, axis=1)
        self._columns = np.tile(np.arange(WIDTH), len(entries.lattice.rolls))

    def endings(self, worths: Values) -> Values:
        """From each entry's worth (down) in each state, its chance."""
        chances = np.empty_like(worths)
        for start in range(0, worths.shape[1], WIDTH):
            part = worths[:, start : start + WIDTH]
            np.add(part, _OFFSET, out=self._plain.worths[:, : part.shape[1]])
            chances[:, start : start + WIDTH] = self._endings()[:, : part.shape[1]]
        return chances

    def _endings(self) -> Values:
        plain, tagged, lattice = self._plain, self._tagged, self._entries.lattice
        _tag(plain.worths, tagged.worths, self._entry_ranks)
        run(plain.choose_boxes + tagged.choose_boxes)
        boxes = self._choices()
        holds = []
        for further in reversed(range(self._entries.scoring.design.rerolls)):
            run(plain.average)
            _tag(plain.holds, tagged.holds, self._hold_ranks)
            run(tagged.choose_holds)
            holds.append(self._choices())
            if further:
                run(plain.choose_holds)

        plain.rolls[:] = lattice.chances[:, None]
        for choices in reversed(holds):
            self._pooled(choices, len(lattice.holds)).take(lattice.rank, 0, plain.holds, "clip")
            run(self._spread)
        return self._pooled(boxes, len(self._entries))[::-1]

    def _choices(self) -> Indices:
        """For each roll in each state, its choice's place in an array by rank and state."""
        places = self._tagged.rolls.view(np.int64).ravel() & _TAG
        places *= WIDTH
        places += self._columns
        return places

    def _pooled(self, choices: Indices, count: int) -> Values:
        """The chance of each choice, by rank, from each roll's chance and its choice."""
        pooled = np.bincount(choices, self._plain.rolls.ravel(), count * WIDTH)
        return np.asarray(pooled, np.float64).reshape(count, WIDTH)


def _tag(worths: Values, tagged: Values, ranks: Indices) -> None:
    bits = tagged.view(np.int64)
    np.bitwise_and(worths.view(np.int64), ~_TAG, out=bits)
    bits |= ranks


def policy_for(entries: Entries) -> Policy:
    return _policy(entries, get_ident())


@lru_cache(maxsize=4)
def _policy(entries: Entries, thread: int) -> Policy:
    return Policy(entries)
