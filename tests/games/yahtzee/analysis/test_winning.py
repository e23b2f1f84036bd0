import pytest

import rollick
from rollick.coaching.chances import chances
from rollick.coaching.hints import hints
from rollick.coaching.marks import grade_move
from rollick.coaching.review import review
from tests.games.yahtzee.brute import CARDS, CHANCE, PAIR, card, fresh, game_on, search
from tests.games.yahtzee.tables import all_but

PLAIN = {"joker": "none", "yahtzee_bonus": False}


def table(*cards, dice=(), draws=None, **position):
    players = [{"boxes": boxes} for boxes in cards]
    position |= {"players": players, "dice": list(dice)}
    names = ["Ann", "Bo", "Cy"][: len(cards)]
    return rollick.new_game("yahtzee", names, position=position, draws=draws)


def needing_29(**options):
    """Only Chance is open, and the 28 showing are one short of a tie."""
    return table(all_but("chance"), all_but(chance=29), dice=[5, 5, 6, 6, 6], **options)


def master(game):
    return str(rollick.new_bot("yahtzee", "master").choose(game.state))


@pytest.mark.parametrize(
    ("boxes", "upper", "need", "chance"),
    [(["ss", "ls"], 63, 40, 0.4540194), (["3s", "c"], 54, 66, 0.3959846)],
)
def test_known_chances_of_a_target(boxes, upper, need, chance):
    game = rollick.new_game("yahtzee", rules=PLAIN)
    advice = rollick.advise(game, open=boxes, upper=upper, need=need)
    assert (advice.chance, advice.exact) == (pytest.approx(chance, abs=5e-8), True)


@pytest.mark.parametrize(
    ("name", "need"),
    [
        ("one box, one roll", 0),
        ("one box, one roll", 10**30),
        ("five rolls", 29),
        ("only faces", 21),
        ("a bonus out of reach", 6),
        ("huge points", 5786),
    ],
)
def test_a_target_matches_a_brute_force(name, need):
    data = CARDS[name]
    chance = search(data, lambda total: total >= need)((fresh(data),), 0)
    assert rollick.advise(game_on(data), need=need).chance == pytest.approx(chance, abs=1e-12)


def test_a_target_counts_extra_yahtzees():
    game = table(all_but("large_straight", yahtzee=50))
    any_yahtzee = 0.0460286425
    assert rollick.advise(game, need=140).chance == pytest.approx(any_yahtzee)
    assert rollick.advise(game, need=141).chance == 0


def test_an_early_target_is_an_estimate_that_knows_what_is_possible():
    game = rollick.new_game("yahtzee")
    advice = rollick.advise(game, need=300)
    assert (advice.chance, advice.exact) == (pytest.approx(0.145, abs=0.02), False)
    assert rollick.advise(game, need=1575).chance > 0
    assert rollick.advise(game, need=1576).chance == 0


@pytest.mark.parametrize("seat", [0, 1])
def test_two_boxes_each_match_a_brute_force(seat):
    data = card(2, 3, {"face": 5}, PAIR, CHANCE, bonus=(10, 6))
    players = [{"boxes": {"b2": 9}}, {"boxes": {"b0": 10}}]
    game = game_on(data, ["Ann", "Bo"], position={"players": players, "to_move": seat})
    hands = ((0, 1), 0, 9), ((1, 2), 10, 10)
    first = search(data, lambda one, two: (one > two) + (one == two) / 2)(hands, seat)
    advice = rollick.advise(game, goal="win")
    assert advice.exact
    assert advice.win_chance == pytest.approx(1 - first if seat else first, abs=1e-12)
    assert chances(game).win_chances == pytest.approx([first, 1 - first])


def test_the_last_player_gambles_where_the_best_mean_is_a_certain_loss():
    game = needing_29()
    advice = rollick.advise(game, goal="win")
    by_move = {option.move: option.win_chance for option in advice.options}
    assert advice.exact
    assert by_move["score chance"] == 0
    assert list(by_move.values()) == sorted(by_move.values(), reverse=True)
    assert by_move["keep 5 6 6 6"] >= 11 / 72
    assert master(game) == advice.options[0].move
    assert rollick.advise(game).options[0].move == "score chance"
    told = hints(game)
    assert told[0].startswith(f"To win: {advice.options[0].label}.")
    assert told[1].startswith("For points: score 28")


def test_more_players_get_an_estimate():
    game = table(all_but("chance"), all_but("chance"), all_but("chance"))
    assert rollick.advise(game, goal="win").exact is False
    assert chances(game).win_chances == pytest.approx([1 / 3] * 3, abs=0.03)
    assert chances(table({})) is None


def test_master_avoids_a_certain_loss_long_before_the_end():
    # Only six perfect turns can tie.
    own = all_but("ones", "twos", "threes", "three_of_a_kind", "four_of_a_kind", "large_straight")
    rival = all_but(small_straight=30, large_straight=40, yahtzee=50, chance=15)
    game = table(own, rival, dice=[4, 4, 4, 4, 6], rerolls=1)
    by_move = {each.move: each.win_chance for each in rollick.advise(game, goal="win").options}
    assert by_move[rollick.advise(game).options[0].move] == 0 < by_move[master(game)]


def test_a_right_gamble_is_no_mistake():
    game = needing_29(draws=[1, 1])
    gamble = master(game)
    assert grade_move(game, gamble).grade == "best"
    game.play(gamble)
    found = review(game)
    ann = found.players[0]
    assert [(each.grade, each.gamble) for each in ann.decisions] == [("best", True)]
    assert (found.marks, ann.worst, found.losses[0]) == ([], [], 0)
    assert ann.gambles == ann.mistakes == ann.decisions[0].loss > 0
    assert "0.0 mistakes" in ann.split()
    assert [point.place for point in found.curve.points] == [0, 2]


def test_banking_a_certain_loss_is_marked():
    game = needing_29()
    game.play("score chance")
    found = review(game)
    assert [(mark.unit, mark.grade) for mark in found.marks] == [("chance", "blunder")]
    assert found.curve.points[-1].win_chances == [0, 1]


def test_filled_boxes_and_short_keys():
    game = rollick.new_game("yahtzee")
    advice = rollick.advise(game, filled=["1s 2s,3s", "Three of a Kind", "y"], upper=7)
    assert advice.open[:4] == ["fours", "fives", "sixes", "four_of_a_kind"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"goal": "win"}, "needs the rivals' cards"),
        ({"goal": "wim"}, "Did you mean 'win'"),
        ({"goal": "win", "need": 3}, "^need cannot go with goal='win'"),
        ({"need": -1}, "how many more points"),
        ({"open": ["c"], "filled": ["y"]}, "^open cannot go with filled"),
    ],
)
def test_goals_that_make_no_sense(options, reason):
    with pytest.raises(rollick.BadInput, match=reason):
        rollick.advise(rollick.new_game("yahtzee"), **options)
