import pytest

from tests.gallery.visitor import Visitor
from tests.web.seeded import seeded_chance


@pytest.fixture
def limits():
    """What a module's server does differently."""
    return {}


@pytest.fixture
def person(browser, serve, limits):
    """Makes someone with a browser of their own, on a phone. A script error fails the test."""
    people = []

    def arrive(width=360, height=640, motion="reduce"):
        viewport = {"width": width, "height": height}
        context = browser.new_context(viewport=viewport, reduced_motion=motion)
        people.append(Visitor(context, served))
        people[-1].start_afresh()
        return people[-1]

    with seeded_chance():
        served = serve(**limits)
        yield arrive
        for each in people:
            each.page.context.close()
    assert [error for each in people for error in each.errors] == []


@pytest.fixture
def ann(person):
    return person()


@pytest.fixture
def page(ann):
    return ann.page
