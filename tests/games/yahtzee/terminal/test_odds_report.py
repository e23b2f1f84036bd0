"""The odds of cards that are small enough to work out by hand."""

import rollick
from tests.games.yahtzee.cards import SMALLEST


def report(**card):
    return str(rollick.odds("yahtzee", scorecard=SMALLEST | card))


def test_the_score_of_two_dice():
    told = report()
    assert "The median is 7, and nine games in ten end on 3 to 11." in told
    assert "16.7% ┤" in told
    assert "bonus" not in told
    assert "joker" not in told


def test_the_chance_of_a_box_and_of_the_bonus():
    boxes = [{"key": "sixes", "name": "[red]六", "face": 6}]
    told = report(boxes=boxes, upper_bonus={"at": 12, "points": 1_000_000})
    [line] = [line for line in told.splitlines() if line.startswith("[red]六")]
    assert "30.6%" in line  # 11 in 36
    assert "mean 2.00" in line
    assert "The upper bonus is earned in 2.78% of games." in told
    assert "97.2% ┤" in told
