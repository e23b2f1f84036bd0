import subprocess
import sys

import numpy as np
import pytest

from rollick.games.yahtzee.analysis import solved
from rollick.games.yahtzee.analysis.entries import entries_for
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.rules.scoring import Scoring

TABLE = [1.5, 2.5, 3.5]


def load_table(scoring, progress=None):
    return solved.load_table(Space(entries_for(scoring)), progress)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLICK_HOME", str(tmp_path))
    return tmp_path / "cache"


@pytest.fixture
def solves(cache, monkeypatch):
    """The rules of each solve, which a tiny table stands in for."""
    calls = []

    def solve(space, progress):
        calls.append((space.scoring.joker, space.scoring.yahtzee_bonus))
        return np.array(TABLE)

    monkeypatch.setattr(solved, "solve", solve)
    return calls


def test_each_set_of_rules_is_solved_once(solves):
    for scoring in [Scoring(), Scoring("free"), Scoring("free", False)] * 2:
        assert load_table(scoring).tolist() == TABLE
    assert solves == [("forced", True), ("free", True), ("free", False)]


@pytest.mark.parametrize(
    "damage",
    [lambda old: b"", lambda old: old[:-8], lambda old: old + b"\n", lambda old: old[:-1] + b"\1"],
    ids=["emptied", "cut short", "added to", "one byte changed"],
)
def test_a_damaged_file_is_rebuilt(cache, solves, damage):
    load_table(Scoring())
    (path,) = cache.iterdir()
    good = path.read_bytes()
    path.write_bytes(damage(good))
    assert load_table(Scoring()).tolist() == TABLE
    assert (len(solves), path.read_bytes()) == (2, good)


def test_another_rules_table_is_not_trusted(cache, solves):
    load_table(Scoring())
    (path,) = cache.iterdir()
    path.rename(path.with_name(path.name.replace("forced", "free")))
    load_table(Scoring("free"))
    assert len(solves) == 2


def test_it_works_with_nowhere_to_write(cache, solves):
    cache.write_text("in the way")
    assert load_table(Scoring()).tolist() == TABLE
    assert cache.read_text() == "in the way"


@pytest.mark.slow
def test_two_processes_may_solve_at_once(cache):
    script = (
        "from rollick.games.yahtzee.analysis.solved import Scoring, load_advisor; steps = [];"
        "print(round(load_advisor(Scoring('none', False), lambda *s: steps.append(s)).mean, 6));"
        "assert steps == sorted(steps) and all(done == total for done, total in steps[-1:])"
    )
    command = [sys.executable, "-c", script]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert [(run.communicate()[0], run.returncode) for run in both] == [("245.870775\n", 0)] * 2
    assert len(list(cache.iterdir())) == 1
    load_table(Scoring("none", False), lambda *_: pytest.fail("It was solved again."))
