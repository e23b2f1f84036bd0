import pytest

from tests.web.harness import Served


@pytest.fixture
def serve(tmp_path):
    """Starts a server, with any limits changed."""
    started = []

    def start(**options):
        started.append(Served(tmp_path / "rooms.sqlite3", **options))
        return started[-1]

    yield start
    for served in started:
        served.stop()


@pytest.fixture
def served(serve):
    return serve()
