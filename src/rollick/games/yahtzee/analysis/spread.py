"""How widely the final score varies under the best play."""

import numpy as np

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.policy import Policy

_WIDTH = 1024


def standard_deviation(advisor: Advisor, progress: Progress | None = None) -> float:
    """Each turn moves the expected final score by luck alone, so the turns' variances add up."""
    space, table = advisor.space, advisor.table
    policy = Policy(space.entries, _WIDTH)
    reached = np.zeros(len(table))
    reached[space.start] = 1
    variance = 0.0
    for turns in range(space.turns, 0, -1):
        level = space.with_turns(turns)
        level = level[reached[level] > 0]
        for start in range(0, len(level), _WIDTH):
            block = level[start : start + _WIDTH]
            after, gains = space.outcomes(np.resize(block, _WIDTH))
            worths = gains + table[after]
            chances = policy.endings(worths)[:, : len(block)] * reached[block]
            used = np.nonzero(chances)
            np.add.at(reached, after[used], chances[used])
            variance += (chances[used] * (worths[used] - table[block][used[1]]) ** 2).sum()
        if progress:
            progress(space.turns - turns + 1, space.turns)
    return float(variance**0.5)
