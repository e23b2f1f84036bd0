import rollick
from rollick.games.yahtzee.terminal.scorecard import scorecard
from tests.terminal.pictures import EIGHT, fitting


def test_the_scorecard_fits_eight_players_and_their_dice():
    game = rollick.new_game("yahtzee", EIGHT, draws=[2, 2, 3, 3, 3])
    game.play("roll")
    card = fitting(scorecard(game.state, 80, 16), 80, 16)
    assert "fh Full House        +25" in card
    assert card.count("●") == 13
