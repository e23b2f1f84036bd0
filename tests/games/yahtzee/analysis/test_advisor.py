import pytest

import rollick
from rollick.catalog import new_bot
from rollick.core.draws import RandomDraws
from rollick.games.yahtzee.analysis.situation import situation
from rollick.games.yahtzee.analysis.solved import load_advisor
from rollick.games.yahtzee.rules.scoring import BOXES, Scoring
from tests.games.yahtzee.tables import agrees


@pytest.fixture
def advisor():
    return load_advisor(Scoring())


def test_an_opening_roll(advisor):
    state = situation("11346")
    options = advisor.options(state)
    assert [str(option.move) for option in options[:3]] == ["keep 4", "keep 3 4", "keep 6"]
    assert options[0].expected == pytest.approx(249.87930224, abs=1e-7)
    assert options[1].loss == pytest.approx(0.00481419, abs=1e-7)
    assert {option.move for option in options} == set(state.moves())


def test_chance_alone_is_worked_out_by_hand(advisor):
    # A die is worth 3.5 with one throw, 4.25 with two and 14/3 with three.
    assert advisor.value(situation(open_boxes="chance")) == pytest.approx(5 * 14 / 3)
    best = advisor.options(situation("12456", 2, "chance"))[0]
    assert (str(best.move), best.expected) == ("keep 5 6", pytest.approx(11 + 3 * 4.25))


def test_a_bonus_already_earned_is_not_still_to_come(advisor):
    assert advisor.value(situation("12456", 0, "chance", 70)) == 18


def test_a_pointless_reroll_is_not_advised(advisor):
    options = advisor.options(situation("12346", 2, "small_straight"))
    assert [(str(option.move), option.loss) for option in options[:2]] == [
        ("score small_straight", 0),
        ("keep 1 2 3 4", 0),
    ]


@pytest.mark.parametrize("bot", ["random", "steady", "expert"])
def test_a_score_is_the_mean_plus_luck_less_mistakes(advisor, bot):
    game, player = rollick.new_game("yahtzee", ["Ann", "Bo"]), new_bot("yahtzee", bot, seed=2)
    draws, luck, mistakes = RandomDraws(2), [0, 0], [0, 0]

    def outlook(seat):
        return game.state.score(seat) + advisor.value(game.state, seat)

    while not game.over:
        seat, before = game.to_move, outlook(game.to_move)
        if game.state.need:
            game.resolve(draws.draw(game.state.need))
            luck[seat] += outlook(seat) - before
        else:
            move = player.choose(game.state)
            (loss,) = [each.loss for each in advisor.options(game.state) if each.move == move]
            game.decide(move)
            assert before - outlook(seat) == pytest.approx(loss, abs=1e-9)
            mistakes[seat] += loss
    for seat in (0, 1):
        assert game.state.score(seat) == pytest.approx(advisor.mean + luck[seat] - mistakes[seat])
    assert (sum(mistakes) == 0) == (bot == "expert")


def test_the_chance_of_a_yahtzee_in_one_turn(advisor):
    (aim,) = advisor.aims(situation(open_boxes="yahtzee"))
    assert (BOXES[aim.box], aim.mean_points) == ("yahtzee", pytest.approx(50))
    assert aim.chance == pytest.approx(2_783_176 / 6**10)


def test_aims_agree_with_played_turns(advisor):
    start, draws, ends = situation("23346"), RandomDraws(1), []
    for _ in range(3000):
        state = start.copy()
        while state.turns == 0:
            state.apply(advisor.best(state))
            if state.need:
                state.resolve(draws.draw(state.need))
        ends.append(state.card.boxes)
    aims = advisor.aims(start)
    assert BOXES[aims[0].box] == "threes"
    for aim in aims:
        assert agrees([int(boxes[aim.box] > 0) for boxes in ends], aim.chance)
        assert agrees([max(boxes[aim.box], 0) for boxes in ends], aim.chance * aim.mean_points)
