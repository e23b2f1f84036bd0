import subprocess
import sys
from statistics import mean

import pytest

from tests.games.yahtzee.tables import played


@pytest.mark.sample(joker=["forced"])
@pytest.mark.parametrize("joker", ["forced", "free", "none"])
def test_steady_plays_a_good_game(joker):
    assert mean(state.score(0) for state in played("yahtzee", "steady", 1000, joker=joker)) > 230


def test_steady_plays_for_a_rich_bonus():
    assert mean(state.score(0) for state in played("yatzy", "steady", 300)) > 216


def test_only_the_expert_needs_numpy():
    script = (
        "import sys; from rollick.catalog import new_bot; new_bot('yahtzee', 'steady');"
        "print('numpy' in sys.modules); new_bot('yahtzee', 'expert'); print('numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "True"]
