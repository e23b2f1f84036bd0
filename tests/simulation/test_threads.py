import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from rollick.simulation import plan_from
from rollick.simulation.batches import Batch, play_packed


def test_threads_that_share_a_plan_play_the_same_games():
    """As those of a Dask worker do."""
    play = partial(play_packed, pickle.dumps(plan_from("monopoly", seed=3)))
    batches = [Batch(range(first, first + 8), keeps_outcomes=True) for first in range(0, 64, 8)]
    alone = [play(batch).outcomes for batch in batches]
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = [played.outcomes for played in pool.map(play, batches)]
    finally:
        sys.setswitchinterval(usual)
    assert together == alone
