"""Optimal solitaire play, solved backwards from the full card, a block of states at a time.

A solved table holds the points still to come in each state of a `Space`, with the upper bonus
counted as paid at the end of the game.
"""

from functools import partial

import numpy as np

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.entries import BARRED
from rollick.games.yahtzee.analysis.lattice import Indices, Step, Values, gather, run
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.analysis.turn import WIDTH, turn_for

_BLOCK = 12 * WIDTH  # states


def solve(space: Space, progress: Progress | None = None) -> Values:
    """The expected points still to come in every state, under the best play."""
    table = np.full(space.shape, BARRED)
    ends = space.ends()
    table.put(ends, space.end_bonus(ends))

    done, total = 0, len(space) - len(ends)
    if progress:
        progress(done, total)
    player = _Player(space)
    for block in space.blocks(_BLOCK):
        states = space.states(*block)
        table.put(states, player.values(states, space.ahead(table, *block)))
        done += len(states)
        if progress:
            progress(done, total)
    return table.ravel()


class _Player:
    """Works out each entry's worth in the turn's own array, since a copy would be another pass."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._turn = turn = turn_for(space.entries)
        self._ahead = np.zeros((space.line_of.max() + 1, WIDTH))
        points = np.outer(space.entries.points, np.ones(WIDTH))
        self._add_points: list[Step] = [
            gather(self._ahead, space.line_of, turn.worths),
            partial(np.add, turn.worths, points, turn.worths),
        ]

    def values(self, states: Indices, ahead: Values) -> Values:
        """Given the value of the state that each line (down) leads to."""
        entries, turn = self._space.entries, self._turn
        extras = self._space.extras(states) if entries.five_alike else None
        values = np.empty(len(states))
        for start in range(0, len(states), WIDTH):
            part, width = slice(start, start + WIDTH), min(WIDTH, len(states) - start)
            self._ahead[:, :width] = ahead[:, part]
            run(self._add_points)
            if extras is not None:
                turn.worths[len(entries.plain) :, :width] += extras[:, part]
            values[part] = turn.play()[:width]
        return values
