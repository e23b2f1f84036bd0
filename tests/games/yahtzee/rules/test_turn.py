import pytest

import rollick
from tests.games.yahtzee.tables import all_but, player, refused, rolled


def test_a_turn_starts_with_a_roll():
    game = rollick.new_game("yahtzee")
    assert [str(move) for move in game.moves()] == ["roll"]
    refused(game, "keep", "starts with a roll")
    refused(game, "score chance", "starts with a roll")


def test_a_third_reroll_is_refused_in_every_turn():
    game = rollick.new_game("yahtzee", ["Ann", "Bo"], seed=1)
    for turn in range(26):
        assert (game.to_move, game.view()["round"]) == (turn % 2, turn // 2 + 1)
        for move, left in [("roll", 2), ("keep", 1), ("keep", 0)]:
            game.play(move)
            assert game.view()["rerolls"] == left
        refused(game, "keep", "only two rerolls")
        refused(game, "roll", "only two rerolls")
        game.play(game.moves()[0])
    assert game.over
    assert game.state.turns == 26


def test_kept_dice_stay_and_may_be_rerolled_later():
    game = rolled("61341", then="255" + "6666")
    assert [game.narrate(event) for event in game.play("keep 4 3")] == [
        "Player 1 keeps 3 4.",
        "Player 1 rolls 2 5 5 and has 2 3 4 5 5.",
    ]
    game.play("keep 5")
    assert game.view()["dice"] == [5, 6, 6, 6, 6]


def test_each_different_keep_is_offered_once():
    keeps = [str(move) for move in rolled("22255").moves() if move.verb == "keep"]
    assert len(keeps) == len(set(keeps)) == 4 * 3 - 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("keep 1 1 3 4 6", "Score a box instead"),
        ("keep 3 3", "they are 1 1 3 4 6"),
        ("keep 1 1 3 4 6 6", "they are 1 1 3 4 6"),
        ("keep 7", "1 to 6"),
        ("keep -3", "1 to 6"),
        ("roll", "already rolled"),
        ("score ones", "Ones is already filled"),
        ("score chanse", "Did you mean 'chance'"),
        ("score", "Name the box"),
        ("keeper", "not a move"),
        ("", "not a move"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    refused(rolled("11346", {"ones": 2}), move, reason)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        *[(typed, "keep 3 4") for typed in ("keep 43", "KEEP 3,4", "keep３，４", " keep\t4; 3 ")],
        ("Score Full House", "score full_house"),
        ("score three-of-a-kind", "score three_of_a_kind"),
    ],
)
def test_moves_as_people_type_them(typed, notation):
    assert str(rolled("11346").state.parse(typed)) == notation


@pytest.mark.parametrize(
    ("chance", "winners", "words"),
    [(14, [0], "Ann wins with 15 points."), (15, [0, 1], "Ann and Bo tie with 15 points each.")],
)
def test_the_highest_total_wins(chance, winners, words):
    cards = [{"boxes": all_but("chance")}, {"boxes": all_but(chance=chance)}]
    game = rollick.new_game(
        "yahtzee", ["Ann", "Bo"], position={"players": cards}, draws=[1, 2, 3, 4, 5]
    )
    game.play("roll")
    assert game.narrate(game.play("score chance")[-1]) == words
    assert (game.winners, player(game)["total"]) == (winners, 15)
