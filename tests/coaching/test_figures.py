import pytest

from rollick.coaching.figures import mean_money, percent, points
from rollick.games.monopoly.rules.board import Board


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0.0%"), (-1e-17, "0.0%"), (1e-5, "<0.1%"), (0.125, "12.5%"), (0.99999, ">99.9%")],
)
def test_the_unlikely_is_not_shown_as_impossible(share, text):
    assert percent(share) == text


def test_a_tiny_loss_is_not_shown_as_none():
    assert [points(0), points(0.001), points(1.234)] == ["0.00", "<0.01", "1.23"]


@pytest.mark.parametrize(
    ("currency", "amount", "text"),
    [("$", 1.999, "$2.00"), ("HK$", 1234.5678, "HK$1,235"), ("credits", 0.5, "0.50 credits")],
)
def test_mean_money_follows_the_boards_currency(currency, amount, text):
    assert mean_money(Board("A", "hku", (), currency=currency), amount) == text
