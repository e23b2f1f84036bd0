from statistics import fmean, stdev

import pytest

import rollick
from rollick.coaching.review import review
from rollick.games.yahtzee.rules.scoring import BOXES
from tests.coaching.playing import moments, played

ONLY_CHANCE = {"players": [{"boxes": {box: 0 for box in BOXES if box != "chance"}}]}


def assert_adds_up(game):
    for seat, player in enumerate(review(game).players):
        assert player.score == game.state.score(seat)
        assert player.score + player.to_come == pytest.approx(
            player.expected
            + sum(r.luck for r in player.rolls)
            - sum(d.loss for d in player.decisions),
            abs=1e-7,
        )
        assert player.score + player.to_come == pytest.approx(
            player.expected + player.luck - player.mistakes, abs=1e-7
        )


@pytest.mark.sample(seed=[0])
@pytest.mark.parametrize("seed", range(6))
def test_the_split_is_exact(seed):
    game = played("yahtzee", ["random", "steady", "expert"], seed=seed)
    assert_adds_up(game)
    random, _, expert = review(game).players
    assert expert.expected == pytest.approx(254.5877287345)
    assert (expert.mistakes, expert.worst, expert.to_come) == (0, [], 0)
    assert random.worst[0].loss == max(decision.loss for decision in random.decisions) > 5
    assert expert.outlook[-1] == expert.score


def test_the_split_is_exact_at_every_moment_and_with_dice_in_the_air():
    for game in moments("yahtzee", ["steady"], seed=2):
        assert_adds_up(game)
        if not game.over:
            waiting = game.copy()
            waiting.decide(game.moves()[0])
            assert_adds_up(waiting)


def test_the_split_is_exact_through_jokers_and_both_bonuses():
    game = rollick.new_game("yahtzee", draws=[face for face in (6, 6, 5, 4, 6) for _ in range(5)])
    for box in ("yahtzee", "sixes", "fives", "fours", "large_straight"):
        game.play("roll")
        game.play(f"score {box}")
    assert game.state.score(0) == 50 + 75 + 35 + 40 + 400
    assert_adds_up(game)


def test_luck_averages_nothing_even_for_a_poor_player():
    luck = [review(played("yahtzee", ["random"], seed=seed)).players[0].luck for seed in range(60)]
    assert abs(fmean(luck)) < 3.5 * stdev(luck) / len(luck) ** 0.5


def test_a_last_turn_can_be_followed_by_hand():
    # A die is worth 14/3 with three throws, 17/4 with two and 7/2 with one.
    game = rollick.new_game("yahtzee", position=ONLY_CHANCE, draws=[6, 6, 6, 6, 1, 2])
    for move in ("roll", "keep 6 6 6 6", "score chance"):
        game.play(move)
    (player,) = review(game).players
    assert player.expected == pytest.approx(70 / 3)
    assert [roll.luck for roll in player.rolls] == pytest.approx([28.25 - 70 / 3, 27.5 - 28.25])
    assert [(d.best, d.loss, d.grade) for d in player.decisions] == [
        ("keep 6 6 6 6", 0, "best"),
        ("keep 6 6 6 6", pytest.approx(1.5), "inaccuracy"),
    ]
    assert player.split() == "26 = 23.3 expected + 4.2 luck - 1.5 mistakes"


def test_a_position_in_mid_turn_owes_nothing_to_its_dice():
    position = {**ONLY_CHANCE, "dice": [6, 6, 6, 6, 1], "rerolls": 1}
    (player,) = review(rollick.new_game("yahtzee", position=position)).players
    assert (player.expected, player.luck) == (pytest.approx(27.5), 0)


def test_an_undone_blunder_costs_nothing():
    game = rollick.new_game("yahtzee", ["Ann", "Bo"], draws=[1, 2, 3, 4, 5])
    game.play("roll")
    game.play("score yahtzee")
    assert review(game).players[0].worst[0].grade == "blunder"
    game.undo()
    game.play("score large_straight")
    ann = review(game).players[0]
    assert ([decision.move for decision in ann.decisions], ann.mistakes) == (
        ["score large_straight"],
        0,
    )
    assert_adds_up(game)


def test_a_duellist_is_compared_with_as_many_rolls():
    game = rollick.new_game("yahtzee-duel", ["Ann", "Bo"], draws=[1, 2, 3, 4, 5])
    game.play("roll")
    found = review(game)
    assert (found.players[0].higher, found.players[0].lower) == pytest.approx(
        (6 / 7776, 7530 / 7776)
    )
    assert found.summary[1] == "Bo has yet to roll."


@pytest.mark.sample(seed=[0])
@pytest.mark.parametrize("seed", range(8))
def test_a_stand_ins_decisions_are_set_apart_and_the_figures_shown_add_up(seed):
    game = played("yahtzee", ["random", "steady"], seed=seed)
    moves = [place for place, step in enumerate(game.history) if step.seat == 0]
    alone, other = review(game).players
    found = review(game, stand_in_moves=set(moves[10:]))
    player, shown = found.players[0], found.players[0].shown
    assert found.players[1] == other
    assert player.decisions == alone.decisions[: len(player.decisions)]
    assert 0 < len(player.decisions) < 10
    assert set(player.worst) <= set(player.decisions)
    assert player.mistakes + player.stand_in == pytest.approx(alone.mistakes)
    assert 254.6 + shown.luck - shown.mistakes - shown.stand_in == pytest.approx(player.score)
    assert shown.luck == pytest.approx(player.luck, abs=0.15)
    assert found.summary[0].endswith(
        f"{abs(shown.luck)} luck - {shown.mistakes} mistakes - {shown.stand_in} by a stand-in."
    )
