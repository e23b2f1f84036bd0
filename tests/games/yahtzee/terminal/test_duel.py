"""The duel's dialogue, piped through the command."""

from tests.cli.calling import run


def test_the_duel():
    rolls = ["1,2,3,4,5", "1 2 3", "1;1;2;2;4", "66666", "１，２，２，４，６"]
    lines = run("play", "yahtzee-duel", keys=[2, *rolls]).stdout.splitlines()
    ask = "Enter the roll results separated by commas for roll {} for player {}.".format
    assert lines == [
        "Welcome to Yahtzee!",
        "Enter the number of rolls for each player in the game",
        *(ask(1, 1), ask(1, 2), "This roll takes 5 numbers, not 3.", ask(1, 2)),
        *(ask(2, 1), ask(2, 2)),
        "Player 1 scored the following: Large Straight, Yahtzee",
        "Player 2 did not score any points",
        "Player 1 is the winner by a score of 90-0!",
    ]


def test_the_program_rolls_the_duel_when_told_to():
    duel = ("play", "yahtzee-duel", "--rule", "rolls=1")
    assert run(*duel, "--draws", "2 2 3 3 3 1 1 1 4 4").stdout.endswith("tie at 25-25!\n")
    assert "Enter the" not in run(*duel, "--roll").stdout
