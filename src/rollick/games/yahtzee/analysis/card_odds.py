"""A whole game's forecast on a card, kept in the cache folder."""

import numpy as np

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.forecast import Forecast, forecast
from rollick.games.yahtzee.analysis.lattice import Values
from rollick.games.yahtzee.analysis.solved import kept

# In states, times holds, times rolls. Yatzy is just under it.
_MOST_WORK = 1_400_000_000
_ROWS_WHEN_EXACT = 400_000
_ROWS_WHEN_ESTIMATED = 6_000


def whole_game(advisor: Advisor, progress: Progress | None) -> Forecast:
    space = advisor.space

    def work_out() -> Values:
        work = len(advisor.table) * len(space.entries.lattice.holds) * space.design.rolls
        rows = _ROWS_WHEN_EXACT if work <= _MOST_WORK else _ROWS_WHEN_ESTIMATED
        found = forecast(advisor, space.start, rows, progress)
        figures = [found.variance, found.bonus_chance, found.exact]
        return np.concatenate(
            [figures, found.box_chances, found.box_means, found.points, found.chances]
        )

    numbers = kept(advisor.scoring, "odds", work_out)
    (variance, bonus, exact), boxes, totals = np.split(
        numbers, [3, 3 + 2 * len(space.design.boxes)]
    )
    (points, chances), (box_chances, box_means) = totals.reshape(2, -1), boxes.reshape(2, -1)
    return Forecast(
        points.astype(np.intp), chances, variance, bonus, box_chances, box_means, bool(exact)
    )
