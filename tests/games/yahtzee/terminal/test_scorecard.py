import pytest

import rollick
from rollick.games.yahtzee.terminal.scorecard import scorecard
from tests.games.yahtzee.cards import LARGEST, SHORT, SMALLEST
from tests.terminal.pictures import EIGHT, fitting


def test_the_scorecard_fits_eight_players_and_their_dice():
    game = rollick.new_game("yahtzee", EIGHT, draws=[2, 2, 3, 3, 3])
    game.play("roll")
    card = fitting(scorecard(game.state, 80, 16), 80, 16)
    assert "fh Full House        +25" in card
    assert card.count("●") == 13


@pytest.mark.parametrize(
    ("card", "players"),
    [*((card, EIGHT[:2]) for card in ("yatzy", "yacht", SHORT, SMALLEST)), (LARGEST, EIGHT)],
)
def test_any_card_shows_whole_on_a_small_screen(card, players):
    game = rollick.new_game("yahtzee", players, scorecard=card, draws=[1] * 6)
    game.play("roll")
    lines = scorecard(game.state, 80, 15)
    text = "\n".join(line.plain for line in lines)
    assert len(lines) <= 17
    assert max(line.cell_len for line in lines) <= 80
    assert all(f"{key} " in text for key in game.state.design.short_keys)
    assert text.count("●") == game.state.design.dice
    assert ("Bonus" in text) == bool(game.state.design.bonus_points)
