import pytest

import rollick
from rollick.coaching.marks import game_at, grade_move
from rollick.coaching.review import review
from rollick.games.monopoly.analysis import ledger
from rollick.games.monopoly.analysis import review as reviewing
from rollick.games.monopoly.judge import ERROR
from tests.coaching.playing import moments, played
from tests.games.monopoly.analysis.positions import ORANGE, giveaway, given_away, neglect
from tests.games.monopoly.tables import classic, owned, play

NO_AUCTIONS = {"auctions": False}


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
    assert found.summary[1] == "A bot made 1 of Ann's 2 moves."
    assert "bot" not in review(game, stand_in_moves={0}).turning_points[0].text


@pytest.mark.sample(name=["hku-monopoly"])
@pytest.mark.parametrize(
    ("name", "rules"),
    [("monopoly", {"rounds": 20}), ("monopoly", {"short_game": True}), ("hku-monopoly", {})],
)
def test_the_chances_run_from_the_start_to_the_winner(name, rules):
    game = played(name, ["steady", "random", "expert"], seed=2, rules=rules)
    found = review(game)
    assert len(found.win_chances) == len(found.players[0].assets)
    assert all(sum(chances) == pytest.approx(1) for chances in found.win_chances)
    assert found.win_chances[-1][game.winners[0]] == 1
    places = [point.place for point in found.curve.points]
    assert places == sorted(places)
    assert (places[0], places[-1]) == (0, len(game.history))
    assert sum(player.luck for player in found.players) == pytest.approx(0, abs=1e-4)
    for player in found.players:
        assert all(decision.loss >= ERROR for decision in player.decisions)
        assert player.mistakes == pytest.approx(sum(each.loss for each in player.decisions))


def test_a_gift_is_play_and_not_luck():
    game = giveaway()
    play(game, "offer 1 give 19 get $1", "accept")
    found = review(game)
    ann, bo = found.players
    assert (ann.luck, bo.luck, bo.decisions) == (0, 0, [])
    assert ann.play < -ERROR < ERROR < bo.play
    assert [(mark.place, mark.move) for mark in found.marks] == [(0, "offer 1 give 19 get $1")]
    assert "Bo gets all of Orange" in found.marks[0].reason
    assert review(game, stand_in_moves={0}).marks == []


def test_the_curve_falls_by_what_a_marked_move_gave_up():
    game = classic({"position": 15}, {}, deeds=owned(0, 16, 18), draws=[1, 3], rules=NO_AUCTIONS)
    play(game, "roll", "decline", "end")
    found = review(game)
    (mark,) = found.marks
    chance = {point.place: point.win_chances[0] for point in found.curve.points}
    assert chance[mark.place] - chance[len(game.history)] == pytest.approx(mark.loss)


def test_only_the_refusal_of_a_plainly_good_offer_is_marked():
    def marked(price):
        game = giveaway()
        play(game, f"offer 1 give 19 get ${price}", "reject")
        return [decision.best for decision in review(game).players[1].decisions]

    assert (marked(1), marked(250)) == (["accept"], [])


def test_a_gift_out_of_turn_is_told_but_cannot_be_asked_again():
    game = giveaway()
    play(game, "roll", "end")
    game.play("offer 1 give 19 get $1", seat=0)
    found = review(game)
    assert [decision.best for decision in found.players[0].decisions] == ["wait"]
    assert found.marks == []


def test_a_group_left_bare_is_one_mistake_however_long_it_lasts():
    game = neglect(rounds=12)
    (decision,) = [each for each in review(game).players[0].decisions if each.move == "end"]
    assert decision.label == f"end {decision.times} turns without building"
    assert "on Orange" in decision.best_label
    one_turn = grade_move(game_at(game, decision.place), "end")
    assert one_turn.loss < decision.loss < 1


def test_building_out_of_turn_before_the_next_roll_leaves_nothing_undone():
    def left_undone(*then):
        # In the last round, Bo wins on assets unless he meets a high rent.
        deeds, bo = owned(0, *ORANGE, houses=2), {"position": 10, "cash": 3000}
        game = classic({}, bo, deeds=deeds, draws=[4, 6], rules={"rounds": 1})
        play(game, "roll", "end")
        for move in then:
            game.play(move, seat=0)
        return review(game).marks

    assert left_undone() != left_undone("build 19") == []


def test_resigning_and_called_time_are_not_graded():
    assert [mark.place for mark in review(given_away()).marks if mark.seat == 0] == [0]
    game = giveaway()
    game.call_time()
    play(game, "roll", "end", "roll", "end")
    assert review(game).win_chances[-1] == [0, 1]


def test_a_long_game_is_sampled_and_says_so(monkeypatch):
    for name, steps in (("_OPENING", 20), ("_ENDING", 20), ("_STRETCH", 4), ("_STRETCHES", 3)):
        monkeypatch.setattr(ledger, name, steps)
    monkeypatch.setattr(reviewing, "_POINTS", 10)
    monkeypatch.setattr(reviewing, "_ROUNDS", 10)
    judged, judge = [], ledger.win_chances
    monkeypatch.setattr(
        ledger, "win_chances", lambda states: judged.extend(states) or judge(states)
    )
    game = played("monopoly", ["steady"] * 2, rules={"rounds": 100, "max_houses": 0})
    found = review(game)
    assert len(judged) < 80 < len(game.history) / 8
    assert len(found.win_chances) == 101
    assert "only part of its middle was examined" in found.summary[-1]
