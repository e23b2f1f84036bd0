import pytest

import rollick
from rollick.coaching.review import review
from tests.coaching.playing import moments, played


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


def test_a_turning_point_says_when_a_stand_in_brought_it_about():
    position = {"players": [{"position": 35}, {}], "deeds": {"37": {"owner": 0}}}
    game = rollick.new_game("monopoly", ["Ann", "Bo"], position=position, draws=[1, 3])
    game.play("roll")
    game.play("buy")
    found = review(game, stand_in_moves={2})
    assert found.turning_points[0].text.endswith("Dark Blue group. A bot was playing for Ann.")
    assert found.summary[1:] == ["A bot made 1 of Ann's 2 moves."]
    assert "bot" not in review(game, stand_in_moves={0}).turning_points[0].text
