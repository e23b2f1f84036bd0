import pytest

import rollick
from rollick.coaching.marks import game_at, grade_move
from rollick.coaching.review import review
from tests.coaching.playing import played


@pytest.mark.parametrize("name", ["yahtzee", "hku-monopoly"])
def test_a_mark_can_be_tried_again_and_the_game_is_untouched(name):
    game = played(name, ["random", "steady"], seed=3, moves=200)
    record, marks = game.record(), review(game).marks
    assert marks
    for mark in marks[:3]:
        then = game_at(game, mark.place)
        assert (then.to_move, then.state.round) == (mark.seat, mark.round)
        assert game.history[mark.place].move == mark.move
        assert grade_move(then, mark.move).loss == pytest.approx(mark.loss, abs=1e-5)
        assert grade_move(then, mark.best).grade == "best"
        assert len(then.history) == mark.place
    assert game.record() == record


def test_an_illegal_answer_is_refused_with_the_rules_reason():
    with pytest.raises(rollick.IllegalMove, match=r"(?i)roll"):
        grade_move(rollick.new_game("yahtzee"), "score chance")


def test_a_game_with_no_decisions_grades_none():
    with pytest.raises(rollick.BadInput, match="cannot be graded"):
        grade_move(rollick.new_game("opoly"), "spin")
