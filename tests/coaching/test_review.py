import json
from statistics import fmean, stdev

import msgspec
import pytest

import rollick
from rollick import catalog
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


@pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
def test_assets_are_those_at_the_end_of_each_round(name):
    seen, round_now = [], 0
    for game in moments(name, ["steady"] * 3, seed=5, rules={"rounds": 25}):
        if game.state.round != round_now or game.over:
            seen.append([game.state.score(seat) for seat in range(3)])
            round_now = game.state.round
    found = review(game)
    assert [list(row) for row in zip(*(p.assets for p in found.players), strict=True)] == seen
    assert (
        sum(p.rent_paid for p in found.players) == sum(p.rent_collected for p in found.players) > 0
    )


def test_turning_points_tell_the_story_in_order():
    position = {
        "players": [{"position": 35}, {"position": 33, "cash": 1700}],
        "deeds": {"37": {"owner": 0}},
    }
    game = rollick.new_game(
        "monopoly",
        ["Ann", "Bo"],
        position=position,
        rules={"cash": 2400},
        draws=[1, 3, 1, 3, 5, 6, 1, 1],
    )
    for move in ["roll", "buy", *["build 39", "build 37"] * 5, "end", "roll", "end"]:
        game.play(move)
    for move in ["roll", "end", "roll", "bankrupt"]:
        game.play(move)
    found = review(game)
    assert [(point.round, point.text) for point in found.turning_points] == [
        (1, "Ann completes the Dark Blue group."),
        (1, "Ann builds the first hotel, on Boardwalk."),
        (1, "Bo pays Ann $1,500 at Park Place, 88% of their assets."),
        (2, "Bo is bankrupt: Ann gets $200 of $2,000 owed."),
    ]
    assert found.players[1].assets == [1700, 200, 0]


def test_the_lead_is_named_only_where_it_changes_for_good():
    found = review(played("hku-monopoly", ["steady"] * 2, seed=5))
    (lead,) = [point for point in found.turning_points if point.kind == "lead"]
    winner, other = found.players[lead.seat].assets, found.players[1 - lead.seat].assets
    ahead = [mine > theirs for mine, theirs in zip(winner, other, strict=True)]
    assert all(ahead[lead.round :])
    assert not ahead[lead.round - 1]


def test_opoly_is_placed_among_all_games():
    game = rollick.new_game("opoly", rules={"size": 17}, draws=[1, 4, 5, 2, 5, 4, 4, 2, 3, 4, 3, 4])
    while not game.over:
        game.play("spin")
    found = review(game)
    assert found.players[0].rewards == [100] * 5 + [400] * 5 + [900, 900, 1800]
    games = [played("opoly", ["random"], seed=seed, rules={"size": 17}) for seed in range(1000)]
    assert found.won_sooner == pytest.approx(fmean(g.state.turns < 12 for g in games), abs=0.04)
    assert found.longer == pytest.approx(fmean(g.state.turns > 12 for g in games), abs=0.04)


def test_a_duellist_is_compared_with_as_many_rolls():
    game = rollick.new_game("yahtzee-duel", ["Ann", "Bo"], draws=[1, 2, 3, 4, 5])
    game.play("roll")
    found = review(game)
    assert (found.players[0].higher, found.players[0].lower) == pytest.approx(
        (6 / 7776, 7530 / 7776)
    )
    assert found.summary[1] == "Bo has yet to roll."


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_game_with_no_moves_has_a_review_ready_for_json(name):
    document = json.loads(msgspec.json.encode(review(rollick.new_game(name))))
    assert (document["game"], document["over"], document["winners"]) == (name, False, [])
    assert document["summary"]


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


def test_a_turning_point_says_when_a_stand_in_brought_it_about():
    position = {"players": [{"position": 35}, {}], "deeds": {"37": {"owner": 0}}}
    game = rollick.new_game("monopoly", ["Ann", "Bo"], position=position, draws=[1, 3])
    game.play("roll")
    game.play("buy")
    found = review(game, stand_in_moves={2})
    assert found.turning_points[0].text.endswith("Dark Blue group. A bot was playing for Ann.")
    assert found.summary[1:] == ["A bot made 1 of Ann's 2 moves."]
    assert "bot" not in review(game, stand_in_moves={0}).turning_points[0].text
