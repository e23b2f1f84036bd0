import pytest

from rollick.coaching.figures import percent, points
from rollick.coaching.grades import grade


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0.0%"), (-1e-17, "0.0%"), (1e-5, "<0.1%"), (0.125, "12.5%"), (0.99999, ">99.9%")],
)
def test_the_unlikely_is_not_shown_as_impossible(share, text):
    assert percent(share) == text


def test_a_tiny_loss_is_not_shown_as_none():
    assert [points(0), points(0.001), points(1.234)] == ["0.00", "<0.01", "1.23"]


def test_a_grade_is_earned_at_its_threshold():
    grades = [grade(loss, (1, 2, 5)) for loss in (0, 0.9, 1, 2, 4.9, 5)]
    assert grades == ["best", "good", "inaccuracy", "mistake", "mistake", "blunder"]
