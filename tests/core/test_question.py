"""A game's question, and the plain one of a game that words none."""

from dataclasses import replace

import rollick
from rollick import catalog
from rollick.core.question import Option, Question, ask, option_for
from rollick.core.state import Move


def test_a_game_with_no_question_offers_each_of_its_moves():
    game = rollick.new_game("yahtzee", ["Ann"], draws=[6, 6, 6, 6, 1])
    game.play("roll")
    question = ask(replace(catalog.definition("yahtzee"), question=None), game.state)
    assert [option.move for option in question.options] == game.moves()
    assert "Keep 6 6" in [option.label for option in question.options]


def test_a_game_words_its_own_question_and_asks_nothing_during_a_draw():
    game, yahtzee = rollick.new_game("yahtzee", ["Ann"]), catalog.definition("yahtzee")
    roll = Option(Move("roll"), "Roll the dice")
    assert ask(yahtzee, game.state) == Question("Time to roll.", (roll,))
    game.decide("roll")
    assert ask(yahtzee, game.state) == Question("", ())


def test_a_refused_option_has_the_rules_reason_and_no_cost():
    state = rollick.new_game("yahtzee", ["Ann"]).state
    early = state.parse("score chance")
    assert option_for(state, early, "Go", cash=-5) == Option(early, "Go", state.refusal(early))
    assert option_for(state, Move("roll"), "Go", cash=-5).cash == -5
