import pytest

from rollick.games.monopoly.analysis.earnings import mean_money
from rollick.games.monopoly.rules.board import Board


@pytest.mark.parametrize(
    ("currency", "amount", "text"),
    [("$", 1.999, "$2.00"), ("HK$", 1234.5678, "HK$1,235"), ("credits", 0.5, "0.50 credits")],
)
def test_mean_money_follows_the_boards_currency(currency, amount, text):
    assert mean_money(Board("A", "hku", (), currency=currency), amount) == text
