import gc
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

pytest_plugins = ["tests.kit.packages", "tests.terminal.playing", "tests.web.fixtures"]

# Many containers forbid bytecode, and each process that a test starts would compile Rollick anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# As the command does: NumPy's threads would fight the other tests for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)

# Seeded and untimed, so that a busy machine cannot fail a test.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole game can take many minutes
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
# Hypothesis would also draw on the constants of each module loaded so far. Reading them takes
# seconds, and a test's examples would depend on which tests ran before it.
mock.patch.object(providers, "_get_local_constants", providers.Constants).start()


def is_left_out_of_a_sample(item):
    if sample := item.get_closest_marker("sample"):
        return any(item.callspec.params[key] not in few for key, few in sample.kwargs.items())
    return "browser" in item.fixturenames  # a page takes seconds of CPU time to open


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in filter(is_left_out_of_a_sample, items):
        item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # what is imported stays, and need not be searched for garbage again and again


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for a whole run and all its workers, so that each Yahtzee table is solved once."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart, because pytest lists a folder each time that it makes another there."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, shared_cache, monkeypatch):
    """Each test has its own ROLLICK_HOME, and never touches the user's."""
    folder = Path(tempfile.mkdtemp(dir=homes))
    (folder / "cache").symlink_to(shared_cache, target_is_directory=True)
    monkeypatch.setenv("ROLLICK_HOME", str(folder))
    return folder
