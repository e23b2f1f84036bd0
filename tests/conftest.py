import pytest
from hypothesis import HealthCheck, Phase, settings

pytest_plugins = ["tests.kit.packages", "tests.terminal.playing", "tests.web.fixtures"]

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


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for a whole run, so that each Yahtzee table is solved once."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, shared_cache, monkeypatch):
    """Each test has its own ROLLICK_HOME, and never touches the user's."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "cache").symlink_to(shared_cache, target_is_directory=True)
    monkeypatch.setenv("ROLLICK_HOME", str(folder))
    return folder
