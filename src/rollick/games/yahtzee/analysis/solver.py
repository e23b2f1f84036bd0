"""Optimal solitaire play, solved backwards from the full card, a block of states at a time.

A solved table holds the points still to come in each state of a `Space`, with the upper bonus
counted as paid at the end of the game.
"""

import numpy as np

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.entries import BARRED
from rollick.games.yahtzee.analysis.lattice import Values
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.analysis.turn import BATCH, turn_for


def solve(space: Space, progress: Progress | None = None) -> Values:
    """The expected points still to come in every state, under the best play."""
    entries = space.entries
    ends, *levels = [space.with_turns(turns) for turns in range(space.turns + 1)]
    table = np.full(space.shape, BARRED).ravel()
    table[ends] = space.end_bonus(ends)

    done, total = 0, sum(map(len, levels))
    if progress:
        progress(done, total)
    turn = turn_for(entries)
    points = entries.points[:, None].astype(np.float64)
    for level in levels:
        for start in range(0, len(level), BATCH):
            states = level[start : start + BATCH]
            worths = table.take(space.leads(states)).take(space.line_of, axis=0)
            worths += points
            if entries.five_alike:
                worths[len(entries.plain) :] += space.extras(states)
            table[states] = turn.values(worths)
            done += len(states)
            if progress:
                progress(done, total)
    return table
