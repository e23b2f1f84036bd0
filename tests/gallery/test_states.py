"""No state has a layout fault. To see one that does: python -m tests.gallery NAME"""

import pytest

from tests.gallery.checker import described
from tests.gallery.state import all_states
from tests.gallery.tour import DEVICES, touring

pytestmark = pytest.mark.gallery

STATES = all_states()


@pytest.fixture(scope="module")
def tour(browser, tmp_path_factory):
    with touring(browser, tmp_path_factory.mktemp("gallery")) as started:
        yield started


@pytest.mark.parametrize("name", STATES)
def test_a_state_has_no_layout_fault(tour, name):
    faults = [
        f"{device} {shot.theme}: {line}"
        for device in DEVICES
        for shot in tour.shots(STATES[name], device)
        for line in described(shot.faults)
    ]
    assert not faults, "\n".join(faults)
