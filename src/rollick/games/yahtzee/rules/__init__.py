"""The rules of Yahtzee and the duel, written once."""
